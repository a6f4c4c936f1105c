//! How the cells of a picture's rows are spaced: `.O.`, `. O .` and `0,1,0` all have three.

use crate::formats::text::lines::{Line, indent_of};
use crate::formats::text::marks_and_words::{decimal_bit, fields, has_decimals, is_alive, is_mark};

/// More spaces than this between two marks are not there to part them.
const WIDEST_SPACING: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Spacing<'a> {
    /// Each character is a cell.
    None,
    /// Each character is a cell, and spaces are the dead ones.
    DeadSpaces,
    /// These spaces follow each cell.
    Spaces(&'a str),
    /// A comma, a semicolon or a tab parts the cells, and an empty field is a dead one.
    Table(char),
}

impl<'a> Spacing<'a> {
    /// Only the sound rows decide, so that a damaged one gets the blame. `text_of` takes off a row's indentation.
    pub fn of(lines: &[&'a Line], text_of: impl Fn(&'a Line) -> &'a str) -> Self {
        let rows: Vec<&str> =
            lines.iter().filter(|line| line.can_be.row).map(|line| text_of(line)).collect();
        if has_spaces_for_dead(&rows) {
            return Self::DeadSpaces;
        }
        for separator in [';', ',', '\t'] {
            if rows.iter().any(|row| row.contains(separator)) {
                return Self::Table(separator);
            }
        }
        let Some(row) = rows.iter().find(|row| row.chars().nth(1).is_some()) else {
            return Self::None;
        };
        if has_decimals(row) {
            return Self::Spaces(" ");
        }
        // Spaces separate only if they follow every cell, the first included.
        let spaces = indent_of(row.strip_prefix(is_mark).unwrap_or_default());
        if (1..=WIDEST_SPACING).contains(&spaces.len()) { Self::Spaces(spaces) } else { Self::None }
    }

    /// The text of each cell in a row, without the decimals of `1.0`.
    pub fn cut(self, row: &str) -> Vec<&str> {
        let mut cells = match self {
            Self::None | Self::DeadSpaces => row.split_inclusive(|_| true).collect(),
            Self::Table(separator) => fields(row, separator),
            Self::Spaces(_) if has_decimals(row) => row.split_whitespace().collect(),
            Self::Spaces(spaces) => return row.split(spaces).collect(),
        };
        // With no separator beside it, such a number is a damaged row.
        for cell in cells.iter_mut().filter(|cell| **cell != row) {
            *cell = decimal_bit(cell).unwrap_or(cell);
        }
        cells
    }
}

/// Do spaces stand for dead cells? They do on the left: there is one live mark and nothing else,
/// and two marks touch. On the right, the spaces may only part the cells.
///
/// ```text
///  O         O O
/// OOO        O O
/// ```
fn has_spaces_for_dead(rows: &[&str]) -> bool {
    let Some(mark) = rows.concat().chars().find(|&symbol| is_alive(symbol)) else { return false };
    let two_marks = format!("{mark}{mark}");
    rows.iter().all(|row| row.chars().all(|symbol| symbol == mark || symbol == ' '))
        && rows.iter().any(|row| row.contains(&two_marks))
}
