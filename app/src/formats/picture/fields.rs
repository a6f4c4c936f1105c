//! Cuts the rows of a picture into *fields*, one for each cell: `.O.`, `. O .` and `0,1,0` all have
//! three.

use crate::formats::text::lines::indent_of;
use crate::formats::text::marks_and_words::{
    decimal_bit, is_alive, is_mark, is_row, pieces, without_quotes,
};

pub const TABLE_SEPARATORS: [&str; 3] = [";", ",", "\t"];
/// More spaces than this between two marks are not there to part them.
const WIDEST_SPACING: usize = 8;

/// As in `0.0 1.0 0.0`. Alone, `1.0` is three marks.
pub fn has_decimals(row: &str) -> bool {
    pieces(row).count() > 1 && pieces(row).any(|piece| decimal_bit(piece).is_some())
}

/// Do spaces stand for dead cells? They do on the left: there is one live mark and nothing else,
/// and two marks touch. On the right, the spaces may only part the cells.
///
/// ```text
///  O         O O
/// OOO        O O
/// ```
pub fn has_spaces_for_dead(rows: &[&str]) -> bool {
    let sound_rows: Vec<&str> = rows.iter().copied().filter(|row| is_row(row)).collect();
    let Some(mark) = sound_rows.concat().chars().find(|&symbol| is_alive(symbol)) else {
        return false;
    };
    let two_marks = format!("{mark}{mark}");
    sound_rows.iter().all(|row| row.chars().all(|symbol| symbol == mark || symbol == ' '))
        && sound_rows.iter().any(|row| row.contains(&two_marks))
}

/// What comes between the cells, which may be nothing. Only the sound rows decide, so that a
/// damaged one gets the blame.
pub fn find_separator<'a>(rows: &[&'a str]) -> &'a str {
    let sound_rows: Vec<&str> = rows.iter().copied().filter(|row| is_row(row)).collect();
    for separator in TABLE_SEPARATORS {
        if sound_rows.iter().any(|row| row.contains(separator)) {
            return separator;
        }
    }
    let Some(row) = sound_rows.iter().find(|row| row.len() > 1) else { return "" };
    if has_decimals(row) {
        return " ";
    }
    // Spaces separate only if they follow every cell, the first included.
    let Some(after_first_cell) = row.strip_prefix(is_mark) else { return "" };
    let spaces = indent_of(after_first_cell);
    if spaces.len() <= WIDEST_SPACING { spaces } else { "" }
}

/// The text of each cell in a row, without padding, quotes or the decimals of `1.0`.
pub fn fields<'a>(row: &'a str, separator: &str) -> Vec<&'a str> {
    let mut fields = Vec::new();
    if separator.is_empty() {
        for (at, symbol) in row.char_indices() {
            fields.push(&row[at..at + symbol.len_utf8()]);
        }
    } else if TABLE_SEPARATORS.contains(&separator) {
        for field in row.split(separator) {
            fields.push(without_decimals(without_quotes(field.trim()), row));
        }
    } else if has_decimals(row) {
        for field in row.split_whitespace() {
            fields.push(without_decimals(field, row));
        }
    } else {
        for field in row.split(separator) {
            // Where there is not exactly one mark between spaces, a space stands for a dead cell:
            //     X X X
            //     X   XX
            let is_misplaced = field.len() != 1 && field.chars().all(is_mark);
            fields.push(if is_misplaced { " " } else { field });
        }
    }
    fields
}

fn without_decimals<'a>(field: &'a str, row: &str) -> &'a str {
    if field == row {
        return field; // with no separator beside it, this is a damaged row
    }
    decimal_bit(field).unwrap_or(field)
}
