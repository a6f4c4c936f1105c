//! From the app to a link or the page's address, and back.

use crate::formats::link::{self, Link, MOST_STEPS, Scene};
use crate::life::{board::Board, run::Origin};
use crate::state::{actions::Effect, app::App, view::View};

impl App {
    /// A link opens what is on show, and if it can, holds the way back to the last edit.
    pub(super) fn copy_link(&self) -> Effect {
        let steps = self.timeline.time();
        let mut what = "a link to this board".to_string();
        if steps <= MOST_STEPS {
            let start = self.timeline.edited_board().board();
            return Effect::CopyLink { fragment: self.fragment(&start, steps, self.view), what };
        }
        what += &format!(" as it is now: after {MOST_STEPS} steps, a link has no way back");
        Effect::CopyLink { fragment: self.fragment(self.board(), 0, self.view), what }
    }

    /// The fragment that brings back the last edit's board, shown as the board is now.
    pub fn address(&self) -> String {
        let start = self.timeline.edited_board().board();
        let steps = self.timeline.linked_steps();
        // If the view has followed the run away from that board, a reload must not look empty.
        let has_moved_on = self.timeline.time() != steps && self.view.shows_all_of(self.board());
        let is_lost = has_moved_on && !self.view.shows_all_of(&start);
        let view = if is_lost { View::fitted(&start, self.least_across) } else { self.view };
        self.fragment(&start, steps, view)
    }

    fn fragment(&self, board: &Board, steps: u64, view: View) -> String {
        link::write(board, steps, self.clock.speed, self.color, &self.scene(view))
    }

    pub(super) fn scene(&self, view: View) -> Scene {
        Scene { corner: view.corner, across: view.across, explain: self.explain, gaps: self.gaps }
    }

    pub(super) fn show_run(&mut self, link: Link) {
        self.show_fitted(link.board, Origin::Loaded);
        self.timeline.take_linked_steps(link.steps);
        if let Some(scene) = link.scene {
            self.view = self.view.showing(scene.corner, scene.across);
            self.explain = scene.explain;
            self.gaps = scene.gaps;
        }
        self.running = false;
        self.clock.speed = link.speed;
        self.color = link.color;
        self.addressed = true;
    }
}
