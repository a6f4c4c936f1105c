//! What becomes of a run: whether its cells move as a ship, touch the edge, or repeat.

use crate::life::board::{Board, Edges, Point};
use crate::life::shape::Shape;
use std::collections::HashMap;

/// How many generations after an edit are watched.
pub const WATCHED: u64 = 100_000;

/// `since` is the first generation of what repeats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    /// The cells repeat somewhere else. There is no `since` if they have done so from the start.
    Ship {
        shift: Point,
        period: u64,
        since: Option<u64>,
    },
    TouchedEdge {
        at: u64,
    },
    Cycle {
        period: u64,
        since: u64,
    },
    DiedOut {
        at: u64,
    },
}

/// From its `time` on, a run only repeats itself.
pub struct Ending {
    pub time: u64,
    pub period: u64,
    pub died: bool,
}

/// A finding, and the time at which it showed.
struct Note {
    time: u64,
    finding: Finding,
}

/// Stands for a whole board: a shape, and where it is. It is small, as we keep so many.
#[derive(PartialEq, Eq, Hash)]
struct BoardKey {
    fingerprint: u64,
    left: u16,
    top: u16,
}

/// When and where a shape was seen.
struct Sighting {
    time: u64,
    corner: Point,
}

/// Sees each generation of one run. A *time* is a number of steps since the run began.
#[derive(Default)]
pub struct Watch {
    first_generation: u64,
    /// The time at which each board so far was seen.
    boards: HashMap<BoardKey, u64>,
    /// The last sighting of each fingerprint, since the board's edge last got in the way.
    shapes: HashMap<u64, Sighting>,
    awaits_ship: bool,
    awaits_edge: bool,
    has_ended: bool,
    /// In the order in which they showed.
    notes: Vec<Note>,
}

impl Watch {
    pub fn new(board: &Board) -> Self {
        let mut watch = Self {
            first_generation: board.generation,
            awaits_ship: true,
            awaits_edge: !board.touches_edge(),
            ..Self::default()
        };
        watch.see(board, 0);
        watch
    }

    /// Has it yet to see this time?
    pub fn awaits(&self, time: u64) -> bool {
        !self.has_ended && time >= self.boards.len() as u64
    }

    /// Takes note of the board, if its time is the next one. After Back or Undo, it is not.
    pub fn see(&mut self, board: &Board, time: u64) {
        if self.has_ended || time != self.boards.len() as u64 {
            return;
        }
        let shape = Shape::of(board);
        if self.awaits_ship {
            self.look_for_ship(board, &shape, time);
        }
        if self.awaits_edge && board.touches_edge() {
            self.awaits_edge = false;
            self.notes.push(Note { time, finding: Finding::TouchedEdge { at: board.generation } });
        }
        self.look_for_end(board, &shape, time);
    }

    fn look_for_ship(&mut self, board: &Board, shape: &Shape, time: u64) {
        // `insert` gives back what the map had for this fingerprint before, if anything.
        let earlier =
            self.shapes.insert(shape.fingerprint, Sighting { time, corner: shape.corner });
        if let Some(earlier) = earlier {
            let shift = shift_between(earlier.corner, shape.corner, board);
            let distance = shift.abs().max_element() as u64;
            let period = time - earlier.time;
            // Nothing moves more than a cell a step. Two oscillators that trade looks can seem to.
            if distance > 0 && distance <= period {
                let since =
                    if earlier.time > 0 { Some(self.generation(earlier.time)) } else { None };
                self.notes.push(Note { time, finding: Finding::Ship { shift, period, since } });
                self.awaits_ship = false;
                if board.edges == Edges::Wrap {
                    self.awaits_edge = false; // a lone ship passes through it unchanged
                }
            }
        }
        if !self.awaits_ship || !shape.is_free_on(board) {
            self.shapes = HashMap::new();
        }
    }

    fn look_for_end(&mut self, board: &Board, shape: &Shape, time: u64) {
        if shape.size == Point::ZERO {
            self.end(time, Finding::DiedOut { at: board.generation });
            return;
        }
        let key = BoardKey {
            fingerprint: shape.fingerprint,
            left: shape.corner.x as u16,
            top: shape.corner.y as u16,
        };
        if let Some(earlier) = self.boards.insert(key, time) {
            let since = self.generation(earlier);
            self.end(time, Finding::Cycle { period: time - earlier, since });
        }
    }

    /// Notes the last finding, and gives back the memory that the search took.
    fn end(&mut self, time: u64, finding: Finding) {
        self.notes.push(Note { time, finding });
        self.has_ended = true;
        self.boards = HashMap::new();
        self.shapes = HashMap::new();
    }

    /// What has shown by this time, in order.
    pub fn findings(&self, time: u64) -> Vec<Finding> {
        self.notes.iter().filter(|note| note.time <= time).map(|note| note.finding).collect()
    }

    /// When and how the run came to its end, if that has been seen.
    pub fn ending(&self) -> Option<Ending> {
        let last = self.notes.last()?;
        match last.finding {
            Finding::Cycle { period, .. } => Some(Ending { time: last.time, period, died: false }),
            Finding::DiedOut { .. } => Some(Ending { time: last.time, period: 1, died: true }),
            _ => None,
        }
    }

    fn generation(&self, time: u64) -> u64 {
        self.first_generation.saturating_add(time)
    }
}

/// How far it is from one point to another. If the edges wrap, that is the short way round.
fn shift_between(from: Point, to: Point, board: &Board) -> Point {
    if board.edges == Edges::Dead {
        return to - from;
    }
    let side = board.size() as i64;
    (to - from + side / 2).rem_euclid(Point::splat(side)) - side / 2
}

pub struct Outcome {
    /// `None` if no cycle showed. A board that has died out has a period of 1.
    pub period: Option<u64>,
    pub findings: Vec<Finding>,
}

/// Takes a board to the first generation of its cycle. If no cycle shows within `limit` steps, the
/// board stays where those leave it.
pub fn settle(board: &mut Board, limit: u64) -> Outcome {
    let mut watch = Watch::new(board);
    let mut time = 0;
    while !watch.has_ended && time < limit {
        board.step();
        time += 1;
        watch.see(board, time);
    }
    let findings = watch.findings(time);
    let period = match findings.last() {
        Some(&Finding::Cycle { period, since }) => {
            board.generation = since; // the cells are already what they were then
            Some(period)
        }
        Some(Finding::DiedOut { .. }) => Some(1),
        _ => None,
    };
    Outcome { period, findings }
}
