//! The live cells apart from where they are, so that a pattern is known again after it has moved.

use crate::life::board::{Board, Edges, Point};
use std::hash::{DefaultHasher, Hasher};

pub struct Shape {
    /// The top left of the box around the live cells. The box may go round a wrapping edge.
    pub corner: Point,
    pub size: Point,
    /// A number that stands for the cells in the box. The chance that two of 100,000 different
    /// shapes share one is under one in a billion.
    pub fingerprint: u64,
}

/// Rows or columns that follow one another, perhaps round a wrapping edge.
#[derive(Clone, Copy)]
struct Span {
    first: usize,
    length: usize,
}

impl Shape {
    pub fn of(board: &Board) -> Self {
        let mut bands = pack_bands(board, Span { first: 0, length: board.size() });
        let columns = span(board, &used_columns(&bands, board.size()));
        let rows = span(board, &used_rows(&bands, board.size()));
        if rows.first > 0 {
            // The same shape must give the same bands, so they have to start where it does.
            bands = pack_bands(board, rows);
        }
        bands.truncate(rows.length.div_ceil(8) * board.size());
        Self {
            corner: Point::new(columns.first as i64, rows.first as i64),
            size: Point::new(columns.length as i64, rows.length as i64),
            fingerprint: fingerprint(&bands, board.size(), columns),
        }
    }

    /// Will its next step be the one that it would take on an endless board? A dead edge stops the
    /// birth beyond three cells in a row, and on a wrapping board a wide pattern meets itself.
    pub fn is_free_on(&self, board: &Board) -> bool {
        let side = board.size();
        if board.edges == Edges::Wrap {
            return self.size.max_element() + 2 <= side as i64;
        }
        // The cells lie row after row, so the one to the right is 1 further on, and the one below
        // is a whole row further on.
        let (rightwards, downwards) = (1, side);
        let (top_left, top_right, bottom_left) = (0, side - 1, side * (side - 1));
        !has_three_in_a_row(board, top_left, rightwards)
            && !has_three_in_a_row(board, bottom_left, rightwards)
            && !has_three_in_a_row(board, top_left, downwards)
            && !has_three_in_a_row(board, top_right, downwards)
    }
}

/// Looks along one side of the board, from the cell `first`, `stride` cells at a time.
fn has_three_in_a_row(board: &Board, first: usize, stride: usize) -> bool {
    let cells = board.cells();
    let mut in_a_row = 0;
    for along in 0..board.size() {
        in_a_row = if cells[first + along * stride] { in_a_row + 1 } else { 0 };
        if in_a_row == 3 {
            return true;
        }
    }
    false
}

/// Packs some rows into *bands* of eight, one band after another. A band has a byte for each
/// column, with its top cell in the lowest bit. So there is an eighth as much to search.
fn pack_bands(board: &Board, rows: Span) -> Vec<u8> {
    let side = board.size();
    let dead_row = vec![false; side];
    let mut bands = vec![0; rows.length.div_ceil(8) * side];
    for (number, band) in bands.chunks_mut(side).enumerate() {
        let mut eight_rows = [&dead_row[..]; 8];
        for (bit, row) in eight_rows.iter_mut().enumerate() {
            let below_first = 8 * number + bit;
            if below_first < rows.length {
                let y = (rows.first + below_first) % side;
                *row = &board.cells()[y * side..];
            }
        }
        pack_band(eight_rows, band);
    }
    bands
}

/// Written out, and not as a loop of eight, this works on many cells at once on the web too.
fn pack_band([a, b, c, d, e, f, g, h]: [&[bool]; 8], band: &mut [u8]) {
    for x in 0..band.len() {
        band[x] = u8::from(a[x])
            | u8::from(b[x]) << 1
            | u8::from(c[x]) << 2
            | u8::from(d[x]) << 3
            | u8::from(e[x]) << 4
            | u8::from(f[x]) << 5
            | u8::from(g[x]) << 6
            | u8::from(h[x]) << 7;
    }
}

/// The columns that have a live cell, in order.
fn used_columns(bands: &[u8], side: usize) -> Vec<usize> {
    let mut merged = vec![0; side];
    for band in bands.chunks(side) {
        for (all_bands, byte) in merged.iter_mut().zip(band) {
            *all_bands |= byte;
        }
    }
    (0..side).filter(|&x| merged[x] != 0).collect()
}

/// The rows that have a live cell, in order.
fn used_rows(bands: &[u8], side: usize) -> Vec<usize> {
    let mut used = Vec::with_capacity(side);
    for (number, band) in bands.chunks(side).enumerate() {
        let mut all_columns = 0;
        for byte in band {
            all_columns |= byte;
        }
        for bit in 0..8 {
            if (all_columns >> bit) & 1 == 1 {
                used.push(8 * number + bit);
            }
        }
    }
    used
}

/// The shortest span that has all the `used` rows or columns in it.
fn span(board: &Board, used: &[usize]) -> Span {
    if used.is_empty() {
        return Span { first: 0, length: 0 };
    }
    let mut shortest = Span { first: used[0], length: used[used.len() - 1] + 1 - used[0] };
    if board.edges == Edges::Wrap {
        // It may be shorter to start after an empty stretch, and go round the edge.
        for index in 1..used.len() {
            let empty = used[index] - used[index - 1] - 1;
            if board.size() - empty < shortest.length {
                shortest = Span { first: used[index], length: board.size() - empty };
            }
        }
    }
    shortest
}

/// Boils these columns of the bands down to one number.
fn fingerprint(bands: &[u8], side: usize, columns: Span) -> u64 {
    let end = columns.first + columns.length;
    let past_the_edge = end.saturating_sub(side);
    let mut hasher = DefaultHasher::new();
    hasher.write_usize(columns.length);
    for band in bands.chunks(side) {
        hasher.write(&band[columns.first..end - past_the_edge]);
        hasher.write(&band[..past_the_edge]);
    }
    hasher.finish()
}
