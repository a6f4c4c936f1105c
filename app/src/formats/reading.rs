//! Reads a pattern, in one direction: from the text to its lines, to what each can be, to the body and
//! its format, to cells. Each line is read as cells or passed over as words, or the file is refused.

use super::around_the_cells::Look;
use super::body::{self, Format, Parts};
use super::pattern::Pattern;
use super::text::brackets::{OPENING, has_numbers_in_brackets};
use super::text::can_be::CanBe;
use super::text::comments::read_comment;
use super::text::lines::{self, Line};
use super::text::look_at_lines;
use super::text::marks_and_words::is_drawn;
use super::text::refusal::Refusal;
use super::{coordinates, picture, rle};

pub const LONGEST_FILE: usize = 4 << 20;
pub const TOO_LONG: &str = "too large: the input is over 4 MiB";
/// A full list for the largest board has 250,000. Each takes far more memory than its text does.
const MOST_LINES: usize = 260_000;
const WHAT_IS_READ: &str = "use RLE, .cells, Life 1.05/1.06, x y pairs or a 0/1 grid";

/// How a line starts if it is a pattern file's own.
const HEADINGS: [&str; 5] = ["x =", "x=", "#C ", "#N ", "#Life"];

/// Call this before the text is cut into lines.
pub fn check_size(text: &str) -> Result<(), String> {
    if text.len() > LONGEST_FILE {
        return Err(TOO_LONG.into());
    }
    // What is in a pair of brackets becomes a line too.
    let lines = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).count();
    if lines > MOST_LINES || text.matches(OPENING).count() > MOST_LINES {
        return Err("too large: the input has over 260,000 lines, or pairs of brackets".into());
    }
    Ok(())
}

pub fn read(text: &str) -> Result<Pattern, String> {
    check_size(text)?;
    // Text has no zero bytes, though a program may leave some at its end.
    let text = lines::without_invisibles(text.trim_end_matches(['\0', '\r', '\n']));
    read_text(&text).map_err(|refusal| refusal.to_string())
}

fn read_text(text: &str) -> Result<Pattern, Refusal> {
    refuse_other_text(text.trim())?;
    let lines = look_at_lines(text)?;
    read_lines(&lines).map_err(|refusal| refuse_as_code(&lines).unwrap_or(refusal))
}

fn read_lines(lines: &[Line]) -> Result<Pattern, Refusal> {
    let parts = body::find(lines);
    // These two say where their cells are, so no other line can be mistaken for them.
    if !matches!(parts, Some(Parts { format: Format::Rle | Format::NamedList, .. })) {
        refuse_true_and_false(lines)?;
    }
    let Some(parts) = parts else { return Err(no_pattern(lines)) };

    let mut pattern = Pattern::default();
    for comment in parts.above.iter().filter(|line| line.can_be.comment) {
        read_comment(&mut pattern, comment)?;
    }
    let mut below = parts.below.to_vec();
    let look = match parts.format {
        Format::Picture => picture::read(&mut pattern, &parts)?,
        Format::Rle => {
            // What follows the `!` on its line is below the cells too.
            let rest = rle::read(&mut pattern, parts.body)?;
            if !rest.is_empty() {
                let last = parts.body[parts.body.len() - 1].clone();
                below.insert(0, Line { text: rest.into(), can_be: CanBe::of(rest), ..last });
            }
            Look::Runs
        }
        Format::LifeFile | Format::NamedList | Format::BareList => {
            coordinates::read(&mut pattern, &parts)?;
            Look::Pairs
        }
    };
    let parts = Parts { below: &below, ..parts };
    parts.refuse_other_cells(look)?;
    if !pattern.has_rule {
        parts.refuse_other_rule()?;
    }
    let found = pattern.cells.count();
    // One pair alone, beside a board in code, is that board's size.
    if found == 1
        && parts.format == Format::BareList
        && let Some(refusal) = refuse_as_code(lines)
    {
        return Err(refusal);
    }
    if let Some(saved) = pattern.saved_population
        && saved != found
    {
        let cause =
            format!("it has been changed: its first line says {saved} cells, and it has {found}");
        return Err(Refusal::new(&cause, "it opens without that line"));
    }
    Ok(pattern)
}

/// Does the text have a pattern, sound or damaged? One row alone may be someone's `xxx`, and long
/// ruled lines are a mail's footer.
pub fn has_cells(text: &str) -> bool {
    let Ok(lines) = look_at_lines(text) else { return true };
    let mut signs = 0;
    for Line { text, can_be, .. } in lines {
        let text = text.trim_start();
        if can_be.runs || HEADINGS.iter().any(|start| text.starts_with(start)) {
            return true;
        }
        let is_ruled = text.len() >= 8 && text.chars().all(|mark| "*#-_ ".contains(mark));
        if ((can_be.pair || can_be.live_row) && !is_ruled) || text.starts_with("!Name") {
            signs += 1;
        }
    }
    signs >= 2
}

/// A board of `True` and `False` would pass for a title. One such word alone may be a setting.
fn refuse_true_and_false(lines: &[Line]) -> Result<(), Refusal> {
    let mut count = 0;
    for line in lines.iter().filter(|line| !line.can_be.comment) {
        let text = line.text.to_ascii_lowercase();
        let other_text = text.replace("true", "").replace("false", "");
        if !other_text.contains(char::is_alphabetic) {
            count += text.matches("true").count() + text.matches("false").count();
        }
        if count > 1 {
            return Err(line.refusal("has True or False for cells", "write the board in 0 and 1"));
        }
    }
    Ok(())
}

/// If a file that cannot be read is JSON or code, that is the cause, whichever line its reader stopped at.
fn refuse_as_code(lines: &[Line]) -> Option<Refusal> {
    // Any other brackets may be only a title's, above cells that are damaged.
    let has_rle_or_picture =
        lines.iter().any(|line| line.can_be.runs || line.can_be.header() || is_drawn(&line.text));
    if has_rle_or_picture {
        return None;
    }
    let is_code = |line: &&Line| {
        let is_title =
            line.can_be.comment || (line.can_be.words && !line.text.contains(['[', '=']));
        line.text.starts_with('{') || (has_numbers_in_brackets(&line.text) && !is_title)
    };
    let line = lines.iter().find(is_code)?;
    let cause = format!("it looks like JSON or code, from line {}", line.number);
    Some(Refusal::new(
        &cause,
        "keep only the rows of one board, in 0 and 1, or its pairs, with all their brackets or none",
    ))
}

/// Blames the first line that is not words, or else the first words.
fn no_pattern(lines: &[Line]) -> Refusal {
    let text: Vec<&Line> =
        lines.iter().filter(|line| !line.can_be.comment && !line.is_fence).collect();
    let Some(first) = text.first() else {
        return Refusal::new("there is no pattern in it", "copy or draw some cells");
    };
    let blamed = text.iter().find(|line| !line.can_be.words).unwrap_or(first);
    Refusal::new(&format!("not a pattern (line {})", blamed.number), WHAT_IS_READ)
}

fn refuse_other_text(text: &str) -> Result<(), Refusal> {
    if text.contains('\0') {
        let mend =
            "an archive must be unpacked first, and a spreadsheet's cells copied or saved as CSV";
        Err(Refusal::new("it is not text", mend))
    } else if text.starts_with("[M2]") {
        Err(Refusal::new("macrocell is not supported", WHAT_IS_READ))
    } else if text.starts_with("#MCell") {
        Err(Refusal::new("MCell is not supported", WHAT_IS_READ))
    } else if is_web_address(text) {
        let cause = "it is a web address, which is never fetched";
        Err(Refusal::new(cause, "download the file, or copy its text"))
    } else {
        Ok(())
    }
}

pub fn is_web_address(text: &str) -> bool {
    let starts = ["http://", "https://", "www."];
    starts.iter().any(|start| text.starts_with(start)) && !text.contains(char::is_whitespace)
}
