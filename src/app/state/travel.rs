//! Moving through time and edits: running, Step, Back, Undo and Redo.

use crate::life::timeline::Stop;
use crate::state::app::App;
use crate::state::view::View;

impl App {
    /// Lets a frame's time pass, in seconds.
    pub fn update(&mut self, frame_time: f32) {
        if !self.is_moving() {
            return;
        }
        let steps = self.clock.tick(frame_time);
        if steps > 0 {
            self.take_steps(steps);
        }
    }

    /// If all the live cells are in view when time moves, the view follows them.
    pub(super) fn take_steps(&mut self, steps: u32) {
        let follows = self.view.shows_all_of(self.board());
        for _ in 0..steps {
            self.timeline.step();
            // Running on would only bury the moment under empty generations.
            if self
                .timeline
                .ending()
                .is_some_and(|end| end.died && end.time == self.timeline.time())
            {
                self.running = false;
                break;
            }
        }
        if follows {
            self.view.follow(self.timeline.board());
        }
    }

    pub(super) fn back(&mut self) {
        self.running = false;
        let follows = self.view.shows_all_of(self.board());
        if let Err(stop) = self.timeline.back() {
            self.message = reason_for(stop).into();
        } else if follows {
            self.view.follow(self.timeline.board());
        }
    }

    pub(super) fn undo(&mut self) {
        let old_size = self.board().size();
        let result = self.timeline.undo();
        self.arrive(result, old_size);
    }

    pub(super) fn redo(&mut self) {
        let old_size = self.board().size();
        let result = self.timeline.redo();
        self.arrive(result, old_size);
    }

    /// After Undo or Redo, the app is paused and the live cells are in view.
    fn arrive(&mut self, result: Result<(), Stop>, old_size: usize) {
        self.running = false;
        if let Err(stop) = result {
            self.message = reason_for(stop).into();
        } else if self.board().size() != old_size {
            self.view = View::whole(self.board().size());
        } else if !self.view.shows_all_of(self.board()) {
            self.fit();
        }
    }
}

fn reason_for(stop: Stop) -> &'static str {
    match stop {
        Stop::AtLastEdit => "Back stops at the last edit",
        Stop::TooFarBack => "Back goes no further; Undo returns to the last edit",
        Stop::NothingToUndo => "nothing to undo",
        Stop::NothingToRedo => "nothing to redo",
    }
}
