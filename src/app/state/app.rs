//! The app's state, and the changes that can be made to its board.

use crate::formats::link::{self, Link};
use crate::formats::{built_ins::BUILT_INS, reading};
use crate::life::board::{Board, Edges};
use crate::life::timeline::{Origin, Stop, Timeline};
use crate::minimal::{CELL_COLOR, DENSITY};
use crate::state::{actions::Sheet, clock::Clock, stroke::Stroke, view::View};
use macroquad::color::Color;

pub const DEFAULT_DENSITY: f64 = DENSITY * 100.0;

pub struct App {
    pub timeline: Timeline,
    pub clock: Clock,
    pub running: bool,
    pub view: View,
    pub color: Color,
    pub gaps: bool,
    pub explain: bool,
    /// The percentage of live cells on a random board.
    pub density: f64,
    pub next_seed: u64,
    pub sheet: Option<Sheet>,
    pub message: String,
    /// Whether the page's address holds the board. After an untouched launch it does not.
    pub addressed: bool,
    pub(super) next_built_in: usize,
    pub(super) stroke: Option<Stroke>,
    pub(super) warned_of_loss: bool,
}

impl App {
    pub fn new(board: Board, origin: Origin, view: View) -> Self {
        Self {
            timeline: Timeline::new(board, origin),
            clock: Clock::default(),
            running: true,
            view,
            color: CELL_COLOR,
            gaps: true,
            explain: false,
            density: DEFAULT_DENSITY,
            next_seed: 0,
            sheet: None,
            message: String::new(),
            addressed: false,
            next_built_in: 0,
            stroke: None,
            warned_of_loss: false,
        }
    }

    /// The board as it is shown.
    pub fn board(&self) -> &Board {
        self.stroke.as_ref().map_or(self.timeline.board(), |stroke| &stroke.draft)
    }

    /// The fragment that brings back the last edit's board.
    pub fn address(&self) -> String {
        link::write(&self.timeline.edited_board().board(), self.clock.speed, self.color)
    }

    /// What a link to the board on show holds.
    pub fn link(&self) -> Link {
        Link { board: self.board().clone(), speed: self.clock.speed, color: self.color }
    }

    pub fn open_link(&mut self, link: Link) {
        self.show_fitted(link.board, Origin::Loaded);
        (self.running, self.clock.speed, self.color) = (false, link.speed, link.color);
        (self.addressed, self.message) = (true, "loaded the board from the link".into());
    }

    /// Time stands still during a stroke, or the line would die as it is drawn.
    pub fn is_moving(&self) -> bool {
        self.running && self.stroke.is_none()
    }

    /// Lets a frame's time pass, in seconds.
    pub fn update(&mut self, frame_time: f32) {
        if self.is_moving() {
            (0..self.clock.tick(frame_time)).for_each(|_| self.timeline.step());
            self.view.follow(self.timeline.board());
        }
    }

    pub(super) fn try_to(&mut self, attempt: impl FnOnce(&mut Self) -> Result<(), String>) {
        if let Err(message) = attempt(self) {
            self.message = message;
        }
    }

    /// Pauses, and moves along the timeline.
    pub(super) fn travel(&mut self, journey: fn(&mut Timeline) -> Result<(), Stop>) {
        let size = self.board().size();
        self.running = false;
        self.message += match journey(&mut self.timeline) {
            Ok(()) => "",
            Err(Stop::AtLastEdit) => "Back stops at the last edit",
            Err(Stop::TooFarBack) => "Back goes no further; Undo returns to the last edit",
            Err(Stop::NothingToUndo) => "nothing to undo",
            Err(Stop::NothingToRedo) => "nothing to redo",
        };
        if self.board().size() != size {
            self.view = View::whole(self.board().size());
        }
        self.view.follow(self.timeline.board());
    }

    fn empty_board(&self) -> Board {
        Board::new(self.board().size(), self.board().edges)
    }

    pub(super) fn clear(&mut self) {
        self.timeline.edit(self.empty_board(), Origin::Stock);
        self.running = false;
    }

    pub(super) fn refill(&mut self, density: f64) {
        self.density = density.clamp(0.0, 100.0);
        let mut board = self.empty_board();
        board.randomize(self.next_seed, self.density);
        self.next_seed = self.next_seed.wrapping_add(1);
        self.view = View::whole(board.size());
        self.timeline.edit(board, Origin::Stock);
    }

    pub(super) fn switch_edges(&mut self) {
        let other = if self.board().edges == Edges::Dead { Edges::Wrap } else { Edges::Dead };
        self.timeline.reshape(self.board().size(), other);
    }

    pub(super) fn resize(&mut self, size: usize) {
        self.view = View::whole(size);
        self.timeline.reshape(size, self.board().edges);
        self.running &= !self.timeline.has_cut_cells(); // a step would leave them in the past
    }

    pub(super) fn end_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.timeline.edit(stroke.draft, Origin::Drawn { is_saved: false });
            self.warned_of_loss = false;
        }
    }

    pub(super) fn show_fitted(&mut self, board: Board, origin: Origin) {
        self.view = View::fitted(&board);
        self.timeline.edit(board, origin);
    }

    pub(super) fn load_built_in(&mut self, index: usize) {
        self.next_built_in = (index + 1) % BUILT_INS.len();
        self.message = format!("pattern: {}", BUILT_INS[index].name);
        self.try_to(|app| {
            let pattern = reading::read(BUILT_INS[index].picture.as_bytes())?;
            app.show_fitted(pattern.place(app.board(), None)?, Origin::Stock);
            Ok(())
        });
    }
}
