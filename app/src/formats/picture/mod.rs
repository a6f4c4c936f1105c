//! Pictures, with one *mark* for each cell: `.cells`, `#` and `.`, and tables of 0 and 1.

mod damage;
mod doubts;
mod fields;
mod marks_used;
mod two_boards;

use crate::formats::around_the_cells::Look;
use crate::formats::body::{Parts, is_drawn_in_hashes};
use crate::formats::pattern::Pattern;
use crate::formats::text::comments::{name_in, read_comment};
use crate::formats::text::lines::{Line, common_indent};
use crate::formats::text::marks_and_words::{is_row, pieces};
use crate::formats::text::refusal::Reading::{NoCells, Row};
use crate::formats::text::refusal::Refusal;
use crate::life::board::Point;
use damage::{bad_cell, bad_character};
use doubts::{Rows, first_row};
use fields::Spacing;
use marks_used::{Marks, mark_in};
use two_boards::{may_part_two_boards, refuse_two_boards};

/// Reads the rows, and says what they look like. They may be ragged or all indented alike. Among
/// ragged rows, a blank line is one too.
pub fn read(pattern: &mut Pattern, parts: &Parts) -> Result<Look, Refusal> {
    let mut all_lines = parts.above.iter().chain(parts.body).chain(parts.below);
    if let Some(line) = all_lines.find(|line| line.can_be.position) {
        return Err(line.unclear("starts a block", "draw it in * and ."));
    }
    if let Some(line) = parts.body.iter().find(|line| line.is_a_break()) {
        if line.is_fence {
            return Err(line.second_pattern());
        }
        return Err(line.refusal("may part two boards", "keep one"));
    }
    let in_hashes = is_drawn_in_hashes(parts.body);
    let (comments, rows): (Vec<&Line>, Vec<&Line>) =
        parts.body.iter().partition(|line| line.can_be.comment_in_picture(in_hashes));
    let rows = &rows[first_row(&rows)?..];
    if rows.is_empty() {
        return Ok(Look::Rows { live_mark: '#', fewest_marks: 2 });
    }
    let between_rows = rows[0].number..rows[rows.len() - 1].number;
    for comment in &comments {
        read_comment(pattern, comment)?;
        if between_rows.contains(&comment.number) && !is_remark(comment) {
            return Err(comment.second_pattern());
        }
    }
    refuse_two_boards(rows)?;
    let look = read_rows(pattern, rows, &comments, parts)?;

    // A `#` comment could be a row, with or without words beside it:
    //     ## the top
    //     .#
    let like_rows: Vec<&Line> = comments.into_iter().filter(|line| starts_as_row(line)).collect();
    if !like_rows.is_empty() && (in_hashes || like_rows.len() >= rows.len()) {
        return Err(like_rows[0].either(NoCells("a comment"), Row("draw in O and . alone")));
    }
    Ok(look)
}

/// Only a plain `!` remark may come between the rows of one picture. A title starts another.
fn is_remark(comment: &Line) -> bool {
    let is_title = comment.under_nothing || name_in(&comment.text).is_some();
    comment.text.trim_start().starts_with('!') && !is_title
}

fn starts_as_row(comment: &Line) -> bool {
    let marks: usize = pieces(&comment.text).take_while(|piece| is_row(piece)).map(str::len).sum();
    marks > 1 || comment.can_be.row
}

fn read_rows(
    pattern: &mut Pattern,
    rows: &[&Line],
    comments: &[&Line],
    parts: &Parts,
) -> Result<Look, Refusal> {
    let indent = common_indent(rows);
    let spacing = Spacing::of(rows, |row| &row.text[indent..]);
    let mut marks = Marks::default();
    let mut widths = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        // A spreadsheet writes an empty row as commas or tabs, so a blank line is none:
        //     0,1,0
        //
        //     0,0,1
        if index > 0 && row.under_nothing && matches!(spacing, Spacing::Table(_)) {
            return Err(may_part_two_boards(row.number - 1));
        }
        let cells = spacing.cut(&row.text[indent..]);
        widths.push(cells.len());
        for cell in cells {
            if let Some(mark) = mark_in(cell) {
                marks.note(mark, row);
            } else if cell.is_empty() && matches!(spacing, Spacing::Table(_)) {
                marks.has_empty_field = true;
            } else if cell != " " || spacing != Spacing::DeadSpaces {
                return Err(bad_cell(cell, row, rows));
            }
        }
    }
    let live_mark = marks.live_mark(rows, spacing)?;
    if let Some((mark, row)) = marks.odd_one_out(live_mark) {
        return Err(bad_character(mark, row, rows));
    }
    let has_zeros = marks.has('0') && live_mark != '0';
    let fewest_marks = if has_zeros && live_mark == '1' { widths[0] } else { 2 };
    Rows { lines: rows, widths, spacing, has_zeros, has_name: pattern.name.is_some() }
        .check(parts)?;

    for row in rows {
        let left = if spacing == Spacing::DeadSpaces && row.lost_a_space { 1 } else { 0 };
        let y = depth_of(row, comments) - depth_of(rows[0], comments);
        for (x, cell) in spacing.cut(&row.text[indent..]).into_iter().enumerate() {
            if mark_in(cell) == Some(live_mark) {
                pattern.cells.add(Point::new(left + x as i64, y), 1);
            }
        }
    }
    Ok(Look::Rows { live_mark, fewest_marks })
}

/// How far down a row is. Blank lines count, and comments do not.
fn depth_of(row: &Line, comments: &[&Line]) -> i64 {
    let comments_above = comments.partition_point(|comment| comment.depth < row.depth);
    row.depth - comments_above as i64
}
