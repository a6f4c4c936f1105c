//! Lines at the top or bottom of a picture that look like rows, but may be something else.

use super::fields::{fields, find_separator, has_decimals};
use crate::formats::text::lines::{Line, refuse_ones_and_spaces};
use crate::formats::text::marks_and_words::{MOST_LINES_OF_SIZES, is_alive, pair, sizes};

const NAME_IT: &str = "put '!Name: mine' on top if it is a row";

pub fn ruled_line(line: &Line) -> String {
    line.unclear("may be a ruled line", NAME_IT)
}

/// How many lines at the top are sizes or counts, and not rows:
///
/// ```text
/// 3 3
/// .O.
/// ```
pub fn count_lines_of_sizes(lines: &[&Line]) -> Result<usize, String> {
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
        return Ok(candidates.len()); // the rows are not in digits, so no number is one of them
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
            refuse_ones_and_spaces(lines)?;
            return Ok(count);
        }
    }
    Ok(0)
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
    pub separator: &'a str,
    /// Whether its dead mark is 0.
    pub has_zeros: bool,
    /// A file that names its pattern was written with care, and gets the benefit of some doubts.
    pub has_name: bool,
}

impl Rows<'_> {
    /// Refuses the rows if one of them is likely to be something else.
    pub fn check(&self) -> Result<(), String> {
        let top = self.lines[0];
        let width = self.widths[0];
        if let Some(uneven) = self.widths.iter().position(|&other| other != width) {
            // 10
            // 0110
            if self.has_zeros {
                let doubt = format!("is not as long as line {}", self.lines[uneven].number);
                return Err(top.unclear(&doubt, "even the rows up with 0s"));
            }
            // ********
            // .*.
            for index in [0, self.lines.len() - 1] {
                if self.is_ruled(index) && !self.has_name {
                    return Err(ruled_line(self.lines[index]));
                }
            }
        }
        // ,0,1
        // 0,1,1
        if self.has_zeros && top.text.trim_start().starts_with([',', ';']) {
            let mend = "delete their row and column, or fill the empty field with 0";
            return Err(format!("{}, may be a table's labels: {mend}", top.quoted()));
        }
        // 0,1
        // 1,1
        let are_all_pairs = self.lines.iter().all(|line| pair(line.text).is_some());
        let starts_with_pair = width == 2 && (pair(top.text).is_some() || has_decimals(top.text));
        if self.has_zeros && (are_all_pairs || starts_with_pair) {
            let mend = "put x,y above the cells, or add a column of 0s";
            return Err(format!("{}, may be an x y pair or a row: {mend}", top.quoted()));
        }
        // 010001111
        let is_long =
            if self.has_zeros { width >= 9 } else { width >= 64 && self.separator.is_empty() };
        if self.lines.len() == 1 && is_long && !self.has_name {
            let mend = format!("put them back, or {NAME_IT}");
            return Err(format!("{}, may have lost its line breaks: {mend}", top.quoted()));
        }
        Ok(())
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
}
