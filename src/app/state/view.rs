//! Which cells are in the square. A *place* in the square runs from (0, 0) to (1, 1).

use crate::life::board::{Board, Bounds, Point};
use macroquad::math::Vec2;
use std::ops::Range;

/// The fewest cells across that zooming goes down to.
pub const CLOSEST: f32 = 10.0;
/// How much wider than a pattern its fitted view is. A view that follows a pattern widens by this
/// factor in one jump. Widening a little at each step would make every cell flicker.
const FIT_ROOM: f32 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The board's size.
    size: f32,
    /// The board's point at the top left of the square.
    pub corner: Vec2,
    /// Cells along the square's side.
    pub across: f32,
    /// Whether it is just as `fitted` made it, and so may be fitted again to another window.
    pub is_fitted: bool,
}

/// A column or row of the picture: one cell that is several physical pixels thick or, when cells
/// are tiny, several cells that share one pixel.
pub struct Strip {
    pub cells: Range<usize>,
    pub pixels: Range<usize>,
}

impl View {
    pub fn whole(size: usize) -> Self {
        Self { size: size as f32, corner: Vec2::ZERO, across: size as f32, is_fitted: false }
    }

    /// The live cells with some room, or the middle of an empty board, at least so many across.
    pub fn fitted(board: &Board, least_across: f32) -> Self {
        let middle = Point::splat(board.size() as i64 / 2);
        let Bounds { low, high } = board.bounds().unwrap_or(Bounds::of_row(middle, 1));
        let across = ((high - low).max_element() as f32 * FIT_ROOM).ceil().max(least_across);
        let view = Self::whole(board.size()).centred_on((low + high).as_vec2() / 2.0, across);
        Self { is_fitted: true, ..view }
    }

    pub fn is_whole(&self) -> bool {
        self.across >= self.size
    }

    /// How wide a cell is in a square of this side.
    pub fn cell_width(&self, side: f32) -> f32 {
        side / self.across
    }

    pub fn magnification(&self) -> f32 {
        self.size / self.across
    }

    /// Whether the square's left and top sides, then its right and bottom, are the board's edge.
    pub fn shows_edges(&self) -> [[bool; 2]; 2] {
        let beyond = [self.corner, self.size - self.across - self.corner];
        beyond.map(|hidden| hidden.to_array().map(|cells| cells < 0.01))
    }

    /// Is every live cell at least half in the square?
    pub fn shows_all_of(&self, board: &Board) -> bool {
        self.is_whole()
            || board.bounds().is_none_or(|Bounds { low, high }| self.holds(low, high, 0.5))
    }

    /// If live cells have left the square, widens until they all have a free cell around them.
    pub fn follow(&mut self, board: &Board) {
        if !self.shows_all_of(board)
            && let Some(Bounds { low, high }) = board.bounds()
        {
            let (low, high) =
                ((low - 1).max(Point::ZERO), (high + 1).min(Point::splat(self.size as i64)));
            while !self.holds(low, high, 0.01) {
                *self = self.centred_on(self.middle(), (self.across * FIT_ROOM).ceil());
            }
        }
    }

    /// Is this box in the square, or out of it by no more than `leeway` cells?
    fn holds(&self, low: Point, high: Point, leeway: f32) -> bool {
        let room = (low.as_vec2() - self.corner).min(self.corner + self.across - high.as_vec2());
        room.min_element() >= -leeway
    }

    /// Zooms in by a factor, and brings what was at the place `from` to the place `to`.
    pub fn drag(&mut self, from: Vec2, to: Vec2, zoom: f32) {
        let across = (self.across / zoom).max(CLOSEST);
        // Zooming out does not stop just short of the whole board.
        let across = if zoom < 1.0 && across > 0.95 * self.size { self.size } else { across };
        *self = self.showing(self.point_at(from) - to * across, across);
    }

    /// Zooms about the middle, to a view of whole cells.
    pub fn zoom(&mut self, factor: f32) {
        *self = self.centred_on(self.middle(), (self.across / factor).round().max(CLOSEST));
    }

    /// The cell at a place. A pixel whose middle is just on a border goes to the cell before it,
    /// as in the minimal program, which rounds each border to the nearest pixel.
    pub fn cell_at(&self, place: Vec2) -> Point {
        self.point_at(place).ceil().as_i64vec2() - 1
    }

    /// Is any of this cell in the square?
    pub fn shows(&self, cell: Point) -> bool {
        let from_corner = cell.as_vec2() - self.corner;
        from_corner.min_element() > -1.0 && from_corner.max_element() < self.across
    }

    /// Cuts a square of `side` pixels into columns, and into rows. Each cell in view is in a strip.
    pub fn strips(&self, side: usize) -> [Vec<Strip>; 2] {
        [0, 1].map(|axis| {
            let cell_of = |pixel: usize| {
                let cell = self.cell_at(Vec2::splat((pixel as f32 + 0.5) / side as f32))[axis];
                cell.clamp(0, self.size as i64 - 1) as usize
            };
            let mut strips: Vec<Strip> = Vec::new();
            for pixel in 0..side {
                let cell = cell_of(pixel);
                match strips.last_mut() {
                    Some(strip) if strip.cells.contains(&cell) => strip.pixels.end += 1,
                    last => {
                        let first = last.map_or(self.corner[axis] as usize, |last| last.cells.end);
                        strips.push(Strip { cells: first..cell + 1, pixels: pixel..pixel + 1 });
                    }
                }
            }
            if let Some(last) = strips.last_mut().filter(|_| self.across > side as f32) {
                last.cells.end = (self.corner[axis] + self.across).ceil().min(self.size) as usize;
            }
            strips
        })
    }

    fn point_at(&self, place: Vec2) -> Vec2 {
        self.corner + place * self.across
    }

    fn middle(&self) -> Vec2 {
        self.point_at(Vec2::splat(0.5))
    }

    fn centred_on(&self, middle: Vec2, across: f32) -> Self {
        self.showing((middle - across / 2.0).round(), across)
    }

    /// The nearest view to this one that lies on the board.
    pub fn showing(&self, corner: Vec2, across: f32) -> Self {
        let across = across.max(CLOSEST).min(self.size);
        let corner = corner.clamp(Vec2::ZERO, Vec2::splat(self.size - across));
        Self { size: self.size, corner, across, is_fitted: false }
    }
}
