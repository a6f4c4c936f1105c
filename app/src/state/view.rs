//! Which cells are in the square. A *place* in the square runs from (0, 0) to (1, 1).

use crate::life::board::{Board, Bounds, Point};
use crate::life::run::Seen;
use macroquad::math::{Rect, Vec2};

/// The fewest cells across that zooming goes down to.
pub const CLOSEST: f32 = 10.0;
/// How many cells across the view of a small pattern is. On a small screen it is fewer.
pub const FIT_ACROSS: f32 = 25.0;
/// How much wider than a pattern its fitted view is. A view that follows a pattern widens by this
/// factor in one jump. Widening a little at each step would make every cell flicker.
const FIT_ROOM: f32 = 1.3;
/// So small a part of a cell that it can only be an error of rounding.
const HAIR: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The board's size.
    pub size: f32,
    /// The board's point at the top left of the square.
    pub corner: Vec2,
    /// Cells along the square's side.
    pub across: f32,
    /// Whether it is just as `fitted` made it, and so may be fitted again to another window.
    pub is_fitted: bool,
}

/// Which sides of the square are the board's edge. Beyond the others, the board goes on.
#[derive(Debug, PartialEq)]
pub struct ShownEdges {
    pub left: bool,
    pub top: bool,
    pub right: bool,
    pub bottom: bool,
}

impl View {
    pub fn whole(size: usize) -> Self {
        Self { size: size as f32, corner: Vec2::ZERO, across: size as f32, is_fitted: false }
    }

    /// The live cells with some room, or the middle of an empty board, at least so many across.
    pub fn fitted(board: &Board, least_across: f32) -> Self {
        let middle = Point::splat(board.size() as i64 / 2);
        let live = board.bounds().unwrap_or(Bounds::of_row(middle, 1));
        let across = (live.size().max_element() as f32 * FIT_ROOM).ceil().max(least_across);
        let view = Self::whole(board.size()).centred_on(live.middle(), across);
        Self { is_fitted: true, ..view }
    }

    /// A view that was noted, on a board of this size.
    pub fn of(seen: Seen, size: usize) -> Self {
        Self::whole(size).showing(seen.area.point(), seen.area.w)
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

    pub fn shown_edges(&self) -> ShownEdges {
        let hidden_before = self.corner;
        let hidden_after = self.size - self.across - self.corner;
        ShownEdges {
            left: hidden_before.x < HAIR,
            top: hidden_before.y < HAIR,
            right: hidden_after.x < HAIR,
            bottom: hidden_after.y < HAIR,
        }
    }

    /// Is every live cell at least half in the square?
    pub fn shows_all_of(&self, board: &Board) -> bool {
        self.is_whole() || board.bounds().is_none_or(|live| self.holds(live, 0.5))
    }

    /// Are there live cells, with none of them in the square?
    pub fn has_lost(&self, board: &Board) -> bool {
        let first = self.corner.floor().as_uvec2();
        let across =
            (self.corner + self.across).ceil().min(Vec2::splat(self.size)).as_uvec2() - first;
        let mut rows = board.rows().skip(first.y as usize).take(across.y as usize);
        !rows.any(|row| row[first.x as usize..][..across.x as usize].contains(&true))
            && board.cells().contains(&true)
    }

    /// Widens until all the live cells are in the square, with a free cell around them.
    pub fn widen_for(&mut self, board: &Board) {
        if self.is_whole() {
            return;
        }
        let Some(live) = board.bounds() else { return };
        self.widen_to(self.with_room(live));
    }

    /// If none of these cells is in sight, goes to them all.
    pub fn go_to_if_unseen(&mut self, cells: &[Point]) {
        if !cells.iter().any(|&cell| self.shows(cell))
            && let Some(bounds) = Bounds::around(cells)
        {
            self.bring_in(bounds);
        }
    }

    /// If this box is not in the square with a free cell around it, puts it in the middle.
    fn bring_in(&mut self, bounds: Bounds) {
        if !self.holds(self.with_room(bounds), HAIR) {
            *self = self.centred_on(bounds.middle(), self.across);
            self.widen_to(bounds);
        }
    }

    fn widen_to(&mut self, wanted: Bounds) {
        while !self.holds(wanted, HAIR) {
            *self = self.centred_on(self.middle(), (self.across * FIT_ROOM).ceil());
        }
    }

    /// The box with a cell more on each side, as far as the board goes.
    fn with_room(&self, bounds: Bounds) -> Bounds {
        Bounds {
            low: (bounds.low - 1).max(Point::ZERO),
            high: (bounds.high + 1).min(Point::splat(self.size as i64)),
        }
    }

    /// The view of the same cells, once they are around the middle of a board of this size.
    pub fn on_board_of(&self, size: usize) -> Self {
        if size as f32 == self.size {
            return *self;
        }
        let shift = (size / 2) as f32 - (self.size / 2.0).floor();
        Self::whole(size).showing(self.corner + shift, self.across)
    }

    /// The part of the board that is in the square.
    pub fn area(&self) -> Rect {
        Rect::new(self.corner.x, self.corner.y, self.across, self.across)
    }

    /// Is this box in the square, or out of it by no more than `leeway` cells?
    fn holds(&self, bounds: Bounds, leeway: f32) -> bool {
        let room_before = bounds.low.as_vec2() - self.corner;
        let room_after = self.corner + self.across - bounds.high.as_vec2();
        room_before.min(room_after).min_element() >= -leeway
    }

    /// Zooms in by a factor, and brings what was at the place `from` to the place `to`.
    pub fn drag(&mut self, from: Vec2, to: Vec2, zoom: f32) {
        let across = (self.across / zoom).max(CLOSEST);
        // Zooming out does not stop just short of the whole board.
        let across = if zoom < 1.0 && across > 0.95 * self.size { self.size } else { across };
        *self = self.showing(self.point_at(from) - to * across, across);
    }

    /// Zooms about the middle.
    pub fn zoom(&mut self, factor: f32) {
        let across = (self.across / factor).round().max(CLOSEST);
        *self = self.showing(self.middle() - across / 2.0, across);
    }

    /// Puts a point of the board as near to the middle as a view of whole cells allows.
    pub fn centre(&mut self, point: Vec2) {
        *self = self.centred_on(point, self.across);
    }

    /// The cell at a place. A pixel whose middle is just on a border goes to the cell before it,
    /// as in the minimal program, which rounds each border to the nearest pixel.
    pub fn cell_at(&self, place: Vec2) -> Point {
        self.point_at(place).ceil().as_i64vec2() - 1
    }

    /// Where the middle of a cell is.
    pub fn place_of(&self, cell: Point) -> Vec2 {
        (cell.as_vec2() + 0.5 - self.corner) / self.across
    }

    /// Is any of this cell in the square?
    pub fn shows(&self, cell: Point) -> bool {
        let from_corner = cell.as_vec2() - self.corner;
        from_corner.min_element() > -1.0 && from_corner.max_element() < self.across
    }

    fn point_at(&self, place: Vec2) -> Vec2 {
        self.corner + place * self.across
    }

    pub fn middle(&self) -> Vec2 {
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
