//! Works out how many generations are due in each frame, at any speed.

/// The most seconds that one frame counts for, so that a stall does not end in a burst of steps.
const LONGEST_FRAME: f32 = 0.1;
/// A step each 0.075 seconds, as in the minimal program.
const DEFAULT_SPEED: f32 = 1.0 / 0.075;
const SPEEDS: [f32; 10] = [1.0, 2.0, 5.0, DEFAULT_SPEED, 30.0, 60.0, 120.0, 250.0, 500.0, 1000.0];

pub struct Clock {
    /// Generations a second.
    pub speed: f32,
    /// The part of a step that is due so far. If this were in seconds, a long wait at a slow speed
    /// would turn into a burst of steps when the speed goes up.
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

    pub fn slower(&mut self) {
        self.speed = self.slower_speed().unwrap_or(self.speed);
    }

    pub fn faster(&mut self) {
        self.speed = self.faster_speed().unwrap_or(self.speed);
    }

    pub fn slower_speed(&self) -> Option<f32> {
        SPEEDS.into_iter().rfind(|&speed| speed < self.speed)
    }

    pub fn faster_speed(&self) -> Option<f32> {
        SPEEDS.into_iter().find(|&speed| speed > self.speed)
    }
}
