//! Reads a pattern. There are two outcomes: the cells that its author meant, or a refusal that says
//! how to mend it. Nothing loads with a doubt.

use super::around_the_cells::Parts;
use super::coordinates;
use super::pattern::Pattern;
use super::picture;
use super::rle;
use super::text::comments::read_comment;
use super::text::lines::{self, Line};
use super::text::marks_and_words::{is_alive, is_row, pair};
use super::body::{self, Format};

pub const LONGEST_FILE: usize = 4 << 20;
pub const TOO_LONG: &str = "too large: the input is over 4 MiB";
const WHAT_IS_READ: &str = "use RLE, .cells, Life 1.05/1.06, x y pairs or a 0/1 grid";
const NOT_TEXT: &str = "it is not text: an archive must be unpacked first, and a spreadsheet's cells copied or saved as CSV";
const WEB_ADDRESS: &str =
    "it is a web address, which is never fetched: download the file, or copy its text";

/// How a line starts if it is a pattern file's own.
const HEADINGS: [&str; 5] = ["x =", "x=", "#C ", "#N ", "#Life"];

pub fn read(text: &str) -> Result<Pattern, String> {
    if text.len() > LONGEST_FILE {
        return Err(TOO_LONG.into());
    }
    // Text has no zero bytes, though a program may leave some at its end.
    let text = lines::without_invisibles(text.trim_end_matches(['\0', '\r', '\n']));
    if text.contains('\0') {
        return Err(NOT_TEXT.into());
    }
    refuse_other_text(text.trim())?;
    let lines = lines::split(&text);
    let format = body::choose(&lines);
    let Some(range) = format.body(&lines) else { return Err(no_pattern(&lines)) };
    let above = &lines[..range.start];
    let mut below = lines[range.end..].to_vec();
    let body = &lines[range];

    let mut pattern = Pattern::default();
    for comment in above.iter().filter(|line| line.is_comment()) {
        read_comment(&mut pattern, comment)?;
    }
    match format {
        Format::Coordinates => coordinates::read(&mut pattern, body)?,
        Format::Picture => {
            if let Some(line) = lines.iter().find(|line| coordinates::gives_position(line)) {
                return Err(line.unclear("starts a block", "draw it in * and ."));
            }
            picture::read(&mut pattern, body)?;
        }
        Format::Rle => {
            if let Some(after_the_end) = rle::read(&mut pattern, body)? {
                below.insert(0, after_the_end);
            }
        }
    }
    let parts = Parts { above, body, below: &below, format };
    parts.refuse_other_cells(pattern.name.is_some())?;
    if !pattern.has_rule {
        parts.refuse_other_rule()?;
    }
    let found = pattern.cells.count();
    if let Some(saved) = pattern.saved_population
        && saved != found
    {
        let counts = format!("its first line says {saved} cells, and it has {found}");
        return Err(format!("it has been changed: {counts}; it opens without that line"));
    }
    Ok(pattern)
}

/// Does the text have a pattern, sound or damaged? One row alone may be someone's `xxx`, and long
/// ruled lines are a mail's footer.
pub fn has_cells(text: &str) -> bool {
    let mut signs = 0;
    for line in lines::split(text) {
        let text = line.text.trim_start();
        if rle::is_surely_runs(text) || HEADINGS.iter().any(|start| text.starts_with(start)) {
            return true;
        }
        let is_ruled = text.len() >= 8 && text.chars().all(|mark| "*#-_ ".contains(mark));
        let is_cells = pair(text).is_some() || (is_row(text) && text.contains(is_alive));
        if (is_cells && !is_ruled) || text.starts_with("!Name") {
            signs += 1;
        }
    }
    signs >= 2
}

/// Blames the first line that is not words, or else the first words.
fn no_pattern(lines: &[Line]) -> String {
    let text: Vec<&Line> =
        lines.iter().filter(|line| !line.is_comment() && !line.is_fence).collect();
    let Some(first) = text.first() else { return "there is no pattern in it".into() };
    let blamed = text.iter().find(|line| !line.is_a_break()).unwrap_or(first);
    format!("not a pattern (line {}); {WHAT_IS_READ}", blamed.number)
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
