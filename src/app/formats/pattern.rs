//! What a pattern file says, and where on which board that goes.

use crate::life::board::{Board, Bounds, Edges, LARGEST, Point, SIZES};

/// The free cells that we like to leave on each side of a pattern.
const MARGIN: i64 = 10;

/// A board's size and edges, as a file gives them in `B3/S23:T100,100`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub size: usize,
    pub edges: Edges,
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
    /// Reasons to doubt that this is what was meant.
    pub doubts: Vec<String>,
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

    /// All the doubts, to follow "it loaded, but".
    pub fn warning(&self) -> Option<String> {
        if self.doubts.is_empty() { None } else { Some(self.doubts.join("; and ")) }
    }

    /// The pattern on a new board: of the `chosen` size, or else of one that suits it. What the
    /// file leaves open stays as on the `current` board.
    pub fn place(&self, current: &Board, chosen: Option<usize>) -> Result<Board, String> {
        let mut size = LARGEST;
        let mut margin = 0;
        if let Some(chosen) = chosen {
            size = chosen;
        } else if let Some(grid) = self.grid {
            size = grid.size;
        } else if let Some(roomy) = self.roomy_size(current.size()) {
            size = roomy;
            margin = MARGIN;
        }
        let points = self.cells.points_within(size)?;

        let edges = if let Some(grid) = self.grid { grid.edges } else { current.edges };
        let mut board = Board::new(size, edges);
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
        let Some(grid) = self.grid else {
            return if has_header { Some(centred) } else { None };
        };
        if self.position.is_some() {
            return self.position;
        }
        if has_header && self.header.max_element() <= grid.size as i64 {
            return Some(centred);
        }
        // With no size that it can use, Golly starts at the corner of the grid.
        Some(-Point::splat(grid.size as i64) / 2)
    }
}

/// Live cells as a reader finds them. Once they are too far apart for any board, we only keep
/// track of how far, so that a huge count costs no time or memory. `points_within` then gives an
/// error, so that nobody gets half a pattern.
#[derive(Default)]
pub struct LiveCells {
    points: Vec<Point>,
    bounds: Option<Bounds>,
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
    fn extent(&self) -> Point {
        self.bounds.unwrap_or_default().size()
    }

    fn points_within(&self, size: usize) -> Result<&[Point], String> {
        let Point { x: width, y: height } = self.extent();
        if width.max(height) > size.min(LARGEST) as i64 {
            let which = if size == LARGEST { "largest" } else { "chosen" };
            let board = format!("the {which} board is {size} x {size}");
            return Err(format!("too large: it is {width} x {height}, and {board}"));
        }
        Ok(&self.points)
    }
}
