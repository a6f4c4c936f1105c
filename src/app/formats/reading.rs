//! Reads a pattern, by one rule: every line is accounted for. A line is cells, or something that
//! the format defines, or else the user is told of it, in a warning or a refusal.

use super::comments::read_comment;
use super::format::{self, Format};
use super::leftovers::Parts;
use super::lines::{self, Line};
use super::pattern::Pattern;
use super::vocabulary::{is_alive, is_row, pair};
use super::{coordinates, picture, rle};

pub const LONGEST_FILE: usize = 4 << 20;
const WHAT_IS_READ: &str = "use RLE, .cells, Life 1.05/1.06, x y pairs or a 0/1 grid";
const WEB_ADDRESS: &str =
    "it is a web address, which is never fetched: download the file, or copy its text";

/// How a line starts if it is a pattern file's own.
const HEADINGS: [&str; 5] = ["x =", "x=", "#C ", "#N ", "#Life"];

pub fn read(file: &[u8]) -> Result<Pattern, String> {
    refuse_other_files(file)?;
    let text = lines::decode(file);
    refuse_other_text(text.trim())?;
    let lines = lines::split(&text);
    let format = format::choose(&lines);
    let Some(range) = format.body(&lines) else { return Err(no_pattern(&lines)) };
    let above = &lines[..range.start];
    let mut below = lines[range.end..].to_vec();
    let body = &lines[range];

    let mut pattern = Pattern::default();
    for comment in above.iter().filter(|line| line.is_comment()) {
        read_comment(&mut pattern, comment)?;
    }
    match format {
        Format::Coordinates => {
            refuse_breaks(body)?;
            coordinates::read(&mut pattern, body)?;
        }
        Format::Picture => {
            refuse_breaks(body)?;
            picture::read(&mut pattern, body)?;
            if let Some(line) = lines.iter().find(|line| coordinates::gives_position(line)) {
                pattern
                    .doubts
                    .push(format!("{}, was left out: a block is drawn in * and .", line.quoted()));
            }
        }
        Format::Rle => {
            if let Some(after_the_end) = rle::read(&mut pattern, body)? {
                below.insert(0, after_the_end);
            }
        }
    }
    let parts = Parts { above, body, below: &below, is_rle: format == Format::Rle };
    pattern.doubts.extend(parts.doubts(pattern.has_rule)?);
    if pattern.cells.count() == 0 && pattern.doubts.is_empty() {
        pattern.doubts.push("it has no live cells".into());
    }
    Ok(pattern)
}

fn refuse_breaks(body: &[Line]) -> Result<(), String> {
    let Some(line) = body.iter().find(|line| line.is_a_break()) else { return Ok(()) };
    let what = if line.is_fence { format!("line {}", line.number) } else { line.quoted() + "," };
    Err(format!("{what} parts the cells, as if they were two patterns"))
}

/// Does the text have a pattern, sound or damaged? One row alone may be someone's `***` or `xxx`.
pub fn has_cells(text: &str) -> bool {
    let mut rows = 0;
    for line in lines::split(text) {
        let text = line.text.trim_start();
        if rle::is_surely_runs(text) || HEADINGS.iter().any(|start| text.starts_with(start)) {
            return true;
        }
        if pair(text).is_some() || (is_row(text) && text.contains(is_alive)) {
            rows += 1;
        }
    }
    rows >= 2
}

/// Blames the first line that is not words, or else the first words.
fn no_pattern(lines: &[Line]) -> String {
    let text: Vec<&Line> =
        lines.iter().filter(|line| !line.is_comment() && !line.is_fence).collect();
    let Some(first) = text.first() else { return "there is no pattern in it".into() };
    let blamed = text.iter().find(|line| !line.is_a_break()).unwrap_or(first);
    format!("not a pattern (line {}); {WHAT_IS_READ}", blamed.number)
}

fn refuse_other_files(file: &[u8]) -> Result<(), String> {
    let has = |part: &[u8]| file.windows(part.len()).any(|window| window == part);
    let is_zip = matches!(file, [b'P', b'K', 3 | 5 | 7, ..]);
    let images: [&[u8]; 6] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\0", b"MM\0*", b"<svg"];
    let is_image = images.iter().any(|start| file.starts_with(start))
        || matches!(file, [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..])
        || matches!(file.get(8..12), Some(b"WEBP" | b"heic" | b"avif") if file.contains(&0));
    let is_spreadsheet = file.starts_with(b"\xd0\xcf\x11\xe0")
        || (is_zip && (has(b"xl/workbook") || has(b"opendocument.spreadsheet")));
    Err(match file {
        _ if is_image => "it is an image: copy the pattern as text, such as RLE, or draw it",
        _ if is_spreadsheet => "it is a spreadsheet file: copy its cells, or save it as CSV",
        _ if is_zip => "it is compressed with zip, and must be unpacked first",
        [0x1f, 0x8b, ..] => "it is compressed with gzip, and must be unpacked first",
        _ if file.len() > LONGEST_FILE => "too large: the input is over 4 MiB",
        _ => return Ok(()),
    }
    .into())
}

fn refuse_other_text(text: &str) -> Result<(), String> {
    if text.starts_with("[M2]") {
        Err(format!("macrocell is not supported; {WHAT_IS_READ}"))
    } else if text.starts_with("#MCell") {
        Err(format!("MCell is not supported; {WHAT_IS_READ}"))
    } else if is_web_address(text) {
        Err(WEB_ADDRESS.into())
    } else {
        Ok(())
    }
}

pub fn is_web_address(text: &str) -> bool {
    let starts = ["http://", "https://", "www."];
    starts.iter().any(|start| text.starts_with(start)) && !text.contains(char::is_whitespace)
}
