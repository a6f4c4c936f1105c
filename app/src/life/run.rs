//! One edit and the generations that follow it. A *time* is a number of steps since the edit.

use crate::life::board::Board;
use crate::life::ending::{WATCHED, Watch};
use crate::life::snapshot::Snapshot;
use macroquad::math::Rect;

/// A run keeps every 250th board, and of those the 25 nearest to now. So going back one
/// generation takes under 250 steps.
const KEEP_EVERY: u64 = 250;
const KEPT_BOARDS: usize = 25;
/// The most steps that going back one generation may take, where there is no such board nearby.
pub const LONGEST_REPLAY: u64 = 20_000;
/// Divided by the board's size, the steps that `catch_up` takes at once: a few milliseconds' work.
const CATCH_UP: u64 = 50_000;
/// So many edits before the one on show are the last to be forgotten, so that Undo skips none of them.
const SPARED_EDITS: usize = 10;

/// Where a board came from, which says whether anyone would miss it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// It is random, empty, or a built-in that the user has picked.
    Stock,
    /// It came from a file or a link.
    Loaded,
    /// It is the board before, with a stroke added.
    Drawn { is_saved: bool },
    /// It is the board before, with another size or other edges.
    Reshaped,
}

/// The part of the board that was in view, and whether that view followed the cells.
#[derive(Clone, Copy)]
pub struct Seen {
    pub area: Rect,
    pub follows: bool,
}

/// The board at one time of a run.
#[derive(Clone)]
pub struct Moment {
    pub time: u64,
    pub snapshot: Snapshot,
}

impl Moment {
    pub fn new(time: u64, board: &Board) -> Self {
        Self { time, snapshot: Snapshot::of(board) }
    }
}

pub struct Run {
    /// Time 0, with the board as the edit left it.
    pub start: Moment,
    pub origin: Origin,
    /// If the edit opened a link, the steps that the link asked for.
    pub linked_steps: u64,
    /// If the edit made a random board, its percentage of live cells.
    pub density: Option<f64>,
    /// The view that goes with it.
    pub seen: Option<Seen>,
    /// Whether Undo must always lead back to it.
    pub is_pinned: bool,
    /// If the edit changed the size or edges, the board from before the first such edit in a row.
    pub uncut: Option<Snapshot>,
    /// Where we were when we left, for undo or redo to return to.
    pub left: Option<Moment>,
    pub watch: Watch,
    /// How far `catch_up` has come.
    caught_up: Option<Moment>,
    kept: Vec<Moment>,
}

impl Run {
    pub fn new(board: &Board, origin: Origin) -> Self {
        Self {
            start: Moment::new(0, board),
            origin,
            linked_steps: 0,
            density: None,
            seen: None,
            is_pinned: false,
            uncut: None,
            left: None,
            watch: Watch::new(board),
            caught_up: None,
            kept: Vec::new(),
        }
    }

    pub fn is_stroke(&self) -> bool {
        matches!(self.origin, Origin::Drawn { .. })
    }

    /// Did this edit, or the changes of size just before it, leave live cells off the board?
    pub fn has_cut(&self) -> bool {
        self.uncut
            .as_ref()
            .is_some_and(|uncut| uncut.population() > self.start.snapshot.population())
    }

    /// The board on which the next edit was made, unless the user has been back here since.
    pub fn end(&self) -> &Moment {
        self.left.as_ref().unwrap_or(&self.start)
    }

    /// Takes note of the board after a step.
    pub fn see(&mut self, board: &Board, time: u64) {
        if time <= WATCHED {
            self.watch.see(board, time);
        }
        if time.is_multiple_of(KEEP_EVERY) {
            self.keep(Moment::new(time, board));
        }
    }

    /// Shows the watch some more of the generations up to `now`.
    pub fn catch_up(&mut self, now: u64) {
        let from = self.caught_up.as_ref().unwrap_or(&self.start);
        let mut board = from.snapshot.board();
        let until = now.min(from.time + CATCH_UP / board.size() as u64);
        for time in from.time + 1..=until {
            board.step();
            self.watch.see(&board, time);
        }
        self.caught_up = Some(Moment::new(until, &board));
    }

    /// The board at a time that has been seen before. Nobody sees the steps, so they are on bits.
    pub fn replay(&mut self, time: u64) -> Snapshot {
        let mut moment = self.latest_by(time).clone();
        while moment.time < time {
            moment.snapshot.step();
            moment.time += 1;
            if moment.time.is_multiple_of(KEEP_EVERY) {
                self.keep(moment.clone());
            }
        }
        moment.snapshot
    }

    pub fn keep(&mut self, moment: Moment) {
        let time = moment.time;
        if self.kept.iter().any(|kept| kept.time == time) {
            return;
        }
        self.kept.push(moment);
        if self.kept.len() > KEPT_BOARDS {
            // Drop the one that is furthest from now.
            let mut furthest = 0;
            for (index, kept) in self.kept.iter().enumerate() {
                if kept.time.abs_diff(time) > self.kept[furthest].time.abs_diff(time) {
                    furthest = index;
                }
            }
            self.kept.remove(furthest);
        }
    }

    /// Saves memory by keeping only every fourth board. Those still reach back 5,000 generations.
    pub fn thin_out(&mut self) {
        self.kept.retain(|kept| kept.time.is_multiple_of(4 * KEEP_EVERY));
    }

    /// In a long run, the earliest board that Back reaches. Nothing else is needed to go back so far.
    pub fn furthest_back(&self) -> Option<&Moment> {
        self.kept.iter().filter(|kept| kept.time >= LONGEST_REPLAY).min_by_key(|kept| kept.time)
    }

    /// The latest board that it has from this time or before.
    pub fn latest_by(&self, time: u64) -> &Moment {
        let mut latest = &self.start;
        for kept in &self.kept {
            if kept.time <= time && kept.time > latest.time {
                latest = kept;
            }
        }
        latest
    }
}

/// Where there is no room for all these runs, the one to do without: the oldest that holds no work
/// of the user's, or else the oldest. It is never a pinned one, nor the one at `on_show`. It is one of
/// the `SPARED_EDITS` only if those alone take too much room.
pub fn first_to_forget(runs: &[&Run], on_show: usize) -> usize {
    let spared = on_show.saturating_sub(SPARED_EDITS)..on_show;
    let mut oldest = None;
    let mut oldest_spared = None;
    for (index, run) in runs.iter().enumerate() {
        if run.is_pinned || index == on_show {
            continue;
        }
        if spared.contains(&index) {
            oldest_spared = oldest_spared.or(Some(index));
        } else if matches!(run.origin, Origin::Stock | Origin::Reshaped) {
            return index;
        } else {
            oldest = oldest.or(Some(index));
        }
    }
    oldest.or(oldest_spared).expect("there is always room for a pinned run and the one on show")
}
