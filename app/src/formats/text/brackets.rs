//! Programmers write `(1, 0)` for a pair and `[[0,1],[1,1]]` for a board. This takes the brackets out,
//! and gives a line for what was in each innermost pair of them. The usual rules then read those.

use super::lines::Line;
use super::marks_and_words::pieces;
use std::ops::RangeInclusive;

pub const OPENING: [char; 2] = ['(', '['];
const CLOSING: [char; 2] = [')', ']'];
/// How long a line is where Python breaks a long list, and where numpy does, which writes no commas.
const FULL_WITH_COMMAS: RangeInclusive<usize> = 78..=80;
const FULL_WITHOUT: RangeInclusive<usize> = 72..=75;

/// `None` unless the brackets match, and hold one list or one board with nothing else on their lines.
/// Anything else is left as it is, so that no part of it is read without the rest.
pub fn take_out<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let mut with_numbers = lines.iter().filter(|line| line.text.contains(OPENING));
    if !with_numbers.any(|line| is_only_numbers(&line.text)) {
        return None;
    }
    let mut unpacker =
        Unpacker { has_row_on_each_line: has_row_on_each_line(lines), ..Unpacker::default() };
    for line in lines {
        let is_comment = line.text.trim_start().starts_with(['#', '!']);
        let is_inside =
            unpacker.open > 0 || line.text.contains(OPENING) || line.text.contains(CLOSING);
        if is_inside && is_only_numbers(&line.text) {
            unpacker.take(line)?;
        } else if has_numbers_in_brackets(&line.text) && !is_comment {
            return None;
        } else {
            unpacker.lines.push(Line { depth: line.depth + unpacker.shift, ..line.clone() });
        }
        unpacker.last_depth = line.depth;
    }
    // `[1]` alone is more likely a footnote.
    if unpacker.open == 0 && unpacker.has_list { Some(unpacker.lines) } else { None }
}

/// Inside the only pair of brackets, line breaks part the rows, as on the left. Programs also break a
/// plain list into lines, after each number as on the right, or where a line is full.
///
/// ```text
/// [0 1 0        [0,
///  1 1 1]        1]
/// ```
fn has_row_on_each_line(lines: &[Line]) -> bool {
    let of_numbers: Vec<&Line> = lines.iter().filter(|line| is_only_numbers(&line.text)).collect();
    let openings: usize = of_numbers.iter().map(|line| line.text.matches(OPENING).count()).sum();
    let mut inside = of_numbers.iter().skip_while(|line| !line.text.contains(OPENING));
    let Some(first) = inside.find(|line| line.text.contains(char::is_numeric)) else {
        return false;
    };
    let full = if first.text.contains(',') { FULL_WITH_COMMAS } else { FULL_WITHOUT };
    let is_full = first.text.starts_with(OPENING) && full.contains(&first.text.len());
    openings == 1 && pieces(first.text.trim_matches(OPENING)).count() > 1 && !is_full
}

fn is_only_numbers(text: &str) -> bool {
    text.chars().all(|symbol| symbol.is_ascii_digit() || "()[],;.+-eE \t".contains(symbol))
}

/// As in `top = [0, 1` or `[[true`, but not in `Glider (1970)`.
pub fn has_numbers_in_brackets(text: &str) -> bool {
    for after in text.split(OPENING).skip(1) {
        let after = after.trim_start_matches([' ', '-']);
        let after_number =
            after.trim_start_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '.');
        let after_comma = after_number.trim_start_matches([',', ' ', '-']);
        let has_two = after_number.len() < after.len() && after_comma.starts_with(char::is_numeric);
        if has_two
            || ["true,", "false,", "True,", "False,"].iter().any(|word| after.starts_with(word))
        {
            return true;
        }
    }
    false
}

#[derive(Default)]
struct Unpacker<'a> {
    lines: Vec<Line<'a>>,
    /// How many brackets are open.
    open: usize,
    /// What has come since the last opening bracket, if that is still open.
    inside: Option<Line<'a>>,
    /// Whether an outer pair of brackets has ended. A second would be a second board.
    has_ended: bool,
    has_list: bool,
    has_row_on_each_line: bool,
    /// How much further down the next line is than it was in the file.
    shift: i64,
    last_depth: i64,
}

impl<'a> Unpacker<'a> {
    fn take(&mut self, line: &Line<'a>) -> Option<()> {
        // The line itself is no row, and within brackets a blank line is none either.
        self.shift -= if self.open > 0 { line.depth - self.last_depth } else { 1 };
        let mut under_nothing = line.under_nothing && self.open == 0;
        if self.has_row_on_each_line && self.open > 0 {
            self.start_next_row(line);
        }
        for symbol in line.text.chars().chain([' ']) {
            if OPENING.contains(&symbol) {
                let follows_numbers =
                    self.inside.as_ref().is_some_and(|inside| !inside.text.trim().is_empty());
                if follows_numbers || self.has_ended || self.open == 2 {
                    return None;
                }
                self.open += 1;
                let number = line.number;
                self.inside =
                    Some(Line { number, under_nothing, is_from_brackets: true, ..Line::default() });
                under_nothing = false;
            } else if CLOSING.contains(&symbol) {
                self.open = self.open.checked_sub(1)?;
                self.close(line.depth);
            } else if let Some(inside) = &mut self.inside {
                inside.text.to_mut().push(symbol);
            } else if !" \t,;".contains(symbol) {
                return None;
            }
        }
        Some(())
    }

    /// As if the line above had ended in a closing bracket, and this one began with an opening one.
    fn start_next_row(&mut self, line: &Line) {
        self.close(line.depth);
        let (number, under_nothing) = (line.number, line.under_nothing);
        self.inside =
            Some(Line { number, under_nothing, is_from_brackets: true, ..Line::default() });
    }

    fn close(&mut self, depth_in_file: i64) {
        let Some(inside) = self.inside.take() else {
            self.has_ended = true;
            return;
        };
        self.shift += 1;
        let numbers: Vec<&str> = inside.text.split_whitespace().collect();
        let text = numbers.join(" ").trim_end_matches([',', ';']).to_string();
        self.has_list |= self.open > 0 || text.contains([',', ' ']);
        if !text.is_empty() {
            self.lines.push(Line {
                text: text.into(),
                depth: depth_in_file + self.shift,
                ..inside
            });
        }
    }
}
