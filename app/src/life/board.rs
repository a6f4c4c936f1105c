//! The board: a `Conway<N>` of any of our sizes, with its edges and its generation.

use crate::life::conway::{AnySize, Conway};
use macroquad::math::{I64Vec2, Vec2};
use std::slice::Chunks;

pub use crate::life::conway::Edges;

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

pub struct Board {
    /// `dyn` lets this be a `Conway<N>` of any `N`.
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
        self.conway.randomize(seed, density / 100.0);
    }

    pub fn step(&mut self) {
        self.conway.step(self.edges);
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
