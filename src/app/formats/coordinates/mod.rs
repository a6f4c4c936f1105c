//! Cells by their coordinates: `x y` pairs as in Life 1.06, and `#P x y` blocks as in Life 1.05.

mod bare_list;

use crate::formats::pattern::Pattern;
use crate::formats::text::comments::{is_life_line, read_comment};
use crate::formats::text::lines::{Line, body_around, common_indent, indent_of};
use crate::formats::text::marks_and_words::{is_row, pair, pieces, sizes};
use crate::life::board::Point;
use std::ops::Range;

/// The marks in a block.
const ALIVE: &str = "*Oo";
const DEAD: &str = ".-";

/// What follows `#P`, in a line such as `#P -1 -1`. `#Pulsar` is only a comment.
fn block_start<'a>(line: &Line<'a>) -> Option<&'a str> {
    let rest = line.text.trim_start().strip_prefix("#P")?;
    if rest.starts_with(|c: char| !c.is_alphabetic()) { Some(rest) } else { None }
}

/// Is this the `x,y` at the top of a table?
fn names_columns(line: &Line) -> bool {
    pieces(line.text).map(str::to_ascii_lowercase).eq(["x", "y"])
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

/// Does the file say that it has pairs or blocks, and have some?
pub fn are_declared(lines: &[Line]) -> bool {
    if lines.iter().any(declares_format) {
        return lines.iter().any(is_pair)
            || lines.iter().any(|line| is_block_row(line) && !line.has_only_dead_cells());
    }
    // Under `x,y` even a damaged pair will do, so that the reader can say what is wrong with it.
    let has_numbers =
        lines.iter().any(|line| starts_with_number(line) && !line.text.contains(['$', '!']));
    has_numbers && lines.iter().any(names_columns)
}

pub fn body(lines: &[Line]) -> Option<Range<usize>> {
    let has_blocks = lines.iter().any(declares_format);
    let cells = body_around(lines, |line| {
        is_pair(line) || names_columns(line) || (has_blocks && is_block_row(line))
    });
    if cells.is_some() { cells } else { body_around(lines, is_life_line) }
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
    if pattern.from_middle || body.iter().any(declares_format) {
        read_life_file(pattern, body)
    } else {
        read_list(pattern, body)
    }
}

/// Life 1.05 or 1.06. As in Golly, pairs and blocks may be mixed, and a blank line is not a row.
fn read_life_file(pattern: &mut Pattern, body: &[Line]) -> Result<(), String> {
    // What comes before the file says what it is may be a title:
    //     1 2
    //     #Life 1.06
    if !pattern.from_middle
        && let Some(declared_at) = body.iter().position(declares_format)
        && let Some(line) = body[..declared_at].iter().find(|line| !line.is_comment())
    {
        pattern.doubts.push(format!("{}, was read as cells", line.quoted()));
    }
    // `#.#` may have been meant as a row of a block.
    let is_like_row =
        |line: &&Line| line.is_comment() && line.text.contains('.') && is_row(line.text);
    if let Some(line) = body.iter().find(is_like_row) {
        pattern.doubts.push(format!("{}, was taken for a comment", line.quoted()));
    }

    if let Some(line) = first_row_out_of_line(body) {
        pattern
            .doubts
            .push(format!("{}, lost its spaces: a block needs dots for dead cells", line.quoted()));
    }

    let mut row_start = Point::ZERO;
    for line in body {
        if let Some(position) = block_start(line) {
            row_start = read_point(position, line)?;
        } else if line.is_comment() {
            read_comment(pattern, line)?;
        } else if starts_with_number(line) {
            pattern.cells.add(read_point(line.text, line)?, 1);
        } else if !names_columns(line) {
            read_row(pattern, line, row_start)?;
            row_start.y += 1;
        }
    }
    Ok(())
}

/// A bare list of pairs, perhaps under some sizes and `x,y`.
fn read_list(pattern: &mut Pattern, body: &[Line]) -> Result<(), String> {
    let (comments, lines): (Vec<&Line>, Vec<&Line>) =
        body.iter().partition(|line| line.is_comment());
    for comment in comments {
        read_comment(pattern, comment)?;
    }
    let (size_lines, mut pair_lines) = lines.split_at(bare_list::count_lines(&lines));
    let has_names = pair_lines.len() > 1 && names_columns(pair_lines[0]);
    if has_names {
        pair_lines = &pair_lines[1..];
    }
    let mut points = Vec::new();
    for line in pair_lines {
        let point = read_point(line.text, line)?;
        pattern.cells.add(point, 1);
        points.push(point);
    }

    if !size_lines.is_empty() && bare_list::may_be_picture(&lines) {
        pattern
            .doubts
            .push(format!("{}, was taken for a size, and may be a row", lines[0].quoted()));
    } else if let Some(line) = bare_list::doubtful(size_lines, &points) {
        pattern
            .doubts
            .push(format!("{}, was taken for a size, and may be half a pair", line.quoted()));
    }
    // The first pair is a cell if `x,y` or the count of the pairs says so.
    let is_counted = size_lines.iter().any(|line| sizes(line.text) == Some(vec![points.len()]));
    if !has_names && !is_counted && bare_list::may_start_with_size(&points) {
        pattern
            .doubts
            .push(format!("{}, was read as a cell, and may be a size", pair_lines[0].quoted()));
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

fn read_point(text: &str, line: &Line) -> Result<Point, String> {
    let Some([x, y]) = pair(text) else {
        return Err(format!("{}, is not an x y pair", line.quoted()));
    };
    let range = f64::from(i32::MIN)..=f64::from(i32::MAX);
    if !range.contains(&x) || !range.contains(&y) {
        return Err(format!("{}, is too large for coordinates", line.quoted()));
    }
    Ok(Point::new(x as i64, y as i64))
}
