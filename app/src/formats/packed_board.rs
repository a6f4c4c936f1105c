//! A board as one short word, such as `P100,0,=545C@D1649`: its edges and size, its generation,
//! and its cells.
//!
//! The cells are the words of its `Snapshot`, each cut into groups of six bits from the lowest up.
//! A group is the character that is so far after `?`, and a number stands for so many groups of 0.
//! After `=`, a bit is a live cell. After `+`, it is a cell that differs from the board before, so
//! that a stroke takes little room on any board.

use super::rle::writing::add_count;
use super::text::rules::grid_letter;
use crate::life::board::{Edges, SIZES};
use crate::life::snapshot::Snapshot;

const GROUPS_IN_A_WORD: usize = 11;

pub fn write(board: &Snapshot, before: Option<&Snapshot>) -> String {
    let mut changes = board.clone();
    if let Some(before) = before
        && before.size == board.size
    {
        flip(&mut changes, before);
    }
    let (sign, bits) =
        if changes.population() < board.population() { ('+', &changes) } else { ('=', board) };
    let grid = grid_letter(board.edges);
    format!("{grid}{},{},{sign}{}", board.size, board.generation, write_words(&bits.words))
}

/// `before` must be what it was for `write`.
pub fn read(text: &str, before: Option<&Snapshot>) -> Option<Snapshot> {
    let (grid, rest) = text.split_once(',')?;
    let (generation, cells) = rest.split_once(',')?;
    let size = grid.get(1..)?.parse().ok()?;
    if !SIZES.contains(&size) {
        return None;
    }
    let edges = if grid.starts_with('T') { Edges::Wrap } else { Edges::Dead };
    let mut board = Snapshot::empty(size, edges);
    board.generation = generation.parse().ok()?;
    read_words(cells.get(1..)?, &mut board.words)?;
    if cells.starts_with('+') {
        flip(&mut board, before?);
    }
    Some(board)
}

/// Flips each cell that is alive on the other board. Doing that twice changes nothing.
fn flip(board: &mut Snapshot, other: &Snapshot) {
    for (word, other_word) in board.words.iter_mut().zip(&other.words) {
        *word ^= other_word;
    }
}

fn write_words(words: &[u64]) -> String {
    let mut text = String::new();
    let mut zeros = 0;
    for &word in words {
        if word == 0 {
            zeros += GROUPS_IN_A_WORD;
            continue;
        }
        for place in 0..GROUPS_IN_A_WORD {
            let group = (word >> (6 * place)) as u8 % 64;
            if group == 0 {
                zeros += 1;
                continue;
            }
            if zeros > 0 {
                add_count(&mut text, zeros);
                zeros = 0;
            }
            text.push(char::from(b'?' + group));
        }
    }
    text
}

fn read_words(text: &str, words: &mut [u64]) -> Option<()> {
    let mut index: usize = 0;
    // Each piece is a group, after its count if it has one.
    for piece in text.split_inclusive(|symbol: char| !symbol.is_ascii_digit()) {
        let (zeros, symbol) = piece.split_at_checked(piece.len() - 1)?;
        if !zeros.is_empty() {
            index = index.checked_add(zeros.parse().ok()?)?;
        }
        let group = symbol.as_bytes()[0].checked_sub(b'?')?;
        let word = words.get_mut(index / GROUPS_IN_A_WORD)?;
        *word |= u64::from(group) << (6 * (index % GROUPS_IN_A_WORD));
        index += 1;
    }
    Some(())
}
