//! Programmers write `(1, 0)` for a pair and `[[0,1],[1,1]]` for a board. This takes the brackets out,
//! and gives a line for what was in each innermost pair of them. The usual rules then read those.

use super::lines::Line;
use super::marks_and_words::pieces;
use super::refusal::Refusal;

pub const OPENING: [char; 2] = ['(', '['];
const CLOSING: [char; 2] = [')', ']'];

/// What cannot be unpacked is left as it is, so that no part of it is read without the rest.
pub fn take_out(lines: Vec<Line>) -> Result<Vec<Line>, Refusal> {
    let Some(unpacker) = unpack(&lines) else { return Ok(lines) };
    if unpacker.has_row_on_each_line {
        refuse_unless_square(&unpacker.lines)?;
    }
    Ok(unpacker.lines)
}

/// `None` unless the brackets match, and hold one list or one board with nothing else on their lines.
fn unpack<'a>(lines: &[Line<'a>]) -> Option<Unpacker<'a>> {
    let mut with_numbers = lines.iter().filter(|line| line.text.contains(OPENING));
    if !with_numbers.any(|line| is_only_numbers(&line.text)) {
        return None;
    }
    let mut unpacker =
        Unpacker { has_row_on_each_line: has_one_pair(lines), ..Unpacker::default() };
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
    if unpacker.open == 0 && unpacker.has_list { Some(unpacker) } else { None }
}

/// Inside the only pair of brackets, line breaks part the rows:
///
/// ```text
/// [0 1 0
///  0 0 1
///  1 1 1]
/// ```
fn has_one_pair(lines: &[Line]) -> bool {
    let mut text = String::new();
    for line in lines.iter().filter(|line| is_only_numbers(&line.text)) {
        text += &line.text;
    }
    let mut pairs = 0;
    for after_bracket in text.split(OPENING).skip(1) {
        // In `[[`, nothing comes between the two, and they count as one.
        if !after_bracket.trim().is_empty() {
            pairs += 1;
        }
    }
    pairs == 1
}

/// A program may keep its board as one long list, and break that into lines wherever it likes. So the
/// lines that were taken out of the only pair of brackets must make a square, or each be an x and a y.
fn refuse_unless_square(lines: &[Line]) -> Result<(), Refusal> {
    let rows: Vec<&Line> = lines.iter().filter(|line| line.is_from_brackets).collect();
    let all_have = |count| rows.iter().all(|row| pieces(&row.text).count() == count);
    if rows.len() <= 1 || all_have(rows.len()) || all_have(2) {
        return Ok(());
    }
    let count = rows.len();
    let reason = format!("its {count} lines are not {count} separate numbers each");
    let cause = format!("from line {}, it may be one long list, as {reason}", rows[0].number);
    let mend = "inside the brackets, put each row in brackets of its own";
    Err(Refusal::new(&cause, mend))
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
