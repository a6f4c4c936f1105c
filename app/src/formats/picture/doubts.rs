//! Lines at the top or bottom of a picture that look like rows, but may be something else.

use super::damage::labels;
use super::fields::Spacing;
use crate::formats::body::{Parts, like_sizes, refuse_ones_and_spaces};
use crate::formats::text::lines::Line;
use crate::formats::text::marks_and_words::{has_decimals, is_alive, is_dead, sizes};
use crate::formats::text::refusal::Reading::{NoCells, Pair, Row};
use crate::formats::text::refusal::Refusal;

const NAME_IT: &str = "put '!Name: mine' on top if it is a row";
/// A solid line of this length is likely to be a ruled one.
const LONG_RULE: usize = 8;

/// Where the rows start, under any sizes or counts:
///
/// ```text
/// 3 3
/// .O.
/// ```
pub fn first_row(lines: &[&Line]) -> Result<usize, Refusal> {
    // The last line is a row, whatever it looks like.
    let candidates = like_sizes(&lines[..lines.len().saturating_sub(1)]);
    let is_above_1 = |line: &&&Line| sizes(&line.text).iter().any(|&number| number > 1);
    let most = candidates.iter().take_while(is_above_1).count();
    let rows = &lines[most..];
    let has_other_mark = |row: &&Line| row.text.contains(|mark| is_alive(mark) && mark != '1');
    // `10` is a size above rows of zeros and dots, unless it is as long as they are, and so may be one.
    let is_above_zeros = rows.iter().any(|row| row.can_be.rare_row)
        && !rows.iter().any(|row| row.text.contains('1'))
        && lines[..most].iter().all(|line| line.text.len() != rows[0].text.len());
    if is_above_zeros || rows.iter().any(has_other_mark) {
        return Ok(most); // the rows are not in 0 and 1, so no number is one of them
    }

    // Above rows of 0 and 1, a number could be a row too. Work upwards to the first that is not.
    let spacing = Spacing::of(rows, |line| line.text.trim_start());
    let width = rows.iter().map(|row| spacing.cut(row.text.trim_start()).len()).max().unwrap_or(0);
    for first in (1..=most).rev() {
        let numbers: Vec<usize> =
            lines[..first].iter().flat_map(|line| sizes(&line.text)).collect();
        let is_own_size = numbers.contains(&width) && numbers.contains(&(lines.len() - first));
        let cells = spacing.cut(lines[first - 1].text.trim_start());
        let has_only_bits = cells.iter().all(|cell| ["0", "1", ""].contains(cell));
        let is_as_wide =
            cells.len() == width && cells.iter().all(|cell| cell.parse::<u8>().is_ok());
        // With only one of the two it may be a short or damaged row, which must not be passed over:
        //     10         1 2 1
        //     0110       0 1 0
        let is_row =
            (has_only_bits && is_as_wide) || ((has_only_bits || is_as_wide) && !is_own_size);
        if !is_row {
            refuse_ones_and_spaces(lines)?;
            return Ok(first);
        }
    }
    Ok(0)
}

/// The rows of a picture, with what we have learnt by reading them.
pub struct Rows<'a> {
    pub lines: &'a [&'a Line<'a>],
    /// The number of cells in each.
    pub widths: Vec<usize>,
    pub spacing: Spacing<'a>,
    /// Whether its dead mark is 0.
    pub has_zeros: bool,
    /// A file that names its pattern was written with care, and gets the benefit of some doubts.
    pub has_name: bool,
}

impl Rows<'_> {
    /// Refuses the rows if one of them is likely to be something else.
    pub fn check(&self, parts: &Parts) -> Result<(), Refusal> {
        let top = self.lines[0];
        let width = self.widths[0];
        if self.has_zeros && !self.are_parted_by_commas() {
            self.refuse_uneven_rows()?;
        }
        if !self.has_name
            && let Some(line) = self.ruled_line(parts)
        {
            return Err(line.either(NoCells("a ruled line"), Row(NAME_IT)));
        }
        if let Some(line) = self.doubled_blocks() {
            let mend = "draw it in O, with one character for each cell";
            return Err(line.refusal("may have two characters for each cell", mend));
        }
        // ,0,1
        // 0,1,1
        if self.has_zeros && top.text.trim_start().starts_with([',', ';']) {
            return Err(labels(top));
        }
        // 0,1
        // 1,1
        let are_all_pairs = self.lines.iter().all(|line| line.can_be.pair);
        let starts_with_pair = width == 2 && (top.can_be.pair || has_decimals(&top.text));
        if self.has_zeros && (are_all_pairs || starts_with_pair) {
            return Err(top.either(Pair, Row("add a column of 0s")));
        }
        // 010001111
        let is_packed = matches!(self.spacing, Spacing::None | Spacing::DeadSpaces);
        let is_long = if self.has_zeros { width >= 9 } else { width >= 64 && is_packed };
        if self.lines.len() == 1 && is_long && !self.has_name {
            let mend = format!("put them back, or {NAME_IT}");
            return Err(top.refusal("may have lost its line breaks", &mend));
        }
        Ok(())
    }

    /// Programs print `██` for a cell, to make it square. If blocks come only in twos, this is the first
    /// row that has any.
    fn doubled_blocks(&self) -> Option<&Line<'_>> {
        if self.lines.iter().any(|line| line.text.replace("██", "").contains('█')) {
            return None;
        }
        self.lines.iter().copied().find(|line| line.text.contains('█'))
    }

    /// Are the rows even, but for a comma after each except the last?
    ///
    /// ```text
    /// 0,1,0,
    /// 1,1,1
    /// ```
    fn are_parted_by_commas(&self) -> bool {
        let last = self.lines.len() - 1;
        (0..last).all(|index| {
            self.lines[index].text.ends_with(',') && self.widths[index] == self.widths[last] + 1
        })
    }

    /// Rows of 0 and 1 must all be as long as each other. The one to blame is unlike the others.
    fn refuse_uneven_rows(&self) -> Result<(), Refusal> {
        // Settings under the board may outnumber its rows, so a lone number has no say.
        let mut wide = self.widths.iter().copied().filter(|&width| width > 1);
        let first = wide.next().unwrap_or(1);
        // The first row is the odd one only if the next two agree.
        let usual = match (wide.next(), wide.next()) {
            (Some(second), Some(third)) if second == third => second,
            _ => first,
        };
        let odd = self.widths.iter().position(|&width| width != usual);
        let even = self.widths.iter().position(|&width| width == usual);
        if let (Some(odd), Some(even)) = (odd, even) {
            let (odd, even) = (self.lines[odd], self.lines[even]);
            let mut doubt = format!("is not as long as line {}", even.number);
            if odd.is_from_brackets {
                doubt = "is not as long as the other rows".into(); // they may all be on one line
            }
            return Err(odd.unclear(&doubt, "even the rows up with 0s"));
        }
        Ok(())
    }

    /// A top row that may underline a title, or a bottom row that may start a footer.
    fn ruled_line(&self, parts: &Parts) -> Option<&Line<'_>> {
        let last = self.lines.len() - 1;
        let (top, bottom) = (self.lines[0], self.lines[last]);
        let title = words_on_line(parts, top.number - 1);
        let footer = words_on_line(parts, bottom.number + 1);
        let fits = |title: &Line| solid_length(top) >= title.text.len().saturating_sub(2).max(4);
        if title.is_some_and(|title| title.can_be.words && fits(title))
            || self.stands_out(0, title.is_some())
        {
            return Some(top);
        }
        let is_long = solid_length(bottom) >= LONG_RULE;
        if footer.is_some_and(|footer| footer.can_be.words && is_long)
            || self.stands_out(last, footer.is_some())
        {
            return Some(bottom);
        }
        None
    }

    /// Is this first or last row solid, and of another length than the others, which are even? With no
    /// words beside it, a short one is a row all the same, as on the left.
    ///
    /// ```text
    /// ***        *****
    /// .*         .*.
    /// ```
    fn stands_out(&self, index: usize, is_by_words: bool) -> bool {
        let others = if index == 0 { &self.widths[1..] } else { &self.widths[..index] };
        if others.iter().all(|&width| width == self.widths[index]) {
            return false;
        }
        let line = self.lines[index];
        if line.text.trim_start() == "#" && self.widths[index] == 1 {
            return true; // an empty comment
        }
        // Someone who fills rows up with dead marks is unlikely to have left them uneven.
        let are_filled_up = self.lines.iter().any(|row| row.text.ends_with(is_dead));
        let least_length = if is_by_words {
            3
        } else if are_filled_up {
            5
        } else {
            LONG_RULE
        };
        solid_length(line) >= least_length && others.iter().all(|&width| width == others[0])
    }
}

/// The line with this number, if it is words or a comment.
fn words_on_line<'a>(parts: &Parts<'a>, number: u32) -> Option<&'a Line<'a>> {
    let mut lines = parts.above.iter().chain(parts.body).chain(parts.below);
    lines.find(|line| line.number == number && (line.can_be.words || line.can_be.comment))
}

/// How long a line is if it is all `#` or all `*`, and otherwise 0.
fn solid_length(line: &Line) -> usize {
    let text = line.text.trim_start();
    if text.chars().all(|c| c == '#') || text.chars().all(|c| c == '*') { text.len() } else { 0 }
}
