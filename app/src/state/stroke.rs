//! A line being drawn. It is on a draft of the board, and becomes one edit when it ends.

use crate::life::board::{Board, Point};
use crate::state::view::View;
use macroquad::math::Vec2;

pub struct Stroke {
    pub draft: Board,
    last: Point,
    /// Whether it paints or erases, which its first cell decides.
    alive: bool,
}

impl Stroke {
    pub fn begin(board: &Board, place: Vec2, view: &View) -> Self {
        let mut draft = board.clone();
        let first = view.cell_at(place);
        let alive = draft.cell_mut(first).is_some_and(|was_alive| !*was_alive);
        let mut stroke = Self { draft, last: first, alive };
        stroke.extend(place, view);
        stroke
    }

    /// A fast pointer skips cells, so this fills in the line from where it last was. Cells that
    /// are out of view are left alone.
    pub fn extend(&mut self, place: Vec2, view: &View) {
        let to = view.cell_at(place);
        let length = (to - self.last).abs().max_element().max(1);
        for step in 0..=length {
            let along = self.last.as_vec2().lerp(to.as_vec2(), step as f32 / length as f32);
            let point = along.round().as_i64vec2();
            if view.shows(point)
                && let Some(cell) = self.draft.cell_mut(point)
            {
                *cell = self.alive;
            }
        }
        self.last = to;
    }
}
