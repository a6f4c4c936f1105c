//! Frame time in, generations out, at any speed.

use crate::minimal::{LONGEST_FRAME, STEP_TIME};

const DEFAULT_SPEED: f32 = 1.0 / STEP_TIME;
const SPEEDS: [f32; 10] = [1.0, 2.0, 5.0, DEFAULT_SPEED, 30.0, 60.0, 120.0, 250.0, 500.0, 1000.0];

pub struct Clock {
    /// Generations a second.
    pub speed: f32,
    /// Time not yet spent on a step. It is in generations, so a new speed cannot cash in a wait.
    owed: f32,
}

impl Default for Clock {
    fn default() -> Self {
        Self { speed: DEFAULT_SPEED, owed: 0.0 }
    }
}

impl Clock {
    /// Adds a frame's time, in seconds, and says how many steps are now due.
    pub fn tick(&mut self, frame_time: f32) -> u32 {
        self.owed += frame_time.clamp(0.0, LONGEST_FRAME) * self.speed;
        let due = self.owed.floor();
        self.owed -= due;
        due as u32
    }

    // These two rely on no order in `SPEEDS`, as a learner may change `STEP_TIME`.

    pub fn slower(&mut self) {
        let slower = SPEEDS.into_iter().filter(|&speed| speed < self.speed);
        self.speed = slower.reduce(f32::max).unwrap_or(self.speed);
    }

    pub fn faster(&mut self) {
        let faster = SPEEDS.into_iter().filter(|&speed| speed > self.speed);
        self.speed = faster.reduce(f32::min).unwrap_or(self.speed);
    }
}
