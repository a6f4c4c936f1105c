//! A board as RLE, which is how it is saved, copied and printed.

use crate::formats::text::rules::{LIFE, grid_letter};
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
    text += &format!("x = {size}, y = {size}, rule = {LIFE}:{grid}{size},{size}\n");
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
    let mut text = String::new();
    let mut last_y = 0;
    for (y, row) in board.rows().enumerate() {
        // Dead cells at the end of a row, or of the board, need no symbol.
        let Some(last_alive) = row.iter().rposition(|&alive| alive) else { continue };
        add_run(&mut text, y - last_y, '$');
        last_y = y;
        for run in row[..=last_alive].chunk_by(|cell, next| cell == next) {
            add_run(&mut text, run.len(), if run[0] { 'o' } else { 'b' });
        }
    }
    text
}

fn add_run(text: &mut String, count: usize, symbol: char) {
    if count > 1 {
        add_count(text, count);
    }
    if count > 0 {
        text.push(symbol);
    }
}

/// A soup has so many counts that `to_string` would take most of the time.
pub fn add_count(text: &mut String, count: usize) {
    if count >= 10 {
        add_count(text, count / 10);
    }
    text.push(char::from(b'0' + (count % 10) as u8));
}
