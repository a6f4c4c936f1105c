//! The app's state, and the changes that can be made to its board.

use crate::life::board::{Board, DEFAULT_SIZE, Edges, SIZES};
use crate::life::run::Origin;
use crate::life::timeline::Timeline;
use crate::state::addresses::Addresses;
use crate::state::{actions::Sheet, clock::Clock, stroke::Stroke, view::FIT_ACROSS, view::View};
use macroquad::color::{Color, RED};
use macroquad::math::Vec2;

pub const DEFAULT_DENSITY: f64 = 50.0;

/// A pointer that is down on the board while Move is on.
#[derive(Clone, Copy)]
pub(super) struct Hold {
    pub place: Vec2,
    pub has_moved: bool,
}

pub struct App {
    pub timeline: Timeline,
    pub clock: Clock,
    pub running: bool,
    pub view: View,
    /// Whether the view follows the cells. Once the user has zoomed or panned, it does not.
    pub follows: bool,
    /// What `has_lost_cells` was before the last step, unless the view or the edit is new since.
    pub(super) had_lost_cells: bool,
    /// The fewest cells across that a fitted view has in this window.
    pub(super) least_across: f32,
    pub color: Color,
    pub gaps: bool,
    pub explain: bool,
    pub move_is_on: bool,
    /// Whether the app is in a frame of someone's page.
    pub is_framed: bool,
    /// The percentage of live cells on a random board.
    pub density: f64,
    pub next_seed: u64,
    pub sheet: Option<Sheet>,
    pub message: String,
    /// Whether the page's address holds the board. After an untouched launch it does not.
    pub addressed: bool,
    pub addresses: Addresses,
    /// How many actions there have been. When this changes, the web page has something new to keep.
    pub touches: u64,
    pub(super) next_built_in: usize,
    pub(super) stroke: Option<Stroke>,
    pub(super) hold: Option<Hold>,
    pub(super) warned_of_loss: bool,
}

impl App {
    /// It has a blank board, until `startup` opens something on it.
    pub(super) fn new(next_seed: u64) -> Self {
        let board = Board::new(DEFAULT_SIZE, Edges::Dead);
        Self {
            view: View::fitted(&board, FIT_ACROSS),
            follows: true,
            had_lost_cells: false,
            least_across: FIT_ACROSS,
            timeline: Timeline::new(board, Origin::Stock),
            clock: Clock::default(),
            running: true,
            color: RED,
            gaps: true,
            explain: false,
            move_is_on: false,
            is_framed: false,
            density: DEFAULT_DENSITY,
            next_seed,
            sheet: None,
            message: String::new(),
            addressed: false,
            addresses: Addresses::default(),
            touches: 0,
            next_built_in: 0,
            stroke: None,
            hold: None,
            warned_of_loss: false,
        }
    }

    /// The board as it is shown.
    pub fn board(&self) -> &Board {
        match &self.stroke {
            Some(stroke) => &stroke.draft,
            None => self.timeline.board(),
        }
    }

    /// Time stands still during a stroke, or the line would die as it is drawn.
    pub fn is_moving(&self) -> bool {
        self.running && self.stroke.is_none()
    }

    pub(super) fn empty_board(&self) -> Board {
        Board::new(self.board().size(), self.board().edges)
    }

    pub(super) fn clear(&mut self) {
        // If the last edit left the board clear, another would only cost an Undo, and throw away
        // what Redo has.
        let start = self.timeline.edited_board();
        if start.is_empty() && start.generation == 0 && !self.timeline.run().has_cut() {
            self.timeline.go_to_start();
        } else {
            self.timeline.edit(self.empty_board(), Origin::Stock);
        }
        self.running = false;
        self.frame_blank();
    }

    pub(super) fn refill(&mut self, density: f64) {
        self.density = density.clamp(0.0, 100.0);
        self.fill(self.empty_board(), self.density);
    }

    pub(super) fn fill(&mut self, mut board: Board, density: f64) {
        board.randomize(self.next_seed, density);
        self.next_seed = self.next_seed.wrapping_add(1);
        self.timeline.edit(board, Origin::Stock);
        self.timeline.run_mut().density = Some(density);
        self.frame_soup();
    }

    pub(super) fn switch_edges(&mut self) {
        let other = if self.board().edges == Edges::Dead { Edges::Wrap } else { Edges::Dead };
        self.timeline.reshape(self.board().size(), other);
    }

    pub(super) fn resize(&mut self, size: usize) {
        self.timeline.reshape(size, self.board().edges);
        self.keep_up();
        if self.timeline.has_cut_cells() {
            self.running = false; // a step would leave them in the past
        }
    }

    pub(super) fn smaller_size(&self) -> Option<usize> {
        SIZES.into_iter().rfind(|&size| size < self.board().size())
    }

    pub(super) fn larger_size(&self) -> Option<usize> {
        SIZES.into_iter().find(|&size| size > self.board().size())
    }

    pub(super) fn end_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.timeline.edit(stroke.draft, Origin::Drawn { is_saved: false });
            self.warned_of_loss = false;
        }
    }

    pub(super) fn show_fitted(&mut self, board: Board, origin: Origin) {
        self.timeline.edit(board, origin);
        self.fit();
    }
}
