//! From the app to a link or the page's address, and back.

use crate::formats::link::{self, Link, MOST_STEPS, Scene};
use crate::life::{board::Board, drawings, run::Origin};
use crate::state::{actions::Effect, app::App, view::View};

impl App {
    /// A link holds the last edit's board, and the steps from there to what is on show.
    pub(super) fn copy_link(&self) -> Effect {
        let start = self.timeline.edited_board().board();
        let time = self.timeline.time();
        let is_drawn = drawings::current(&self.timeline).is_some();
        let missing = self.missing_from_link();

        let mut what = "a link to this board".to_string();
        let fragment;
        if time <= MOST_STEPS {
            fragment = self.fragment(&start, time, self.view);
        } else if (is_drawn || drawings::is_loaded(&self.timeline))
            && let Some(steps) = self.earlier_time_with_same_cells()
        {
            let generation = start.generation.saturating_add(steps);
            what += &format!(", at generation {generation}, which has the same cells");
            fragment = self.fragment(&start, steps, self.view);
        } else if is_drawn {
            // The link can hold only one of the two, and a drawing is harder to come by.
            let held = if missing.is_none() { "your drawing" } else { "your last edit" };
            let generation = self.board().generation;
            what = format!(
                "a link to {held}, without its long run: Save keeps generation {generation}"
            );
            fragment = self.fragment(&start, 0, self.view_of_start());
        } else {
            what += &format!(" as it is now: after {MOST_STEPS} steps, a link has no way back");
            fragment = self.fragment(self.board(), 0, self.view);
        }
        if let Some(missing) = missing {
            what += &format!("; {missing}");
        }
        Effect::CopyLink { fragment, what }
    }

    /// If the run has died or repeats, a time with the cells of now that a link can reach.
    fn earlier_time_with_same_cells(&self) -> Option<u64> {
        let ending = self.timeline.ending()?;
        let since_ending = self.timeline.time().checked_sub(ending.time)?;
        // By this time the verdict has shown too. One period before, only the cells are the same.
        let time = ending.time + since_ending % ending.period;
        if time <= MOST_STEPS {
            Some(time)
        } else if !ending.died && time - ending.period <= MOST_STEPS {
            Some(time - ending.period)
        } else {
            None
        }
    }

    /// The fragment that brings back the last edit's board, shown as the board is now.
    pub fn link_to_last_edit(&self) -> String {
        let start = self.timeline.edited_board().board();
        let steps = self.timeline.run().linked_steps;
        let view = if self.timeline.time() == steps { self.view } else { self.view_of_start() };
        self.fragment(&start, steps, view)
    }

    pub(super) fn fragment(&self, board: &Board, steps: u64, view: View) -> String {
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
        self.note_view();
        self.running = false;
        self.clock.speed = link.speed;
        self.color = link.color;
        self.addressed = true;
    }
}
