//! A board as RLE, which is how it is saved, copied and printed.

use super::rules::{grid_letter, our_rule};
use crate::life::board::Board;

const LONGEST_LINE: usize = 70;

/// The whole board, in the saved format. The header has its size and edges, so the run can go on
/// exactly. A `remark` becomes the second line.
pub fn write(board: &Board, remark: Option<&str>) -> String {
    let mut text =
        format!("#C generation {}, population {}\n", board.generation, board.population());
    if let Some(remark) = remark {
        text += &format!("#C {remark}\n");
    }
    let size = board.size();
    let grid = grid_letter(board.edges);
    text += &format!("x = {size}, y = {size}, rule = {}:{grid}{size},{size}\n", our_rule());
    let mut line_start = text.len();
    // A line may break after any run, such as `12o`, but not inside one.
    for run in (runs(board) + "!").split_inclusive(|c: char| !c.is_ascii_digit()) {
        if text.len() - line_start + run.len() > LONGEST_LINE {
            text += "\n";
            line_start = text.len();
        }
        text += run;
    }
    text + "\n"
}

/// The cells alone, such as `bo$2bo$3o`.
pub fn runs(board: &Board) -> String {
    // First a symbol for each cell, as in `bo$bbo$ooo`. Dead cells at the end need none.
    let mut symbols = String::new();
    for row in board.rows() {
        let row: String = row.iter().map(|&alive| if alive { 'o' } else { 'b' }).collect();
        symbols += row.trim_end_matches('b');
        symbols += "$";
    }
    // Then a count in place of each run of the same symbol.
    let mut text = String::new();
    for run in symbols.trim_end_matches('$').as_bytes().chunk_by(|one, next| one == next) {
        if run.len() > 1 {
            text += &run.len().to_string();
        }
        text.push(run[0].into());
    }
    text
}
