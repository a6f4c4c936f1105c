//! How far the wheel has turned, or a touchpad has scrolled, in notches of a wheel.

use crate::ui::WEB;

/// One notch in each platform's own unit. index.html sends hundredths of a pixel.
pub const NOTCH: f32 = if WEB {
    10_000.0
} else if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    MAC_NOTCH
} else {
    1.0
};
pub const MAC_NOTCH: f32 = 10.0;

#[derive(Default)]
pub struct Wheel {
    /// The time until which scrolling is taken to come from a Mac's touchpad.
    touchpad_until: f64,
}

impl Wheel {
    /// On a Mac, a wheel gives tens or fractions. A touchpad gives a stream of whole pixels, and
    /// we count 100 of those as a notch. Only those numbers tell the two apart.
    pub fn notches(&mut self, amount: f32, notch: f32, now: f64) -> f32 {
        if notch == MAC_NOTCH && amount.fract() == 0.0 && amount % notch != 0.0 {
            self.touchpad_until = now + 0.3;
        }
        let notch = if now < self.touchpad_until { 100.0 } else { notch };
        (amount / notch).clamp(-3.0, 3.0)
    }
}
