//! From a text to its lines, less what editors, forums and e-mail wrap around a pattern.

use super::marks_and_words::{is_dead, is_row, is_separator, is_words};
use std::ops::Range;

/// A line that is not blank. Blank ones show as jumps in `number`.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// With its indentation, but with no space at its end.
    pub text: &'a str,
    pub number: u32,
    /// Whether it is the start or end of a block of code. Then it has no text.
    pub is_fence: bool,
    /// Whether the line above is wholly empty. A spreadsheet's blank row has commas or tabs.
    pub under_nothing: bool,
    /// Whether a space was taken off with the `>` before it. That space may have been a dead cell.
    pub lost_a_space: bool,
}

impl Line<'_> {
    /// Does it start with `#` or `!`? A spreadsheet's faults, such as `#N/A`, do not count.
    pub fn is_comment(&self) -> bool {
        let text = self.text.trim_start();
        let faults = ["#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];
        text.starts_with(['#', '!']) && !faults.iter().any(|fault| text.starts_with(fault))
    }

    /// Is it a fence or words, which no pattern has between its cells?
    pub fn is_a_break(&self) -> bool {
        self.is_fence || (!self.is_comment() && is_words(self.text))
    }

    pub fn has_only_dead_cells(&self) -> bool {
        self.text.chars().all(|symbol| is_dead(symbol) || is_separator(symbol))
    }

    /// How a message names it.
    pub fn quoted(&self) -> String {
        format!("line {}, '{}'", self.number, excerpt(self.text.trim_start()))
    }

    /// The refusal of a line that can be read in two ways, with a mend for each.
    pub fn unclear(&self, doubt: &str, mend: &str) -> String {
        format!("{}, {doubt}: {mend}, or delete line {}", self.quoted(), self.number)
    }

    pub fn stray(&self, symbol: char) -> String {
        format!("unexpected character '{}' on line {}", excerpt(&symbol.to_string()), self.number)
    }

    pub fn second_pattern(&self) -> String {
        format!("it holds two patterns, the second from line {}: open one at a time", self.number)
    }
}

/// The lines from a format's first cells to its last, and on to the nearest break on each side. So
/// a damaged first or last row is among them, and its reader will complain of it. `is_own` says
/// whether a line is the format's cells.
pub fn body_around(lines: &[Line], is_own: impl Fn(&Line) -> bool) -> Option<Range<usize>> {
    // Dead cells do not stretch the body, so that it stops short of a signature's dashes.
    let is_live = |line: &Line| is_own(line) && !line.has_only_dead_cells();
    let first = match lines.iter().position(is_live) {
        Some(first) => first,
        None => lines.iter().position(&is_own)?,
    };
    let last = lines.iter().rposition(is_live).unwrap_or(first);
    let above = lines[..first].iter().rev().take_while(|line| !line.is_a_break()).count();
    let below = lines[last..].iter().take_while(|line| !line.is_a_break()).count();
    Some(first - above..last + below)
}

/// Such lines may be numbers, or a picture with spaces for its dead cells:
///
/// ```text
/// 11 1
/// 1 11
/// ```
pub fn refuse_ones_and_spaces(lines: &[&Line]) -> Result<(), String> {
    if lines.iter().all(|line| line.text.chars().all(|symbol| symbol == '1' || symbol == ' ')) {
        let mend = "draw in O and ., or put x,y above the cells";
        return Err(format!("{}, may be numbers or a row: {mend}", lines[0].quoted()));
    }
    Ok(())
}

pub fn indent_of(text: &str) -> &str {
    &text[..text.len() - text.trim_start().len()]
}

/// How many bytes of indentation all the rows share.
pub fn common_indent(rows: &[&Line]) -> usize {
    let Some(first) = rows.first() else { return 0 };
    let mut common = indent_of(first.text);
    for row in rows {
        let same = common.chars().zip(row.text.chars()).take_while(|(one, other)| one == other);
        let length: usize = same.map(|(space, _)| space.len_utf8()).sum();
        common = &common[..length];
    }
    common.len()
}

const FENCES: [&str; 4] = ["```", "~~~", "[code]", "[/code]"];
/// The most characters of someone's text that a message quotes.
const LONGEST_EXCERPT: usize = 32;

/// Web pages add characters that do not show, and spaces that only look like one.
pub fn without_invisibles(text: &str) -> String {
    let no_break_space = '\u{a0}';
    text.replace(is_invisible, "").replace(no_break_space, " ")
}

fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub fn split(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    // A line ends in LF, CR LF or a lone CR.
    let raw_lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let mut last_with_text = 0;
    let mut is_underlined = false; // the last of the `lines` is, and need not be read again
    for (raw, number) in raw_lines.zip(1..) {
        if raw.is_empty() {
            continue;
        }
        let unquoted = unquote(raw);
        let lost_a_space = raw[..raw.len() - unquoted.len()].ends_with(' ');
        let unfenced = strip_fences(unquoted.trim_end());
        let under_nothing = last_with_text + 1 < number;
        if !unfenced.text.is_empty() || unquoted.contains('\t') {
            last_with_text = number;
        }
        let line =
            Line { text: unfenced.text, number, is_fence: false, under_nothing, lost_a_space };
        let fence = Line { text: "", is_fence: true, ..line };
        if unfenced.had_fence_before {
            is_underlined = false;
            lines.push(fence);
        }
        // A spreadsheet writes a blank line as commas.
        if !line.text.chars().all(is_separator) {
            is_underlined = is_ruled(&line) && (is_underlined || is_title(lines.last()));
            if !is_underlined {
                lines.push(line);
            }
        }
        if unfenced.had_fence_after {
            lines.push(fence);
        }
    }
    lines
}

/// A line of `_` under a title is no row:
///
/// ```text
/// My glider
/// _________
/// ```
fn is_ruled(line: &Line) -> bool {
    line.text.trim_start().chars().all(|symbol| symbol == '_')
}

fn is_title(line: Option<&Line>) -> bool {
    line.is_some_and(|line| is_words(line.text.trim_start_matches(['#', '!'])))
}

/// Takes off the `>` that each reply adds.
fn unquote(mut line: &str) -> &str {
    while let Some(rest) = line.trim_start().strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

struct Unfenced<'a> {
    had_fence_before: bool,
    text: &'a str,
    had_fence_after: bool,
}

/// Takes the fences off a line such as `[code]bo$2bo$3o![/code]`.
fn strip_fences(line: &str) -> Unfenced<'_> {
    let mut unfenced = Unfenced { had_fence_before: false, text: line, had_fence_after: false };
    if let Some(rest) = after_fence(line.trim_start()) {
        let names_a_language = rest.chars().all(|c| c.is_ascii_lowercase()) && !is_row(rest);
        unfenced.text = if names_a_language { "" } else { rest }; // as in ```text
        unfenced.had_fence_before = true;
    }
    let is_comment = line.trim_start().starts_with(['#', '!']);
    if !is_comment && let Some(rest) = before_fence(unfenced.text) {
        unfenced.text = rest;
        unfenced.had_fence_after = true;
    }
    unfenced.text = unfenced.text.trim_matches('`').trim_end();
    unfenced
}

/// What follows the fence, if the text starts with one.
fn after_fence(text: &str) -> Option<&str> {
    for fence in FENCES {
        if let Some((start, rest)) = text.split_at_checked(fence.len())
            && start.eq_ignore_ascii_case(fence)
        {
            return Some(rest);
        }
    }
    None
}

/// What comes before the fence, if the text ends with one.
fn before_fence(text: &str) -> Option<&str> {
    for fence in FENCES {
        if let Some((rest, end)) = text.split_at_checked(text.len().saturating_sub(fence.len()))
            && end.eq_ignore_ascii_case(fence)
        {
            return Some(rest);
        }
    }
    None
}

/// Someone's text, made short and plain enough to quote in a one-line message.
pub fn excerpt(text: &str) -> String {
    let mut plain = Vec::new();
    for symbol in text.chars().take(LONGEST_EXCERPT + 1) {
        if matches!(symbol, '\'' | '"' | '\\') {
            plain.push(symbol);
        } else {
            plain.extend(symbol.escape_debug()); // a tab becomes `\t`, and a letter stays as it is
        }
    }
    if plain.len() > LONGEST_EXCERPT {
        plain.truncate(LONGEST_EXCERPT - 3);
        plain.extend("...".chars());
    }
    String::from_iter(plain)
}
