//! Cells by their coordinates: `x y` pairs as in Life 1.06, and `#P x y` blocks as in Life 1.05.

use super::comments::{is_life_line, read_comment};
use super::lines::{Claim, Line};
use super::pattern::Pattern;
use super::vocabulary::{pair, pieces};
use crate::life::board::Point;
use macroquad::math::ivec2;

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
    is_life_line(line) || block_start(line).and_then(pair).is_some()
}

pub fn claim(lines: &[Line]) -> Option<Claim> {
    let is_declared = lines.iter().any(declares_format);
    let is_cells = |line: &Line| {
        let is_in_block = is_declared && line.text.trim_start().chars().all(|c| ".*Oo".contains(c));
        pair(line.text).is_some() || names_columns(line) || (is_in_block && !line.is_fence)
    };
    let claim = Claim::around(lines, is_cells).or_else(|| Claim::around(lines, is_life_line))?;
    // With `x,y` on top, it is a list of pairs however few of its lines are sound.
    let bonus = if lines.iter().any(names_columns) { lines.len() } else { is_declared.into() };
    Some(Claim { weight: claim.weight + bonus, ..claim })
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
        let text = line.text.trim_start();
        if is_declared && let Some(position) = block_start(line) {
            row_start = read_point(position, line)?;
        } else if line.is_comment() {
            read_comment(pattern, line)?;
        } else if has_data && !has_names && pairs.is_empty() && names_columns(line) {
            has_names = true;
        } else if !is_declared || text.starts_with(|c: char| c == '-' || c.is_ascii_digit()) {
            pairs.push(Pair { point: read_point(text, line)?, line });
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

/// A cell, and the line that it is on.
struct Pair<'a> {
    point: Point,
    line: &'a Line<'a>,
}

/// Reads one row of a block.
fn read_row(pattern: &mut Pattern, line: &Line, start: Point) -> Result<(), String> {
    for (x, mark) in line.text.trim_start().chars().enumerate() {
        match mark {
            '*' | 'O' | 'o' => pattern.cells.add(start + Point::new(x as i64, 0), 1),
            '.' => {}
            _ => return Err(line.stray(mark)),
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
