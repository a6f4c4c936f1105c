//! What a pattern file says.

use crate::life::board::{Board, Bounds, Edges, LARGEST, Point};

/// A board as a file gives it, in `B3/S23:T100,100`. What none of our boards can have is `None`.
pub struct Grid {
    pub size: Option<usize>,
    pub edges: Option<Edges>,
    /// What the file calls it, to quote in a refusal.
    pub name: String,
}

/// Points count from the top left of the file's own rectangle.
#[derive(Default)]
pub struct Pattern {
    pub cells: LiveCells,
    pub name: Option<String>,
    /// The width and height that the header claims.
    pub header: Point,
    /// Where Golly had the rectangle, from the middle of its grid.
    pub position: Option<Point>,
    /// Whether points count from the middle of the board instead, as in Life 1.05 and 1.06.
    pub from_middle: bool,
    pub grid: Option<Grid>,
    pub generation: u64,
    /// The population that one of our own saves says it has.
    pub saved_population: Option<usize>,
    /// Whether the file names its rule. If that is not ours, it never becomes a `Pattern`.
    pub has_rule: bool,
}

impl Pattern {
    /// A board's cells, which keep their places round the middle.
    pub fn of_board(board: &Board) -> Self {
        let mut pattern =
            Self { from_middle: true, generation: board.generation, ..Self::default() };
        let middle = Point::splat(board.size() as i64 / 2);
        for (y, row) in board.rows().enumerate() {
            for (x, &alive) in row.iter().enumerate() {
                if alive {
                    pattern.cells.add(Point::new(x as i64, y as i64) - middle, 1);
                }
            }
        }
        pattern
    }
}

/// Live cells as a reader finds them. Once they are too far apart for any board, we only keep
/// track of how far, so that a huge count costs no time or memory. `points_within` then gives an
/// error, so that nobody gets half a pattern.
#[derive(Default)]
pub struct LiveCells {
    points: Vec<Point>,
    pub(super) bounds: Option<Bounds>,
    count: usize,
}

impl LiveCells {
    /// Adds `count` live cells, from `start` rightwards.
    pub fn add(&mut self, start: Point, count: u32) {
        let run = Bounds::of_row(start, count.into());
        self.bounds = Some(run.joined_with(self.bounds));
        self.count = self.count.saturating_add(count as usize);
        if self.extent().max_element() <= LARGEST as i64 {
            for x in run.low.x..run.high.x {
                self.points.push(Point::new(x, start.y));
            }
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Their width and height.
    pub(super) fn extent(&self) -> Point {
        self.bounds.unwrap_or_default().size()
    }

    pub(super) fn points_within(&self, size: usize) -> Result<&[Point], String> {
        let Point { x: width, y: height } = self.extent();
        if width.max(height) > size.min(LARGEST) as i64 {
            let which = if size == LARGEST { "largest" } else { "chosen" };
            let board = format!("the {which} board is {size} x {size}");
            return Err(format!("too large: it is {width} x {height}, and {board}"));
        }
        Ok(&self.points)
    }
}
