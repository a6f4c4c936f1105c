//! Which board a pattern gets, and where on it the cells go.

use super::pattern::Pattern;
use crate::life::board::{Board, Edges, LARGEST, Point, SIZES};

/// The free cells that we like to leave on each side of a pattern.
const MARGIN: i64 = 10;

/// The size and the edges that options ask for.
#[derive(Clone, Copy, Default)]
pub struct Chosen {
    pub size: Option<usize>,
    pub edges: Option<Edges>,
}

impl Pattern {
    /// The pattern on a new board. What is `chosen` wins over the file's grid. Failing both, the
    /// board has a size that suits the pattern, and the edges of the `current` one.
    pub fn place(&self, current: &Board, mut chosen: Chosen) -> Result<Board, String> {
        if let Some(grid) = &self.grid {
            chosen.size = chosen.size.or(grid.size);
            chosen.edges = chosen.edges.or(grid.edges);
            if chosen.size.is_none() || chosen.edges.is_none() {
                let mend = format!("change it to P or T of {SIZES:?}, or use Golly");
                return Err(format!("the grid {} is not supported: {mend}", grid.name));
            }
        }
        let mut size = LARGEST;
        let mut margin = 0;
        if let Some(chosen) = chosen.size {
            size = chosen;
        } else if let Some(roomy) = self.roomy_size(current.size()) {
            size = roomy;
            margin = MARGIN;
        }
        let points = self.cells.points_within(size)?;

        let mut board = Board::new(size, chosen.edges.unwrap_or(current.edges));
        board.generation = self.generation;
        let corner = self.corner(size as i64, margin);
        for &point in points {
            *board.cell_mut(corner + point).expect("`corner` keeps them on the board") = true;
        }
        Ok(board)
    }

    /// The smallest size, from `least` up, that leaves the margin free.
    fn roomy_size(&self, least: usize) -> Option<usize> {
        let needed = self.cells.extent().max_element() + 2 * MARGIN;
        SIZES.into_iter().find(|&size| size >= least && size as i64 >= needed)
    }

    /// Where the rectangle's corner goes: where Golly would put it, unless that brings live cells
    /// within `margin` of the edge. Then the live cells themselves are centred.
    fn corner(&self, size: i64, margin: i64) -> Point {
        let live = self.cells.bounds.unwrap_or_default();
        if let Some(from_middle) = self.corner_in_golly() {
            let corner = size / 2 + from_middle;
            let free_before = corner + live.low;
            let free_after = size - (corner + live.high);
            if free_before.min(free_after).min_element() >= margin {
                return corner;
            }
        }
        size / 2 - live.low - live.size() / 2
    }

    /// Where Golly would put the rectangle's corner, from the middle of the board, if the file
    /// says enough for that.
    fn corner_in_golly(&self) -> Option<Point> {
        if self.from_middle {
            return Some(Point::ZERO);
        }
        let has_header = self.header.min_element() > 0;
        let centred = -self.header / 2;
        let Some(size) = self.grid.as_ref().and_then(|grid| grid.size) else {
            return if has_header { Some(centred) } else { None };
        };
        if self.position.is_some() {
            return self.position;
        }
        if has_header && self.header.max_element() <= size as i64 {
            return Some(centred);
        }
        // With no size that it can use, Golly starts at the corner of the grid.
        Some(-Point::splat(size as i64) / 2)
    }
}
