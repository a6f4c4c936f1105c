//! When the view moves. It follows the cells until the user zooms or pans. From then on it stays,
//! until they press Fit or there is a new board.

use crate::life::board::{Board, Bounds};
use crate::life::drawings;
use crate::life::run::{Origin, Seen};
use crate::state::app::App;
use crate::state::view::{CLOSEST, FIT_ACROSS, View};
use macroquad::math::Vec2;

/// The narrowest cell that a finger can hit, in logical pixels.
const FINGER_CELL: f32 = 23.0;

// ---- A new board ----

impl App {
    pub(super) fn fit(&mut self) {
        self.view = View::fitted(self.board(), self.least_across);
        self.follows = true;
    }

    /// A random board is shown whole. If it is empty, it is there to be drawn on.
    pub(super) fn frame_soup(&mut self) {
        self.fit();
        if self.board().population() > 0 {
            self.view = View::whole(self.board().size());
        }
    }

    /// A cleared board needs cells that are large enough to draw on. They may be so already.
    pub(super) fn frame_blank(&mut self) {
        self.follows = true;
        if self.view.across > self.least_across {
            self.fit();
        }
    }

    /// Tells the app how wide the square is, in logical pixels. A board that is still as new is
    /// fitted to it.
    pub fn suit_square(&mut self, side: f32) {
        self.least_across = (side / FINGER_CELL).floor().clamp(CLOSEST, FIT_ACROSS);
        let is_drawn_on = self.stroke.is_some() || drawings::source(&self.timeline).is_stroke();
        if self.view.is_fitted && self.timeline.time() == 0 && !is_drawn_on {
            self.fit();
        }
    }
}

// ---- The user moves it ----

impl App {
    /// Fit and Whole are one button, which fits unless the view is on the cells already.
    pub fn would_fit(&self) -> bool {
        !self.follows || self.view.is_whole()
    }

    pub(super) fn switch_fit(&mut self) {
        if self.would_fit() {
            self.fit();
        } else {
            self.view = View::whole(self.board().size());
        }
    }

    pub(super) fn drag(&mut self, from: Vec2, to: Vec2, zoom: f32) {
        let before = self.view.area();
        self.view.drag(from, to, zoom);
        self.follows = self.follows && self.view.area() == before;
    }

    /// A button or a key does not say where to zoom. A view that follows the cells goes to their
    /// middle, and one that the user has moved keeps its own.
    pub(super) fn zoom(&mut self, factor: f32) {
        self.view.zoom(factor);
        if self.follows {
            let live = self.board().bounds();
            self.view.centre(live.map_or(self.view.middle(), Bounds::middle));
        }
        self.follows = false;
    }

    /// Has the user's view lost the cells? Once that has been so, it stays so until all of them are
    /// back. Otherwise the words for it would flash while the tip of an oscillator comes and goes.
    pub(super) fn has_lost_cells(&self) -> bool {
        if self.follows {
            return false;
        }
        self.view.has_lost(self.board())
            || (self.had_lost_cells && !self.view.shows_all_of(self.board()))
    }
}

// ---- Time, Undo and Redo ----

impl App {
    /// Call this after the cells have changed.
    pub(super) fn keep_up(&mut self) {
        // Another size leaves the same cells in the square.
        self.view = self.view.on_board_of(self.board().size());
        // Explain marks the cells beside the live ones too, so it cannot wait until one leaves.
        if self.follows && (self.explain || !self.view.shows_all_of(self.board())) {
            self.view.widen_for(self.timeline.board());
        }
    }

    /// Notes the view that goes with the last edit, for Undo to come back to.
    pub(super) fn note_view(&mut self) {
        self.timeline.run_mut().seen = Some(self.seen());
    }

    pub(super) fn seen(&self) -> Seen {
        Seen { area: self.view.area(), follows: self.follows }
    }

    /// The view for the last edit's board: as it was before it widened to follow the run.
    pub(super) fn view_of_start(&self) -> View {
        if !self.follows {
            return self.view;
        }
        let start = self.timeline.edited_board().board();
        let noted = self.timeline.run().seen.map_or(self.view, |seen| View::of(seen, start.size()));
        if noted.shows_all_of(&start) { noted } else { View::fitted(&start, self.least_across) }
    }

    /// Call this after Undo or Redo has passed an edit of this origin, coming from `old_board`.
    pub(super) fn frame_across_edit(&mut self, origin: Origin, old_board: &Board) {
        // If Undo has forgotten the edit before a stroke, the boards may be of two sizes.
        let has_same_size = old_board.size() == self.board().size();
        if matches!(origin, Origin::Drawn { .. }) && has_same_size {
            self.view.go_to_if_unseen(&self.board().differences_from(old_board));
        } else if origin != Origin::Reshaped || !has_same_size {
            match self.timeline.run().seen {
                Some(seen) => self.show_again(seen),
                None => self.fit(),
            }
        }
        self.keep_up();
    }

    pub(super) fn show_again(&mut self, seen: Seen) {
        self.view = View::of(seen, self.board().size());
        self.follows = seen.follows;
    }
}
