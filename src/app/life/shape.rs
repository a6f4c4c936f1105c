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

impl Shape {
    pub fn of(board: &Board) -> Self {
        let side = board.size();
        let mut bands = pack_bands(board, 0, side);
        let (mut columns, mut rows) = (vec![0; side], Vec::new());
        for band in bands.chunks(side) {
            columns.iter_mut().zip(band).for_each(|(any, byte)| *any |= byte);
            rows.push(band.iter().fold(0, |any, byte| any | byte));
        }
        let (left, width) = span(board, |x| columns[x] != 0);
        let (top, height) = span(board, |y| (rows[y / 8] >> (y % 8)) & 1 == 1);
        if top > 0 {
            // The same shape must give the same bands, so they have to start where it does.
            bands = pack_bands(board, top, height);
        }

        let mut hasher = DefaultHasher::new();
        hasher.write_usize(width);
        for band in bands.chunks(side).take(height.div_ceil(8)) {
            let wrapped = (left + width).saturating_sub(side);
            hasher.write(&band[left..left + width - wrapped]);
            hasher.write(&band[..wrapped]);
        }
        let point = |x: usize, y: usize| Point::new(x as i64, y as i64);
        Self { corner: point(left, top), size: point(width, height), fingerprint: hasher.finish() }
    }

    /// Will its next step be the one that it would take on an endless board? A dead edge stops the
    /// birth beyond three cells in a row, and on a wrapping board a wide pattern meets itself.
    pub fn is_free_on(&self, board: &Board) -> bool {
        let side = board.size();
        if board.edges == Edges::Wrap {
            return self.size.max_element() + 2 <= side as i64;
        }
        let has_three_in_a_row = |(first, stride): (usize, usize)| {
            let cells = board.cells()[first..].iter().step_by(stride).take(side);
            cells.fold(0, |run, &alive| if alive || run >= 3 { run + 1 } else { 0 }) >= 3
        };
        ![(0, 1), (side * (side - 1), 1), (0, side), (side - 1, side)]
            .into_iter()
            .any(has_three_in_a_row)
    }
}

/// So many rows from `top`, going round the edge, in *bands* of eight. A band has a byte for each
/// column, so there is an eighth as much to search and to hash.
fn pack_bands(board: &Board, top: usize, height: usize) -> Vec<u8> {
    let side = board.size();
    let (mut bands, empty) = (vec![0; height.div_ceil(8) * side], vec![false; side]);
    let row = |y| if y < height { &board.cells()[(top + y) % side * side..] } else { &empty };
    for (band, first) in bands.chunks_mut(side).zip((0..).step_by(8)) {
        // Written out, and not as a loop of eight, this works on many cells at once on the web too.
        let [a, b, c, d, e, f, g, h] = std::array::from_fn(|bit| row(first + bit));
        for (x, byte) in band.iter_mut().enumerate() {
            let bit = |row: &[bool], place: u8| u8::from(row[x]) << place;
            let low = bit(a, 0) | bit(b, 1) | bit(c, 2) | bit(d, 3);
            *byte = low | bit(e, 4) | bit(f, 5) | bit(g, 6) | bit(h, 7);
        }
    }
    bands
}

/// The first and the number of the rows or columns that hold all the live cells. If the edges wrap,
/// those are what is left around the widest empty stretch.
fn span(board: &Board, is_used: impl Fn(usize) -> bool) -> (usize, usize) {
    let used: Vec<usize> = (0..board.size()).filter(|&at| is_used(at)).collect();
    let (Some(&first), Some(&last)) = (used.first(), used.last()) else { return (0, 0) };
    let around = used.windows(2).map(|pair| (pair[1], pair[0] + board.size() + 1 - pair[1]));
    let others = around.filter(|_| board.edges == Edges::Wrap);
    others
        .fold((first, last + 1 - first), |best, other| if other.1 < best.1 { other } else { best })
}
