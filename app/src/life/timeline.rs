//! Edits and time. An edit and the generations that follow it are a *run*. Undo and redo move
//! between runs. To go back within a run, we step forwards again from a board that it has kept.

use crate::life::board::{Board, Edges};
use crate::life::ending::{Ending, Finding, WATCHED};
use crate::life::run::{LONGEST_REPLAY, Moment, Origin, Run, first_to_forget};
use crate::life::snapshot::Snapshot;

/// How many edits can be taken back.
const UNDO_DEPTH: usize = 100;
/// The run of an edit this far back keeps fewer boards.
const RECENT_EDITS: usize = 10;

/// Why the timeline cannot go where it was asked to.
#[derive(Debug)]
pub enum Stop {
    AtLastEdit,
    TooFarBack,
    NothingToUndo,
    NothingToRedo,
}

pub struct Timeline {
    board: Board,
    time: u64,
    /// Never empty. Those after `current` have been undone.
    runs: Vec<Run>,
    current: usize,
    /// How many old runs have been forgotten, to stay within `UNDO_DEPTH`.
    forgotten: usize,
}

impl Timeline {
    /// The launch is the first edit.
    pub fn new(board: Board, origin: Origin) -> Self {
        Self { runs: vec![Run::new(&board, origin)], board, time: 0, current: 0, forgotten: 0 }
    }

    /// A timeline from its parts: its runs, which of them is on show, and at what moment.
    pub fn from_parts(runs: Vec<Run>, current: usize, now: &Moment) -> Self {
        Self { runs, current, board: now.snapshot.board(), time: now.time, forgotten: 0 }
    }

    /// All the runs, the oldest first, with those that have been undone.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// Which of the `runs` is on show.
    pub fn current(&self) -> usize {
        self.current
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The steps since the last edit.
    pub fn time(&self) -> u64 {
        self.time
    }

    /// Goes up by one with each edit or redo of an edit, and down with each undo of one.
    pub fn edit_number(&self) -> usize {
        self.forgotten + self.current
    }

    /// The board as the last edit left it.
    pub fn edited_board(&self) -> &Snapshot {
        &self.run().start.snapshot
    }

    pub fn findings(&self) -> Vec<Finding> {
        self.run().watch.findings(self.time)
    }

    pub fn ending(&self) -> Option<Ending> {
        self.run().watch.ending()
    }

    /// The runs that Undo leads through, the oldest first, and last the one on show.
    pub fn runs_so_far(&self) -> &[Run] {
        &self.runs[..=self.current]
    }

    /// Notes that the last stroke is now in a file.
    pub fn mark_saved(&mut self) {
        let mut latest_first = self.runs[..=self.current].iter_mut().rev();
        if let Some(run) = latest_first.find(|run| run.is_stroke()) {
            run.origin = Origin::Drawn { is_saved: true };
        }
    }

    pub fn edit(&mut self, board: Board, origin: Origin) {
        self.leave();
        self.runs.truncate(self.current + 1);
        self.runs.push(Run::new(&board, origin));
        if self.runs.len() > UNDO_DEPTH + 1 {
            let runs: Vec<&Run> = self.runs.iter().collect();
            self.runs.remove(first_to_forget(&runs, runs.len() - 1));
            self.forgotten += 1;
        }
        self.current = self.runs.len() - 1;
        if self.current >= RECENT_EDITS {
            self.runs[self.current - RECENT_EDITS].thin_out();
        }
        self.board = board;
        self.time = 0;
    }

    /// From now on, Undo always leads back to the first edit.
    pub fn pin_first_edit(&mut self) {
        self.runs[0].is_pinned = true;
    }

    /// Makes the second edit the first, as if the app had been launched with it.
    pub fn forget_first_edit(&mut self) {
        self.runs.remove(0);
        self.current -= 1;
    }

    /// Changes the size or the edges. Several changes in a row all start from the board before the
    /// first, so passing through a small size loses nothing.
    pub fn reshape(&mut self, size: usize, edges: Edges) {
        let uncut = match self.uncut() {
            Some(uncut) => uncut.clone(),
            None => Snapshot::of(&self.board),
        };
        let mut board = uncut.board().resized(size);
        board.edges = edges;
        self.edit(board, Origin::Reshaped);
        self.run_mut().uncut = Some(uncut);
    }

    /// Are there live cells that a larger size would bring back?
    pub fn has_cut_cells(&self) -> bool {
        self.time == 0 && self.run().has_cut()
    }

    fn uncut(&self) -> Option<&Snapshot> {
        if self.time > 0 {
            return None; // a step has left those cells in the past
        }
        self.run().uncut.as_ref()
    }

    pub fn step(&mut self) {
        self.board.step();
        self.time += 1;
        self.runs[self.current].see(&self.board, self.time);
    }

    /// Are there generations up to now that the `findings` do not take in yet?
    pub fn is_watch_behind(&self) -> bool {
        self.run().watch.awaits(self.time.min(WATCHED))
    }

    /// What has been found is not kept through a reload. Each call finds a little of it again.
    pub fn catch_up(&mut self) {
        if self.is_watch_behind() {
            self.runs[self.current].catch_up(self.time.min(WATCHED));
        }
    }

    /// Takes the steps of the link that the last edit opened.
    pub fn take_linked_steps(&mut self, steps: u64) {
        self.run_mut().linked_steps = steps;
        for _ in 0..steps {
            self.step();
        }
    }

    /// Goes back one generation, or says why not.
    pub fn back(&mut self) -> Result<(), Stop> {
        if self.time == 0 {
            return Err(Stop::AtLastEdit);
        }
        let target = self.time - 1;
        if target - self.run().latest_by(target).time > LONGEST_REPLAY {
            return Err(Stop::TooFarBack);
        }
        self.board = self.run_mut().replay(target).board();
        self.time = target;
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.time > 0 || self.current > 0
    }

    /// Returns to the last edit's board or, from there, to the moment before that edit.
    pub fn undo(&mut self) -> Result<(), Stop> {
        if self.time > 0 {
            self.leave();
            self.go_to_start();
        } else if self.current > 0 {
            self.current -= 1;
            self.go_to_where_left();
        } else {
            return Err(Stop::NothingToUndo);
        }
        Ok(())
    }

    pub fn can_redo(&self) -> bool {
        self.time_was_undone() || self.current + 1 < self.runs.len()
    }

    /// Only a new edit discards the undone ones: running and stepping lose nothing.
    pub fn redo(&mut self) -> Result<(), Stop> {
        if !self.can_redo() {
            return Err(Stop::NothingToRedo);
        }
        if self.time_was_undone() {
            self.go_to_where_left();
        } else {
            self.leave();
            self.current += 1;
            self.go_to_start();
        }
        Ok(())
    }

    fn time_was_undone(&self) -> bool {
        self.run().left.as_ref().is_some_and(|left| left.time > self.time)
    }

    /// Notes where we are in this run, before going somewhere else.
    fn leave(&mut self) {
        let now = if self.time > 0 { Some(Moment::new(self.time, &self.board)) } else { None };
        self.run_mut().left = now;
    }

    /// Shows the board as the last edit left it.
    pub fn go_to_start(&mut self) {
        self.board = self.edited_board().board();
        self.time = 0;
    }

    fn go_to_where_left(&mut self) {
        if let Some(left) = self.run_mut().left.take() {
            self.board = left.snapshot.board();
            self.time = left.time;
        } else {
            self.go_to_start();
        }
    }

    /// The run of the last edit.
    pub fn run(&self) -> &Run {
        &self.runs[self.current]
    }

    pub fn run_mut(&mut self) -> &mut Run {
        &mut self.runs[self.current]
    }
}
