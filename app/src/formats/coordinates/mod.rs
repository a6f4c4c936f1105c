//! Cells by their coordinates: `x y` pairs as in Life 1.06, and `#P x y` blocks as in Life 1.05.

mod bare_list;
use super::text::column_names as named_columns;
pub mod point;

use crate::formats::pattern::Pattern;
use crate::formats::text::comments::{is_life_line, read_comment};
use crate::formats::text::lines::{Line, body_around, common_indent, indent_of};
use crate::formats::text::marks_and_words::{
    is_row, is_separator, pair, pieces, sizes, whole_number,
};
use crate::life::board::Point;
use point::point_of;
use std::ops::Range;

/// The marks in a block.
const ALIVE: &str = "*Oo";
const DEAD: &str = ".-";

/// What follows `#P`, in a line such as `#P -1 -1`. `#Pulsar` is only a comment.
fn block_start<'a>(line: &Line<'a>) -> Option<&'a str> {
    let rest = line.text.trim_start().strip_prefix("#P")?;
    if rest.starts_with(|c: char| !c.is_alphabetic()) { Some(rest) } else { None }
}

/// Rows of cells belong to this format only in a file that says it is Life 1.05 or has a block.
fn declares_format(line: &Line) -> bool {
    is_life_line(line) || gives_position(line)
}

pub fn gives_position(line: &Line) -> bool {
    block_start(line).and_then(pair).is_some()
}

fn is_block_row(line: &Line) -> bool {
    !line.is_fence
        && line.text.trim_start().chars().all(|mark| ALIVE.contains(mark) || DEAD.contains(mark))
}

fn is_pair(line: &Line) -> bool {
    pair(line.text).is_some()
}

fn says_life_106(line: &Line) -> bool {
    is_life_line(line) && line.text.contains("1.06")
}

/// Does the file say that it is a list, or that it has blocks and have some?
pub fn are_declared(lines: &[Line]) -> bool {
    let has_cells =
        |line: &Line| is_pair(line) || (is_block_row(line) && !line.has_only_dead_cells());
    start_of_list(lines).is_some()
        || (lines.iter().any(declares_format) && lines.iter().any(has_cells))
}

/// The line that says that the rest is a list: the names of its columns, or `#Life 1.06`.
fn start_of_list(lines: &[Line]) -> Option<usize> {
    named_columns::find(lines).or_else(|| lines.iter().position(says_life_106))
}

pub fn body(lines: &[Line]) -> Option<Range<usize>> {
    let has_blocks = lines.iter().any(declares_format);
    let is_cells = |line: &Line| is_pair(line) || (has_blocks && is_block_row(line));
    let Some(start) = start_of_list(lines) else {
        return body_around(lines, is_cells).or_else(|| body_around(lines, is_life_line));
    };
    // Only a fence ends such a list, or last words that are nothing like a pair.
    let mut end = start + 1;
    for (index, line) in lines.iter().enumerate().skip(end).take_while(|(_, line)| !line.is_fence) {
        if !line.is_a_break() || line.text.contains(char::is_numeric) {
            end = index + 1;
        }
    }
    Some(start..end)
}

/// As in `Try this: 1 0`, `NaN,0` or `Glider: .*.`.
pub fn has_cells_among_words(text: &str) -> bool {
    let pieces: Vec<&str> = text.split([':', '(', ')']).flat_map(pieces).collect();
    let is_number = |piece: &&str| whole_number(piece).is_some();
    let is_field = text.trim_end_matches(is_separator).contains([',', ';', '\t'])
        || text.to_ascii_lowercase().contains("nan");
    pieces.windows(2).any(|two| two.iter().all(is_number))
        || (pieces.len() == 2 && is_field && pieces.iter().any(is_number))
        || pieces.iter().any(|piece| piece.contains('*') && is_row(piece))
}

pub fn count_pairs(lines: &[Line]) -> usize {
    if !lines.iter().any(is_pair) {
        return 0; // which saves looking for a body
    }
    lines[body(lines).unwrap_or_default()].iter().filter(|line| is_pair(line)).count()
}

/// Where the first pair is, if sizes are all that comes between it and the start of the list, and
/// otherwise 0.
pub fn end_of_sizes(lines: &[Line]) -> usize {
    for index in body(lines).unwrap_or_default() {
        let line = &lines[index];
        if is_pair(line) {
            return index;
        }
        if !line.is_comment() && sizes(line.text).is_none() {
            break;
        }
    }
    0
}

pub fn read(pattern: &mut Pattern, body: &[Line]) -> Result<(), String> {
    if let Some(fence) = body.iter().find(|line| line.is_fence) {
        return Err(fence.second_pattern());
    }
    // A picture drawn in `#` would otherwise pass for an empty list with comments.
    if body.iter().skip(1).all(Line::is_comment)
        && let Some(row) = body.iter().find(|line| line.is_comment() && is_row(line.text))
        && !is_pair(&body[0])
    {
        return Err(row.unclear("is not a pair", "make it two whole numbers"));
    }
    let has_names = named_columns::find(body) == Some(0);
    if !has_names && (pattern.from_middle || body.iter().any(declares_format)) {
        return read_life_file(pattern, body);
    }
    let list = if has_names { &body[1..] } else { body };
    let (comments, lines): (Vec<&Line>, Vec<&Line>) =
        list.iter().partition(|line| line.is_comment());
    for comment in comments {
        read_comment(pattern, comment)?;
    }
    let points =
        if has_names { named_columns::read(&body[0], &lines)? } else { bare_list::read(&lines)? };
    for point in points {
        pattern.cells.add(point, 1);
    }
    Ok(())
}

/// Life 1.05 or 1.06. As in Golly, pairs and blocks may be mixed, and a blank line is not a row.
fn read_life_file(pattern: &mut Pattern, body: &[Line]) -> Result<(), String> {
    if let Some(line) = first_row_out_of_line(body) {
        return Err(format!("{}, is out of line: put a dot for each dead cell", line.quoted()));
    }
    let is_list = says_life_106(&body[0]);
    let mut is_declared = pattern.from_middle;
    let mut row_start = Point::ZERO;
    for line in body {
        is_declared = is_declared || declares_format(line);
        if let Some(position) = block_start(line) {
            row_start = point_of(pair(position), line)?;
        } else if line.is_comment() && line.text.contains('.') && is_row(line.text) {
            return Err(line.unclear("may be a comment or a row", "draw in * and . alone"));
        } else if line.is_comment() {
            read_comment(pattern, line)?;
        } else if !is_declared {
            return Err(line.unclear("may be a title or cells", "move it below #Life or #P"));
        } else if starts_with_number(line) || (is_list && !is_block_row(line)) {
            pattern.cells.add(point_of(pair(line.text), line)?, 1);
        } else {
            read_row(pattern, line, row_start)?;
            row_start.y += 1;
        }
    }
    Ok(())
}

/// As in Golly, a row's indentation does not count. With no dots, it may have been meant to:
///
/// ```text
///  *
/// ***
/// ```
fn first_row_out_of_line<'a>(body: &'a [Line<'a>]) -> Option<&'a Line<'a>> {
    let rows: Vec<&Line> = body.iter().filter(|line| is_block_row(line)).collect();
    if rows.iter().any(|row| row.text.contains(|mark| DEAD.contains(mark))) {
        return None;
    }
    let indent = common_indent(&rows);
    rows.into_iter().find(|row| indent_of(row.text).len() > indent)
}

fn starts_with_number(line: &Line) -> bool {
    let text = line.text.trim_start().trim_start_matches('"');
    text.strip_prefix('-').unwrap_or(text).starts_with(|first: char| first.is_ascii_digit())
}

/// Reads one row of a block.
fn read_row(pattern: &mut Pattern, line: &Line, start: Point) -> Result<(), String> {
    for (x, mark) in line.text.trim_start().chars().enumerate() {
        if ALIVE.contains(mark) {
            pattern.cells.add(start + Point::new(x as i64, 0), 1);
        } else if !DEAD.contains(mark) {
            return Err(line.stray(mark));
        }
    }
    Ok(())
}
