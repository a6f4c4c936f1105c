//! Pictures, with one *mark* for each cell: `.cells`, `#` and `.`, and tables of 0 and 1.

pub mod beside_words;
mod fields;
mod doubts;
mod marks_used;

use crate::formats::pattern::Pattern;
use crate::formats::text::comments::{name_in, read_comment};
use crate::formats::text::lines::{Line, body_around, common_indent};
use crate::formats::text::marks_and_words::{
    decimal_bit, is_alive, is_row, is_words, pair, pieces, sizes,
};
use crate::life::board::Point;
use fields::{TABLE_SEPARATORS, fields, find_separator, has_spaces_for_dead};
use doubts::{Rows, count_lines_of_sizes};
use marks_used::Marks;
use std::ops::Range;

pub fn body(lines: &[Line]) -> Option<Range<usize>> {
    let in_hashes = has_live_hashes(lines);
    body_around(lines, |line| is_picture_row(line, in_hashes))
}

pub fn count_rows(lines: &[Line]) -> usize {
    let in_hashes = has_live_hashes(lines);
    let body = &lines[body(lines).unwrap_or_default()];
    body.iter().filter(|line| is_picture_row(line, in_hashes)).count()
}

/// A file that is one `#` and no more is an empty comment.
fn has_live_hashes(lines: &[Line]) -> bool {
    let is_lone_hash = lines.len() == 1 && lines[0].text == "#";
    !is_lone_hash && is_drawn_in_hashes(lines)
}

fn is_picture_row(line: &Line, in_hashes: bool) -> bool {
    is_row(line.text) && !is_surely_a_pair(line) && !is_comment(line, in_hashes)
}

/// `10 -1` is all marks, but in a row of 0 and 1 each field is one cell.
fn is_surely_a_pair(line: &Line) -> bool {
    pair(line.text).is_some()
        && pieces(line.text).any(|piece| piece.len() > 1 && decimal_bit(piece).is_none())
}

/// Is `#` the live mark? It is on the left, where there is no other. On the right it starts a
/// comment.
///
/// ```text
/// ##.        ##.
/// .##        .OO
/// ```
fn is_drawn_in_hashes(lines: &[Line]) -> bool {
    let mut has_row_of_hashes = false;
    for line in lines {
        if !has_row_of_hashes {
            has_row_of_hashes = line.text.contains('#') && !is_comment(line, true);
        }
        // Above the first row, `10` or `3 3` is a size.
        let is_size = !has_row_of_hashes && sizes(line.text).is_some();
        if !is_size && has_cells_without_hashes(line) {
            return false;
        }
    }
    has_row_of_hashes
}

/// Does it have live cells of another kind: another mark, a pair, or the end of some RLE?
fn has_cells_without_hashes(line: &Line) -> bool {
    if line.is_comment() {
        return false;
    }
    let has_other_mark = line.text.contains(|mark| is_alive(mark) && mark != '#');
    (has_other_mark && is_row(line.text)) || pair(line.text).is_some() || line.text.ends_with("o!")
}

/// In a picture, a line that starts with `#` may be a row. `in_hashes` says that `#` is alive.
fn is_comment(line: &Line, in_hashes: bool) -> bool {
    if !line.is_comment() {
        return false;
    }
    let Some(rest) = line.text.trim_start().strip_prefix('#') else { return true };
    if in_hashes {
        // A comment must go on as comments do, with one letter or with words:
        //     #C 1970
        //     ## Glider
        let tag = rest.split(' ').next().unwrap_or_default();
        let is_tag = tag.len() == 1 && tag.chars().all(|c| c.is_ascii_alphabetic());
        return is_tag || is_words(rest.trim_start_matches('#'));
    }
    // It is a row only if it has dead cells or separators too:
    //     .O.
    //     #.O
    !(is_row(rest) && rest.contains(['.', ',', ';', '\t']))
}

/// Reads the rows. They may be ragged or all indented alike, and a blank line is one too.
pub fn read(pattern: &mut Pattern, body: &[Line]) -> Result<(), String> {
    refuse_breaks(body)?;
    let in_hashes = is_drawn_in_hashes(body);
    let (comments, rows): (Vec<&Line>, Vec<&Line>) =
        body.iter().partition(|line| is_comment(line, in_hashes));
    let rows = &rows[count_lines_of_sizes(&rows)?..];
    if rows.is_empty() {
        return Ok(());
    }
    let between_rows = rows[0].number..rows[rows.len() - 1].number;
    for comment in &comments {
        read_comment(pattern, comment)?;
        if between_rows.contains(&comment.number) && !is_remark(comment) {
            return Err(comment.second_pattern());
        }
    }
    read_rows(pattern, rows, &comments)?;

    // A `#` comment could be a row, with or without words beside it:
    //     ## the top
    //     .#
    let like_rows: Vec<&Line> = comments.into_iter().filter(|line| starts_as_row(line)).collect();
    if !like_rows.is_empty() && (in_hashes || like_rows.len() >= rows.len()) {
        return Err(like_rows[0].unclear("may be a comment or a row", "draw in O and . alone"));
    }
    Ok(())
}

fn refuse_breaks(body: &[Line]) -> Result<(), String> {
    let Some(line) = body.iter().find(|line| line.is_a_break()) else { return Ok(()) };
    if line.is_fence {
        return Err(line.second_pattern());
    }
    Err(line.unclear("parts the cells, as if they were two patterns", "open one at a time"))
}

/// Only a plain `!` remark may come between the rows of one picture. A title starts another.
fn is_remark(comment: &Line) -> bool {
    let is_title = comment.under_nothing || name_in(comment.text).is_some();
    comment.text.trim_start().starts_with('!') && !is_title
}

fn starts_as_row(comment: &Line) -> bool {
    let marks: usize = pieces(comment.text).take_while(|piece| is_row(piece)).map(str::len).sum();
    marks > 1 || is_row(comment.text)
}

fn read_rows(pattern: &mut Pattern, rows: &[&Line], comments: &[&Line]) -> Result<(), String> {
    let indent = common_indent(rows);
    let texts: Vec<&str> = rows.iter().map(|row| &row.text[indent..]).collect();
    let spaces_are_dead = has_spaces_for_dead(&texts);
    let separator = if spaces_are_dead { "" } else { find_separator(&texts) };
    let top = height_of(rows[0], comments);
    let mut marks = Marks::default();
    let mut widths = Vec::new();
    for row in rows {
        let y = height_of(row, comments) - top;
        // A spreadsheet writes an empty row as commas or tabs, so a blank line may be a slip:
        //     0,1,0
        //
        //     0,0,1
        if y > 0 && row.under_nothing && TABLE_SEPARATORS.contains(&separator) {
            let blank = row.number - 1;
            return Err(format!(
                "is the blank line {blank} a row? Fill it with dead cells, or delete line {blank}"
            ));
        }
        let fields = fields(&row.text[indent..], separator);
        widths.push(fields.len());
        let left = if spaces_are_dead && row.lost_a_space { 1 } else { 0 };
        for (x, field) in fields.into_iter().enumerate() {
            if spaces_are_dead && field == " " {
                continue;
            }
            if marks.take(field, row)? {
                pattern.cells.add(Point::new(left + x as i64, y), 1);
            }
        }
    }
    marks.check(separator)?;
    let has_name = pattern.name.is_some();
    Rows { lines: rows, widths, separator, has_zeros: marks.has_zeros(), has_name }.check()
}

/// How far down the file a row is. Blank lines count, and comments do not.
fn height_of(row: &Line, comments: &[&Line]) -> i64 {
    let comments_above = comments.partition_point(|comment| comment.number < row.number);
    i64::from(row.number) - comments_above as i64
}
