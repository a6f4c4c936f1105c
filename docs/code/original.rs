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
pub const SIZE: usize = 100; // cells along each side of the board: many hundreds will be slow
pub const STEP_TIME: f32 = 0.075; // seconds between generations: 0.001 or more, as 0.0 would hang
pub const LONGEST_FRAME: f32 = 0.1; // the most seconds that one frame counts for
const DENSITY: f64 = 0.5; // the chance that a cell starts out alive, from 0.0 to 1.0
const BOARD_SHARE: f32 = 0.8; // how much of the window's smaller dimension the board takes
const CELL_COLOR: Color = RED;

/// Will a cell be alive? It survives with 2 or 3 live neighbours, and is born with 3.
pub fn rule(alive: bool, neighbours: u8) -> bool {
    if alive { neighbours == 2 || neighbours == 3 } else { neighbours == 3 }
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

    /// Is this cell alive? `x` and `y` may be beyond the edge, where everything is dead.
    /// They are `i32` because the cell left of column 0 is at -1, which a `usize` cannot hold.
    pub fn is_alive(&self, x: i32, y: i32) -> bool {
        x >= 0 && x < N as i32 && y >= 0 && y < N as i32 && self.cells[y as usize][x as usize]
    }

    /// How many of the eight cells around this one are alive.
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

    /// Moves on one generation.
    pub fn step(&mut self) {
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
    elapsed: f32, // seconds that have passed but are not yet spent on a step
}

impl State {
    pub fn new(seed: u64) -> Self {
        let mut board = Conway::empty();
        board.randomize(seed, DENSITY);
        Self { board, elapsed: 0.0 }
    }

    /// Adds a frame's time, in seconds, and takes the steps that are now due.
    pub fn update(&mut self, frame_time: f32) {
        // Without the limit, a stall (a hidden browser tab, say) would end in a burst of steps.
        self.elapsed += frame_time.min(LONGEST_FRAME);
        while self.elapsed >= STEP_TIME {
            self.elapsed -= STEP_TIME; // not `= 0.0`: losing the rest ties the pace to the monitor
            self.board.step();
        }
    }

    /// Draws a square for each live cell, in the middle of the window, whatever size that is now.
    fn render(&self) {
        let side = screen_width().min(screen_height()) * BOARD_SHARE;
        clear_background(BLACK);
        for y in 0..SIZE {
            for x in 0..SIZE {
                if self.board.cells[y][x] {
                    let (left, width) = cell_span(x, side, screen_width());
                    let (top, height) = cell_span(y, side, screen_height());
                    draw_rectangle(left, top, width, height, CELL_COLOR);
                }
            }
        }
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
    loop {
        state.update(get_frame_time());
        state.render();
        next_frame().await; // shows the picture, and waits until it is time for another
    }
}
