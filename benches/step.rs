//! `cargo bench`: `step` against the plain eight-neighbour loop, and against copying the board,
//! which is as fast as anything that reads and writes every cell can be.
#[path = "../tests/common/mod.rs"]
mod common;
use common::{Board, Conway, Edges, plain_step};
use std::{hint::black_box, time::Instant};

/// Cells a second, in the best of five batches of 20 million cells.
fn rate(cells: usize, mut work: impl FnMut()) -> f64 {
    let repeats = 20_000_000 / cells;
    let batch = |_| {
        let start = Instant::now();
        (0..repeats).for_each(|_| work());
        (cells * repeats) as f64 / start.elapsed().as_secs_f64()
    };
    (0..5).map(batch).fold(0.0, f64::max)
}

fn measure<const N: usize>(edges: Edges) {
    let mut board = Conway::<N>::empty();
    board.randomize(1, 50.0);
    let (mut cells, mut next) = (board.cells().to_vec(), vec![false; N * N]);

    let step = rate(N * N, || black_box(&mut board as &mut dyn Board).step(edges));
    let plain = rate(N * N, || {
        plain_step::<N>(black_box(&cells), &mut next, edges);
        std::mem::swap(&mut cells, &mut next);
    });
    let copy = rate(N * N, || black_box(&mut next).copy_from_slice(black_box(&cells)));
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
