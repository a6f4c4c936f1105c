//! Conway's Game of Life, whole, in one file. `cargo run` starts it.
//! `docs/tour.md` walks through this file, and has exercises.
//!
//! A *board* is a square of *cells*, each alive or dead. A cell's *neighbours* are the eight cells
//! around it. In one *step*, every cell follows the same *rule*, giving the next *generation*.

// `RngExt` and `SeedableRng` are *traits*: sets of methods, which work only where the trait is
// imported. Their names do not come up again, but they give us `random_bool` and `seed_from_u64`.
use ::rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus}; // `::`, as macroquad has a `rand` too
use macroquad::prelude::*;

// `pub` lets another file use a name. Here that file is `tests/checks.rs`.
pub const SIZE: usize = 1000; // cells along each side of the board
pub const STEP_TIME: f32 = 0.075; // seconds between generations: never 0.0, which would hang
pub const LONGEST_FRAME: f32 = 0.1; // the most seconds that one frame counts for
const DENSITY: f64 = 0.5; // the chance that a cell starts out alive, from 0.0 to 1.0
const BOARD_SHARE: f32 = 0.8; // how much of the window's smaller dimension the board takes
const CELL_COLOR: Color = RED;
const PICTURE: &str = "
.O.
..O
OOO";

/// Will a cell be alive? It survives with 2 or 3 live neighbours, and is born with 3.
pub fn rule(alive: bool, neighbours: u8) -> bool {
    (neighbours == 3) | (alive & (neighbours == 2))
}

/// A board of `N` rows of `N` cells, indexed `[y][x]`. `N` is a *const generic*: a number that is
/// part of the type, so the compiler knows the length of every array.
pub struct Conway<const N: usize> {
    /// A `Box` keeps its array on the heap. A large one would overflow the stack.
    pub cells: Box<[[bool; N]; N]>,
    /// A step writes here, so that every cell sees its neighbours as they were before it.
    pub next: Box<[[bool; N]; N]>,
}

impl<const N: usize> Conway<N> {
    /// A board of dead cells.
    pub fn empty() -> Self {
        // `Box::new` would build the array on the stack first. A `Vec` starts out on the heap.
        // `try_into` turns it into the type that the fields ask for, a `Box<[[bool; N]; N]>`.
        // That would fail if the `Vec` had another number of rows, and then `expect` would panic.
        let cells = vec![[false; N]; N].try_into().expect("there are N rows");
        let next = vec![[false; N]; N].try_into().expect("there are N rows");
        Self { cells, next }
    }

    /// Fills the board by chance. The same seed always gives the same board.
    pub fn randomize(&mut self, seed: u64, density: f64) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        for y in 0..N {
            for x in 0..N {
                self.cells[y][x] = random.random_bool(density);
            }
        }
    }

    /// Is this cell alive? `x` and `y` may be beyond the edge, where the opposite side begins.
    /// They are `i32` because the cell left of column 0 is at -1, which a `usize` cannot hold.
    #[cfg(test)]
    pub fn is_alive(&self, x: i32, y: i32) -> bool {
        self.cells[y.rem_euclid(N as i32) as usize][x.rem_euclid(N as i32) as usize]
    }

    /// How many of the eight cells around this one are alive.
    #[cfg(test)]
    pub fn live_neighbours(&self, x: usize, y: usize) -> u8 {
        #[rustfmt::skip] // keeps `cargo fmt` from putting these on one line
        let offsets = [
            (-1, -1), (0, -1), (1, -1),
            (-1,  0),          (1,  0),
            (-1,  1), (0,  1), (1,  1),
        ];
        let mut count = 0;
        for (dx, dy) in offsets {
            if self.is_alive(x as i32 + dx, y as i32 + dy) {
                count += 1;
            }
        }
        count
    }

    /// Moves on one generation, in the way that is easiest to trust.
    #[cfg(test)]
    fn plain_step(&mut self) {
        for y in 0..N {
            for x in 0..N {
                self.next[y][x] = rule(self.cells[y][x], self.live_neighbours(x, y));
            }
        }
        // The boxes trade pointers, so no cell is copied. The old generation is now scrap paper.
        std::mem::swap(&mut self.cells, &mut self.next);
    }
}

/// All that the program remembers from one frame to the next.
pub struct State {
    pub board: Conway<SIZE>,
    paused: bool,
    elapsed: f32, // seconds that have passed but are not yet spent on a step
}

impl State {
    /// Clears the board, and puts the picture in its top left corner.
    fn show_picture(&mut self) {
        self.board = Conway::empty();
        for (y, row) in PICTURE.lines().enumerate() {
            for (x, character) in row.chars().enumerate() {
                self.board.cells[y][x] = character == 'O';
            }
        }
    }

    /// Brings a cell to life, if the board has one there.
    fn paint(&mut self, column: f32, row: f32) {
        let size = SIZE as f32;
        if column >= 0.0 && column < size && row >= 0.0 && row < size {
            self.board.cells[row as usize][column as usize] = true;
        }
    }

    pub fn new(seed: u64) -> Self {
        let mut board = Conway::empty();
        board.randomize(seed, DENSITY);
        Self { board, paused: false, elapsed: 0.0 }
    }

    /// Adds a frame's time, in seconds, takes the steps that are now due, and says how many.
    pub fn update(&mut self, frame_time: f32) -> u32 {
        if self.paused {
            return 0;
        }
        let mut steps = 0;
        // Without the limit, a stall (a hidden browser tab, say) would end in a burst of steps.
        self.elapsed += frame_time.min(LONGEST_FRAME);
        while self.elapsed >= STEP_TIME {
            self.elapsed -= STEP_TIME; // not `= 0.0`: losing the rest ties the pace to the monitor
            self.board.step();
            steps += 1;
        }
        steps
    }

    /// Draws the board in the middle of the window, whatever size that is now.
    fn render(&self) {
        let side = board_side();
        clear_background(DARKGRAY);
        let (board_left, _) = cell_span(0, side, screen_width());
        let (board_top, _) = cell_span(0, side, screen_height());
        let dots = ((side * screen_dpi_scale()).round() as usize).clamp(1, SIZE);
        let colors = picture(&self.board, dots);
        let texture = Texture2D::from_rgba8(dots as u16, dots as u16, colors.as_flattened());
        texture.set_filter(FilterMode::Nearest); // sharp dots, not blurred ones
        let size = DrawTextureParams { dest_size: Some(vec2(side, side)), ..Default::default() };
        draw_texture_ex(&texture, board_left, board_top, WHITE, size);
    }
}

/// Where column or row `index` starts and how thick it is, on a board that is `side` long in the
/// middle of the window. Rounding to the screen's own pixels keeps the gaps even.
fn cell_span(index: usize, side: f32, window_length: f32) -> (f32, f32) {
    let scale = screen_dpi_scale(); // real pixels for each of macroquad's: 2 on a sharp screen
    let board_pixels = (side * scale).round();
    let margin = ((window_length * scale - board_pixels) / 2.0).round();
    let cell_pixels = board_pixels / SIZE as f32;
    let start = (index as f32 * cell_pixels).round();
    let end = ((index + 1) as f32 * cell_pixels).round();
    let gap = if cell_pixels >= 3.0 { 1.0 } else { 0.0 }; // tiny cells have none to spare
    // A cell that is narrower than a pixel may round to none at all. It still has to show.
    let thickness = (end - start - gap).max(1.0);
    ((margin + start) / scale, thickness / scale)
}

fn board_side() -> f32 {
    screen_width().min(screen_height()) * BOARD_SHARE
}

fn window_config() -> Conf {
    Conf {
        window_title: "Conway's Game of Life".to_string(),
        window_width: 1080,
        window_height: 720,
        high_dpi: true,
        ..Conf::default()
    }
}

/// A new seed for each run: the time in microseconds. (`SystemTime` does not work in a browser.)
fn clock_seed() -> u64 {
    (macroquad::miniquad::date::now() * 1e6) as u64
}

#[macroquad::main(window_config)]
async fn main() {
    let mut state = State::new(clock_seed());
    let mut stopwatch = Stopwatch::default();
    loop {
        if is_key_pressed(KeyCode::Space) {
            state.paused = !state.paused;
        }
        if is_mouse_button_down(MouseButton::Left) || is_mouse_button_pressed(MouseButton::Left) {
            let (x, y) = mouse_position();
            let side = board_side();
            let left = (screen_width() - side) / 2.0;
            let top = (screen_height() - side) / 2.0;
            state.paint((x - left) / side * SIZE as f32, (y - top) / side * SIZE as f32);
        }
        if is_key_pressed(KeyCode::G) {
            state.show_picture();
        }
        let start = get_time();
        stopwatch.steps += state.update(get_frame_time());
        let updated = get_time();
        state.render();
        stopwatch.in_update += updated - start;
        stopwatch.in_render += get_time() - updated;
        stopwatch.end_frame();
        next_frame().await; // shows the picture, and waits until it is time for another
    }
}

#[test]
fn a_blinker_flips_and_flips_back() {
    let (none, one) = ([false; 5], [false, false, true, false, false]);
    let row = [none, none, [false, true, true, true, false], none, none];
    let mut board = Conway::<5>::empty();
    *board.cells = row;
    board.step();
    assert_eq!(*board.cells, [none, one, one, one, none]);
    board.step();
    assert_eq!(*board.cells, row);
}

#[test]
fn a_blinker_flips_across_the_edge() {
    let (none, one) = ([false; 5], [false, false, true, false, false]);
    let mut board = Conway::<5>::empty();
    board.cells[0] = [false, true, true, true, false];
    board.step();
    assert_eq!(*board.cells, [one, one, none, none, one]);
}

#[test]
fn time_passes_only_when_not_paused() {
    let mut state = State::new(1);
    let before = state.board.cells.clone();
    state.paused = true;
    state.update(STEP_TIME);
    assert!(state.board.cells == before);
    state.paused = false;
    state.update(STEP_TIME);
    assert!(state.board.cells != before);
}

#[test]
fn painting_works_on_the_board_and_does_nothing_beside_it() {
    let mut state = State { board: Conway::empty(), paused: true, elapsed: 0.0 };
    state.paint(-0.5, 2.5);
    state.paint(7.5, SIZE as f32);
    assert!(state.board.cells == Conway::empty().cells);
    state.paint(7.5, 2.5);
    assert!(state.board.cells[2][7]);
}

#[test]
#[ignore] // its numbers are for a `SIZE` of 100
fn the_glider_is_home_after_400_steps_and_no_sooner() {
    let mut state = State::new(1);
    state.show_picture();
    let start = state.board.cells.clone();
    for steps in 1..=400 {
        state.board.step();
        assert_eq!(state.board.cells == start, steps == 400);
    }
}

/// Adds up where the time goes. Times are in seconds.
#[derive(Default)]
struct Stopwatch {
    frames: u32,
    steps: u32,
    in_update: f64,
    in_render: f64,
    in_all: f64,
    /// What it found in the last whole second.
    text: String,
}

impl Stopwatch {
    fn end_frame(&mut self) {
        self.frames += 1;
        self.in_all += get_frame_time() as f64;
        if self.in_all >= 1.0 {
            let to_ms = 1000.0 / self.frames as f64; // from a total to milliseconds a frame
            let text = format!(
                "update {:.1}  render {:.1}  frame {:.1} ms  {:.0} gen/s",
                self.in_update * to_ms,
                self.in_render * to_ms,
                self.in_all * to_ms,
                self.steps as f64 / self.in_all,
            );
            *self = Self { text, ..Self::default() };
        }
        draw_text(&self.text, 8.0, 20.0, 16.0, WHITE);
    }
}

/// The board as `dots` rows of `dots` colours. A dot is lit if any of its cells is alive.
fn picture(board: &Conway<SIZE>, dots: usize) -> Vec<[u8; 4]> {
    let mut is_lit = vec![false; dots * dots];
    for y in 0..SIZE {
        let row_start = dot_of(y, dots) * dots;
        for x in 0..SIZE {
            is_lit[row_start + dot_of(x, dots)] |= board.cells[y][x];
        }
    }
    let (dead, alive) = (BLACK.into(), CELL_COLOR.into());
    let mut colors = Vec::new();
    for lit in is_lit {
        colors.push(if lit { alive } else { dead });
    }
    colors
}

/// The dot in which a column or a row ends. That is where the mouse finds it.
fn dot_of(index: usize, dots: usize) -> usize {
    ((index + 1) * dots - 1) / SIZE
}

#[test]
fn a_cell_that_is_painted_lights_the_dot_under_the_mouse() {
    let mut state = State::new(1);
    for dot in [0, 1, 2, 3, 100, 574, 575] {
        state.board = Conway::empty();
        state.paint(dot as f32 / 576.0 * SIZE as f32, 0.0);
        let mut expected: Vec<[u8; 4]> = vec![BLACK.into(); 576 * 576];
        expected[dot] = CELL_COLOR.into();
        assert!(picture(&state.board, 576) == expected, "dot {dot}");
    }
}

#[test]
fn the_fast_step_does_what_the_plain_one_does() {
    let (mut plain, mut fast) = (Conway::<50>::empty(), Conway::<50>::empty());
    plain.randomize(1, 0.5);
    fast.randomize(1, 0.5);
    for generation in 1..=100 {
        plain.plain_step();
        fast.step();
        assert!(fast.cells == plain.cells, "they differ at generation {generation}");
    }
}

impl<const N: usize> Conway<N> {
    /// Moves on one generation.
    pub fn step(&mut self) {
        let mut totals = vec![0; N + 2]; // column `x` is at `x + 1`
        for y in 0..N {
            let above = &self.cells[(y + N - 1) % N];
            let row = &self.cells[y];
            let below = &self.cells[(y + 1) % N];
            for x in 0..N {
                totals[x + 1] = above[x] as u8 + row[x] as u8 + below[x] as u8;
            }
            totals[0] = totals[N];
            totals[N + 1] = totals[1];
            for x in 0..N {
                let block = totals[x].wrapping_add(totals[x + 1]).wrapping_add(totals[x + 2]);
                self.next[y][x] = rule(row[x], block.wrapping_sub(row[x] as u8));
            }
        }
        std::mem::swap(&mut self.cells, &mut self.next);
    }
}
