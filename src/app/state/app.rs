//! The app's state, and what each action does to it.

use crate::formats::built_ins::BUILT_INS;
use crate::formats::link::{self, Link};
use crate::formats::{reading, writing};
use crate::life::board::{Board, Edges, SIZES};
use crate::life::timeline::{Origin, Stop, Timeline};
use crate::minimal::{CELL_COLOR, DENSITY};
use crate::state::actions::{Action, Effect, Sheet};
use crate::state::clock::Clock;
use crate::state::stroke::Stroke;
use crate::state::view::View;
use macroquad::color::Color;

const ZOOM_STEP: f32 = 1.5;
const DENSITY_STEP: f64 = 10.0;
const LONGEST_NAME: usize = 60;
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
    next_built_in: usize,
    stroke: Option<Stroke>,
    warned_of_loss: bool,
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

    pub fn apply(&mut self, action: Action) -> Vec<Effect> {
        let (edit, speed) = (self.timeline.edit_number(), self.clock.speed);
        self.prepare_for(&action);
        let mut effects = Vec::from_iter(self.act_on(action));
        let edited = self.timeline.edit_number() != edit;
        self.addressed |= edited;
        if edited || (self.addressed && self.clock.speed != speed) {
            effects.push(Effect::Readdress);
        }
        effects
    }

    /// Before most actions, the message goes and a stroke ends. Some also change the sheet.
    fn prepare_for(&mut self, action: &Action) {
        use Action::*;
        if matches!(action, ExtendStroke(_) | EndStroke | DropStroke) {
            return;
        }
        self.message.clear();
        if !matches!(action, Drag { .. } | Report(_)) {
            self.end_stroke();
        }
        if action.changes_sheet(self.sheet) {
            let wanted = if let Toggle(sheet) = *action { Some(sheet) } else { None };
            self.sheet = wanted.filter(|_| wanted != self.sheet);
        }
    }

    fn act_on(&mut self, action: Action) -> Option<Effect> {
        let size = self.board().size();
        let larger = SIZES.into_iter().find(|&other| other > size);
        match action {
            Action::RunOrPause => self.running = !self.running,
            Action::Step => self.travel(|timeline| {
                timeline.step();
                Ok(())
            }),
            Action::Back => self.travel(Timeline::back),
            Action::Undo => self.travel(Timeline::undo),
            Action::Redo => self.travel(Timeline::redo),
            Action::Slower => self.clock.slower(),
            Action::Faster => self.clock.faster(),

            Action::Random => self.refill(self.density),
            Action::Clear => self.clear(),
            Action::Sparser => self.refill(self.density - DENSITY_STEP),
            Action::Denser => self.refill(self.density + DENSITY_STEP),
            Action::Wrap => self.switch_edges(),
            Action::NextSize => self.resize(larger.unwrap_or(SIZES[0])),
            Action::Smaller => self.resize(SIZES.into_iter().rfind(|&other| other < size)?),
            Action::Larger => self.resize(larger?),
            Action::NextPattern => self.load_built_in(self.next_built_in),
            Action::Pattern(index) => self.load_built_in(index),

            Action::BeginStroke(place) => {
                self.stroke = Some(Stroke::begin(self.board(), place, &self.view));
            }
            Action::ExtendStroke(place) => self.stroke.as_mut()?.extend(place, &self.view),
            Action::EndStroke => self.end_stroke(),
            Action::DropStroke => self.stroke = None,

            Action::Explain => self.explain = !self.explain,
            Action::Gaps => self.gaps = !self.gaps,
            Action::Fit if self.view.is_whole() => self.view = View::fitted(self.board()),
            Action::Fit => self.view = View::whole(size),
            Action::ZoomIn => self.view.zoom(ZOOM_STEP),
            Action::ZoomOut => self.view.zoom(1.0 / ZOOM_STEP),
            Action::Drag { .. } if self.stroke.is_some() => {}
            Action::Drag { from, to, zoom } => self.view.drag(from, to, zoom),
            Action::Toggle(_) | Action::CloseSheet => {} // `prepare_for` has done it

            Action::Save => return Some(Effect::Save(writing::write(self.board(), None))),
            Action::Open => return Some(Effect::Open),
            Action::Copy => return Some(Effect::Copy(writing::write(self.board(), None))),
            Action::Paste => return Some(Effect::Paste),
            Action::Link => {
                let fragment = link::write(self.board(), self.clock.speed, self.color);
                return Some(Effect::CopyLink(fragment));
            }
            Action::Quit => return self.may_quit().then_some(Effect::Quit),

            Action::Load(file, name) => self.try_to(|app| app.load(&file, name)),
            Action::Follow(fragment) => self.try_to(|app| app.follow(&fragment)),
            Action::Saved(name) => {
                self.timeline.mark_saved();
                self.message = format!("saved {name}");
            }
            Action::Report(message) => self.message = message,
        }
        None
    }

    fn try_to(&mut self, attempt: impl FnOnce(&mut Self) -> Result<(), String>) {
        if let Err(message) = attempt(self) {
            self.message = message;
        }
    }

    /// Pauses, and moves along the timeline.
    fn travel(&mut self, journey: fn(&mut Timeline) -> Result<(), Stop>) {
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

    fn clear(&mut self) {
        self.timeline.edit(self.empty_board(), Origin::Stock);
        self.running = false;
    }

    fn refill(&mut self, density: f64) {
        if self.timeline.origin() != Origin::Stock {
            self.message = "a random board: Undo brings your drawing back".into();
        }
        self.density = density.clamp(0.0, 100.0);
        let mut board = self.empty_board();
        board.randomize(self.next_seed, self.density);
        self.next_seed = self.next_seed.wrapping_add(1);
        self.view = View::whole(board.size());
        self.timeline.edit(board, Origin::Stock);
    }

    fn switch_edges(&mut self) {
        let mut board = self.board().clone();
        board.edges = if board.edges == Edges::Dead { Edges::Wrap } else { Edges::Dead };
        self.timeline.edit(board, self.timeline.origin());
    }

    fn resize(&mut self, size: usize) {
        self.view = View::whole(size);
        if self.timeline.resize(size) > 0 {
            self.running = false; // a step would leave the cut cells in the past
            self.message = "live cells were cut off: a larger size or Undo brings them back".into();
        }
    }

    fn end_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.timeline.edit(stroke.draft, Origin::Unsaved);
            self.warned_of_loss = false;
        }
    }

    fn show_fitted(&mut self, board: Board, origin: Origin) {
        self.view = View::fitted(&board);
        self.timeline.edit(board, origin);
    }

    fn load_built_in(&mut self, index: usize) {
        self.next_built_in = (index + 1) % BUILT_INS.len();
        self.message = format!("pattern: {}", BUILT_INS[index].name);
        self.try_to(|app| {
            let pattern = reading::read(BUILT_INS[index].picture.as_bytes())?;
            app.show_fitted(pattern.place(app.board(), None)?, Origin::Stock);
            Ok(())
        });
    }

    fn load(&mut self, file: &[u8], file_name: Option<String>) -> Result<(), String> {
        let pattern = reading::read(file)?;
        self.show_fitted(pattern.place(self.board(), None)?, Origin::Saved);
        self.running = false;
        let warning = pattern.warning();
        let name = pattern.name.or(file_name).unwrap_or("a pattern".into());
        let name: String = name.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
        self.message = match (warning, self.board().population()) {
            (Some(warning), _) => format!("loaded {name}, but {warning}"),
            (None, 1) => format!("loaded {name}: 1 cell"),
            (None, cells) => format!("loaded {name}: {cells} cells"),
        };
        Ok(())
    }

    fn follow(&mut self, fragment: &str) -> Result<(), String> {
        link::read(fragment)?.into_iter().for_each(|link| self.open_link(link));
        Ok(())
    }

    pub fn open_link(&mut self, link: Link) {
        self.show_fitted(link.board, Origin::Saved);
        (self.running, self.clock.speed, self.color) = (false, link.speed, link.color);
        (self.addressed, self.message) = (true, "loaded the board from the link".into());
    }

    fn may_quit(&mut self) -> bool {
        if self.warned_of_loss || !self.timeline.has_unsaved_strokes() {
            return true;
        }
        self.warned_of_loss = true;
        self.message = "your drawing is not saved: S saves it, and closing again quits".into();
        false
    }
}
