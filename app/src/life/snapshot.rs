//! A board with one bit for each cell. It is small enough to keep for later, and it steps 64 cells
//! at once. The end of docs/faster.md explains how, with pictures.
//!
//! A *word* holds 64 cells of one column, the top one in its lowest bit. A *band* is 64 rows: one
//! word for each column. The last band may have fewer rows, and its spare bits are always 0.

use crate::life::board::{Board, Edges};

#[derive(Clone, PartialEq)]
pub struct Snapshot {
    pub size: usize,
    pub edges: Edges,
    pub generation: u64,
    /// One band after another.
    pub words: Vec<u64>,
}

impl Snapshot {
    pub fn empty(size: usize, edges: Edges) -> Self {
        Self { size, edges, generation: 0, words: vec![0; size.div_ceil(64) * size] }
    }

    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let mut words = Self::empty(size, board.edges).words;
        // Eight rows go into bytes first. That is quicker than putting each into the wide words.
        for (index, eight_rows) in board.cells().chunks(8 * size).enumerate() {
            let top = 8 * index;
            let band = &mut words[top / 64 * size..];
            for (word, byte) in band.iter_mut().zip(pack_bytes(eight_rows, size)) {
                *word |= u64::from(byte) << (top % 64);
            }
        }
        Self { size, edges: board.edges, generation: board.generation, words }
    }

    pub fn board(&self) -> Board {
        let mut board = Board::new(self.size, self.edges);
        board.generation = self.generation;
        for (y, row) in board.cells_mut().chunks_mut(self.size).enumerate() {
            for (cell, word) in row.iter_mut().zip(self.band(y / 64)) {
                *cell = (word >> (y % 64)) & 1 == 1;
            }
        }
        board
    }

    pub fn population(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// Moves on one generation.
    pub fn step(&mut self) {
        let size = self.size;
        let mut next = Vec::with_capacity(self.words.len());
        // Each cell's sum with the cells above and below it, as two binary digits. Column `x` is at
        // `x + 1`, and the spare words at the ends are the columns beyond the edges.
        let mut ones = vec![0; size + 2];
        let mut twos = vec![0; size + 2];
        for number in 0..size.div_ceil(64) {
            self.add_columns(number, &mut ones[1..=size], &mut twos[1..=size]);
            if self.edges == Edges::Wrap {
                for digits in [&mut ones, &mut twos] {
                    digits[0] = digits[size];
                    digits[size + 1] = digits[1];
                }
            }
            let band = self.band(number);
            let real_rows = u64::MAX >> (64 - self.height(number));
            next.extend((0..size).map(|x| {
                let total = Total::of(
                    [ones[x], ones[x + 1], ones[x + 2]],
                    [twos[x], twos[x + 1], twos[x + 2]],
                );
                follow_rule(band[x], total) & real_rows
            }));
        }
        self.words = next;
        self.generation = self.generation.saturating_add(1);
    }

    /// Adds each cell of a band to the cells above and below it.
    fn add_columns(&self, number: usize, ones: &mut [u64], twos: &mut [u64]) {
        let bands = self.size.div_ceil(64);
        let number_above = (number + bands - 1) % bands;
        let number_below = (number + 1) % bands;
        let band = self.band(number);
        let band_above = self.band(number_above);
        let band_below = self.band(number_below);
        let bottom = self.height(number) - 1;
        let bottom_above = self.height(number_above) - 1;
        // These are 1 if the cell beyond the band counts, and 0 if it is beyond a dead edge.
        let wraps = self.edges == Edges::Wrap;
        let has_above = u64::from(number > 0 || wraps);
        let has_below = u64::from(number + 1 < bands || wraps);

        for x in 0..self.size {
            // A shift lines each cell up with its neighbour, and leaves one bit to be filled.
            let above = (band[x] << 1) | ((band_above[x] >> bottom_above) & has_above);
            let below = (band[x] >> 1) | ((band_below[x] & has_below) << bottom);
            (ones[x], twos[x]) = add(above, band[x], below);
        }
    }

    fn band(&self, number: usize) -> &[u64] {
        &self.words[number * self.size..][..self.size]
    }

    /// How many rows a band has.
    fn height(&self, number: usize) -> usize {
        (self.size - 64 * number).min(64)
    }
}

/// Packs up to eight rows into a byte for each column, the top one in the lowest bit.
fn pack_bytes(rows: &[bool], size: usize) -> Vec<u8> {
    let mut bytes = vec![0; size];
    for row in rows.chunks(size).rev() {
        for (byte, &alive) in bytes.iter_mut().zip(row) {
            *byte = (*byte << 1) | u8::from(alive);
        }
    }
    bytes
}

/// Adds three bits, in each of the 64 places. It gives the sum's low digit, and the carry.
fn add(a: u64, b: u64, c: u64) -> (u64, u64) {
    (a ^ b ^ c, (a & b) | ((a ^ b) & c))
}

/// The live cells in each of 64 blocks of 3 x 3, as three binary digits. A total of 8 or 9 has a
/// fourth, and so passes for 0 or 1. That does no harm, as the cell is dead next either way.
struct Total {
    ones: u64,
    twos: u64,
    fours: u64,
}

impl Total {
    /// Adds up three columns, given the two digits of each.
    fn of(ones: [u64; 3], twos: [u64; 3]) -> Self {
        let (ones, carried_two) = add(ones[0], ones[1], ones[2]);
        let (two, four) = add(twos[0], twos[1], twos[2]);
        let (twos, carried_four) = add(two, carried_two, 0);
        Self { ones, twos, fours: four ^ carried_four }
    }
}

/// Which of 64 cells will be alive. A live cell is part of its own total, so the rule comes to this:
/// a total of 3 gives a live cell, and a total of 4 leaves the cell as it is.
fn follow_rule(alive: u64, total: Total) -> u64 {
    let is_three = !total.fours & total.twos & total.ones;
    let is_four = total.fours & !total.twos & !total.ones;
    is_three | (is_four & alive)
}
