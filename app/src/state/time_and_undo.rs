//! Moving through time and edits: running, Step, Back, Undo and Redo.

use crate::life::board::Board;
use crate::life::run::Origin;
use crate::life::timeline::Stop;
use crate::state::app::App;

impl App {
    /// Lets a frame's time pass, in seconds.
    pub fn update(&mut self, frame_time: f32) {
        self.timeline.catch_up();
        if !self.is_moving() {
            return;
        }
        let steps = self.clock.tick(frame_time);
        if steps > 0 {
            self.take_steps(steps);
        }
    }

    pub(super) fn take_steps(&mut self, steps: u32) {
        if self.timeline.time() == 0 {
            self.note_view(); // before it widens to follow the run
        }
        self.had_lost_cells = self.has_lost_cells();
        for _ in 0..steps {
            self.timeline.step();
            // Running on would only bury the moment under empty generations.
            if let Some(ending) = self.timeline.ending()
                && ending.died
                && ending.time == self.timeline.time()
            {
                self.running = false;
                break;
            }
        }
        self.keep_up();
    }

    pub(super) fn back(&mut self) -> Result<(), Stop> {
        self.running = false;
        self.had_lost_cells = self.has_lost_cells();
        self.timeline.back()?;
        self.keep_up();
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<(), Stop> {
        self.running = false;
        if self.timeline.time() > 0 {
            self.view = self.view_of_start();
            return self.timeline.undo();
        }
        let old_board = self.board().clone();
        let origin = self.timeline.run().origin;
        self.timeline.undo()?;
        self.cross_edit(origin, &old_board);
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Stop> {
        self.running = false;
        let old_board = self.board().clone();
        self.timeline.redo()?;
        if self.timeline.time() > 0 {
            self.keep_up();
        } else {
            self.cross_edit(self.timeline.run().origin, &old_board);
        }
        Ok(())
    }

    /// Undo or Redo has passed an edit of this origin. The density goes with the last random board.
    fn cross_edit(&mut self, origin: Origin, old_board: &Board) {
        self.frame_across_edit(origin, old_board);
        if let Some(density) = self.timeline.runs_so_far().iter().rev().find_map(|run| run.density)
        {
            self.density = density;
        }
    }
}

pub(super) fn reason_for(stop: Stop) -> &'static str {
    match stop {
        Stop::AtLastEdit => "Back stops at the last edit",
        Stop::TooFarBack => "Back goes no further; Undo returns to the last edit",
        Stop::NothingToUndo => "nothing to undo",
        Stop::NothingToRedo => "nothing to redo",
    }
}
