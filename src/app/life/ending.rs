//! What becomes of a run: whether its cells move as a ship, touch a dead edge, or repeat.

use crate::life::board::{Board, Edges, Point};
use crate::life::shape::Shape;
use crate::minimal::rule;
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

/// Sees each generation of one run. A *time* is a number of steps since the run began.
#[derive(Default)]
pub struct Watch {
    first_generation: u64,
    /// When each board so far was seen, by its shape's fingerprint and corner.
    boards: HashMap<(u64, [u16; 2]), u64>,
    /// When and where each shape was last seen, since the board's edge last got in the way.
    shapes: HashMap<u64, (u64, Point)>,
    awaits_ship: bool,
    awaits_edge: bool,
    has_ended: bool,
    /// Each with the time at which it showed, in that order.
    findings: Vec<(u64, Finding)>,
}

impl Watch {
    pub fn new(board: &Board) -> Self {
        let mut watch = Self {
            first_generation: board.generation,
            awaits_ship: true,
            awaits_edge: board.edges == Edges::Dead && !board.touches_edge(),
            ..Self::default()
        };
        watch.see(board, 0);
        watch
    }

    /// Takes note of the board. After Back or Undo the same times come again, and are skipped.
    pub fn see(&mut self, board: &Board, time: u64) {
        if self.has_ended || time < self.boards.len() as u64 {
            return;
        }
        let shape = Shape::of(board);
        if self.awaits_ship {
            self.look_for_ship(board, &shape, time);
        }
        if self.awaits_edge && board.touches_edge() {
            self.awaits_edge = false;
            self.findings.push((time, Finding::TouchedEdge { at: board.generation }));
        }
        let key = (shape.fingerprint, shape.corner.as_u16vec2().to_array());
        let ending = match self.boards.insert(key, time) {
            // An empty board is over at once, with no need to see it a second time.
            _ if shape.size == Point::ZERO && !rule(false, 0) => {
                Finding::DiedOut { at: board.generation }
            }
            Some(start) => Finding::Cycle { period: time - start, since: self.generation(start) },
            None => return,
        };
        self.findings.push((time, ending));
        (self.has_ended, self.boards, self.shapes) = (true, HashMap::new(), HashMap::new());
    }

    fn look_for_ship(&mut self, board: &Board, shape: &Shape, time: u64) {
        if let Some((start, from)) = self.shapes.insert(shape.fingerprint, (time, shape.corner)) {
            let (mut shift, period, side) =
                (shape.corner - from, time - start, board.size() as i64);
            if board.edges == Edges::Wrap {
                // It has gone the short way round.
                shift = (shift + side / 2).rem_euclid(Point::splat(side)) - side / 2;
            }
            // Nothing moves more than a cell a step. Two oscillators that trade looks can seem to.
            if (1..=period as i64).contains(&shift.abs().max_element()) {
                let since = (start > 0).then(|| self.generation(start));
                self.findings.push((time, Finding::Ship { shift, period, since }));
                self.awaits_ship = false;
            }
        }
        if !self.awaits_ship || !shape.is_free_on(board) {
            self.shapes = HashMap::new();
        }
    }

    /// What has shown by this time, in order.
    pub fn findings(&self, time: u64) -> Vec<Finding> {
        self.findings.iter().filter(|(shown, _)| *shown <= time).map(|&(_, it)| it).collect()
    }

    fn generation(&self, time: u64) -> u64 {
        self.first_generation.saturating_add(time)
    }
}

/// Takes a board to the first generation of its cycle, and gives the period and all that was found.
/// If no cycle shows within `limit` steps, the board stays where those leave it.
pub fn settle(board: &mut Board, limit: u64) -> (Option<u64>, Vec<Finding>) {
    let (mut watch, mut time) = (Watch::new(board), 0);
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
        _ => watch.has_ended.then_some(1),
    };
    (period, findings)
}
