//! The board: the minimal program's `Conway<N>` at any size, with edges and a faster step.

use crate::minimal::{Conway, rule};
use macroquad::math::{I64Vec2, Vec2};
use std::slice::Chunks;

pub const SIZES: [usize; 5] = [25, 50, DEFAULT_SIZE, 200, LARGEST];
pub const DEFAULT_SIZE: usize = 100;
pub const LARGEST: usize = 500;

/// A column `x` and a row `y`. They are signed because they may lie off the board.
pub type Point = I64Vec2;

/// A box around some cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    /// Its top left cell.
    pub low: Point,
    /// Just past its bottom right cell.
    pub high: Point,
}

impl Bounds {
    /// The box around `length` cells in a row.
    pub fn of_row(start: Point, length: i64) -> Self {
        Self { low: start, high: start + Point::new(length, 1) }
    }

    /// The box around some cells, if there are any.
    pub fn around(cells: &[Point]) -> Option<Self> {
        let mut bounds = None;
        for &cell in cells {
            bounds = Some(Self::of_row(cell, 1).joined_with(bounds));
        }
        bounds
    }

    /// The box around both this and the other, if there is one.
    pub fn joined_with(self, other: Option<Self>) -> Self {
        match other {
            Some(other) => Self { low: self.low.min(other.low), high: self.high.max(other.high) },
            None => self,
        }
    }

    /// Its width and height.
    pub fn size(self) -> Point {
        self.high - self.low
    }

    pub fn middle(self) -> Vec2 {
        (self.low + self.high).as_vec2() / 2.0
    }
}

/// What lies beyond the board's edge: dead cells, or the opposite edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edges {
    Dead,
    Wrap,
}

pub struct Board {
    /// `dyn` lets this be a `Conway<N>` of any `N`: see `AnySize` below.
    conway: Box<dyn AnySize>,
    pub edges: Edges,
    pub generation: u64,
}

impl Board {
    /// An empty board. `N` is fixed at compile time, so here one of the `SIZES` picks its type.
    pub fn new(size: usize, edges: Edges) -> Self {
        match size {
            25 => Self::of::<25>(edges),
            50 => Self::of::<50>(edges),
            DEFAULT_SIZE => Self::of::<DEFAULT_SIZE>(edges),
            200 => Self::of::<200>(edges),
            LARGEST => Self::of::<LARGEST>(edges),
            _ => unreachable!("every size comes from SIZES"),
        }
    }

    pub fn of<const N: usize>(edges: Edges) -> Self {
        Self { conway: Box::new(Conway::<N>::empty()), edges, generation: 0 }
    }

    /// Brings about `density` percent of the cells to life.
    pub fn randomize(&mut self, seed: u64, density: f64) {
        self.conway.fill(seed, density / 100.0);
    }

    pub fn step(&mut self) {
        self.conway.fast_step(self.edges);
        self.generation = self.generation.saturating_add(1);
    }

    pub fn size(&self) -> usize {
        self.conway.size()
    }

    /// Every cell, row after row: (`x`, `y`) is at `y * size + x`.
    pub fn cells(&self) -> &[bool] {
        self.conway.cells()
    }

    pub fn cells_mut(&mut self) -> &mut [bool] {
        self.conway.cells_mut()
    }

    pub fn rows(&self) -> Chunks<'_, bool> {
        self.cells().chunks(self.size())
    }

    /// The number of live neighbours of each of the `cells`.
    pub fn neighbours(&self) -> Vec<u8> {
        self.conway.neighbours(self.edges)
    }

    /// The cell at a point, if the board has one there.
    pub fn cell_mut(&mut self, point: Point) -> Option<&mut bool> {
        let size = self.size() as i64;
        if point.min_element() < 0 || point.max_element() >= size {
            return None;
        }
        Some(&mut self.cells_mut()[(point.y * size + point.x) as usize])
    }

    pub fn population(&self) -> usize {
        self.cells().iter().filter(|&&alive| alive).count()
    }

    /// The box around the live cells, if there are any.
    pub fn bounds(&self) -> Option<Bounds> {
        let mut bounds = None;
        for (y, row) in self.rows().enumerate() {
            if let Some(first) = row.iter().position(|&alive| alive)
                && let Some(last) = row.iter().rposition(|&alive| alive)
            {
                let start = Point::new(first as i64, y as i64);
                let in_this_row = Bounds::of_row(start, (last + 1 - first) as i64);
                bounds = Some(in_this_row.joined_with(bounds));
            }
        }
        bounds
    }

    /// The cells that are not as they are on another board of this size.
    pub fn differences_from(&self, other: &Self) -> Vec<Point> {
        let size = self.size();
        let mut points = Vec::new();
        for (index, (cell, other_cell)) in self.cells().iter().zip(other.cells()).enumerate() {
            if cell != other_cell {
                points.push(Point::new((index % size) as i64, (index / size) as i64));
            }
        }
        points
    }

    /// Is any cell alive in the outermost rows and columns?
    pub fn touches_edge(&self) -> bool {
        let last = self.size() - 1;
        for (y, row) in self.rows().enumerate() {
            let is_outermost = y == 0 || y == last;
            if row[0] || row[last] || (is_outermost && row.contains(&true)) {
                return true;
            }
        }
        false
    }

    /// The same cells around the middle of a board of another size, without any that do not fit.
    pub fn resized(&self, size: usize) -> Self {
        let mut board = Self::new(size, self.edges);
        board.generation = self.generation;
        let shift = size as i64 / 2 - self.size() as i64 / 2;
        for (y, row) in self.rows().enumerate() {
            for (x, &alive) in row.iter().enumerate() {
                if let Some(cell) = board.cell_mut(Point::new(x as i64, y as i64) + shift) {
                    *cell = alive;
                }
            }
        }
        board
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        let mut board = Self::new(self.size(), self.edges);
        board.generation = self.generation;
        board.cells_mut().copy_from_slice(self.cells());
        board
    }
}

/// Each `N` makes a different type of `Conway<N>`. This trait is what they all can do, so that a
/// `Board` can hold any of them.
trait AnySize {
    fn size(&self) -> usize;
    fn cells(&self) -> &[bool];
    fn cells_mut(&mut self) -> &mut [bool];
    fn fill(&mut self, seed: u64, density: f64);
    fn fast_step(&mut self, edges: Edges);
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

    fn fill(&mut self, seed: u64, density: f64) {
        self.randomize(seed, density);
    }

    fn fast_step(&mut self, edges: Edges) {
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

/// The numbers of live neighbours with which a cell lives on, or a dead one is born.
pub fn counts_for_life(alive: bool) -> Vec<u8> {
    (0..=8).filter(|&neighbours| rule(alive, neighbours)).collect()
}
