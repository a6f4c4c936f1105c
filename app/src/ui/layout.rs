//! Where things are in the window: the board's *square*, with buttons in one margin and words in
//! the opposite one. Lengths are in macroquad's logical pixels.

use macroquad::math::{Rect, Vec2, vec2};

/// How much of the window's smaller dimension the square takes.
const BOARD_SHARE: f32 = 0.8;
/// A character of the built-in font, at its smallest crisp size.
pub const CHARACTER: Vec2 = vec2(7.0, 16.0);
/// The narrowest margin beside the square that is worth using.
const NARROWEST_MARGIN: f32 = 20.0 * CHARACTER.x;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Layout {
    pub window: Vec2,
    pub square: Rect,
    /// The width of one physical pixel: 1, or less on a high-DPI screen.
    pub pixel: f32,
    /// How many times its smallest size the quiet text is. Buttons grow with it.
    pub text_scale: f32,
}

impl Layout {
    pub fn new(window: Vec2, dpi_scale: f32) -> Self {
        let side = (window.min_element() * dpi_scale * BOARD_SHARE).round() / dpi_scale;
        let corner = ((window - side) / 2.0 * dpi_scale).round() / dpi_scale;
        let square = Rect::new(corner.x, corner.y, side, side);
        let layout = Self { window, square, pixel: 1.0 / dpi_scale, text_scale: 1.0 };
        let by_margin = if layout.is_wide() { square.x / NARROWEST_MARGIN } else { f32::MAX };
        Self { text_scale: layout.crisp_scale(by_margin.min(side / 360.0)), ..layout }
    }

    /// The largest scale up to this at which the font's dots are whole pixels, and at least 1.
    pub fn crisp_scale(&self, scale: f32) -> f32 {
        ((scale / self.pixel).floor() * self.pixel).max(1.0)
    }

    /// The next crisp scale below this one, and at least 1.
    pub fn smaller_scale(&self, scale: f32) -> f32 {
        self.crisp_scale(scale - 0.01)
    }

    /// Rounds a length to whole physical pixels.
    pub fn snap(&self, length: f32) -> f32 {
        (length / self.pixel).round() * self.pixel
    }

    pub fn character(&self) -> Vec2 {
        CHARACTER * self.text_scale
    }

    /// The space between buttons.
    pub fn gap(&self) -> f32 {
        4.0 * self.text_scale
    }

    /// Whether buttons and words are left and right of the square, or below and above it.
    pub fn is_wide(&self) -> bool {
        self.square.x >= NARROWEST_MARGIN.max(1.25 * self.square.y)
    }

    /// Where words go.
    pub fn words_area(&self) -> Rect {
        let square = self.square;
        if self.is_wide() {
            let x = square.right() + square.x / 24.0 + 2.0;
            return Rect::new(x, square.y, self.window.x - x - 4.0, self.window.y - square.y - 4.0);
        }
        let large = CHARACTER * self.wanted_scale();
        // They line up with the square if that leaves room for a long line.
        let x = square.x.min((self.window.x - 36.0 * large.x) / 2.0).max(4.0);
        // The top of a line is blank, so it may start just outside the window if room is short.
        let highest = if square.y < 4.0 * CHARACTER.y { -2.0 } else { 2.0 };
        let y = (square.y - 8.0 * large.y).max(highest);
        Rect::new(x, y, self.window.x - 2.0 * x, square.y - y - 2.0)
    }

    /// The scale at which words can be read from the back of a room.
    fn wanted_scale(&self) -> f32 {
        self.crisp_scale((self.square.w / 280.0).floor().max(2.0))
    }

    /// That scale, or less if a line would not hold a long word.
    pub fn large_scale(&self) -> f32 {
        let columns = if self.is_wide() { 12.0 } else { 24.0 };
        self.crisp_scale(self.wanted_scale().min(self.words_area().w / columns / CHARACTER.x))
    }
}

/// A rectangle with a border taken off.
pub fn inset(area: Rect, border: f32) -> Rect {
    let size = (area.size() - 2.0 * border).max(Vec2::ZERO);
    Rect::new(area.x + border, area.y + border, size.x, size.y)
}
