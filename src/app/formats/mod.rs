//! Text to patterns and back. The content decides the format, never the file's name.

pub mod built_ins;
mod coordinates;
mod header;
mod lines;
pub mod link;
pub mod pattern;
mod picture;
mod rle;
pub mod values;
mod writing;

pub use header::our_rule;
pub use lines::decode;
pub use writing::{runs, write};

use crate::formats::pattern::Pattern;
use lines::{Kind, Line};

pub const LONGEST_FILE: usize = 4 << 20;
/// How the message starts when nothing in the input made sense.
const NOT_A_PATTERN: &str = "not a pattern";
const WHAT_IS_READ: &str = "use RLE, .cells, Life 1.05/1.06, x y pairs or a 0/1 grid";

pub fn read(file: &[u8]) -> Result<Pattern, String> {
    refuse_by_its_start(file)?;
    let text = decode(file);
    for (mark, format) in [("[M2]", "macrocell"), ("#MCell", "MCell")] {
        if text.trim_start().starts_with(mark) {
            return Err(format!("{format} is not supported; {WHAT_IS_READ}"));
        }
    }
    let mut lines = lines::split(&text);
    picture::claim_rows_of_hashes(&mut lines);
    let start = rle::find_header(&mut lines)?;
    let start = start.or_else(|| lines.iter().position(|line| line.kind == Kind::Data));
    let (above, rest) = lines.split_at(start.unwrap_or(lines.len()));

    let mut pattern = Pattern::default();
    for comment in above.iter().filter(|line| line.kind == Kind::Comment) {
        header::read_comment(&mut pattern, comment)?;
    }
    if rest.is_empty() && !pattern.from_middle {
        let has_prose = above.iter().any(|line| line.kind == Kind::Prose);
        let not_a_pattern = format!("{NOT_A_PATTERN}; {WHAT_IS_READ}");
        return Err(if has_prose { not_a_pattern } else { "there is no pattern in it".into() });
    }
    read_cells(&mut pattern, above, rest)?;
    if pattern.cells.count() == 0 {
        pattern.warning.get_or_insert("it has no live cells");
    }
    Ok(pattern)
}

fn refuse_by_its_start(file: &[u8]) -> Result<(), String> {
    let compressed = |how: &str| format!("it is compressed with {how}, and must be unpacked first");
    match file {
        [0x1f, 0x8b, ..] => Err(compressed("gzip")),
        [b'P', b'K', 3 | 5 | 7, ..] => Err(compressed("zip")),
        _ if file.len() > LONGEST_FILE => Err("too large: the input is over 4 MiB".into()),
        _ => Ok(()),
    }
}

/// Picks the reader for `rest`, which begins at the first line that is no comment or prose.
fn read_cells(pattern: &mut Pattern, above: &[Line], rest: &[Line]) -> Result<(), String> {
    let (body, below) = rest.split_at(lines::length_of_body(rest));
    if rle::is_rle(pattern, body) {
        return rle::read(pattern, rest);
    }
    if let Some(line) = below.iter().find(|line| line.has_cells()) {
        return Err(two_patterns(line));
    }
    if pattern.from_middle || coordinates::has_coordinates(body)? {
        coordinates::read(pattern, above, body)
    } else {
        picture::read(pattern, body)
    }
}

fn two_patterns(second: &Line) -> String {
    format!("it holds two patterns, the second from line {}: open one at a time", second.number)
}

/// The complaint about a character. If nothing made sense before it, this is no pattern at all.
fn stray(pattern: &Pattern, symbol: char, line: &Line) -> String {
    let place = format!("'{}' on line {}", symbol.escape_default(), line.number);
    if pattern.cells.count() > 0 || pattern.header.max_element() > 0 {
        format!("unexpected character {place}")
    } else {
        format!("{NOT_A_PATTERN} ({place}); {WHAT_IS_READ}")
    }
}

/// Someone's text, made short and plain enough to quote in a one-line message.
pub fn excerpt(text: &str) -> String {
    let plain: String = text.escape_default().take(25).collect();
    if plain.len() > 24 { format!("{}...", &plain[..21]) } else { plain }
}
