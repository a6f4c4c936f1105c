//! How a run ends: when its board first repeats, and when it first touches a dead edge.

use crate::life::board::{Board, Edges};
use crate::life::snapshot::Snapshot;
use crate::minimal::rule;
use std::collections::HashMap;

/// How many generations after an edit are watched.
pub const WATCHED: u64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ending {
    /// The first generation of the cycle.
    pub since: u64,
    pub period: u64,
    pub died_out: bool,
}

/// Sees each generation of one run. A *time* is a number of steps since the run began.
pub struct Watch {
    first_generation: u64,
    /// When each board so far was seen, by its fingerprint.
    seen: HashMap<u64, u64>,
    /// The ending, and the time at which it showed.
    ending: Option<(Ending, u64)>,
    began_clear_of_edge: bool,
    touched_edge: Option<u64>,
}

impl Watch {
    pub fn new(board: &Board) -> Self {
        let mut watch = Self {
            first_generation: board.generation,
            seen: HashMap::new(),
            ending: None,
            began_clear_of_edge: board.edges == Edges::Dead && !board.touches_edge(),
            touched_edge: None,
        };
        watch.see(board, 0);
        watch
    }

    /// Takes note of the board. After Back or Undo the same times come again, and are skipped.
    pub fn see(&mut self, board: &Board, time: u64) {
        if self.ending.is_some() || time < self.seen.len() as u64 {
            return;
        }
        if self.began_clear_of_edge && self.touched_edge.is_none() && board.touches_edge() {
            self.touched_edge = Some(time);
        }
        let snapshot = Snapshot::of(board);
        // An empty board is over at once, with no need to see it a second time.
        let died_out = snapshot.is_empty() && !rule(false, 0);
        let earlier = self.seen.insert(snapshot.fingerprint(), time);
        if let Some(start) = earlier.or(died_out.then_some(time)) {
            let period = (time - start).max(1);
            self.ending = Some((Ending { since: self.generation(start), period, died_out }, time));
            self.seen = HashMap::new();
        }
    }

    /// The ending, if it has shown by this time.
    pub fn ending(&self, time: u64) -> Option<Ending> {
        self.ending.filter(|&(_, shown)| shown <= time).map(|(ending, _)| ending)
    }

    /// The generation that first touched the edge, if one has by this time.
    pub fn touched_edge(&self, time: u64) -> Option<u64> {
        self.touched_edge.filter(|&touched| touched <= time).map(|touched| self.generation(touched))
    }

    fn generation(&self, time: u64) -> u64 {
        self.first_generation.saturating_add(time)
    }
}

/// Takes a board to the first generation of its cycle, and gives the period. If no cycle shows
/// within `limit` steps, the board stays where those leave it.
pub fn settle(board: &mut Board, limit: u64) -> Option<u64> {
    let mut watch = Watch::new(board);
    let mut time = 0;
    while watch.ending(time).is_none() && time < limit {
        board.step();
        time += 1;
        watch.see(board, time);
    }
    let ending = watch.ending(time)?;
    board.generation = ending.since; // the cells are already what they were then
    Some(ending.period)
}
