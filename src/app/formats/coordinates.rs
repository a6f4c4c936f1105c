//! Cells by their coordinates: `x y` pairs as in Life 1.06, and `#P x y` blocks as in Life 1.05.

use super::header;
use super::lines::{Claim, Line};
use super::pattern::Pattern;
use super::vocabulary::{pair, pieces};
use crate::life::board::Point;
use macroquad::math::ivec2;

fn block_start<'a>(line: &Line<'a>) -> Option<&'a str> {
    let rest = line.text.trim_start().strip_prefix("#P")?;
    rest.starts_with(|c: char| !c.is_alphabetic()).then_some(rest)
}

/// Is this the `x,y` at the top of a table?
fn names_columns(line: &Line) -> bool {
    pieces(line.text).map(str::to_ascii_lowercase).eq(["x", "y"])
}

/// Rows of cells belong to this format only in a file that says it is Life 1.05 or has a block.
fn declares_format(line: &Line) -> bool {
    header::is_life_line(line) || block_start(line).and_then(pair).is_some()
}

pub fn claim(lines: &[Line]) -> Option<Claim> {
    let is_declared = lines.iter().any(declares_format);
    let is_cells = |line: &Line| {
        let is_in_block = is_declared && line.text.trim_start().chars().all(|c| ".*Oo".contains(c));
        pair(line.text).is_some() || names_columns(line) || (is_in_block && !line.is_fence)
    };
    let claim =
        Claim::around(lines, is_cells).or_else(|| Claim::around(lines, header::is_life_line))?;
    // With `x,y` on top, it is a list of pairs however few of its lines are sound.
    let bonus = if lines.iter().any(names_columns) { lines.len() } else { is_declared.into() };
    Some(Claim { weight: claim.weight + bonus, ..claim })
}

/// As in Golly, pairs and blocks may be mixed, and a blank line is not a row.
pub fn read(pattern: &mut Pattern, body: &[Line]) -> Result<(), String> {
    let is_declared = pattern.from_middle || body.iter().any(declares_format);
    let (mut row_start, mut pairs, mut has_names) = (Point::ZERO, Vec::new(), false);
    let is_data = |line: &Line| !line.is_comment() && !names_columns(line);
    let declared_at = body.iter().position(declares_format).filter(|_| !pattern.from_middle);
    if let Some(line) = body[..declared_at.unwrap_or(0)].iter().find(|line| !line.is_comment()) {
        pattern.doubts.push(format!("{}, was read as cells", line.quoted()));
    }
    for line in body {
        let text = line.text.trim_start();
        if let Some(position) = block_start(line).filter(|_| is_declared) {
            row_start = read_point(position, line)?;
        } else if line.is_comment() {
            header::read_comment(pattern, line)?;
        } else if !has_names && pairs.is_empty() && names_columns(line) && body.iter().any(is_data)
        {
            has_names = true;
        } else if !is_declared || text.starts_with(|c: char| c == '-' || c.is_ascii_digit()) {
            pairs.push((read_point(text, line)?, line));
        } else {
            for (mark, x) in text.chars().zip(0..) {
                match mark {
                    '*' | 'O' | 'o' => pattern.cells.add(row_start + Point::new(x, 0), 1),
                    '.' => {}
                    _ => return Err(line.stray(mark)),
                }
            }
            row_start.y += 1;
        }
    }
    pairs.iter().for_each(|&(point, _)| pattern.cells.add(point, 1));

    if let Some(((first, line), others)) =
        pairs.split_first().filter(|_| !is_declared && !has_names)
    {
        let holds_all = |size: Point| {
            others.iter().all(|(it, _)| it.cmpge(Point::ZERO).all() && it.cmple(size).all())
        };
        if !others.is_empty() && (holds_all(*first) || holds_all(Point::new(first.y, first.x))) {
            pattern
                .doubts
                .push(format!("{}, was read as a cell, and may be a size", line.quoted()));
        }
    }
    Ok(())
}

fn read_point(text: &str, line: &Line) -> Result<Point, String> {
    let [x, y] = pair(text).ok_or_else(|| format!("{}, is not an x y pair", line.quoted()))?;
    match (x.parse(), y.parse()) {
        (Ok(x), Ok(y)) => Ok(ivec2(x, y).into()),
        _ => Err(format!("{}, is too large for coordinates", line.quoted())),
    }
}
