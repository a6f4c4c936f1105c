//! Lines at the top or bottom of a picture that look like rows, but may be something else.

use super::fields::{fields, find_separator, has_decimals};
use crate::formats::text::lines::Line;
use crate::formats::text::marks_and_words::{MOST_LINES_OF_SIZES, is_alive, pair, sizes};

/// How many lines at the top are sizes or counts, and not rows:
///
/// ```text
/// 3 3
/// .O.
/// ```
pub fn count_lines_of_sizes(lines: &[&Line]) -> usize {
    let mut candidates = Vec::new();
    // The last line is a row, whatever it looks like.
    for line in lines.iter().take(MOST_LINES_OF_SIZES.min(lines.len().saturating_sub(1))) {
        match sizes(line.text) {
            Some(numbers) if numbers.iter().any(|&number| number > 1) => candidates.push(numbers),
            _ => break,
        }
    }
    let rows: Vec<&str> =
        lines[candidates.len()..].iter().map(|row| row.text.trim_start()).collect();
    if rows.iter().any(|row| row.contains(|mark| is_alive(mark) && mark != '1')) {
        return candidates.len(); // the rows are not in digits, so no number is one of them
    }

    // Above rows of 0 and 1, a number could be a row too. Work upwards to the first that is not.
    let separator = find_separator(&rows);
    let width = rows.iter().map(|row| fields(row, separator).len()).max().unwrap_or(0);
    for count in (1..=candidates.len()).rev() {
        let numbers = candidates[..count].concat();
        let height = lines.len() - count;
        let is_own_size = numbers.contains(&width) && numbers.contains(&height);
        if !is_row_of_digits(
            &fields(lines[count - 1].text.trim_start(), separator),
            width,
            is_own_size,
        ) {
            return count;
        }
    }
    0
}

/// Are these fields one more row, above rows of 0 and 1 that are `width` wide? `is_own_size` says
/// that, read as numbers, they give the picture's width and height.
fn is_row_of_digits(fields: &[&str], width: usize, is_own_size: bool) -> bool {
    let has_only_bits = fields.iter().all(|field| ["0", "1", ""].contains(field));
    let is_as_wide =
        fields.len() == width && fields.iter().all(|field| field.parse::<u8>().is_ok());
    if has_only_bits && is_as_wide {
        return true;
    }
    // With only one of the two it may be a short or damaged row, which must not be passed over:
    //     10         1 2 1
    //     0110       0 1 0
    (has_only_bits || is_as_wide) && !is_own_size
}

/// The rows of a picture, with what we have learnt by reading them.
pub struct Rows<'a> {
    pub lines: &'a [&'a Line<'a>],
    /// The number of cells in each.
    pub widths: Vec<usize>,
    /// Whether its dead mark is 0.
    pub has_zeros: bool,
    /// A file that names its pattern was written with care, and gets the benefit of some doubts.
    pub has_name: bool,
}

impl Rows<'_> {
    /// Another way to read one of the rows, if there is a likely one.
    pub fn doubt(&self) -> Option<String> {
        let top = self.lines[0].text.trim_start();
        let width = self.widths[0];
        if let Some(uneven) = self.widths.iter().position(|&other| other != width) {
            // 10
            // 0110
            if self.has_zeros {
                let other_line = self.lines[uneven].number;
                return Some(self.say(0, &format!("is not as long as line {other_line}")));
            }
            // ********
            // .*.
            for index in [0, self.lines.len() - 1] {
                if self.is_ruled(index) && !self.has_name {
                    return Some(self.say(index, "may be a ruled line"));
                }
            }
        }
        // ,0,1
        // 0,1,1
        if self.has_zeros && top.starts_with([',', ';']) {
            return Some(self.say(0, "may be a table's labels"));
        }
        // 0,1
        // 1,1
        let are_all_pairs = self.lines.iter().all(|line| pair(line.text).is_some());
        if are_all_pairs || (width == 2 && (pair(top).is_some() || has_decimals(top))) {
            return Some(self.say(0, "may be an x y pair: if so, put 'x,y' above it"));
        }
        // 010001111
        let suspicious_length = if self.has_zeros { 9 } else { 64 };
        if self.lines.len() == 1 && width >= suspicious_length && !self.has_name {
            return Some(self.say(0, "may have lost its line breaks"));
        }
        None
    }

    /// A ruled line is all `#` or `*`, at the top or bottom of rows that are otherwise even.
    fn is_ruled(&self, index: usize) -> bool {
        let text = self.lines[index].text.trim_start();
        if text == "#" && self.widths[index] == 1 {
            return true; // an empty comment
        }
        let is_solid = text.chars().all(|c| c == '#') || text.chars().all(|c| c == '*');
        let others = if index == 0 { &self.widths[1..] } else { &self.widths[..index] };
        is_solid && text.len() > 2 && others.iter().all(|&width| width == others[0])
    }

    fn say(&self, index: usize, doubt: &str) -> String {
        format!("{}, was read as a row, and {doubt}", self.lines[index].quoted())
    }
}
