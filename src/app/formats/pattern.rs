//! What a pattern file says, and where on which board that goes.

use crate::life::board::{Board, Edges, LARGEST, Point, SIZES};

/// The free cells that we like to leave on each side of a pattern.
const MARGIN: i64 = 10;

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
    /// The board's size and edges, if the file gives them, as in `B3/S23:T100,100`.
    pub grid: Option<(usize, Edges)>,
    pub generation: u64,
    /// The population that one of our own saves says it has.
    pub saved_population: Option<usize>,
    /// Whether the file names its rule. If that is not ours, it never becomes a `Pattern`.
    pub has_rule: bool,
    /// Reasons to doubt that this is what was meant.
    pub doubts: Vec<String>,
}

impl Pattern {
    /// All the doubts, to follow "it loaded, but".
    pub fn warning(&self) -> Option<String> {
        (!self.doubts.is_empty()).then(|| self.doubts.join("; and "))
    }

    /// The pattern on a new board: of the `chosen` size, or else of one that suits it. What the
    /// file leaves open stays as on the `current` board.
    pub fn place(&self, current: &Board, chosen: Option<usize>) -> Result<Board, String> {
        let needed = self.cells.extent().max_element() + 2 * MARGIN;
        let roomy = SIZES.into_iter().find(|&size| size >= current.size() && size as i64 >= needed);
        let (size, margin) = match (chosen.or(self.grid.map(|(size, _)| size)), roomy) {
            (Some(size), _) => (size, 0),
            (None, Some(size)) => (size, MARGIN),
            (None, None) => (LARGEST, 0),
        };
        let points = self.cells.points_within(size)?;

        let mut board = Board::new(size, self.grid.map_or(current.edges, |(_, edges)| edges));
        board.generation = self.generation;
        let corner = self.corner(size as i64, margin);
        for &point in points {
            *board.cell_mut(corner + point).expect("`corner` keeps them on the board") = true;
        }
        Ok(board)
    }

    /// Where the rectangle's corner goes: where Golly would put it, unless that brings live cells
    /// within `margin` of the edge. Then the live cells themselves are centred.
    fn corner(&self, size: i64, margin: i64) -> Point {
        let (low, high) = self.cells.bounds.unwrap_or_default();
        let centred = size / 2 - low - self.cells.extent() / 2;
        let has_header = self.header.min_element() > 0;
        let from_middle = match self.grid {
            _ if self.from_middle => Point::ZERO,
            // With no size that it can use, Golly starts at the corner of the grid.
            Some((grid, _)) if !has_header || self.header.max_element() > grid as i64 => {
                self.position.unwrap_or(-Point::splat(grid as i64) / 2)
            }
            Some(_) => self.position.unwrap_or(-self.header / 2),
            None if has_header => -self.header / 2,
            None => return centred,
        };
        let corner = size / 2 + from_middle;
        let free = (corner + low).min(size - corner - high).min_element();
        if free >= margin { corner } else { centred }
    }
}

/// Live cells as a reader finds them. Once they are too far apart for any board, we only keep
/// track of how far, so that a huge count costs no time or memory. `points_within` then gives an
/// error, so that nobody gets half a pattern.
#[derive(Default)]
pub struct LiveCells {
    points: Vec<Point>,
    /// The box around them: its first corner, and just past its last.
    bounds: Option<(Point, Point)>,
    count: usize,
}

impl LiveCells {
    /// Adds `count` live cells, from `start` rightwards.
    pub fn add(&mut self, start: Point, count: u32) {
        let end = start + Point::new(count.into(), 1);
        let (low, high) = self.bounds.unwrap_or((start, end));
        self.bounds = Some((low.min(start), high.max(end)));
        self.count = self.count.saturating_add(count as usize);
        if self.extent().max_element() <= LARGEST as i64 {
            self.points.extend((start.x..end.x).map(|x| Point::new(x, start.y)));
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Their width and height.
    fn extent(&self) -> Point {
        self.bounds.map_or(Point::ZERO, |(low, high)| high - low)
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
