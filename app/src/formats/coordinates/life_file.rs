//! Life 1.05, with its `#P x y` blocks of rows, and Life 1.06, with its pairs.

use super::point::point_of;
use crate::formats::body::says_life_106;
use crate::formats::pattern::Pattern;
use crate::formats::text::can_be::{BLOCK_ALIVE, BLOCK_DEAD, block_start};
use crate::formats::text::comments::read_comment;
use crate::formats::text::lines::{Line, common_indent, indent_of};
use crate::formats::text::marks_and_words::pair;
use crate::formats::text::refusal::Reading::{NoCells, Row};
use crate::formats::text::refusal::Refusal;
use crate::life::board::Point;

/// As in Golly, pairs and blocks may be mixed, and a blank line is not a row.
pub fn read(pattern: &mut Pattern, body: &[Line]) -> Result<(), Refusal> {
    if let Some(line) = first_row_out_of_line(body) {
        return Err(line.refusal("is out of line", "put a dot for each dead cell"));
    }
    let is_list = says_life_106(&body[0]);
    let mut is_declared = pattern.from_middle;
    let mut row_start = Point::ZERO;
    for line in body {
        is_declared |= line.can_be.life_line || line.can_be.position;
        if let Some(position) = block_start(&line.text) {
            row_start = point_of(pair(position), line)?;
        } else if line.can_be.comment && line.can_be.row && line.text.contains('.') {
            return Err(line.either(NoCells("a comment"), Row("draw in * and . alone")));
        } else if line.can_be.comment {
            read_comment(pattern, line)?;
        } else if !is_declared {
            return Err(line.either(NoCells("a title"), Row("move it below #Life or #P")));
        } else if starts_with_number(line) || (is_list && !line.can_be.block_row) {
            pattern.cells.add(point_of(pair(&line.text), line)?, 1);
        } else {
            read_row(pattern, line, row_start)?;
            row_start.y += 1;
        }
    }
    Ok(())
}

/// A row's indentation does not count here, where Golly would drop the row. With no dots, it may have
/// been meant for dead cells:
///
/// ```text
///  *
/// ***
/// ```
fn first_row_out_of_line<'a>(body: &'a [Line<'a>]) -> Option<&'a Line<'a>> {
    let rows: Vec<&Line> = body.iter().filter(|line| line.can_be.block_row).collect();
    if rows.iter().any(|row| row.text.contains(|mark| BLOCK_DEAD.contains(mark))) {
        return None;
    }
    let indent = common_indent(&rows);
    rows.into_iter().find(|row| indent_of(&row.text).len() > indent)
}

fn starts_with_number(line: &Line) -> bool {
    let text = line.text.trim_start().trim_start_matches('"');
    text.strip_prefix('-').unwrap_or(text).starts_with(|first: char| first.is_ascii_digit())
}

/// Reads one row of a block.
fn read_row(pattern: &mut Pattern, line: &Line, start: Point) -> Result<(), Refusal> {
    for (x, mark) in line.text.trim_start().chars().enumerate() {
        if BLOCK_ALIVE.contains(mark) {
            pattern.cells.add(start + Point::new(x as i64, 0), 1);
        } else if !BLOCK_DEAD.contains(mark) {
            return Err(line.stray_unless("words", mark, "write * or . in its place"));
        }
    }
    Ok(())
}
