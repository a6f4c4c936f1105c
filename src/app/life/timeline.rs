//! Edits and time. An edit and the generations that follow it are a *run*. Undo and redo move
//! between runs. To go back within a run, we step forwards again from a board that it has kept.

use crate::life::board::{Board, Edges};
use crate::life::ending::{Ending, Finding};
use crate::life::run::{Moment, Origin, Run, first_to_forget};
use crate::life::snapshot::Snapshot;

/// How many edits can be taken back.
const UNDO_DEPTH: usize = 100;
/// The run of an edit this far back keeps fewer boards.
const RECENT_EDITS: usize = 10;
/// The most steps that going back one generation may take.
const LONGEST_REPLAY: u64 = 20_000;

/// Why the timeline cannot go where it was asked to.
#[derive(Debug)]
pub enum Stop {
    AtLastEdit,
    TooFarBack,
    NothingToUndo,
    NothingToRedo,
}

/// An edit that Undo leads to. The `'a` says that this only borrows its board from the timeline.
#[derive(Clone, Copy)]
pub struct Past<'a> {
    pub origin: Origin,
    pub board: &'a Snapshot,
    /// How many presses of Undo bring that board back.
    pub undos: usize,
    /// How many edits have come after it.
    pub age: usize,
    /// Whether no cell was alive by the time of the next edit.
    pub ended_empty: bool,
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

    /// The edits up to now, the latest first.
    pub fn edits_so_far(&self) -> Vec<Past<'_>> {
        let mut past = Vec::new();
        let mut undos = 0;
        for age in 0..=self.current {
            let run = &self.runs[self.current - age];
            let time_passed = if age == 0 { self.time > 0 } else { run.left.is_some() };
            if time_passed {
                undos += 1; // one press takes back the time that passed after an edit
            }
            let end = run.left.as_ref().unwrap_or(&run.start);
            let ended_empty = end.snapshot.is_empty();
            past.push(Past {
                origin: run.origin,
                board: &run.start.snapshot,
                undos,
                age,
                ended_empty,
            });
            undos += 1; // and another takes back the edit itself
        }
        past
    }

    /// Notes that the drawing from so many edits ago is now in a file.
    pub fn mark_saved(&mut self, age: usize) {
        self.runs[self.current - age].origin = Origin::Drawn { is_saved: true };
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

    /// Makes the edits of another timeline the first of this one.
    pub fn put_before(&mut self, mut earlier: Self) {
        earlier.leave();
        self.current += earlier.runs.len();
        earlier.runs.append(&mut self.runs);
        self.runs = earlier.runs;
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
        self.uncut().is_some_and(|uncut| uncut.population() > self.edited_board().population())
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

    fn go_to_start(&mut self) {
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
