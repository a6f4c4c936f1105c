//! From the app to a link or the page's address, and back.

use crate::formats::link::{self, Link, MOST_STEPS, Scene};
use crate::life::{board::Board, drawings, run::Origin};
use crate::state::{actions::Effect, app::App, view::View};

/// What follows the `#` of a link, and words for what that holds.
pub(super) struct NewLink {
    pub fragment: String,
    what: String,
}

impl App {
    pub(super) fn copy_link(&self) -> Effect {
        let NewLink { fragment, what } = self.link_to_board();
        Effect::CopyLink { fragment, what }
    }

    /// A link holds the last edit's board, and the steps from there to what is on show.
    pub(super) fn link_to_board(&self) -> NewLink {
        let mut start = self.timeline.edited_board().board();
        let mut steps = self.timeline.time();
        let mut view = self.view;
        let mut undo_goes_further = self.timeline.current() > 0;
        let mut what = "a link to this board".to_string();

        if steps > MOST_STEPS {
            let source = drawings::source(&self.timeline);
            if source.origin != Origin::Stock
                && let Some(earlier) = self.earlier_time_with_same_cells()
            {
                steps = earlier;
                let generation = start.generation.saturating_add(steps);
                what += &format!(", at generation {generation}, which has the same cells");
            } else if source.is_stroke() {
                // The link can hold only one of the two, and a drawing is harder to come by.
                steps = 0;
                view = self.view_of_start();
                let generation = self.board().generation;
                what = format!(
                    "a link to your last edit, without its long run: Save keeps generation {generation}"
                );
            } else {
                steps = 0;
                start = self.board().clone();
                undo_goes_further = true;
            }
        }
        if start.generation > 0 {
            what += &format!("; it starts at generation {}", start.generation);
            if let Some(drawn_at) = drawings::first_drawn_at(&self.timeline)
                && drawn_at < start.generation
            {
                what += &format!(
                    ", so your drawing is not in it: Undo back to generation {drawn_at}, and press Link again"
                );
            } else if undo_goes_further {
                what += ", and your own Undo goes further back";
            }
        }
        NewLink { fragment: self.fragment(&start, steps, view), what }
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

    /// For the page's own address: the fragment that brings back the last edit's board, shown as the board is now.
    pub fn link_to_last_edit(&self) -> String {
        let start = self.timeline.edited_board().board();
        let steps = self.timeline.run().linked_steps;
        let view = if self.timeline.time() == steps { self.view } else { self.view_of_start() };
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
        self.follows = self.view.shows_all_of(self.board());
        self.note_view();
        self.running = false;
        self.clock.speed = link.speed;
        self.color = link.color;
        self.addressed = true;
    }
}
