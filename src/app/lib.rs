//! Conway's Game of Life.
//!
//! A *board* is a square of *cells*, each alive or dead. A cell's *neighbours* are the eight cells
//! around it. In one *step*, every cell follows the same *rule*, giving the next *generation*.
//!
//! 1. The lesson: the rule, the board, time, pixels and the frame loop. You can stop after this.
//! 2. Playing with it: actions and undo; keys, buttons and the pointer; drawing controls; resting.
//! 3. Patterns in and out: reading and writing files, options, `main`.
//!
//! Data flows one way: input -> `Action` -> `State` -> pixels. `pub` marks what the tests use.

use ::rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus}; // `::`, as macroquad has a `rand` too
use macroquad::prelude::*;

const TITLE: &str = "Conway's Game of Life";
/// Generations a second: one every 0.075 s.
const DEFAULT_SPEED: f32 = 1.0 / 0.075;
/// The most time, in seconds, that one frame makes up for. It also caps a frame's work.
const LONGEST_FRAME: f32 = 0.1;
/// How much of the window's smaller dimension the board takes.
const BOARD_SHARE: f32 = 0.8;

// ==== Part one: the lesson =======================================================================

// ---- The rule and the board ---------------------------------------------------------------------

/// Will a cell be alive? It survives with 2 or 3 live neighbours, and is born with 3.
pub fn rule(alive: bool, neighbours: u8) -> bool {
    if alive { matches!(neighbours, 2 | 3) } else { matches!(neighbours, 3) }
}

/// What lies beyond the board's edge: dead cells, or the opposite edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edges {
    Dead,
    Wrap,
}

/// `N` rows of `N` cells, indexed `[y][x]`.
type Grid<const N: usize> = [[bool; N]; N];

/// A board. It has two grids because a step must read the old generation while it writes the new.
/// In boxes, large grids cannot overflow the stack, and swapping them moves only two pointers.
pub struct Conway<const N: usize> {
    cells: Box<Grid<N>>,
    next: Box<Grid<N>>,
}

impl<const N: usize> Conway<N> {
    /// A board of dead cells.
    pub fn empty() -> Self {
        // `Box::new` would build the grid on the stack first. A `Vec` starts out on the heap.
        let grid = || vec![[false; N]; N].try_into().expect("the Vec has N rows");
        Self { cells: grid(), next: grid() }
    }
}

/// What any `Conway<N>` can do. Each `N` makes a different type, so code that should work on
/// all of them takes a `dyn Board`.
pub trait Board {
    /// Moves on one generation.
    fn step(&mut self, edges: Edges);
    /// Calls `visit(x, y, alive, live_neighbours)` for every cell.
    fn survey(&self, edges: Edges, visit: &mut dyn FnMut(usize, usize, bool, u8));
    fn size(&self) -> usize;
    /// Every cell, row after row: (`x`, `y`) is at `y * size + x`.
    fn cells(&self) -> &[bool];
    fn cells_mut(&mut self) -> &mut [bool];

    fn population(&self) -> usize {
        self.cells().iter().filter(|&&alive| alive).count()
    }

    /// Brings about `density` percent of the cells to life. This generator, unlike `SmallRng`,
    /// makes the same board from the same seed on every platform.
    fn randomize(&mut self, seed: u64, density: f64) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        self.cells_mut().fill_with(|| random.random_bool(density / 100.0));
    }
}

impl<const N: usize> Board for Conway<N> {
    fn step(&mut self, edges: Edges) {
        let next = &mut *self.next;
        count_neighbours(&self.cells, edges, |x, y, alive, neighbours| {
            next[y][x] = rule(alive, neighbours);
        });
        std::mem::swap(&mut self.cells, &mut self.next);
    }

    fn survey(&self, edges: Edges, visit: &mut dyn FnMut(usize, usize, bool, u8)) {
        count_neighbours(&self.cells, edges, visit);
    }

    fn size(&self) -> usize {
        N
    }

    fn cells(&self) -> &[bool] {
        self.cells.as_flattened()
    }

    fn cells_mut(&mut self) -> &mut [bool] {
        self.cells.as_flattened_mut()
    }
}

/// Tells `visit` how many live neighbours each cell has.
///
/// Looking at eight neighbours one by one is slow, as each needs a check for the edge. So we add
/// three rows into column totals, then three totals into a 3 x 3 block. These inner loops have no
/// `if`, which lets the compiler work on many cells at once.
fn count_neighbours<const N: usize>(
    cells: &Grid<N>,
    edges: Edges,
    mut visit: impl FnMut(usize, usize, bool, u8),
) {
    let wrap = edges == Edges::Wrap;
    // Column `x` is at `totals[x + 1]`. The two spare totals are the columns beyond the edges.
    let mut totals = vec![0; N + 2];
    for (y, row) in cells.iter().enumerate() {
        let above = if y > 0 || wrap { &cells[(y + N - 1) % N] } else { &[false; N] };
        let below = if y + 1 < N || wrap { &cells[(y + 1) % N] } else { &[false; N] };
        for x in 0..N {
            totals[x + 1] = u8::from(above[x]) + u8::from(row[x]) + u8::from(below[x]);
        }
        if wrap {
            totals[0] = totals[N];
            totals[N + 1] = totals[1];
        }
        for x in 0..N {
            let block = totals[x] + totals[x + 1] + totals[x + 2];
            visit(x, y, row[x], block - u8::from(row[x])); // a cell is not its own neighbour
        }
    }
}

// ---- Time ---------------------------------------------------------------------------------------

/// A board, and how it runs and looks.
pub struct State {
    pub board: Box<dyn Board>,
    pub edges: Edges,
    pub generation: u64,
    /// Generations a second.
    pub speed: f32,
    /// Time that has passed but is not yet spent on a step, measured in generations.
    pub owed: f32,
    pub color: Color,
    pub gaps: bool,
}

impl Default for State {
    fn default() -> Self {
        Self {
            board: Box::new(Conway::<100>::empty()),
            edges: Edges::Dead,
            generation: 0,
            speed: DEFAULT_SPEED,
            owed: 0.0,
            color: RED,
            gaps: true,
        }
    }
}

impl State {
    /// Adds a frame's time, in seconds, and takes the steps that are now due.
    pub fn update(&mut self, frame_time: f32) {
        // Without the limit, a stall (a hidden browser tab, say) would end in a burst of steps.
        self.owed += frame_time.min(LONGEST_FRAME) * self.speed;
        while self.owed >= 1.0 {
            self.owed -= 1.0; // not `= 0.0`: losing the remainder ties the pace to the monitor
            self.step();
        }
    }

    pub fn step(&mut self) {
        self.board.step(self.edges);
        self.generation = self.generation.saturating_add(1);
    }
}

// ---- Pixels -------------------------------------------------------------------------------------

/// Where the board is in the window. Lengths are in macroquad's logical pixels.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub window: Vec2,
    pub board: Rect,
    /// The width of one physical pixel: 1, or less on a high-DPI screen.
    pub pixel: f32,
}

impl Layout {
    pub fn new(window: Vec2, dpi_scale: f32) -> Self {
        let side = (window.min_element() * dpi_scale * BOARD_SHARE).round() / dpi_scale;
        let corner = ((window - side) / 2.0 * dpi_scale).round() / dpi_scale;
        Self { window, board: Rect::new(corner.x, corner.y, side, side), pixel: 1.0 / dpi_scale }
    }

    /// Rounds a length to whole physical pixels, without which the gaps would be uneven.
    fn snap(&self, length: f32) -> f32 {
        (length / self.pixel).round() * self.pixel
    }

    /// Where `count` cells are drawn, from (`x`, `y`) rightwards, on a board of `size`.
    pub fn cells(&self, size: usize, x: usize, y: usize, count: usize) -> Rect {
        let edge = |index: usize| self.snap(self.board.w * index as f32 / size as f32);
        let start = vec2(edge(x), edge(y));
        let end = vec2(edge(x + count), edge(y + 1));
        let area = (end - start).max(Vec2::splat(self.pixel)); // a pixel, however small the window
        Rect::new(self.board.x + start.x, self.board.y + start.y, area.x, area.y)
    }

    /// The gap between cells: one pixel, unless that would leave too little of a cell to see.
    pub fn gap(&self, state: &State) -> f32 {
        let cell = self.board.w / state.board.size() as f32;
        if state.gaps && cell >= 3.0 * self.pixel { self.pixel } else { 0.0 }
    }
}

/// Draws the cells, the gaps between them, the outline and the title.
fn render(state: &State, layout: &Layout) {
    let (board, size, gap) = (layout.board, state.board.size(), layout.gap(state));
    clear_background(BLACK);
    for (y, row) in state.board.cells().chunks(size).enumerate() {
        // A run of live cells is one rectangle, which halves the work on a random board.
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            if run[0] {
                fill(layout.cells(size, x, y, run.len()), state.color);
            }
            x += run.len();
        }
    }
    if gap > 0.0 {
        // Black lines, across and down, cut the runs into cells.
        for index in 0..size {
            let cell = layout.cells(size, index, index, 1);
            fill(Rect { y: cell.bottom() - gap, h: gap, ..board }, BLACK);
            fill(Rect { x: cell.right() - gap, w: gap, ..board }, BLACK);
        }
    }
    let border = 2.0 * layout.pixel;
    let side = board.w + 2.0 * border;
    draw_rectangle_lines(board.x - border, board.y - border, side, side, border, DARKGRAY);

    let font_size = if board.w < 400.0 { 16 } else { 32 }; // the sizes at which the font is crisp
    let x = layout.snap(board.center().x - measure_text(TITLE, None, font_size, 1.0).width / 2.0);
    draw_text(TITLE, x, layout.snap(board.y - board.h / 14.0), font_size.into(), LIGHTGRAY);
}

fn fill(area: Rect, color: Color) {
    draw_rectangle(area.x, area.y, area.w, area.h, color);
}

// ---- The frame loop -----------------------------------------------------------------------------

/// Input, update, draw, for ever. `App` is a `State` with the controls of part two around it.
async fn run(mut app: App) {
    let mut input = Input::connect();
    loop {
        let layout = Layout::new(vec2(screen_width(), screen_height()), screen_dpi_scale());
        for action in input.poll(layout) {
            app.apply(action);
        }
        if app.is_moving() {
            app.state.update(get_frame_time());
        }
        render(&app.state, &layout);
        render_controls(&app, &input);
        input.rest_if_idle(&app).await;
        next_frame().await;
    }
}

// ==== Part two: playing with it ==================================================================

use macroquad::miniquad::{self, KeyMods};
use std::collections::VecDeque;
use std::time::Duration;

// ---- Actions ------------------------------------------------------------------------------------

const WEB: bool = cfg!(target_arch = "wasm32");
const SPEEDS: [f32; 10] = [1.0, 2.0, 5.0, DEFAULT_SPEED, 30.0, 60.0, 120.0, 250.0, 500.0, 1000.0];
const UNDO_DEPTH: usize = 100;
pub const SIZES: [usize; 5] = [25, 50, 100, 200, LARGEST];
const LARGEST: usize = 500;

/// `N` is fixed at compile time, so this is where a size chosen at run time picks its type.
fn empty_board(size: usize) -> Box<dyn Board> {
    match size {
        25 => Box::new(Conway::<25>::empty()),
        50 => Box::new(Conway::<50>::empty()),
        100 => Box::new(Conway::<100>::empty()),
        200 => Box::new(Conway::<200>::empty()),
        LARGEST => Box::new(Conway::<LARGEST>::empty()),
        _ => unreachable!("every size comes from SIZES"),
    }
}

/// A column `x` and a row `y`. They are signed because they may lie off the board.
type Point = I64Vec2;

/// The cell at a point, if the board has one there.
fn cell_at(board: &mut dyn Board, point: Point) -> Option<&mut bool> {
    let size = board.size() as i64;
    let on_board = point.min_element() >= 0 && point.max_element() < size;
    on_board.then(|| &mut board.cells_mut()[(point.y * size + point.x) as usize])
}

/// Everything a user can ask for.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    RunOrPause,
    Step,
    Undo,
    Explain,
    Slower,
    Faster,
    Wrap,
    Gaps,
    Random,
    Clear,
    Sparser,
    Denser,
    NextPattern,
    NextSize,
    Save,
    Open,
    Copy,
    Paste,
    /// The contents of a pattern file.
    Load(Vec<u8>),
    /// A message for the status line.
    Report(String),
    /// The pointer is held down here, where the board runs from (0, 0) to (1, 1).
    Draw(Vec2),
    EndStroke,
}

/// A board as it was, for undo.
pub struct Snapshot {
    size: usize,
    cells: Vec<bool>,
    edges: Edges,
    generation: u64,
}

/// A line being drawn: where it has got to, and whether it paints or erases.
struct Stroke {
    last: Point,
    alive: bool,
}

#[derive(Default)]
pub struct App {
    pub state: State,
    pub running: bool,
    explain: bool,
    /// The percentage of live cells on a random board.
    pub density: f64,
    pub message: String,
    pub history: VecDeque<Snapshot>,
    next_seed: u64,
    next_built_in: usize,
    stroke: Option<Stroke>,
}

impl App {
    /// Time stands still during a stroke, or the line would die as it is drawn.
    pub fn is_moving(&self) -> bool {
        self.running && self.stroke.is_none()
    }

    pub fn apply(&mut self, action: Action) {
        if !matches!(action, Action::Draw(_)) {
            self.stroke = None;
        }
        self.message.clear();
        let speed = self.state.speed;
        match action {
            Action::RunOrPause => self.run_or_pause(),
            Action::Step => self.step_once(),
            Action::Undo => self.undo(),
            Action::Explain => self.explain = !self.explain,
            Action::Slower => self.set_speed(SPEEDS.into_iter().rfind(|&other| other < speed)),
            Action::Faster => self.set_speed(SPEEDS.into_iter().find(|&other| other > speed)),
            Action::Wrap => self.switch_edges(),
            Action::Gaps => self.state.gaps = !self.state.gaps,
            Action::Random => self.refill(self.density),
            Action::Clear => self.clear(self.state.board.size()),
            Action::Sparser => self.refill(self.density - 10.0),
            Action::Denser => self.refill(self.density + 10.0),
            Action::NextPattern => self.next_pattern(),
            Action::NextSize => self.next_size(),
            Action::Save => self.message = save(&write_rle(&self.state)),
            Action::Open => tell_page("open", ""),
            Action::Copy => self.message = copy(&write_rle(&self.state)),
            Action::Paste => self.load_or_report(clipboard_get().unwrap_or_default().as_bytes()),
            Action::Load(file) => self.load_or_report(&file),
            Action::Report(message) => self.message = message,
            Action::Draw(position) => self.draw_to(position),
            Action::EndStroke => {}
        }
    }

    /// All there is to undo: whatever changes the board, or sets it running, calls this first.
    fn remember(&mut self) {
        if self.history.len() == UNDO_DEPTH {
            self.history.pop_front();
        }
        let State { ref board, edges, generation, .. } = self.state;
        let cells = board.cells().to_vec();
        self.history.push_back(Snapshot { size: board.size(), cells, edges, generation });
    }

    fn undo(&mut self) {
        self.running = false;
        let Some(snapshot) = self.history.pop_back() else {
            self.message = "nothing to undo".into();
            return;
        };
        self.state.board = empty_board(snapshot.size);
        self.state.board.cells_mut().copy_from_slice(&snapshot.cells);
        self.state.edges = snapshot.edges;
        self.state.generation = snapshot.generation;
    }

    fn run_or_pause(&mut self) {
        if !self.running {
            self.remember();
        }
        self.running = !self.running;
    }

    fn step_once(&mut self) {
        self.remember();
        self.running = false;
        self.state.step();
    }

    fn set_speed(&mut self, speed: Option<f32>) {
        self.state.speed = speed.unwrap_or(self.state.speed);
    }

    fn switch_edges(&mut self) {
        self.remember();
        self.state.edges = if self.state.edges == Edges::Dead { Edges::Wrap } else { Edges::Dead };
    }

    fn clear(&mut self, size: usize) {
        self.remember();
        self.state.board = empty_board(size);
        self.state.generation = 0;
    }

    fn refill(&mut self, density: f64) {
        self.clear(self.state.board.size());
        self.density = density.clamp(0.0, 100.0);
        self.state.board.randomize(self.next_seed, self.density);
        self.next_seed = self.next_seed.wrapping_add(1);
    }

    fn next_pattern(&mut self) {
        let (name, picture) = BUILT_INS[self.next_built_in];
        self.next_built_in = (self.next_built_in + 1) % BUILT_INS.len();
        self.message = format!("pattern: {name}");
        self.load_or_report(picture.as_bytes());
    }

    /// Moves the cells to the middle of the next larger board, or from the largest to the smallest.
    fn next_size(&mut self) {
        self.remember();
        let old = &self.state.board;
        let size = SIZES.into_iter().find(|&size| size > old.size()).unwrap_or(SIZES[0]);
        let shift = size as i64 / 2 - old.size() as i64 / 2;
        let mut board = empty_board(size);
        for (row, y) in old.cells().chunks(old.size()).zip(shift..) {
            for (&alive, x) in row.iter().zip(shift..) {
                if let Some(cell) = cell_at(&mut *board, Point::new(x, y)) {
                    *cell = alive;
                }
            }
        }
        if board.population() < old.population() {
            self.message = "some live cells were cut off; Undo brings them back".into();
        }
        self.state.board = board;
    }

    /// Starts or extends a stroke. Its first cell decides whether it paints or erases.
    fn draw_to(&mut self, position: Vec2) {
        let to = (position * self.state.board.size() as f32).floor().as_i64vec2();
        let Stroke { last, alive } = self.stroke.take().unwrap_or_else(|| {
            self.remember();
            Stroke { last: to, alive: cell_at(&mut *self.state.board, to) == Some(&mut false) }
        });
        // A fast pointer skips cells, so fill in the line from where it last was.
        let length = (to - last).abs().max_element().max(1);
        for step in 0..=length {
            let point = last.as_vec2().lerp(to.as_vec2(), step as f32 / length as f32);
            if let Some(cell) = cell_at(&mut *self.state.board, point.round().as_i64vec2()) {
                *cell = alive;
            }
        }
        self.stroke = Some(Stroke { last: to, alive });
    }
}

// ---- Keys, buttons and the pointer --------------------------------------------------------------

/// Each control's action, name and keys. The first `BUTTONS` of them are on the screen.
pub const CONTROLS: [(Action, &str, &[&str]); 17] = [
    (Action::RunOrPause, "Run/pause", &["Space", "Enter"]),
    (Action::Step, "Step", &["N", "Right"]),
    (Action::Undo, "Undo", &["Z", "Ctrl+Z", "Left"]),
    (Action::Explain, "Explain", &["E"]),
    (Action::Slower, "Slower", &["-"]),
    (Action::Faster, "Faster", &["+", "="]),
    (Action::Wrap, "Edges", &["W"]),
    (Action::Gaps, "Gaps", &["G"]),
    (Action::Random, "Random", &["R"]),
    (Action::Clear, "Clear", &["C"]),
    (Action::Sparser, "Sparser", &["["]),
    (Action::Denser, "Denser", &["]"]),
    (Action::NextPattern, "Pattern", &["P"]),
    (Action::NextSize, "Size", &["B"]),
    (Action::Save, "Save", &["S"]),
    // Only a browser has a file picker, and there the page itself watches for a paste.
    if WEB { (Action::Open, "Open", &["O"]) } else { (Action::Paste, "Paste", &["Ctrl+V"]) },
    (Action::Copy, "Copy", &["Ctrl+C"]),
];
pub const BUTTONS: usize = 16;
/// The actions that happen again while their key is held.
const REPEATING: &[Action] =
    &[Action::Step, Action::Undo, Action::Slower, Action::Faster, Action::Copy];

impl Layout {
    /// The two roomiest margins: beside the board, or else beyond the title and the status lines.
    fn panels(&self) -> [Rect; 2] {
        let board = self.board;
        let height = board.y - 4.0 * LINE_HEIGHT;
        if board.x >= height {
            [0.0, board.right()].map(|x| Rect::new(x, board.y, board.x, board.h))
        } else {
            [0.0, self.window.y - height].map(|y| Rect::new(0.0, y, self.window.x, height))
        }
    }

    /// Where a button is. Each panel has eight, in as few columns as leave room for a finger.
    pub fn button(&self, index: usize) -> Rect {
        let panel = self.panels()[index / 8];
        let slot = |grid: UVec2| ((panel.size() - 6.0) / grid.as_vec2()).min(vec2(150.0, 56.0));
        let comfort = |grid: UVec2| (slot(grid) / vec2(90.0, 50.0)).min_element().min(1.0);
        let better = |best, other| if comfort(other) > comfort(best) { other } else { best };
        let grid = [uvec2(2, 4), uvec2(4, 2), uvec2(8, 1)].into_iter().fold(uvec2(1, 8), better);
        let (place, size) = (index as u32 % 8, slot(grid));
        let from_middle = uvec2(place % grid.x, place / grid.x).as_vec2() - grid.as_vec2() / 2.0;
        let corner = panel.center() + from_middle * size;
        inset(Rect::new(corner.x, corner.y, size.x, size.y), 3.0)
    }

    pub fn button_at(&self, position: Vec2) -> Option<usize> {
        (0..BUTTONS).find(|&index| self.button(index).contains(position))
    }
}

/// A rectangle with a border taken off.
fn inset(area: Rect, border: f32) -> Rect {
    let size = (area.size() - 2.0 * border).max(Vec2::ZERO);
    Rect::new(area.x + border, area.y + border, size.x, size.y)
}

/// What the pointer went down on.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    Board,
    Button(usize),
}

/// Turns events into actions. Merely polling the mouse once a frame would lose quick clicks.
#[derive(Default)]
pub struct Input {
    pub layout: Layout,
    actions: Vec<Action>,
    pressed: Option<Target>,
    /// The one finger we follow.
    finger: Option<u64>,
    /// The action whose key has not come up yet.
    held: Option<Action>,
    last_key: Option<KeyCode>,
    /// The modifiers of a non-Latin letter that is waiting for its key code.
    non_latin: Option<KeyMods>,
    /// Seconds since the last key, pointer move, resize or moving frame.
    quiet_time: f32,
    subscriber: usize,
}

impl Input {
    fn connect() -> Self {
        simulate_mouse_with_touch(false); // or every finger would be the left button
        Self { subscriber: utils::register_input_subscriber(), ..Self::default() }
    }

    /// What the user has asked for since the last frame.
    fn poll(&mut self, layout: Layout) -> Vec<Action> {
        self.read_events();
        self.layout = layout;
        self.take_actions()
    }

    fn read_events(&mut self) {
        let resized = self.layout.window != vec2(screen_width(), screen_height());
        self.quiet_time = if resized { 0.0 } else { self.quiet_time + get_frame_time() };
        utils::repeat_all_miniquad_input(self, self.subscriber);
        if macroquad_emptied_clipboard() {
            self.press_key("Ctrl+C");
        }
        clear_input_queue(); // macroquad's own list of typed characters would grow for ever
        if self.finger.is_none() && !is_mouse_button_down(MouseButton::Left) {
            self.let_go(); // a mouse that leaves the window may never report its release
        }
        self.actions.extend(get_dropped_files().into_iter().map(receive));
    }

    pub fn take_actions(&mut self) -> Vec<Action> {
        // On a Greek or Cyrillic layout, say, go by the Latin letter that shares the key. This
        // waits until now because platforms send a key's letter and code in different orders.
        if let (Some(modifiers), Some(key)) = (self.non_latin.take(), self.last_key) {
            self.type_character(char::from_u32(key as u32).unwrap_or_default(), modifiers);
        }
        std::mem::take(&mut self.actions)
    }

    fn type_character(&mut self, character: char, modifiers: KeyMods) {
        let letter = character.to_ascii_uppercase();
        // Windows reports AltGr, which some layouts need for `[`, as Ctrl+Alt.
        let command = (modifiers.ctrl && !modifiers.alt) || modifiers.logo;
        self.press_key(&match letter {
            // Windows and index.html send Ctrl+A to Ctrl+Z as the ASCII codes 1 to 26.
            '\x01'..='\x1a' => format!("Ctrl+{}", char::from(b'A' + letter as u8 - 1)),
            _ if command => format!("Ctrl+{letter}"),
            ' ' => "Space".into(),
            _ => letter.into(),
        });
    }

    fn press_key(&mut self, name: &str) {
        let Some((action, ..)) = CONTROLS.iter().find(|(.., keys)| keys.contains(&name)) else {
            return;
        };
        if REPEATING.contains(action) || self.held.as_ref() != Some(action) {
            self.pressed = None; // a key ends a stroke
            self.held = Some(action.clone());
            self.actions.push(action.clone());
        }
    }

    /// Events count physical pixels; this is the middle of one, in logical pixels.
    fn position(&self, x: f32, y: f32) -> Vec2 {
        (vec2(x, y).floor() + 0.5) * self.layout.pixel
    }

    fn let_go(&mut self) {
        self.finger = None;
        if self.pressed.take() == Some(Target::Board) {
            self.actions.push(Action::EndStroke);
        }
    }
}

/// macroquad's own text boxes copy their selection in every frame in which Ctrl+C or Ctrl+X is
/// down. We have none, so that empties the clipboard, and we must fill it again each time.
fn macroquad_emptied_clipboard() -> bool {
    let ctrl = is_key_down(KeyCode::LeftControl) || is_key_down(KeyCode::RightControl);
    ctrl && [KeyCode::C, KeyCode::X].into_iter().any(|key| is_key_down(key) || is_key_pressed(key))
}

impl miniquad::EventHandler for Input {
    fn update(&mut self) {}
    fn draw(&mut self) {}

    // Letters and symbols go by the character typed, so that they follow the keyboard's layout.
    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        if character.is_alphabetic() && character >= '\u{370}' {
            self.non_latin = Some(modifiers); // Greek starts at U+0370, and other scripts follow
        } else {
            self.type_character(character, modifiers);
        }
    }

    fn key_down_event(&mut self, key: KeyCode, _modifiers: KeyMods, _repeat: bool) {
        self.quiet_time = 0.0;
        self.last_key = Some(key);
        match key {
            KeyCode::Enter | KeyCode::KpEnter => self.press_key("Enter"),
            KeyCode::Left => self.press_key("Left"),
            KeyCode::Right => self.press_key("Right"),
            _ => {}
        }
    }

    fn key_up_event(&mut self, _key: KeyCode, _modifiers: KeyMods) {
        self.held = None;
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            let position = self.position(x, y);
            let board = self.layout.board.contains(position).then_some(Target::Board);
            self.pressed = board.or(self.layout.button_at(position).map(Target::Button));
            self.mouse_motion_event(x, y);
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.quiet_time = 0.0;
        let board = self.layout.board;
        if self.pressed == Some(Target::Board) && board.w > 0.0 {
            self.actions.push(Action::Draw((self.position(x, y) - board.point()) / board.w));
        }
    }

    // Buttons act on release, as only then does a phone let the page open a file picker.
    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if let Some(index) = self.layout.button_at(self.position(x, y))
            && self.pressed == Some(Target::Button(index))
            && button == MouseButton::Left
        {
            self.actions.push(CONTROLS[index].0.clone());
        }
        self.let_go();
    }

    fn touch_event(&mut self, phase: miniquad::TouchPhase, id: u64, x: f32, y: f32) {
        use miniquad::TouchPhase::{Cancelled, Ended, Moved, Started};
        match phase {
            Started if self.finger.is_none() => {
                self.finger = Some(id);
                self.mouse_button_down_event(MouseButton::Left, x, y);
            }
            Moved if self.finger == Some(id) => self.mouse_motion_event(x, y),
            Ended if self.finger == Some(id) => self.mouse_button_up_event(MouseButton::Left, x, y),
            Cancelled if self.finger == Some(id) => self.let_go(),
            _ => {}
        }
    }

    // Despite the name, this is any loss of focus, after which no release will reach us.
    fn window_minimized_event(&mut self) {
        self.held = None;
        self.let_go();
    }
}

// ---- Drawing the controls -----------------------------------------------------------------------

/// The height of a line, and the width of every character, in the built-in font at size 16.
const LINE_HEIGHT: f32 = 16.0;
const CHARACTER_WIDTH: f32 = 7.0;

fn render_controls(app: &App, input: &Input) {
    let layout = &input.layout;
    if app.state.edges == Edges::Wrap {
        dash_outline(layout);
    }
    if app.explain {
        draw_explanation(&app.state, layout);
    }
    for index in 0..BUTTONS {
        draw_button(app, layout, index, input.pressed == Some(Target::Button(index)));
    }
    draw_status(app, layout);
}

/// Cuts holes in the board's outline, to show that cells pass through it.
fn dash_outline(layout: &Layout) {
    let (board, depth) = (layout.board, 2.0 * layout.pixel);
    let length = board.w / 65.0;
    for hole in (1..65).step_by(2) {
        let along = board.point() + length * hole as f32;
        for across in [board.point() - depth, board.point() + board.w] {
            draw_rectangle(along.x, across.y, length, depth, BLACK);
            draw_rectangle(across.x, along.y, depth, length, BLACK);
        }
    }
}

/// macroquad stores letters as it meets them, and garbles a frame if that store has to grow
/// halfway through. Measuring them all beforehand fills it once and for all.
fn prepare_font() {
    measure_text(String::from_iter(' '..='~'), None, 16, 1.0);
    measure_text(TITLE, None, 32, 1.0);
    get_default_font().set_filter(FilterMode::Linear); // keeps shrunken labels legible
}

/// Draws a line of text around `centre`, shrunk if it is wider than `room`.
fn draw_label(layout: &Layout, text: &str, centre: Vec2, room: f32, color: Color) {
    let width = text.chars().count() as f32 * CHARACTER_WIDTH;
    let font_scale = (room / width).clamp(0.0, 1.0);
    let start = centre + vec2(-width / 2.0, LINE_HEIGHT / 4.0) * font_scale;
    let style = TextParams { font_size: 16, font_scale, color, ..TextParams::default() };
    draw_text_ex(text, layout.snap(start.x), layout.snap(start.y), style);
}

/// The state that an action's button shows, if any.
fn setting(app: &App, action: &Action) -> Option<String> {
    let either = |condition: bool, yes: &str, no: &str| if condition { yes } else { no }.to_owned();
    Some(match action {
        Action::RunOrPause => either(app.running, "running", "paused"),
        Action::Undo => format!("{} left", app.history.len()),
        Action::Explain => either(app.explain, "on", "off"),
        Action::Slower | Action::Faster => format!("{:.0}/s", app.state.speed),
        Action::Wrap => either(app.state.edges == Edges::Wrap, "wrap", "dead"),
        Action::Gaps => either(app.state.gaps, "on", "off"),
        Action::Sparser | Action::Denser => format!("{:.0}%", app.density),
        Action::NextSize => format!("{0}x{0}", app.state.board.size()),
        _ => return None,
    })
}

/// Draws a button: its name, under that its state, and beside them its key if there is room.
fn draw_button(app: &App, layout: &Layout, index: usize, pressed: bool) {
    let (action, name, keys) = &CONTROLS[index];
    let mut area = layout.button(index);
    fill(area, Color::from_hex(if pressed { 0x3a3a3a } else { 0x141414 }));
    if area.w >= 120.0 {
        area.w -= 46.0;
        draw_label(layout, keys[0], vec2(area.right() + 21.0, area.center().y), 46.0, GRAY);
    }
    let mut centre = area.center();
    if let Some(setting) = setting(app, action) {
        let half_line = vec2(0.0, LINE_HEIGHT.min(area.h / 2.0) / 2.0);
        draw_label(layout, &setting, centre + half_line, area.w, GRAY);
        centre -= half_line;
    }
    draw_label(layout, name, centre, area.w, LIGHTGRAY);
}

/// Draws the counts under the board, and under them the message.
fn draw_status(app: &App, layout: &Layout) {
    let State { board, generation, speed, .. } = &app.state;
    let pace = if app.running { format!("{speed:.0}/s") } else { "paused".into() };
    let counts = format!("generation {generation}   population {:<5} {pace}", board.population());
    let room = layout.window.x - 2.0 * CHARACTER_WIDTH;
    let mut centre = vec2(layout.board.center().x, layout.board.bottom() + 13.0);
    draw_label(layout, &counts, centre, room, GRAY);
    for line in two_lines(&app.message, (room / CHARACTER_WIDTH) as usize) {
        centre.y += LINE_HEIGHT;
        draw_label(layout, line, centre, room, WHITE);
    }
}

/// Breaks text at the last space that fits. (macroquad's `wrap_text` panics in a tiny window.)
pub fn two_lines(text: &str, columns: usize) -> [&str; 2] {
    let space = text.rmatch_indices(' ').find(|&(at, _)| at <= columns && text.len() > columns);
    space.map_or([text, ""], |(at, _)| [&text[..at], &text[at + 1..]])
}

/// Marks the cells that `rule` is about to change and, where it fits, shows each neighbour count.
fn draw_explanation(state: &State, layout: &Layout) {
    let size = state.board.size();
    let gap = layout.gap(state);
    let counts_fit = layout.board.w / size as f32 >= 12.0;
    let mut counts = Vec::new();
    state.board.survey(state.edges, &mut |x, y, alive, neighbours| {
        let changes = rule(alive, neighbours) != alive;
        if !changes && !counts_fit {
            return;
        }
        let cell = layout.cells(size, x, y, 1);
        let area = Rect { w: cell.w - gap, h: cell.h - gap, ..cell };
        if changes {
            draw_change(layout, area, alive);
        }
        if counts_fit && (alive || neighbours > 0) {
            let quiet = if alive { BLACK } else { GRAY };
            counts.push((neighbours, area.center(), if changes { WHITE } else { quiet }));
        }
    });
    // The text comes last, as every switch between shapes and text costs macroquad a new batch.
    for (neighbours, centre, color) in counts {
        draw_label(layout, &neighbours.to_string(), centre, CHARACTER_WIDTH, color);
    }
    draw_legend(layout, state.color, counts_fit);
}

/// Dims a cell that is about to die, or outlines one that is about to be born.
fn draw_change(layout: &Layout, area: Rect, alive: bool) {
    fill(area, if alive { BLACK.with_alpha(0.6) } else { SKYBLUE });
    let line = layout.snap(area.w / 12.0).max(layout.pixel);
    if !alive && area.w > 2.5 * line {
        fill(inset(area, line), BLACK);
    }
}

/// Draws the legend above the board. The text leaves spaces for the two sample cells.
fn draw_legend(layout: &Layout, cell_color: Color, with_counts: bool) {
    let counts = if with_counts { "   0-8 live neighbours" } else { "" };
    let text = format!("  will be born     will die{counts}");
    let centre = vec2(layout.board.center().x, layout.board.y - 10.0);
    draw_label(layout, &text, centre, f32::INFINITY, LIGHTGRAY);
    for (column, alive) in [(0.0, false), (17.0, true)] {
        let x = centre.x + (column - text.len() as f32 / 2.0) * CHARACTER_WIDTH;
        let sample = Rect::new(layout.snap(x), layout.snap(centre.y - 5.0), 9.0, 9.0);
        fill(sample, cell_color);
        draw_change(layout, sample, alive);
    }
}

// ---- Resting ------------------------------------------------------------------------------------

impl Input {
    /// Keeps a still scene from using the processor. In a browser, frames stop until the next
    /// event. On X11 that would leave an uncovered window blank, so natively we nap instead.
    async fn rest_if_idle(&mut self, app: &App) {
        if app.is_moving() || self.pressed.is_some() {
            self.quiet_time = 0.0;
            miniquad::window::schedule_update();
        } else if !WEB && self.quiet_time > 0.5 {
            self.nap_until_woken(app).await;
        }
    }

    /// Shows a still picture between naps. It costs less than a busy board, so naps stay short.
    async fn nap_until_woken(&mut self, app: &App) {
        next_frame().await; // to draw the board twice in one frame would take twice the memory
        let (picture, dest_size) = (render_to_texture(app, self), Some(self.layout.window));
        loop {
            let style = DrawTextureParams { dest_size, flip_y: true, ..Default::default() };
            draw_texture_ex(&picture, 0.0, 0.0, WHITE, style);
            self.read_events();
            if self.quiet_time == 0.0 || !self.actions.is_empty() {
                return;
            }
            // A frame's time includes its nap, so this settles at sleeping 94% of the time.
            std::thread::sleep(Duration::from_secs_f32(0.94 * get_frame_time().clamp(0.0, 0.5)));
            next_frame().await;
        }
    }
}

/// A picture of the whole window, upside down. (`get_screen_data` is black on OpenGL ES.)
fn render_to_texture(app: &App, input: &Input) -> Texture2D {
    let Layout { window, pixel, .. } = input.layout;
    let size = (window / pixel).round().as_uvec2().max(UVec2::ONE);
    let target = render_target(size.x, size.y);
    let camera = Camera2D::from_display_rect(Rect::new(0.0, 0.0, window.x, window.y));
    set_camera(&Camera2D { render_target: Some(target.clone()), ..camera });
    render(&app.state, &input.layout);
    render_controls(app, input);
    set_default_camera();
    // Translucent shapes leave translucent pixels, which would be dimmed a second time.
    let mut image = target.texture.get_texture_data();
    image.get_image_data_mut().iter_mut().for_each(|[.., alpha]| *alpha = u8::MAX);
    Texture2D::from_image(&image)
}

// ==== Part three: patterns in and out ============================================================

use miniquad::window::{clipboard_get, clipboard_set};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read, Write};
use std::num::IntErrorKind;

// ---- Patterns -----------------------------------------------------------------------------------

const BUILT_INS: [(&str, &str); 6] = [
    ("gun", GUN),
    ("glider", ".O.\n..O\nOOO"),
    ("pulsar", PULSAR),
    ("lwss", ".O..O\nO....\nO...O\nOOOO."),
    ("r-pentomino", ".OO\nOO.\n.O."),
    ("acorn", ".O.....\n...O...\nOO..OOO"),
];

/// Bill Gosper's glider gun.
const GUN: &str = "
    ........................O...........
    ......................O.O...........
    ............OO......OO............OO
    ...........O...O....OO............OO
    OO........O.....O...OO..............
    OO........O...O.OO....O.O...........
    ..........O.....O.......O...........
    ...........O...O....................
    ............OO......................";

const PULSAR: &str = "
    ..OOO...OOO..
    .............
    O....O.O....O
    O....O.O....O
    O....O.O....O
    ..OOO...OOO..
    .............
    ..OOO...OOO..
    O....O.O....O
    O....O.O....O
    O....O.O....O
    .............
    ..OOO...OOO..";

/// The free cells that we like to leave on each side of a pattern.
const MARGIN: i64 = 10;

/// What a pattern file says. Points count from the top left of the file's own rectangle.
#[derive(Default)]
struct Pattern {
    cells: Vec<Point>,
    /// The box around the live cells: its first corner, and just past its last.
    bounds: Option<(Point, Point)>,
    /// The width and height that the header claims.
    header: Point,
    /// Where Golly had the rectangle, from the middle of its grid.
    position: Option<Point>,
    grid: Option<(usize, Edges)>,
    generation: u64,
}

impl Pattern {
    /// Adds `count` live cells, from `start` rightwards.
    fn add(&mut self, start: Point, count: i64) {
        let end = start + Point::new(count, 1);
        let (low, high) = self.bounds.unwrap_or((start, end));
        self.bounds = Some((low.min(start), high.max(end)));
        // What no board can hold is only measured, so a huge count costs no time or memory.
        if self.extent().max_element() <= LARGEST as i64 {
            self.cells.extend((0..count).map(|x| start + Point::new(x, 0)));
        }
    }

    /// The width and height of the live cells.
    fn extent(&self) -> Point {
        self.bounds.map_or(Point::ZERO, |(low, high)| high - low)
    }

    /// Where the rectangle's corner goes: where Golly would put it, unless that brings live cells
    /// within `margin` of the edge. Then the live cells themselves are centred.
    fn corner(&self, size: i64, margin: i64) -> Point {
        let (low, high) = self.bounds.unwrap_or_default();
        let centred = size / 2 - low - self.extent() / 2;
        let has_header = self.header.min_element() > 0;
        let from_middle = match self.grid {
            // With no size that it can use, Golly starts at the corner of the grid.
            Some((grid, _)) if !has_header || self.header.max_element() > grid as i64 => {
                self.position.unwrap_or(-Point::splat(grid as i64) / 2)
            }
            Some(_) => self.position.unwrap_or(-self.header / 2),
            None if has_header => -self.header / 2,
            None => return centred,
        };
        let corner = size / 2 + from_middle;
        let free = (corner + low).min(size - corner - high).min_element();
        if free >= margin { corner } else { centred }
    }
}

impl App {
    /// Puts a file's pattern on a cleared board: of the given size, or else of one that suits it.
    /// After an error, nothing has changed.
    fn load(&mut self, file: &[u8], size: Option<usize>) -> Result<(), String> {
        let pattern = read_pattern(file)?;
        let Point { x: width, y: height } = pattern.extent();
        let needed = width.max(height);
        let current = self.state.board.size();
        let roomy = SIZES.into_iter().find(|&n| n >= current && n as i64 >= needed + 2 * MARGIN);
        let (size, margin) = match (size.or(pattern.grid.map(|(size, _)| size)), roomy) {
            (Some(size), _) => (size, 0),
            (None, Some(size)) => (size, MARGIN),
            (None, None) => (LARGEST, 0),
        };
        if needed > size as i64 {
            let which = if size == LARGEST { "largest" } else { "chosen" };
            let board = format!("the {which} board is {size} x {size}");
            return Err(format!("too large: it is {width} x {height}, and {board}"));
        }

        self.clear(size);
        self.state.generation = pattern.generation;
        self.state.edges = pattern.grid.map_or(self.state.edges, |(_, edges)| edges);
        let corner = pattern.corner(size as i64, margin);
        for point in pattern.cells {
            *cell_at(&mut *self.state.board, corner + point).expect("the pattern fits") = true;
        }
        Ok(())
    }

    fn load_or_report(&mut self, file: &[u8]) {
        if let Err(message) = self.load(file, None) {
            self.message = message;
        }
    }
}

// ---- Reading ------------------------------------------------------------------------------------

/// What pattern files call `rule`.
const RULE_NAME: &str = "B3/S23";
const OTHER_RULE_NAMES: [&str; 8] =
    ["b3/s23", "b3s23", "s23/b3", "s23b3", "23/3", "life", "lifehistory", "b3/s23history"];
const LONGEST_FILE: usize = 4 << 20;
/// How other formats begin, and their names.
const OTHER_FORMATS: [(&str, &str); 4] = [
    ("#Life 1.05", "Life 1.05"),
    ("#Life 1.06", "Life 1.06"),
    ("[M2]", "macrocell"),
    ("#MCell", "MCell"),
];
const ALIVE_IN_PICTURES: &str = "OoXx*";
const DEAD_IN_PICTURES: &str = ".-";

/// A line of a file, and its number.
type Line<'a> = (&'a str, usize);

/// Reads RLE or a picture, whichever the file turns out to be.
fn read_pattern(file: &[u8]) -> Result<Pattern, String> {
    if file.len() > LONGEST_FILE {
        return Err("too large: the input is over 4 MiB".into());
    }
    let text = decode(file);
    for (mark, format) in OTHER_FORMATS {
        if text.trim_start().starts_with(mark) {
            return Err(format!("{format} is not supported, only RLE, .cells and X/- pictures"));
        }
    }
    // A line ends in LF, CR LF or a lone CR.
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let mut lines = lines.map(str::trim_end).zip(1..).peekable();
    let mut pattern = Pattern::default();
    let is_comment = |line: &str| line.is_empty() || line.trim_start().starts_with(['#', '!']);
    while let Some((comment, _)) = lines.next_if(|(line, _)| is_comment(line)) {
        pattern.read_comment(comment)?;
    }

    let &(first, _) = lines.peek().ok_or("there is no pattern in it")?;
    // RLE has a header, or at least a `$` or `!` and a first line that is no row of a picture.
    let drawn = |c: char| ALIVE_IN_PICTURES.contains(c) || DEAD_IN_PICTURES.contains(c);
    let has_rle_marks =
        lines.clone().any(|(line, _)| !is_comment(line) && line.contains(['$', '!']));
    if first.contains('=') || (has_rle_marks && !first.trim_start().chars().all(drawn)) {
        pattern.read_rle(lines)?;
    } else {
        pattern.read_picture(first, lines)?;
    }
    Ok(pattern)
}

/// A file as text. Windows tools may write UTF-16, or start with a byte-order mark.
fn decode(file: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = file.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match file {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(file).into(),
    };
    text.replace('\u{feff}', "")
}

impl Pattern {
    /// Most comments are for people, but a few name the rule, position or generation.
    fn read_comment(&mut self, comment: &str) -> Result<(), String> {
        let words: Vec<&str> = comment.split_whitespace().take(5).collect();
        match words[..] {
            ["#r", rule, ..] => self.read_rule(rule)?,
            ["#C", "generation", number, "population", _] => {
                self.generation = number.trim_end_matches(',').parse().unwrap_or(0);
            }
            ["#CXRLE", ..] => {
                let field = |name: &str| words.iter().find_map(|word| word.strip_prefix(name));
                self.generation = field("Gen=").and_then(|text| text.parse().ok()).unwrap_or(0);
                self.position = field("Pos=").and_then(read_pair);
            }
            _ => {}
        }
        Ok(())
    }

    /// Accepts our rule, on any of our grids: `B3/S23:T100,100`, for example.
    fn read_rule(&mut self, text: &str) -> Result<(), String> {
        let (rule, grid) = text.split_once(':').unwrap_or((text.trim_end_matches(','), ""));
        if rule != RULE_NAME && !OTHER_RULE_NAMES.contains(&rule.to_lowercase().as_str()) {
            return Err(format!("the rule {} is not supported, only {RULE_NAME}", excerpt(rule)));
        }
        let (letter, sides) = grid.split_at_checked(1).unwrap_or((grid, ""));
        let edges = match letter {
            "" => return Ok(()),
            "P" | "p" => Some(Edges::Dead),
            "T" | "t" => Some(Edges::Wrap),
            _ => None,
        };
        let size =
            SIZES.into_iter().find(|n| sides == format!("{n},{n}") || sides == n.to_string());
        let name = excerpt(grid);
        let bad = format!("the grid {name} is not supported, only P or T squares of {SIZES:?}");
        self.grid = Some(size.zip(edges).ok_or(bad)?);
        Ok(())
    }

    /// Reads the fields of `x = 3, y = 3, rule = B3/S23`, and returns what follows them.
    fn read_header<'a>(&mut self, (mut rest, number): Line<'a>) -> Result<&'a str, String> {
        while let Some((name, after)) = rest.split_once('=') {
            let name = name.trim_matches(|c: char| c == ',' || c.is_whitespace()).to_lowercase();
            let after = after.trim_start();
            // A rule may have a comma in it; a number may not.
            let ends = |c: char| c.is_whitespace() || (c == ',' && name != "rule");
            let (value, after) = after.split_at(after.find(ends).unwrap_or(after.len()));
            // The size decides only where the pattern goes, so an absurd one is no error.
            let length = || match value.parse::<u32>() {
                Ok(length) => Ok(length.into()),
                Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(u32::MAX.into()),
                Err(_) => Err(format!("line {number}: {name} = {} is not a size", excerpt(value))),
            };
            match name.as_str() {
                "x" => self.header.x = length()?,
                "y" => self.header.y = length()?,
                "rule" => self.read_rule(value)?,
                _ => break,
            }
            rest = after.strip_prefix(',').unwrap_or(after);
        }
        Ok(rest)
    }

    /// Reads run-length encoding, in which `3o2b$` is 3 live cells, 2 dead, and a new row.
    fn read_rle<'a>(&mut self, lines: impl Iterator<Item = Line<'a>>) -> Result<(), String> {
        let (mut cursor, mut count, mut begun) = (Point::ZERO, 0_u32, false);
        for (line, number) in lines {
            if line.trim_start().starts_with('#') {
                self.read_comment(line)?;
                continue;
            }
            let body = if begun { line } else { self.read_header((line, number))? };
            for symbol in body.chars().filter(|c| !c.is_whitespace()) {
                begun = true;
                if let Some(digit) = symbol.to_digit(10) {
                    let longer = count.checked_mul(10).and_then(|tens| tens.checked_add(digit));
                    count = longer.ok_or_else(|| format!("line {number}: a count is too large"))?;
                    continue;
                }
                let run = i64::from(std::mem::take(&mut count).max(1)); // no count means 1
                // The capitals A to E are LifeHistory's states, of which the odd ones are alive.
                match symbol {
                    'b' | 'B' | '.' | 'D' => cursor.x += run,
                    'o' | 'O' | 'x' | 'y' | 'A' | 'C' | 'E' => {
                        self.add(cursor, run);
                        cursor.x += run;
                    }
                    '$' => cursor = Point::new(0, cursor.y + run),
                    '!' => return Ok(()),
                    _ => return Err(self.stray(symbol, number)),
                }
            }
        }
        match (begun, count) {
            (false, _) => Err("there is no pattern in it, only a header".into()),
            (true, 0) => Ok(()),
            (true, _) => Err(format!("it is cut short: the last count, {count}, counts nothing")),
        }
    }

    /// Reads a picture with one character for each cell. Its rows may be indented, all alike.
    fn read_picture<'a>(
        &mut self,
        first: &str,
        lines: impl Iterator<Item = Line<'a>>,
    ) -> Result<(), String> {
        let indent = &first[..first.len() - first.trim_start().len()];
        let rows = lines.filter(|(line, _)| !line.trim_start().starts_with('!'));
        for ((line, number), y) in rows.zip(0..).filter(|((line, _), _)| !line.is_empty()) {
            let uneven = || format!("line {number} is indented less than the first row");
            for (symbol, x) in line.strip_prefix(indent).ok_or_else(uneven)?.chars().zip(0..) {
                if ALIVE_IN_PICTURES.contains(symbol) {
                    self.add(Point::new(x, y), 1);
                } else if !DEAD_IN_PICTURES.contains(symbol) {
                    return Err(self.stray(symbol, number));
                }
            }
        }
        Ok(())
    }

    /// The complaint about a character. If nothing made sense before it, this is no pattern at all.
    fn stray(&self, symbol: char, line: usize) -> String {
        let problem = format!("unexpected character '{}' on line {line}", symbol.escape_default());
        let made_sense = self.bounds.is_some() || self.header != Point::ZERO;
        if made_sense { problem } else { format!("not a pattern: {problem}") }
    }
}

/// Reads `-3,4`.
fn read_pair(text: &str) -> Option<Point> {
    let (x, y) = text.split_once(',')?;
    Some(ivec2(x.parse().ok()?, y.parse().ok()?).into())
}

/// Someone's text, made short and plain enough to quote in a one-line message.
fn excerpt(text: &str) -> String {
    let plain: String = text.escape_default().take(25).collect();
    if plain.len() > 24 { format!("{}...", &plain[..21]) } else { plain }
}

// ---- Writing ------------------------------------------------------------------------------------

/// The whole board as RLE. The header has its size and edges, so the run can go on exactly.
pub fn write_rle(state: &State) -> String {
    let State { board, edges, generation, .. } = state;
    let (size, grid) = (board.size(), if *edges == Edges::Wrap { 'T' } else { 'P' });
    let mut symbols = String::new();
    for row in board.cells().chunks(size) {
        let row: String = row.iter().map(|&alive| if alive { 'o' } else { 'b' }).collect();
        symbols += row.trim_end_matches('b');
        symbols += "$";
    }
    let symbols: Vec<char> = symbols.trim_end_matches('$').chars().chain(['!']).collect();

    let mut text = format!("#C generation {generation}, population {}\n", board.population());
    text += &format!("x = {size}, y = {size}, rule = {RULE_NAME}:{grid}{size},{size}\n");
    let mut line_start = text.len();
    for run in symbols.chunk_by(|a, b| a == b) {
        let count = if run.len() > 1 { run.len().to_string() } else { String::new() };
        if text.len() - line_start + count.len() >= 70 {
            text += "\n";
            line_start = text.len();
        }
        text += &count;
        text.push(run[0]);
    }
    text + "\n"
}

// ---- Files, the clipboard and the web page ------------------------------------------------------

/// Writes a new file, or has the browser download one, and says how it went.
fn save(rle: &str) -> String {
    if WEB {
        tell_page("save", rle);
        return "downloading conway.rle".into();
    }
    let mut number = 1;
    loop {
        let name = format!("conway-{number}.rle");
        match File::create_new(&name).and_then(|mut file| file.write_all(rle.as_bytes())) {
            Ok(()) => return format!("saved {name}"),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            Err(error) => return format!("cannot save {name}: {error}"),
        }
    }
}

fn copy(rle: &str) -> String {
    if WEB {
        tell_page("copy", rle)
    } else {
        clipboard_set(rle)
    }
    "copied the board as RLE".into()
}

/// Calling JavaScript directly takes `unsafe`, so index.html listens in on the clipboard instead.
fn tell_page(request: &str, text: &str) {
    clipboard_set(&format!("{request} {text}"));
}

/// The other way, index.html drops made-up files on us: `query` at the start, then any number of
/// `pattern` and `error`.
fn receive(file: DroppedFile) -> Action {
    let bytes = file.bytes.unwrap_or_default();
    if WEB && file.path == Some("error".into()) {
        Action::Report(decode(&bytes))
    } else {
        Action::Load(bytes)
    }
}

/// The contents of a file, or of standard input for `-`. It stops just past the longest we accept.
fn read_file(path: &OsStr) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(LONGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

// ---- Options ------------------------------------------------------------------------------------

const USAGE: &str = "\
Usage: conway [PATTERN] [OPTIONS]

PATTERN is a built-in's name, a file (RLE, .cells or an X/- picture), or - for
standard input. Without one, the board is random.

Options:
  --size 25|50|100|200|500  cells along a side (100, or what a pattern needs)
  --wrap                    join opposite edges
  --density PERCENT         live cells on a random board (50)
  --seed N                  which random board (a new one each time)
  --speed N                 generations a second, from 1 to 1000 (13.3)
  --paused                  start paused
  --no-grid                 no gaps between cells
  --color red|green|RRGGBB  the colour of live cells (red)
  --steps N                 open no window: run N generations and print RLE
  --help, --version";

/// The options that a link may use: those that take a value, and those that need none.
const SETTINGS: [&str; 5] = ["--size", "--density", "--seed", "--speed", "--color"];
const SWITCHES: [&str; 3] = ["--wrap", "--paused", "--no-grid"];

#[derive(Default)]
pub struct Options {
    pattern: Option<OsString>,
    size: Option<usize>,
    edges: Option<Edges>,
    density: Option<f64>,
    seed: Option<u64>,
    speed: Option<f32>,
    paused: bool,
    no_grid: bool,
    color: Option<Color>,
    steps: Option<u64>,
}

impl Options {
    /// Reads a command line, such as `gun --size 200 --wrap`.
    pub fn from_arguments(arguments: Vec<OsString>) -> Result<Self, String> {
        let mut options = Self::default();
        let mut arguments = arguments.into_iter();
        while let Some(argument) = arguments.next() {
            let text = argument.to_string_lossy().into_owned();
            if text == "-" || !text.starts_with('-') {
                if options.pattern.replace(argument).is_some() {
                    return Err(format!("one pattern at a time: '{}' is a second", excerpt(&text)));
                }
            } else if let Some((option, value)) = text.split_once('=') {
                options.set(option, value)?;
            } else if SWITCHES.contains(&text.as_str()) {
                options.set(&text, "")?;
            } else {
                options.set(&text, &arguments.next().unwrap_or_default().to_string_lossy())?;
            }
        }
        Ok(options)
    }

    /// Reads the query of a link, such as `pattern=gun&size=200&wrap`, skipping unknown keys.
    fn from_query(query: &str) -> Result<Self, String> {
        let mut options = Self::default();
        for pair in query.split('&') {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            let option = format!("--{name}");
            if name == "pattern" {
                options.pattern = Some(url_decode(value).into());
            } else if SETTINGS.iter().chain(&SWITCHES).any(|known| *known == option) {
                options.set(&option, &url_decode(value))?;
            }
        }
        Ok(options)
    }

    fn set(&mut self, option: &str, value: &str) -> Result<(), String> {
        let bad = |wanted: &str| format!("{option} must be {wanted}, not '{}'", excerpt(value));
        let whole = || value.parse().map_err(|_| bad("a whole number from 0 to 2^64 - 1"));
        let between = |low: f64, high: f64| {
            let number = value.parse().ok().filter(|number| (low..=high).contains(number));
            number.ok_or_else(|| bad(&format!("a number from {low} to {high}")))
        };
        let switch = || match value {
            "" | "1" | "true" => Ok(true),
            "0" | "false" => Ok(false),
            _ => Err(bad("true or false")),
        };
        match option {
            "--size" => {
                let size = value.parse().ok().filter(|size| SIZES.contains(size));
                self.size = Some(size.ok_or_else(|| bad(&format!("one of {SIZES:?}")))?);
            }
            "--wrap" => self.edges = Some(if switch()? { Edges::Wrap } else { Edges::Dead }),
            "--density" => self.density = Some(between(0.0, 100.0)?),
            "--seed" => self.seed = Some(whole()?),
            "--speed" => self.speed = Some(between(1.0, 1000.0)? as f32),
            "--paused" => self.paused = switch()?,
            "--no-grid" => self.no_grid = switch()?,
            "--color" => self.color = Some(read_color(value).ok_or(bad("red, green or RRGGBB"))?),
            "--steps" => self.steps = Some(whole()?),
            _ => return Err(format!("unknown option '{}'", excerpt(option))),
        }
        Ok(())
    }
}

fn read_color(text: &str) -> Option<Color> {
    match text {
        "red" => Some(RED),
        "green" => Some(Color::from_hex(0x90ee90)),
        _ => read_hex(text, 6).map(Color::from_hex),
    }
}

/// Reads exactly so many hexadecimal digits.
fn read_hex(text: &str, digits: usize) -> Option<u32> {
    u32::from_str_radix(text, 16).ok().filter(|_| text.len() == digits && !text.starts_with('+'))
}

/// Undoes URL encoding, in which `+` is a space and `%24` is the byte 0x24.
fn url_decode(text: &str) -> String {
    let text = text.replace('+', " ");
    let mut pieces = text.split('%');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.get(..2).and_then(|digits| read_hex(digits, 2)) {
            Some(byte) => bytes.extend([byte as u8].into_iter().chain(piece.bytes().skip(2))),
            None => bytes.extend(format!("%{piece}").bytes()),
        }
    }
    decode(&bytes)
}

// ---- Starting -----------------------------------------------------------------------------------

impl App {
    /// The app that the options ask for, with the file's pattern or else a random board.
    pub fn new(options: &Options, file: Option<&[u8]>, clock_seed: u64) -> Result<Self, String> {
        let mut app = Self {
            density: options.density.unwrap_or(50.0),
            next_seed: options.seed.unwrap_or(clock_seed),
            ..Self::default()
        };
        app.state.board = empty_board(options.size.unwrap_or(app.state.board.size()));
        match file {
            Some(file) => app.load(file, options.size)?,
            None => app.refill(app.density),
        }
        app.state.edges = options.edges.unwrap_or(app.state.edges);
        app.state.color = options.color.unwrap_or(app.state.color);
        app.state.gaps = !options.no_grid;
        app.set_speed(options.speed);
        app.history.clear(); // undo goes back to the launch, and no further
        if !options.paused {
            app.run_or_pause();
        }
        Ok(app)
    }

    /// The app that a link asks for. A bad link gets a random board and a message.
    pub fn from_link(query: &str, clock_seed: u64) -> Self {
        let app = Options::from_query(query).and_then(|options| {
            let text = options.pattern.as_deref();
            let file = text.map(|text| built_in(text).unwrap_or(text.as_encoded_bytes()));
            Self::new(&options, file, clock_seed)
        });
        app.unwrap_or_else(|message| Self { message, ..Self::from_link("", clock_seed) })
    }
}

fn built_in(name: &OsStr) -> Option<&'static [u8]> {
    BUILT_INS.iter().find(|(known, _)| name == *known).map(|(_, picture)| picture.as_bytes())
}

/// The time in microseconds. (`SystemTime` does not work in a browser.)
fn clock_seed() -> u64 {
    (miniquad::date::now() * 1e6) as u64
}

/// Opens the window and runs the app that `launch` makes there.
fn open_window(launch: impl FnOnce() -> App + 'static) {
    let mut window = macroquad::conf::Conf::from(Conf {
        window_title: TITLE.into(),
        window_width: 1080,
        window_height: 720,
        high_dpi: true,
        ..Conf::default()
    });
    window.miniquad_conf.platform.blocking_event_loop = WEB; // see `rest_if_idle`
    // A batch holds 4 vertices and 6 indices a rectangle. Sized to match, it wastes no memory.
    (window.draw_call_vertex_capacity, window.draw_call_index_capacity) = (4000, 6000);
    // miniquad reports a missing display or library by panicking, so catch that until we are up.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {
        fail(1, "cannot open a window: it needs a display with OpenGL (--steps N needs neither)")
    }));
    macroquad::Window::from_config(window, async {
        std::panic::set_hook(usual_hook);
        prepare_font();
        run(launch()).await;
    });
}

fn help() -> String {
    let names = BUILT_INS.map(|(name, _)| name).join(", ");
    let keys =
        CONTROLS.map(|(_, name, keys)| format!("  {name:<11}{}\n", keys.join(", "))).concat();
    format!("{TITLE}\n\n{USAGE}\n\nBuilt-ins: {names}\n\nKeys (drag on the board to draw):\n{keys}")
}

/// Like `print!`, but a reader that stops early, such as `head`, is no reason to panic.
fn print(text: &str) -> Result<(), String> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write: {error}"))
        }
        _ => Ok(()),
    }
}

fn fail(exit_code: i32, message: &str) -> ! {
    let _ = writeln!(io::stderr(), "conway: {message}"); // if this fails too, nobody is listening
    std::process::exit(exit_code)
}

fn run_command(arguments: Vec<OsString>) -> Result<(), String> {
    if arguments.contains(&"--help".into()) {
        return print(&help());
    } else if arguments.contains(&"--version".into()) {
        return print(concat!("conway ", env!("CARGO_PKG_VERSION"), "\n"));
    }
    let options = Options::from_arguments(arguments)
        .unwrap_or_else(|message| fail(2, &format!("{message} (see conway --help)")));
    let file = options.pattern.as_deref().map(|name| match built_in(name) {
        Some(picture) => Ok(picture.to_vec()),
        None => read_file(name).map_err(|error| format!("cannot read {name:?}: {error}")),
    });
    let mut app = App::new(&options, file.transpose()?.as_deref(), clock_seed())?;
    if let Some(steps) = options.steps {
        (0..steps).for_each(|_| app.state.step());
        return print(&write_rle(&app.state));
    }
    open_window(|| app);
    Ok(())
}

pub fn start() {
    if WEB {
        open_window(|| {
            let query = get_dropped_files().pop().and_then(|file| file.bytes).unwrap_or_default();
            App::from_link(&decode(&query), clock_seed())
        });
    } else if let Err(message) = run_command(std::env::args_os().skip(1).collect()) {
        fail(1, &message);
    }
}
