//! Cells by their coordinates: `x y` pairs as in Life 1.06, and `#P x y` blocks as in Life 1.05.

use super::comments::{is_life_line, read_comment};
use super::lines::{Line, body_around};
use super::pattern::Pattern;
use super::vocabulary::{is_row, pair, pieces};
use crate::life::board::Point;
use macroquad::math::ivec2;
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
    lines[body(lines).unwrap_or_default()].iter().filter(|line| is_pair(line)).count()
}

/// As in Golly, pairs and blocks may be mixed, and a blank line is not a row.
pub fn read(pattern: &mut Pattern, body: &[Line]) -> Result<(), String> {
    let declared_at = body.iter().position(declares_format);
    let is_declared = pattern.from_middle || declared_at.is_some();
    // What comes before the file says what it is may be a title:
    //     1 2
    //     #Life 1.06
    if !pattern.from_middle
        && let Some(declared_at) = declared_at
        && let Some(line) = body[..declared_at].iter().find(|line| !line.is_comment())
    {
        pattern.doubts.push(format!("{}, was read as cells", line.quoted()));
    }

    let has_data = body.iter().any(|line| !line.is_comment() && !names_columns(line));
    let mut has_names = false;
    let mut row_start = Point::ZERO;
    let mut pairs = Vec::new();
    for line in body {
        if is_declared && let Some(position) = block_start(line) {
            row_start = read_point(position, line)?;
        } else if line.is_comment() {
            read_comment(pattern, line)?;
            // `#.#` may have been meant as a row of a block.
            if is_declared
                && line.text.contains('.')
                && is_row(line.text)
                && pattern.doubts.is_empty()
            {
                pattern.doubts.push(format!("{}, was taken for a comment", line.quoted()));
            }
        } else if has_data && !has_names && pairs.is_empty() && names_columns(line) {
            has_names = true;
        } else if !is_declared || starts_with_number(line) {
            pairs.push(Pair { point: read_point(line.text, line)?, line });
        } else {
            read_row(pattern, line, row_start)?;
            row_start.y += 1;
        }
    }
    for pair in &pairs {
        pattern.cells.add(pair.point, 1);
    }
    if !is_declared && !has_names && may_start_with_size(&pairs) {
        let line = pairs[0].line.quoted();
        pattern.doubts.push(format!("{line}, was read as a cell, and may be a size"));
    }
    Ok(())
}

fn starts_with_number(line: &Line) -> bool {
    let text = line.text.trim_start().trim_start_matches('"');
    text.strip_prefix('-').unwrap_or(text).starts_with(|first: char| first.is_ascii_digit())
}

/// A cell, and the line that it is on.
struct Pair<'a> {
    point: Point,
    line: &'a Line<'a>,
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

/// Could the first pair be the size of a board, either way round, that all the others are on?
///
/// ```text
/// 30 20
/// 1 0
/// ```
fn may_start_with_size(pairs: &[Pair]) -> bool {
    if pairs.len() < 2 {
        return false;
    }
    let size = pairs[0].point;
    let turned = Point::new(size.y, size.x);
    are_within(&pairs[1..], size) || are_within(&pairs[1..], turned)
}

fn are_within(pairs: &[Pair], size: Point) -> bool {
    pairs.iter().all(|pair| pair.point.min_element() >= 0 && (size - pair.point).min_element() >= 0)
}

fn read_point(text: &str, line: &Line) -> Result<Point, String> {
    let Some([x, y]) = pair(text) else {
        return Err(format!("{}, is not an x y pair", line.quoted()));
    };
    match (x.parse(), y.parse()) {
        (Ok(x), Ok(y)) => Ok(ivec2(x, y).into()),
        _ => Err(format!("{}, is too large for coordinates", line.quoted())),
    }
}
