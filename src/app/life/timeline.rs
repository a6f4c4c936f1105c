//! Edits and time. An edit and the generations that follow it are a *run*. Undo and redo move
//! between runs. To go back within a run, we step forwards again from a board that it has kept.

use crate::life::board::{Board, Edges};
use crate::life::ending::{Finding, WATCHED, Watch};
use crate::life::snapshot::Snapshot;

/// How many edits can be taken back.
const UNDO_DEPTH: usize = 100;
/// A run keeps every 250th board, and of those the 25 nearest to now. So going back one
/// generation takes under 250 steps.
const KEEP_EVERY: u64 = 250;
const KEPT_BOARDS: usize = 25;
/// To save memory, the run of an edit this far back keeps only every fourth of those, which
/// still reach back 5,000 generations.
const RECENT_EDITS: usize = 10;
/// Further back, it starts again from the edit, unless that takes more steps than this.
const LONGEST_REPLAY: u64 = 20_000;

/// Where a board came from, which says whether anyone would miss it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// It is random, empty or built in.
    Stock,
    /// It came from a file or a link.
    Loaded,
    /// It is the board before, with a stroke added.
    Drawn { is_saved: bool },
    /// It is the board before, with another size or other edges.
    Reshaped,
}

/// Why the timeline cannot go where it was asked to.
#[derive(Debug)]
pub enum Stop {
    AtLastEdit,
    TooFarBack,
    NothingToUndo,
    NothingToRedo,
}

/// An edit and what follows from it. A *time* is a number of steps since the edit.
struct Run {
    start: Snapshot,
    origin: Origin,
    /// If the edit changed the size or edges, the board from before the first such edit in a row.
    uncut: Option<Snapshot>,
    kept: Vec<(u64, Snapshot)>,
    /// Where we were when we left, for undo or redo to return to.
    left: Option<(u64, Snapshot)>,
    watch: Watch,
}

impl Run {
    fn new(board: &Board, origin: Origin) -> Self {
        let (start, watch) = (Snapshot::of(board), Watch::new(board));
        Self { start, origin, uncut: None, kept: Vec::new(), left: None, watch }
    }

    fn keep(&mut self, time: u64, board: &Board) {
        if self.kept.iter().all(|&(kept, _)| kept != time) {
            self.kept.push((time, Snapshot::of(board)));
        }
        if self.kept.len() > KEPT_BOARDS {
            let furthest =
                self.kept.iter().map(|&(kept, _)| kept).max_by_key(|it| it.abs_diff(time));
            self.kept.retain(|&(kept, _)| Some(kept) != furthest);
        }
    }
}

/// An edit that Undo leads to.
pub struct Past<'a> {
    pub origin: Origin,
    pub board: &'a Snapshot,
    /// How many presses of Undo bring that board back.
    pub undos: usize,
    /// How many edits have come after it.
    pub age: usize,
}

pub struct Timeline {
    board: Board,
    time: u64,
    /// Never empty. Those after `current` have been undone.
    runs: Vec<Run>,
    current: usize,
    /// How many of the oldest runs have been forgotten, to stay within `UNDO_DEPTH`.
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
        &self.run().start
    }

    pub fn findings(&self) -> Vec<Finding> {
        self.run().watch.findings(self.time)
    }

    /// The edits up to now, the latest first.
    pub fn past(&self) -> impl Iterator<Item = Past<'_>> {
        let runs = self.runs[..=self.current].iter().rev();
        // Undo takes one press for the time that passed after an edit, and one for the edit.
        runs.enumerate().scan(0, |undos, (age, run)| {
            let time_passed = if age == 0 { self.time > 0 } else { run.left.is_some() };
            *undos += usize::from(time_passed) + usize::from(age > 0);
            Some(Past { origin: run.origin, board: &run.start, undos: *undos, age })
        })
    }

    /// Notes that the drawing from so many edits ago is now in a file.
    pub fn mark_saved(&mut self, age: usize) {
        self.runs[self.current - age].origin = Origin::Drawn { is_saved: true };
    }

    pub fn edit(&mut self, board: Board, origin: Origin) {
        self.leave();
        self.runs.truncate(self.current + 1);
        if self.current == UNDO_DEPTH {
            self.runs.remove(0);
            self.forgotten += 1;
        }
        self.current = self.runs.len();
        if let Some(old) = self.current.checked_sub(RECENT_EDITS) {
            self.runs[old].kept.retain(|(time, _)| time.is_multiple_of(4 * KEEP_EVERY));
        }
        self.runs.push(Run::new(&board, origin));
        (self.board, self.time) = (board, 0);
    }

    /// Makes the last edit the first, as if the app had been launched with it.
    pub fn forget_earlier_edits(&mut self) {
        self.runs.drain(..self.current);
        self.current = 0;
    }

    /// Changes the size or the edges. Several changes in a row all start from the board before the
    /// first, so passing through a small size loses nothing.
    pub fn reshape(&mut self, size: usize, edges: Edges) {
        let uncut = self.uncut().cloned().unwrap_or_else(|| Snapshot::of(&self.board));
        let mut board = uncut.board().resized(size);
        board.edges = edges;
        self.edit(board, Origin::Reshaped);
        self.run_mut().uncut = Some(uncut);
    }

    /// Are there live cells that a larger size would bring back?
    pub fn has_cut_cells(&self) -> bool {
        self.uncut().is_some_and(|uncut| uncut.population() > self.run().start.population())
    }

    fn uncut(&self) -> Option<&Snapshot> {
        self.run().uncut.as_ref().filter(|_| self.time == 0)
    }

    pub fn step(&mut self) {
        self.board.step();
        self.time += 1;
        let run = &mut self.runs[self.current];
        if self.time <= WATCHED {
            run.watch.see(&self.board, self.time);
        }
        if self.time.is_multiple_of(KEEP_EVERY) {
            run.keep(self.time, &self.board);
        }
    }

    /// Goes back one generation, or says why not.
    pub fn back(&mut self) -> Result<(), Stop> {
        let target = self.time.checked_sub(1).ok_or(Stop::AtLastEdit)?;
        let run = self.run();
        let earlier = run.kept.iter().filter(|&&(time, _)| time <= target);
        let nearest = earlier.max_by_key(|&&(time, _)| time);
        let (time, snapshot) = nearest.map_or((0, &run.start), |(time, kept)| (*time, kept));
        if target - time > LONGEST_REPLAY {
            return Err(Stop::TooFarBack);
        }
        (self.board, self.time) = (snapshot.board(), time);
        while self.time < target {
            self.step();
        }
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
        } else {
            self.current = self.current.checked_sub(1).ok_or(Stop::NothingToUndo)?;
            self.go_to_where_left();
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
        self.run().left.as_ref().is_some_and(|&(left, _)| left > self.time)
    }

    fn leave(&mut self) {
        self.run_mut().left = (self.time > 0).then(|| (self.time, Snapshot::of(&self.board)));
    }

    fn go_to_start(&mut self) {
        (self.board, self.time) = (self.run().start.board(), 0);
    }

    fn go_to_where_left(&mut self) {
        match self.run_mut().left.take() {
            Some((time, snapshot)) => (self.board, self.time) = (snapshot.board(), time),
            None => self.go_to_start(),
        }
    }

    fn run(&self) -> &Run {
        &self.runs[self.current]
    }

    fn run_mut(&mut self) -> &mut Run {
        &mut self.runs[self.current]
    }
}
