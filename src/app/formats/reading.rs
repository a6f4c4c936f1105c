//! Reads a pattern, by one rule: every line is accounted for. A line is cells, or something that
//! the format defines, or else the user is told of it, in a warning or a refusal.

use super::lines::{self, Line};
use super::pattern::Pattern;
use super::vocabulary::{is_drawn, sizes};
use super::{coordinates, header, picture, rle};

pub const LONGEST_FILE: usize = 4 << 20;
const WHAT_IS_READ: &str = "use RLE, .cells, Life 1.05/1.06, x y pairs or a 0/1 grid";
pub const WEB_ADDRESS: &str =
    "it is a web address, which is never fetched: download the file, or copy its text";

#[derive(PartialEq)]
enum Format {
    Coordinates,
    Picture,
    Rle,
}

/// The content decides the format, never the file's name.
pub fn read(file: &[u8]) -> Result<Pattern, String> {
    refuse_other_files(file)?;
    let text = lines::decode(file);
    refuse_other_text(text.trim())?;
    let lines = lines::split(&text);
    let claims = [
        (Format::Coordinates, coordinates::claim(&lines)),
        (Format::Picture, picture::claim(&lines)),
        (Format::Rle, rle::claim(&lines)),
    ];
    // Of two with the same weight, this takes the later.
    let claims = claims.into_iter().filter_map(|(format, claim)| Some((format, claim?)));
    let (format, claim) =
        claims.max_by_key(|(_, it)| it.weight).ok_or_else(|| no_pattern(&lines))?;
    let (above, body) = (&lines[..claim.body.start], &lines[claim.body.clone()]);
    let mut below = lines[claim.body.end..].to_vec();

    let mut pattern = Pattern::default();
    for comment in above.iter().filter(|line| line.is_comment()) {
        header::read_comment(&mut pattern, comment)?;
    }
    if let Some(line) = body.iter().find(|line| format != Format::Rle && line.is_a_break()) {
        let what =
            if line.is_fence { format!("line {}", line.number) } else { line.quoted() + "," };
        return Err(format!("{what} parts the cells, as if they were two patterns"));
    }
    match format {
        Format::Coordinates => coordinates::read(&mut pattern, body)?,
        Format::Picture => picture::read(&mut pattern, body)?,
        Format::Rle => {
            if let Some(after_the_end) = rle::read(&mut pattern, body)? {
                below.insert(0, after_the_end);
            }
        }
    }
    let doubts = account_for_the_rest(format, above, body, &below, pattern.has_rule)?;
    pattern.doubts.extend(doubts);
    if pattern.cells.count() == 0 && pattern.doubts.is_empty() {
        pattern.doubts.push("it has no live cells".into());
    }
    Ok(pattern)
}

/// The doubts about what lies above and below the body, or else a refusal.
fn account_for_the_rest(
    format: Format,
    above: &[Line],
    body: &[Line],
    below: &[Line],
    has_rule: bool,
) -> Result<Vec<String>, String> {
    // Cells outside the body are another pattern. After RLE's `!`, the first is still whole.
    let is_rle = format == Format::Rle;
    let has_cells = |line: &Line| {
        let is_header = is_rle && header::find(line.text).is_some_and(|it| it.starts_with('x'));
        !line.is_comment() && (is_header || is_drawn(line.text) || rle::is_surely_runs(line.text))
    };
    if above.iter().any(has_cells) {
        return Err(body[0].second_pattern());
    }
    let (below, second) = below.split_at(below.iter().position(has_cells).unwrap_or(below.len()));
    let mut doubts = Vec::new();
    if let Some(line) = second.first() {
        if !is_rle {
            return Err(line.second_pattern());
        }
        doubts.push(format!("it left out a second pattern, at {}", line.quoted()));
    }
    if !has_rule {
        doubts.extend(other_rule(above, below));
    }
    // Words are expected around RLE that has its header, and sizes just above any RLE.
    if !is_rle || header::find(body[0].text).is_none() {
        let sizes = above.iter().rev().take_while(|it| is_rle && sizes(it.text).is_some()).count();
        doubts.extend(passed_over(&above[..above.len() - sizes], body, below));
    }
    Ok(doubts)
}

fn other_rule(above: &[Line], below: &[Line]) -> Option<String> {
    let mut words = above.iter().chain(below).filter(|line| !line.is_comment());
    let (line, rule) = words.find_map(|line| Some((line, header::other_rule(line.text)?)))?;
    let (rule, ours) = (lines::excerpt(rule), header::our_rule());
    Some(format!("{}, names the rule {rule}, and this is {ours}", line.quoted()))
}

/// Quotes the nearest line that was left out. Beyond a fence, or above a `#Life` line, there is
/// just the post that the pattern is in.
fn passed_over(above: &[Line], body: &[Line], below: &[Line]) -> Option<String> {
    let is_near = |line: &&Line| !line.is_fence && !header::is_life_line(line);
    let above = if body.iter().any(header::is_life_line) { &[] } else { above };
    let near = above.iter().rev().take_while(is_near).chain(below.iter().take_while(is_near));
    let mut passed = near.filter(|line| !line.is_comment());
    Some(match (passed.next()?.quoted(), passed.count()) {
        (nearest, 0) => format!("it passed over {nearest}"),
        (nearest, others) => format!("it passed over {nearest} and {others} more"),
    })
}

fn no_pattern(lines: &[Line]) -> String {
    let mut text = lines.iter().filter(|line| !line.is_comment() && !line.is_fence);
    match text.clone().find(|line| !line.is_a_break()).or(text.next()) {
        Some(line) => format!("not a pattern (line {}); {WHAT_IS_READ}", line.number),
        None => "there is no pattern in it".into(),
    }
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
    let others = [("[M2]", "macrocell"), ("#MCell", "MCell")];
    match others.into_iter().find(|(start, _)| text.starts_with(start)) {
        Some((_, format)) => Err(format!("{format} is not supported; {WHAT_IS_READ}")),
        None if is_web_address(text) => Err(WEB_ADDRESS.into()),
        None => Ok(()),
    }
}

pub fn is_web_address(text: &str) -> bool {
    let starts = ["http://", "https://", "www."];
    starts.iter().any(|start| text.starts_with(start)) && !text.contains(char::is_whitespace)
}
