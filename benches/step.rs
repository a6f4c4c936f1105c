//! `cargo bench`: `step` against the plain eight-neighbour loop, and against copying the board,
//! which is as fast as anything that reads and writes every cell can be.
#[path = "../tests/common/mod.rs"]
mod common;
use common::{Board, Conway, Edges, plain_step};
use std::{hint::black_box, time::Instant};

const CELLS_PER_BATCH: usize = 8_000_000;

/// Cells a second, over one batch.
fn rate(cells: usize, mut work: impl FnMut()) -> f64 {
    let start = Instant::now();
    (0..CELLS_PER_BATCH / cells).for_each(|_| work());
    CELLS_PER_BATCH as f64 / start.elapsed().as_secs_f64()
}

fn measure<const N: usize>(edges: Edges) {
    let mut board = Conway::<N>::empty();
    board.randomize(1, 50.0);
    let (soup, mut next) = (board.cells().to_vec(), vec![false; N * N]);

    // The three take turns and each keeps its best, so a busy machine hinders them alike.
    let (mut step, mut plain, mut copy) = (0.0_f64, 0.0_f64, 0.0_f64);
    for _ in 0..30 {
        let mut cells = soup.clone();
        board.cells_mut().copy_from_slice(&soup);
        step = step.max(rate(N * N, || black_box(&mut board as &mut dyn Board).step(edges)));
        plain = plain.max(rate(N * N, || {
            plain_step::<N>(black_box(&cells), &mut next, edges);
            std::mem::swap(&mut cells, &mut next);
        }));
        copy = copy.max(rate(N * N, || black_box(&mut next).copy_from_slice(black_box(&soup))));
    }
    println!(
        "N = {N:4}, {edges:?}: {:5.2} billion cells/s, {:5.1} x the plain loop, {:4.2} x a copy",
        step / 1e9,
        step / plain,
        step / copy
    );
}

fn main() {
    for edges in [Edges::Dead, Edges::Wrap] {
        measure::<100>(edges);
        measure::<500>(edges);
        measure::<2000>(edges);
    }
}
