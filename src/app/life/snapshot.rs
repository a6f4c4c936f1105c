//! A small copy of a board, with one bit for each cell, to keep for later.

use crate::life::board::{Board, Edges};

#[derive(Clone, PartialEq)]
pub struct Snapshot {
    size: usize,
    edges: Edges,
    pub generation: u64,
    bits: Vec<u8>,
}

impl Snapshot {
    pub fn of(board: &Board) -> Self {
        let (eights, rest) = board.cells().as_chunks::<8>();
        // The cells that are left over fill a last byte.
        let mut last = [false; 8];
        last[..rest.len()].copy_from_slice(rest);
        let mut bits = Vec::with_capacity(eights.len() + 1);
        bits.extend(eights.iter().map(|&eight| pack(eight)));
        bits.push(pack(last));
        Self { size: board.size(), edges: board.edges, generation: board.generation, bits }
    }

    pub fn board(&self) -> Board {
        let mut board = Board::new(self.size, self.edges);
        board.generation = self.generation;
        for (cells, byte) in board.cells_mut().chunks_mut(8).zip(&self.bits) {
            for (bit, cell) in cells.iter_mut().enumerate() {
                *cell = (byte >> bit) & 1 == 1;
            }
        }
        board
    }

    pub fn population(&self) -> usize {
        self.bits.iter().map(|byte| byte.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.bits.iter().all(|&byte| byte == 0)
    }
}

/// Puts eight cells in one byte, the first in its lowest bit. `spread` has a byte for each cell.
/// Multiplying adds up eight shifted copies of it, and each copy brings one cell to its own bit of
/// the top byte.
fn pack(cells: [bool; 8]) -> u8 {
    let spread = u64::from_le_bytes(cells.map(u8::from));
    (spread.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}
