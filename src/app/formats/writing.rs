//! A board as RLE, which is how it is saved, copied and printed.

use super::header;
use crate::life::board::Board;

const LONGEST_LINE: usize = 70;

/// The whole board, in the saved format. The header has its size and edges, so the run can go on
/// exactly. A `remark` becomes the second line.
pub fn write(board: &Board, remark: Option<&str>) -> String {
    let (size, grid) = (board.size(), header::grid_letter(board.edges));
    let mut text =
        format!("#C generation {}, population {}\n", board.generation, board.population());
    text.extend(remark.map(|remark| format!("#C {remark}\n")));
    text += &format!("x = {size}, y = {size}, rule = {}:{grid}{size},{size}\n", header::our_rule());
    let mut line_start = text.len();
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
    let mut symbols = String::new();
    for row in board.cells().chunks(board.size()) {
        let row: String = row.iter().map(|&alive| if alive { 'o' } else { 'b' }).collect();
        symbols += row.trim_end_matches('b');
        symbols += "$";
    }
    let mut text = String::new();
    for run in symbols.trim_end_matches('$').as_bytes().chunk_by(|a, b| a == b) {
        if run.len() > 1 {
            text += &run.len().to_string();
        }
        text.push(run[0].into());
    }
    text
}
