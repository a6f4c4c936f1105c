//! `cargo bench -p conway`: the window's step and the one on bits, side by side. Then the timeline.
use conway::life::board::{Board, Edges};
use conway::life::run::Origin;
use conway::life::snapshot::Snapshot;
use conway::life::timeline::Timeline;
use std::{hint::black_box, time::Instant};

const CELLS_PER_BATCH: usize = 8_000_000;

/// Cells a second, over one batch.
fn rate(cells: usize, mut work: impl FnMut()) -> f64 {
    let start = Instant::now();
    (0..CELLS_PER_BATCH / cells).for_each(|_| work());
    CELLS_PER_BATCH as f64 / start.elapsed().as_secs_f64()
}

fn measure<const N: usize>(edges: Edges) {
    let mut soup = Board::of::<N>(edges);
    soup.randomize(1, 50.0);
    let mut board = Board::of::<N>(edges);

    // The two take turns and each keeps its best, so a busy machine hinders them alike.
    let (mut sums, mut bits) = (0.0_f64, 0.0_f64);
    for _ in 0..30 {
        board.cells_mut().copy_from_slice(soup.cells());
        let mut snapshot = Snapshot::of(&soup);
        sums = sums.max(rate(N * N, || black_box(&mut board).step()));
        bits = bits.max(rate(N * N, || black_box(&mut snapshot).step()));
    }
    println!("{N:5}  {edges:?}  {:11.1}  {:5.1}", sums / 1e9, bits / 1e9);
}

/// The best of ten tries at 300 steps that watch for the run's ending.
fn measure_watching(name: &str, board: &Board) {
    let attempt = |_| {
        let (mut timeline, start) = (Timeline::new(board.clone(), Origin::Stock), Instant::now());
        (0..300).for_each(|_| timeline.step());
        start.elapsed() / 300
    };
    println!("a watched step of {name}: {:.0?}", (0..10).map(attempt).min().unwrap_or_default());
}

/// Runs a 500 x 500 soup for 10,000 generations, then goes back through 5,000 of them.
fn measure_timeline() {
    let mut board = Board::new(500, Edges::Wrap);
    board.randomize(1, 50.0);
    measure_watching("a wrapping soup", &board);
    board.edges = Edges::Dead;
    measure_watching("a soup with dead edges", &board);
    measure_watching("a soup with room around it", &board.resized(200).resized(500));
    let mut nearly_full = board.clone();
    nearly_full.cells_mut()[..500 * 100].fill(false);
    measure_watching("a soup that fills four fifths", &nearly_full);
    board.edges = Edges::Wrap;
    let mut timeline = Timeline::new(board, Origin::Stock);
    (0..10_000).for_each(|_| timeline.step());

    let back = |_| {
        let start = Instant::now();
        timeline.back().expect("it goes back this far");
        start.elapsed()
    };
    let mut times: Vec<_> = (0..5000).map(back).collect();
    times.sort();
    let [median, slow, slowest] = [2500, 4950, 4999].map(|index| times[index]);
    println!("Back: median {median:.1?}, 99% within {slow:.1?}, slowest {slowest:.1?}");
}

fn main() {
    println!("Billion cells a second\n    N  Edges Shared sums   Bits");
    for edges in [Edges::Dead, Edges::Wrap] {
        measure::<25>(edges);
        measure::<100>(edges);
        measure::<500>(edges);
    }
    measure_timeline();
}
