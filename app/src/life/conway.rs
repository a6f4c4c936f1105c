//! The rule, and `Conway<N>`. They are the minimal program's, with a choice of edges and a faster step.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Will a cell be alive? It survives with 2 or 3 live neighbours, and is born with 3.
pub fn rule(alive: bool, neighbours: u8) -> bool {
    if alive { neighbours == 2 || neighbours == 3 } else { neighbours == 3 }
}

/// What lies beyond the board's edge: dead cells, or the opposite edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edges {
    Dead,
    Wrap,
}

/// `N` rows of `N` cells, indexed `[y][x]`. A step writes to `next`, and then the two trade places.
pub struct Conway<const N: usize> {
    cells: Box<[[bool; N]; N]>,
    next: Box<[[bool; N]; N]>,
}

impl<const N: usize> Conway<N> {
    pub fn empty() -> Self {
        // `Box::new` would build the array on the stack first, which may be too small for it.
        let cells = vec![[false; N]; N].try_into().expect("there are N rows");
        let next = vec![[false; N]; N].try_into().expect("there are N rows");
        Self { cells, next }
    }
}

/// Each `N` makes a different type of `Conway<N>`. This trait is what they all can do, so that a
/// `Board` can hold any of them.
pub trait AnySize {
    fn size(&self) -> usize;
    fn cells(&self) -> &[bool];
    fn cells_mut(&mut self) -> &mut [bool];
    fn randomize(&mut self, seed: u64, chance: f64);
    fn step(&mut self, edges: Edges);
    fn neighbours(&self, edges: Edges) -> Vec<u8>;
}

impl<const N: usize> AnySize for Conway<N> {
    fn size(&self) -> usize {
        N
    }

    fn cells(&self) -> &[bool] {
        self.cells.as_flattened()
    }

    fn cells_mut(&mut self) -> &mut [bool] {
        self.cells.as_flattened_mut()
    }

    fn randomize(&mut self, seed: u64, chance: f64) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        for cell in self.cells_mut() {
            *cell = random.random_bool(chance);
        }
    }

    fn step(&mut self, edges: Edges) {
        let next = &mut *self.next;
        count_neighbours(&self.cells, edges, |x, y, alive, neighbours| {
            next[y][x] = rule(alive, neighbours);
        });
        std::mem::swap(&mut self.cells, &mut self.next);
    }

    fn neighbours(&self, edges: Edges) -> Vec<u8> {
        let mut counts = vec![[0; N]; N];
        count_neighbours(&self.cells, edges, |x, y, _alive, neighbours| counts[y][x] = neighbours);
        counts.into_flattened()
    }
}

/// Calls the function `visit` for each cell, with its `x` and `y`, whether it is alive, and its
/// number of live neighbours.
///
/// We add three rows into column totals, then three totals into a 3 x 3 block. That settles the
/// edges once a row, so the inner loops have no `if`, and the compiler can work on many cells at
/// once: see docs/faster.md. No sum passes 9, but a plain `+` would be checked for overflow, which
/// is an `if` too. `wrapping_add` is not checked.
fn count_neighbours<const N: usize>(
    cells: &[[bool; N]; N],
    edges: Edges,
    mut visit: impl FnMut(usize, usize, bool, u8),
) {
    let wrap = edges == Edges::Wrap;
    // Column `x` is at `totals[x + 1]`. The two spare totals are the columns beyond the edges.
    let mut totals = vec![0; N + 2];
    for (y, row) in cells.iter().enumerate() {
        let above = if y > 0 || wrap { &cells[(y + N - 1) % N] } else { &[false; N] };
        let below = if y + 1 < N || wrap { &cells[(y + 1) % N] } else { &[false; N] };
        for x in 0..N {
            totals[x + 1] = u8::from(above[x]) + u8::from(row[x]) + u8::from(below[x]);
        }
        if wrap {
            totals[0] = totals[N];
            totals[N + 1] = totals[1];
        }
        for x in 0..N {
            let block = totals[x].wrapping_add(totals[x + 1]).wrapping_add(totals[x + 2]);
            visit(x, y, row[x], block.wrapping_sub(row[x].into())); // not its own neighbour
        }
    }
}
