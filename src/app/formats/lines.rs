//! From bytes to lines, less what editors, forums and e-mail wrap around a pattern.

use super::vocabulary::{is_dead, is_row, is_separator, is_words};
use std::ops::Range;

/// A line that is not blank. Blank ones show as jumps in `number`.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// With its indentation, but with no space at its end.
    pub text: &'a str,
    pub number: u32,
    /// Whether it is the start or end of a block of code. Then it has no text.
    pub is_fence: bool,
    /// Whether the line above is wholly empty. A spreadsheet's blank row is not: it has commas.
    pub under_nothing: bool,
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

    /// How a message names it.
    pub fn quoted(&self) -> String {
        format!("line {}, '{}'", self.number, excerpt(self.text.trim_start()))
    }

    pub fn stray(&self, symbol: char) -> String {
        format!("unexpected character '{}' on line {}", excerpt(&symbol.to_string()), self.number)
    }

    pub fn second_pattern(&self) -> String {
        format!("it holds two patterns, the second from line {}: open one at a time", self.number)
    }
}

/// What one format makes of the input.
pub struct Claim {
    /// The lines that it would read.
    pub body: Range<usize>,
    /// How many of those it knows as its own. The format with the most is chosen.
    pub weight: usize,
}

impl Claim {
    /// From a format's first line of cells to its last, and on to the nearest break on each side.
    /// So a damaged first or last row is in the body, where its reader will complain of it.
    pub fn around(lines: &[Line], is_own: impl Fn(&Line) -> bool) -> Option<Self> {
        // Dead cells do not stretch the body, so that it stops short of a signature's dashes.
        let is_live =
            |it: &Line| is_own(it) && it.text.contains(|c| !is_dead(c) && !is_separator(c));
        let first = lines.iter().position(is_live).or_else(|| lines.iter().position(&is_own))?;
        let last = lines.iter().rposition(is_live).unwrap_or(first);
        let start = lines[..first].iter().rposition(Line::is_a_break).map_or(0, |at| at + 1);
        let length = lines[last..].iter().take_while(|line| !line.is_a_break()).count();
        let body = start..last + length;
        Some(Self { weight: lines[body.clone()].iter().filter(|line| is_own(line)).count(), body })
    }
}

const FENCES: [&str; 4] = ["```", "~~~", "[code]", "[/code]"];

/// A file as text. Windows tools may write UTF-16, and web pages add characters that do not show.
pub fn decode(file: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = file.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match file {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(file).into(),
    };
    let is_invisible =
        |c| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    text.chars()
        .filter(|&c| !is_invisible(c))
        .map(|c| if c == '\u{a0}' { ' ' } else { c })
        .collect()
}

pub fn split(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    // A line ends in LF, CR LF or a lone CR.
    let raw_lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let mut last_with_text = 0;
    for (raw, number) in raw_lines.zip(1..).filter(|(raw, _)| !raw.is_empty()) {
        let (opens, text, closes) = strip_fences(unquote(raw).trim_end());
        let under_nothing = last_with_text + 1 < number;
        last_with_text = if text.is_empty() { last_with_text } else { number };
        let line = Line { text, number, is_fence: false, under_nothing };
        let fence = || Line { text: "", is_fence: true, ..line };
        lines.extend(opens.then(fence));
        // A spreadsheet writes a blank line as commas.
        lines.extend((!text.chars().all(is_separator)).then_some(line));
        lines.extend(closes.then(fence));
    }
    lines
}

/// Takes off the `>` that each reply adds.
fn unquote(mut line: &str) -> &str {
    while let Some(rest) = line.trim_start().strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

/// Whether a fence starts the line, the text, and whether a fence ends the line.
fn strip_fences(line: &str) -> (bool, &str, bool) {
    let is_fence = |part: &&str| FENCES.iter().any(|fence| fence.eq_ignore_ascii_case(part));
    let lengths = || FENCES.iter().map(|fence| fence.len());

    let start = line.trim_start();
    let opener = lengths().filter_map(|length| start.get(..length)).find(is_fence);
    let mut text = opener.map_or(line, |fence| &start[fence.len()..]);
    if opener.is_some() && text.chars().all(|c| c.is_ascii_lowercase()) && !is_row(text) {
        text = ""; // the name of a language, as in ```text
    }
    let mut ends = lengths().filter_map(|length| text.get(text.len().checked_sub(length)?..));
    let closer = ends.find(is_fence).filter(|_| !start.starts_with(['#', '!']));
    text = &text[..text.len() - closer.map_or(0, str::len)];
    (opener.is_some(), text.trim_matches('`').trim_end(), closer.is_some())
}

/// Someone's text, made short and plain enough to quote in a one-line message.
pub fn excerpt(text: &str) -> String {
    let plain = |c: char| if "'\"\\".contains(c) { vec![c] } else { c.escape_debug().collect() };
    let plain: Vec<char> = text.chars().flat_map(plain).take(33).collect();
    if plain.len() > 32 {
        String::from_iter(&plain[..29]) + "..."
    } else {
        String::from_iter(plain)
    }
}
