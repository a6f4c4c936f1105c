//! What to say of a line in a picture that is no sound row.

use super::marks_used::NEEDS_A_MARK;
use crate::formats::text::lines::Line;
use crate::formats::text::marks_and_words::is_mark;
use crate::formats::text::refusal::Reading::{NoCells, Row};
use crate::formats::text::refusal::Refusal;

/// The refusal of a cell that is not one mark.
pub fn bad_cell(cell: &str, row: &Line, rows: &[&Line]) -> Refusal {
    // A lone line has no other rows to be like. It may be all of them, as in `[0 1 0; 0 0 1]`.
    if rows.len() == 1 && row.can_be.row && !cell.trim().is_empty() {
        let mend = "put each row on its own line, with no indent, brackets or ';'";
        return row.refusal("is not one evenly spaced row", mend);
    }
    let is_in_row_of_marks =
        row.can_be.row && cell.chars().all(|symbol| symbol == ' ' || is_mark(symbol));
    if !is_in_row_of_marks {
        return bad_character(
            cell.chars().find(|&symbol| !is_mark(symbol)).unwrap_or(' '),
            row,
            rows,
        );
    }
    // A space stands where a mark should, or several marks stand together:
    //     X X X        0 1 0
    //     X   X        10
    if cell.trim().is_empty() {
        return row.stray(' ', NEEDS_A_MARK);
    }
    let mend = "part its cells as in the other rows";
    let is_spaced_row = cell.contains(' ') && !row.can_be.sizes;
    match other_reading(row, rows) {
        Some(name) if !is_spaced_row => row.either(NoCells(name), Row(mend)),
        _ => row.refusal("is not spaced like the other rows", &format!("{mend}; {NEEDS_A_MARK}")),
    }
}

pub fn bad_character(symbol: char, row: &Line, rows: &[&Line]) -> Refusal {
    if row.depth == rows[0].depth && row.text.trim_start().starts_with([',', ';']) {
        return labels(row);
    }
    let mend = "write a live or a dead mark in its place";
    match other_reading(row, rows) {
        Some(name) => row.stray_unless(name, symbol, mend),
        None => row.stray(symbol, mend),
    }
}

/// What else a line that is no sound row may be, going by where it is.
fn other_reading(row: &Line, rows: &[&Line]) -> Option<&'static str> {
    // `111` is a row if it is as long as the first. `10` under wider rows is not.
    let is_sound = |other: &Line| {
        other.can_be.row && (!other.can_be.sizes || other.text.len() == rows[0].text.len())
    };
    let is_above_rows = !rows.iter().any(|other| other.depth < row.depth && is_sound(other));
    let is_below_rows = !rows.iter().any(|other| other.depth > row.depth && is_sound(other));
    if row.depth == rows[0].depth || (is_above_rows && !is_below_rows && !row.can_be.row) {
        Some("a title or heading")
    } else if is_below_rows {
        Some(if row.can_be.sizes { "a setting" } else { "a footer" })
    } else {
        None
    }
}

pub fn labels(top: &Line) -> Refusal {
    top.refusal(
        "may be a table's labels",
        "delete their row and column, or fill the empty field with 0",
    )
}
