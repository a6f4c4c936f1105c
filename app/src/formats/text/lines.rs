//! From a text to its lines, less what editors, forums and e-mail wrap around a pattern.

use super::can_be::CanBe;
use super::marks_and_words::{is_row, is_separator, is_words};
use super::refusal::{Reading, Refusal, excerpt};
use std::borrow::Cow;

/// A line that is not blank. Blank ones show as jumps in `depth`.
#[derive(Clone, Default)]
pub struct Line<'a> {
    /// With its indentation, but with no space at its end. A `Cow` is a `&str` or else a `String`.
    pub text: Cow<'a, str>,
    pub number: u32,
    /// How far down it is. That is its number, unless brackets have put several rows on a line.
    pub depth: i64,
    pub is_from_brackets: bool,
    /// Whether the line above is wholly empty. A spreadsheet's blank row has commas or tabs.
    pub under_nothing: bool,
    /// Whether it is the start or end of a block of code. Then it has no text.
    pub is_fence: bool,
    /// Whether a space was taken off with the `>` before it. That space may have been a dead cell.
    pub lost_a_space: bool,
    pub can_be: CanBe,
}

impl Line<'_> {
    /// Is it a fence or words, which no pattern has between its cells?
    pub fn is_a_break(&self) -> bool {
        self.is_fence || self.can_be.words
    }

    /// The refusal of a line that can be two things. It has the mend for each.
    pub fn either(&self, one: Reading, other: Reading) -> Refusal {
        let (one, mend) = self.name_and_mend(one);
        let (other, other_mend) = self.name_and_mend(other);
        self.refusal(&format!("may be {one} or {other}"), &format!("{mend}, or {other_mend}"))
    }

    fn name_and_mend(&self, reading: Reading) -> (&str, String) {
        match reading {
            Reading::NoCells(name) => (name, self.deletion()),
            Reading::Pair => ("an x y pair", "put x,y above the cells".into()),
            Reading::Row(mend) => ("a row", mend.into()),
        }
    }

    pub fn refusal(&self, cause: &str, mend: &str) -> Refusal {
        let quoted = excerpt(self.text.trim_start());
        Refusal::new(&format!("line {}, '{quoted}', {cause}", self.number), mend)
    }

    /// For a line that can also be mended by deleting it.
    pub fn unclear(&self, cause: &str, mend: &str) -> Refusal {
        self.refusal(cause, &format!("{mend}, or {}", self.deletion()))
    }

    fn deletion(&self) -> String {
        if self.is_from_brackets {
            "delete it".into()
        } else {
            format!("delete line {}", self.number)
        }
    }

    pub fn stray(&self, symbol: char, mend: &str) -> Refusal {
        let symbol = excerpt(&symbol.to_string());
        Refusal::new(&format!("unexpected character '{symbol}' on line {}", self.number), mend)
    }

    /// For a line that has a stray character, unless it is no cells at all, but a title or the like.
    pub fn stray_unless(&self, name: &str, symbol: char, mend: &str) -> Refusal {
        self.stray(symbol, &format!("{mend}, or if it is {name}, {}", self.deletion()))
    }

    pub fn second_pattern(&self) -> Refusal {
        let cause = format!("it holds two patterns, the second from line {}", self.number);
        Refusal::new(&cause, "open one at a time")
    }
}

pub fn indent_of(text: &str) -> &str {
    &text[..text.len() - text.trim_start().len()]
}

/// How many bytes of indentation all the rows share.
pub fn common_indent(rows: &[&Line]) -> usize {
    let Some(first) = rows.first() else { return 0 };
    let mut common = indent_of(&first.text);
    for row in rows {
        let same = common.chars().zip(row.text.chars()).take_while(|(one, other)| one == other);
        let length: usize = same.map(|(space, _)| space.len_utf8()).sum();
        common = &common[..length];
    }
    common.len()
}

const FENCES: [&str; 4] = ["```", "~~~", "[code]", "[/code]"];

/// Web pages add characters that do not show, and spaces that only look like one.
pub fn without_invisibles(text: &str) -> String {
    let no_break_space = '\u{a0}';
    text.replace(is_invisible, "").replace(no_break_space, " ")
}

fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub fn split(text: &str) -> Vec<Line<'_>> {
    let mut lines: Vec<Line> = Vec::new();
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
        let empty =
            Line { number, depth: number.into(), under_nothing, lost_a_space, ..Line::default() };
        let line = Line { text: unfenced.text.into(), ..empty };
        let fence = Line { is_fence: true, ..empty };
        if unfenced.had_fence_before {
            is_underlined = false;
            lines.push(fence.clone());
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
