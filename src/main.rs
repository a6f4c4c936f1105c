//! Conway's Game of Life.
//!
//! A *board* is a square of *cells*, each alive or dead. A cell's *neighbours* are the eight cells
//! around it. In one *step*, every cell follows the same *rule*, giving the next *generation*.

use ::rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus}; // `::`, as macroquad has a `rand` too
use macroquad::{miniquad, prelude::*};

const TITLE: &str = "Conway's Game of Life";
/// Generations a second: one every 0.075 s.
pub const DEFAULT_SPEED: f32 = 1.0 / 0.075;
/// The most time, in seconds, that one frame makes up for.
const LONGEST_FRAME: f32 = 0.1;
/// How much of the window's smaller dimension the board takes.
const BOARD_SHARE: f32 = 0.8;

// ==== Part one: the lesson =======================================================================

// ---- The rule and the board ---------------------------------------------------------------------

/// Is a cell alive in the next generation? It survives with 2 or 3 live neighbours, and is born
/// with 3.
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
    fn size(&self) -> usize;
    fn row(&self, y: usize) -> &[bool];
    /// Every cell, row after row.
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
        let (cells, next) = (&*self.cells, &mut *self.next);
        count_neighbours(cells, edges, |x, y, count| next[y][x] = rule(cells[y][x], count));
        std::mem::swap(&mut self.cells, &mut self.next);
    }

    fn size(&self) -> usize {
        N
    }

    fn row(&self, y: usize) -> &[bool] {
        &self.cells[y]
    }

    fn cells(&self) -> &[bool] {
        self.cells.as_flattened()
    }

    fn cells_mut(&mut self) -> &mut [bool] {
        self.cells.as_flattened_mut()
    }
}

/// Calls `visit(x, y, live_neighbours)` for every cell.
///
/// Looking at eight neighbours one by one is slow, as each needs a check for the edge. So we add
/// three rows into column totals, then three totals into a 3 x 3 block. These inner loops have no
/// `if`, which lets the compiler work on many cells at once.
fn count_neighbours<const N: usize>(
    cells: &Grid<N>,
    edges: Edges,
    mut visit: impl FnMut(usize, usize, u8),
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
            visit(x, y, block - u8::from(row[x])); // a cell is not its own neighbour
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
        // However small the window, a cell gets a pixel.
        let width = (edge(x + count) - edge(x)).max(self.pixel);
        let height = (edge(y + 1) - edge(y)).max(self.pixel);
        Rect::new(self.board.x + edge(x), self.board.y + edge(y), width, height)
    }

    /// In cells of under three pixels, a gap would leave too little to see.
    pub fn has_room_for_gaps(&self, size: usize) -> bool {
        self.board.w / size as f32 >= 3.0 * self.pixel
    }
}

/// Draws the cells, the gaps between them, the outline and the title.
fn render(state: &State, layout: &Layout) {
    let Layout { board, pixel, .. } = *layout;
    let size = state.board.size();
    clear_background(BLACK);
    for y in 0..size {
        // A run of live cells is one rectangle, which halves the work on a random board.
        let mut x = 0;
        for run in state.board.row(y).chunk_by(|a, b| a == b) {
            if run[0] {
                fill(layout.cells(size, x, y, run.len()), state.color);
            }
            x += run.len();
        }
    }
    if state.gaps && layout.has_room_for_gaps(size) {
        for index in 1..size {
            let cell = layout.cells(size, index, index, 1);
            draw_rectangle(cell.x - pixel, board.y, pixel, board.h, BLACK);
            draw_rectangle(board.x, cell.y - pixel, board.w, pixel, BLACK);
        }
    }
    draw_outline(layout, state.edges);

    let font_size = if board.w < 400.0 { 16 } else { 32 }; // the sizes at which the font is crisp
    let x = layout.snap(board.center().x - measure_text(TITLE, None, font_size, 1.0).width / 2.0);
    draw_text(TITLE, x, layout.snap(board.y - board.h / 16.0), font_size.into(), LIGHTGRAY);
}

/// Draws a faint line around the board: solid if the edges are dead, dashed if cells pass through.
fn draw_outline(layout: &Layout, edges: Edges) {
    let Layout { board, pixel, .. } = *layout;
    let (corner, side) = (board.point() - 2.0 * pixel, board.w + 4.0 * pixel);
    let pieces = if edges == Edges::Wrap { 65 } else { 1 };
    for piece in (0..pieces).step_by(2) {
        let length = side / pieces as f32;
        let along = corner + length * piece as f32;
        for across in [corner, corner + side - pixel] {
            draw_rectangle(along.x, across.y, length, pixel, DARKGRAY);
            draw_rectangle(across.x, along.y, pixel, length, DARKGRAY);
        }
    }
}

fn fill(area: Rect, color: Color) {
    draw_rectangle(area.x, area.y, area.w, area.h, color);
}

// ---- The frame loop -----------------------------------------------------------------------------

async fn run(mut state: State) {
    loop {
        let layout = Layout::new(vec2(screen_width(), screen_height()), screen_dpi_scale());
        state.update(get_frame_time());
        render(&state, &layout);
        next_frame().await;
    }
}

fn main() {
    let mut state = State::default();
    state.board.randomize((miniquad::date::now() * 1e6) as u64, 50.0);
    // miniquad reports a missing display or library by panicking.
    std::panic::set_hook(Box::new(|_| {
        eprintln!("conway: cannot open a window; it needs a display with OpenGL");
        std::process::exit(1);
    }));
    let window = Conf {
        window_title: TITLE.into(),
        window_width: 1080,
        window_height: 720,
        high_dpi: true,
        ..Conf::default()
    };
    macroquad::Window::from_config(window, async {
        drop(std::panic::take_hook());
        run(state).await;
    });
}
