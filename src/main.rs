//! Conway's Game of Life, whole, in one file. Run it with `cargo run --example minimal`.
//!
//! A *board* is a square of *cells*, each alive or dead. A cell's *neighbours* are the eight cells
//! around it. In one *step*, every cell follows the same *rule*, giving the next *generation*.

use ::rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus}; // `::`, as macroquad has a `rand` too
use macroquad::prelude::*;

pub const TITLE: &str = "Conway's Game of Life";
/// Cells along each side of the board.
pub const SIZE: usize = 100;
/// The chance that a cell starts out alive.
pub const DENSITY: f64 = 0.5;
/// Seconds from one generation to the next.
pub const STEP_TIME: f32 = 0.075;
/// The most seconds that one frame counts for.
pub const LONGEST_FRAME: f32 = 0.1;
/// How much of the window's smaller dimension the board takes.
pub const BOARD_SHARE: f32 = 0.8;
pub const CELL_COLOR: Color = RED;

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
        let rows = vec![[false; N]; N];
        let cells: Box<[[bool; N]; N]> = rows.try_into().expect("there are N rows");
        Self { next: cells.clone(), cells }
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
    fn is_alive(&self, x: i32, y: i32) -> bool {
        let on_board = 0..N as i32;
        on_board.contains(&x) && on_board.contains(&y) && self.cells[y as usize][x as usize]
    }

    /// How many of the eight cells around this one are alive.
    fn live_neighbours(&self, x: usize, y: usize) -> u8 {
        let mut count = 0;
        for (dx, dy) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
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
    /// Seconds that have passed but are not yet spent on a step.
    elapsed: f32,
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

    /// Draws the board in the middle of the window, whatever size that is now.
    fn render(&self) {
        let side = snap(screen_width().min(screen_height()) * BOARD_SHARE);
        let left = snap((screen_width() - side) / 2.0);
        let top = snap((screen_height() - side) / 2.0);
        let cell = side / SIZE as f32;
        let pixel = 1.0 / screen_dpi_scale();
        let gap = if cell >= 3.0 * pixel { pixel } else { 0.0 }; // tiny cells have none to spare

        clear_background(BLACK);
        for y in 0..SIZE {
            for x in 0..SIZE {
                if self.board.cells[y][x] {
                    let (x0, x1) = (snap(x as f32 * cell), snap((x + 1) as f32 * cell));
                    let (y0, y1) = (snap(y as f32 * cell), snap((y + 1) as f32 * cell));
                    draw_rectangle(left + x0, top + y0, x1 - x0 - gap, y1 - y0 - gap, CELL_COLOR);
                }
            }
        }
    }
}

/// Rounds a length to whole pixels of the screen. Without this, the gaps would be uneven.
fn snap(length: f32) -> f32 {
    (length * screen_dpi_scale()).round() / screen_dpi_scale()
}

pub fn window() -> Conf {
    Conf {
        window_title: TITLE.to_string(),
        window_width: 1080,
        window_height: 720,
        high_dpi: true,
        ..Conf::default()
    }
}

/// A new seed for each run: the time in microseconds. (`SystemTime` does not work in a browser.)
pub fn clock_seed() -> u64 {
    (macroquad::miniquad::date::now() * 1e6) as u64
}

#[macroquad::main(window)]
async fn main() {
    let mut state = State::new(clock_seed());
    loop {
        state.update(get_frame_time());
        state.render();
        next_frame().await; // shows the picture, and waits until it is time for another
    }
}
