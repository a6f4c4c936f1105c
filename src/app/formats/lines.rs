//! From bytes to lines, less what editors, forums and e-mail wrap around a pattern.

use super::{coordinates, picture, rle};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Cells or a header, sound or damaged.
    Data,
    Comment,
    /// Words for people.
    Prose,
    /// The start or end of a block of code.
    Fence,
}

/// A line that is not blank. Blank ones show as jumps in `number`.
pub struct Line<'a> {
    /// With its indentation, but with no space at its end.
    pub text: &'a str,
    pub number: u32,
    pub kind: Kind,
    /// Whether the line above is wholly empty. A spreadsheet's blank row is not: it has commas.
    pub under_nothing: bool,
}

impl Line<'_> {
    /// Could this be part of a pattern, and not just a row of dashes?
    pub fn has_cells(&self) -> bool {
        let text = self.text.trim_start();
        let is_row = picture::is_row(text) && text.contains(|c| picture::is_alive(c) || c == '#');
        let is_rle = rle::is_body(text) && text.contains('$');
        let is_pair = coordinates::pair(text).is_some();
        self.kind == Kind::Data && (is_row || is_rle || is_pair)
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
        let fence = || Line { text: "", number, kind: Kind::Fence, under_nothing };
        lines.extend(opens.then(fence));
        // A spreadsheet writes a blank line as commas.
        if !text.chars().all(picture::is_separator) {
            lines.push(Line { text, number, kind: classify(text.trim_start()), under_nothing });
        }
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
    if opener.is_some() && text.chars().all(|c| c.is_ascii_lowercase()) && !picture::is_row(text) {
        text = ""; // the name of a language, as in ```text
    }
    let mut ends = lengths().filter_map(|length| text.get(text.len().checked_sub(length)?..));
    let closer = ends.find(is_fence).filter(|_| !start.starts_with(['#', '!']));
    text = &text[..text.len() - closer.map_or(0, str::len)];
    (opener.is_some(), text.trim_matches('`').trim_end(), closer.is_some())
}

fn classify(text: &str) -> Kind {
    // A spreadsheet writes a fault as `#N/A`, and the row that starts with one is no comment.
    let starts_table = text.split_once([',', ';', '\t']).is_some_and(|(first, others)| {
        first.len() > "#P".len() && !first.contains(' ') && picture::is_row(others)
    });
    if text.starts_with(['#', '!']) && !starts_table {
        Kind::Comment
    } else if is_prose(text) {
        Kind::Prose
    } else {
        Kind::Data
    }
}

/// Prose has a word, and nothing much like cells. When in doubt a line is data, so that a damaged
/// row is an error and is never skipped.
pub fn is_prose(text: &str) -> bool {
    let pieces = || text.split(picture::is_separator).filter(|piece| !piece.is_empty());
    let begins_as_cells = |first: &str| {
        let ends_rle = first.split_once('!').is_some_and(|(runs, _)| rle::is_body(runs));
        picture::is_row(first) || first.contains('$') || ends_rle
    };
    pieces().any(is_word)
        && !pieces().next().is_some_and(begins_as_cells)
        && !text.split([',', ';', '\t']).any(picture::is_row)
        && 2 * pieces().filter(|piece| picture::is_row(piece)).count() <= pieces().count()
        && !(text.ends_with('!') && rle::is_body(text))
}

/// A word begins with a letter, and most of it could not be cells.
fn is_word(piece: &str) -> bool {
    let word = piece.trim_start_matches(['"', '\'', '(', '[', '<', '@', '_']);
    let word = word.strip_prefix("**").unwrap_or(word).trim_end_matches(['.', '*']);
    let letters = word.chars().filter(|&c| c.is_alphabetic() && !picture::is_mark(c)).count();
    // `o` is too common in words to count against them.
    let marks = word.chars().filter(|&c| c != 'o' && picture::is_mark(c)).count();
    let is_runs = word.chars().all(|c| "bo$!".contains(c) || c.is_ascii_digit());
    word.starts_with(char::is_alphabetic) && letters >= 2 && letters > marks && !is_runs
}

/// How many lines belong to the pattern: up to a fence, or to prose that follows a blank line.
pub fn length_of_body(lines: &[Line]) -> usize {
    let last = lines.windows(2).position(|pair| {
        let after_blank = pair[1].number > pair[0].number + 1;
        pair[1].kind == Kind::Fence || (pair[1].kind == Kind::Prose && after_blank)
    });
    last.map_or(lines.len(), |index| index + 1)
}
