//! Cells by their coordinates: `x y` pairs as in Life 1.06, and `#P x y` blocks as in Life 1.05.

mod bare_list;
mod life_file;
mod point;

use crate::formats::body::{Format, Parts};
use crate::formats::pattern::Pattern;
use crate::formats::text::column_names::{Columns, may_be_unknown_names, names_row_first};
use crate::formats::text::comments::read_comment;
use crate::formats::text::lines::Line;
use crate::formats::text::marks_and_words::{decimal_bit, fields};
use crate::formats::text::refusal::{Refusal, excerpt};
use crate::life::board::{LARGEST, Point};
use point::{not_a_pair, point_of};

pub fn read(pattern: &mut Pattern, parts: &Parts) -> Result<(), Refusal> {
    let body = parts.body;
    if let Some(fence) = body.iter().find(|line| line.is_fence) {
        return Err(fence.second_pattern());
    }
    // A picture drawn in `#` would otherwise pass for an empty list with comments.
    if body[1..].iter().all(|line| line.can_be.comment)
        && let Some(row) = body.iter().find(|line| line.can_be.comment && line.can_be.row)
        && !body[0].can_be.pair
    {
        return Err(not_a_pair(row));
    }
    if parts.format == Format::LifeFile {
        return life_file::read(pattern, body);
    }
    let has_names = parts.format == Format::NamedList;
    let mut lines = Vec::new();
    for line in if has_names { &body[1..] } else { body } {
        if line.can_be.comment {
            read_comment(pattern, line)?;
        } else {
            lines.push(line);
        }
    }
    if !has_names {
        refuse_unknown_names(parts)?;
    }
    let points = if has_names { read_named(&body[0], &lines)? } else { bare_list::read(&lines)? };
    // Only a `#Life` file counts from the middle, and there a cell may come twice.
    if !pattern.from_middle {
        refuse_repeated_cell(&points, &lines[lines.len() - points.len()..])?;
    }
    if has_names {
        refuse_column_of_states(&body[0], &lines)?;
    }
    for point in points {
        pattern.cells.add(point, 1);
    }
    Ok(())
}

/// A bare list is read with `x` first, so the words above it must not say otherwise.
fn refuse_unknown_names(parts: &Parts) -> Result<(), Refusal> {
    let Some(first) = parts.body.iter().position(|line| line.can_be.pair) else { return Ok(()) };
    let above: Vec<&Line> = parts.above.iter().chain(&parts.body[..first]).collect();
    if let Some(line) = above.iter().find(|line| names_row_first(&line.text)) {
        let mend = "put row,col or x,y just above the pairs, whichever they are";
        return Err(line.refusal("names the row before the column", mend));
    }
    // Names that we do not know would be just above the first pair, or above its sizes.
    let mut under = &parts.body[first];
    for line in above.into_iter().rev() {
        let is_close = line.number + 1 == under.number;
        if may_be_unknown_names(&line.text, &parts.body[first].text, is_close) {
            let mend = "write x,y or row,col in its place, whichever the pairs are";
            return Err(line.refusal("may name the columns", mend));
        }
        if !line.can_be.sizes {
            break;
        }
        under = line;
    }
    Ok(())
}

/// A program that lists each generation has some cells twice. `lines` has the line of each point.
fn refuse_repeated_cell(points: &[Point], lines: &[&Line]) -> Result<(), Refusal> {
    // For each place on the largest board, the last point there. Points that are further apart
    // than that share a place, but then the list is too large anyway.
    let mut seen: Vec<Option<&Point>> = vec![None; LARGEST * LARGEST];
    for (point, line) in points.iter().zip(lines) {
        let wrapped = point.rem_euclid(Point::splat(LARGEST as i64));
        let place = wrapped.y as usize * LARGEST + wrapped.x as usize;
        if seen[place] == Some(point) {
            let cause = "has a cell again, so it may be two boards";
            return Err(line.refusal(cause, "keep one, with each cell once"));
        }
        seen[place] = Some(point);
    }
    Ok(())
}

fn read_named(names: &Line, lines: &[&Line]) -> Result<Vec<Point>, Refusal> {
    let columns = Columns::named_in(&names.text).expect("the body starts with them");
    let mut points = Vec::new();
    for line in lines {
        points.push(point_of(columns.pair_in(&line.text), line)?);
    }
    if columns.are_plural && bare_list::may_start_with_size(&points) {
        let mend = "write row and col in the names, with no s";
        return Err(lines[0].unclear("may be a size or an x y pair", mend));
    }
    Ok(points)
}

/// Other columns are passed over, unless one may say which of the cells are alive.
fn refuse_column_of_states(names: &Line, lines: &[&Line]) -> Result<(), Refusal> {
    let columns = Columns::named_in(&names.text).expect("the body starts with them");
    let mut other_columns = vec![Vec::new(); columns.names.len()];
    for line in lines {
        for (index, field) in fields(&line.text, columns.separator).into_iter().enumerate() {
            if index < other_columns.len()
                && index != columns.x
                && index != columns.y
                && !field.is_empty()
            {
                other_columns[index].push(field);
            }
        }
    }
    for (values, name) in other_columns.iter().zip(&columns.names) {
        if !values.is_empty() && values.iter().all(|value| is_yes_or_no(value)) {
            let column = format!("the column '{}' on line {}", excerpt(name), names.number);
            let mend = "delete it, and the lines of any dead cells";
            return Err(Refusal::new(&format!("{column} may say which cells live"), mend));
        }
    }
    Ok(())
}

fn is_yes_or_no(value: &str) -> bool {
    let words = ["0", "1", "true", "false", "t", "f", "yes", "no", "alive", "live", "dead"];
    decimal_bit(value).is_some() || words.iter().any(|word| value.eq_ignore_ascii_case(word))
}
