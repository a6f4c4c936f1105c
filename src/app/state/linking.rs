//! From the app to a link or the page's address, and back.

use crate::formats::link::{self, Link, MOST_STEPS, Scene};
use crate::life::{board::Board, run::Origin};
use crate::state::{actions::Effect, app::App, view::View};

impl App {
    /// A link opens what is on show, and if it can, holds the way back to the last edit.
    pub(super) fn copy_link(&self) -> Effect {
        let (start, steps) = (self.timeline.edited_board().board(), self.timeline.time());
        let what = "a link to this board";
        if steps <= MOST_STEPS {
            return Effect::CopyLink(self.fragment(&start, steps, self.view), what.into());
        }
        let what = format!("{what} as it is now: after {MOST_STEPS} steps, a link has no way back");
        Effect::CopyLink(self.fragment(self.board(), 0, self.view), what)
    }

    /// The fragment that brings back the last edit's board, shown as the board is now.
    pub fn address(&self) -> String {
        let start = self.timeline.edited_board().board();
        // If the view has followed the run away from that board, a reload must not look empty.
        let has_moved_on =
            self.timeline.time() != self.linked_steps && self.view.shows_all_of(self.board());
        let is_lost = has_moved_on && !self.view.shows_all_of(&start);
        let view = if is_lost { View::fitted(&start, self.least_across) } else { self.view };
        self.fragment(&start, self.linked_steps, view)
    }

    fn fragment(&self, board: &Board, steps: u64, View { corner, across, .. }: View) -> String {
        let scene = Scene { corner, across, explain: self.explain, gaps: self.gaps };
        link::write(board, steps, self.clock.speed, self.color, &scene)
    }

    pub(super) fn follow(&mut self, fragment: &str) -> Result<(), String> {
        link::read(fragment)?.into_iter().for_each(|link| self.open_link(link));
        Ok(())
    }

    pub(super) fn open_link(&mut self, link: Link) {
        self.show_fitted(link.board, Origin::Loaded);
        (0..link.steps).for_each(|_| self.timeline.step());
        if let Some(Scene { corner, across, explain, gaps }) = link.scene {
            (self.view, self.explain, self.gaps) =
                (self.view.showing(corner, across), explain, gaps);
        }
        (self.running, self.clock.speed, self.color) = (false, link.speed, link.color);
        (self.addressed, self.linked_steps) = (true, link.steps);
        self.message = "loaded the board from the link".into();
    }
}
