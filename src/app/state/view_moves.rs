//! When the view moves. There is one rule: it moves only when the user moves it, or to keep what
//! has just changed in sight. A new board is shown fitted, or whole if it is random.

use crate::life::board::{Board, Bounds};
use crate::life::drawings;
use crate::life::run::Origin;
use crate::state::app::App;
use crate::state::view::{CLOSEST, FIT_ACROSS, View};

/// The narrowest cell that a finger can hit, in logical pixels.
const FINGER_CELL: f32 = 23.0;

// ---- A new board ----

impl App {
    pub(super) fn fit(&mut self) {
        self.view = View::fitted(self.board(), self.least_across);
    }

    /// If a random board is empty, it is there to be drawn on.
    pub(super) fn frame_soup(&mut self) {
        if self.board().population() > 0 {
            self.view = View::whole(self.board().size());
        } else {
            self.fit();
        }
    }

    /// A cleared board needs cells that are large enough to draw on. They may be so already.
    pub(super) fn frame_blank(&mut self) {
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
    pub(super) fn switch_fit(&mut self) {
        if self.view.is_whole() {
            self.fit();
        } else {
            self.view = View::whole(self.board().size());
        }
    }

    /// A button or a key does not say where to zoom. That is on the middle, unless the live cells
    /// in sight would be lost there.
    pub(super) fn zoom(&mut self, factor: f32) {
        let seen = self.view.live_cells(self.board());
        let middle = self.view.middle();
        self.view.zoom(factor);

        let Some(bounds) = Bounds::around(&seen) else { return };
        if bounds.size().max_element() as f32 <= self.view.across {
            self.view.bring_in(bounds);
        } else if !seen.iter().any(|&cell| self.view.shows(cell)) {
            // They are too far apart for one view, so take the nearest.
            let mut nearest = seen[0];
            for cell in seen {
                if cell.as_vec2().distance(middle) < nearest.as_vec2().distance(middle) {
                    nearest = cell;
                }
            }
            self.view.bring_in(Bounds::of_row(nearest, 1));
        }
    }

    /// Notes the view as the one that goes with the last edit, for Undo to come back to.
    pub(super) fn note_view(&mut self) {
        self.timeline.run_mut().seen_area = Some(self.view.area());
    }

    /// Call this before anything changes. Until time passes, the view on show is the edit's own.
    pub(super) fn note_first_view(&mut self) {
        if self.timeline.time() == 0 {
            self.note_view();
        }
    }

    fn noted_view(&self) -> Option<View> {
        let area = self.timeline.run().seen_area?;
        Some(View::whole(self.board().size()).showing(area.point(), area.w))
    }
}

// ---- Keeping what has changed in sight ----

impl App {
    /// A view that has all the live cells *follows* them. Any other is looking at something else.
    pub(super) fn is_following(&self) -> bool {
        self.view.shows_all_of(self.board())
    }

    /// Call this after the cells have changed, with what `is_following` said before.
    pub(super) fn keep_up(&mut self, was_following: bool) {
        // Another size leaves the same cells in the square.
        self.view = self.view.on_board_of(self.board().size());
        // Explain marks the cells beside the live ones too, so it cannot wait until one leaves.
        if was_following && (self.explain || !self.is_following()) {
            self.view.widen_for(self.timeline.board());
        }
    }

    /// The view for the last edit's board: as it was before it widened to follow the run.
    pub(super) fn view_of_start(&self) -> View {
        let start = self.timeline.edited_board().board();
        if !self.is_following() {
            return self.fitted_if_lost(self.view, &start);
        }
        let view = self.noted_view().unwrap_or(self.view);
        if view.shows_all_of(&start) { view } else { View::fitted(&start, self.least_across) }
    }

    /// Call this after Undo or Redo has passed an edit of this origin, coming from `old_board`.
    pub(super) fn frame_across_edit(&mut self, origin: Origin, old_board: &Board) {
        // If Undo has forgotten the edit before a stroke, the boards may be of two sizes.
        let is_same_size = old_board.size() == self.board().size();
        match origin {
            Origin::Drawn { .. } if is_same_size => self.show_stroke(old_board),
            Origin::Reshaped => self.keep_up(self.view.shows_all_of(old_board)),
            _ => self.show_again(),
        }
    }

    /// If none of the cells that a stroke changed is in sight, goes to them.
    fn show_stroke(&mut self, old_board: &Board) {
        let changed = self.board().differences_from(old_board);
        if !changed.iter().any(|&cell| self.view.shows(cell))
            && let Some(bounds) = Bounds::around(&changed)
        {
            self.view.bring_in(bounds);
        }
    }

    /// A board that had been replaced comes back in the view that it had.
    fn show_again(&mut self) {
        let Some(view) = self.noted_view() else {
            self.fit();
            return;
        };
        self.view = view;
        if self.timeline.time() > 0 {
            self.keep_up(view.shows_all_of(&self.timeline.edited_board().board()));
        }
        self.view = self.fitted_if_lost(self.view, self.board());
    }

    /// A board that has live cells must not come back looking empty.
    fn fitted_if_lost(&self, view: View, board: &Board) -> View {
        if board.population() > 0 && view.live_cells(board).is_empty() {
            return View::fitted(board, self.least_across);
        }
        view
    }
}
