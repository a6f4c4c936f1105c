//! Filled areas, and crisp text at any size in macroquad's built-in font.

use super::cells::Look;
use crate::ui::layout::{CHARACTER, Layout, inset};
use crate::ui::status;
use crate::ui::wrapping::{SPACING, TextLine, Tone};
use macroquad::prelude::*;

pub struct Pen<'a> {
    pub layout: &'a Layout,
    /// The colour of live cells, for samples of them.
    pub live: Color,
}

/// The font is made of square dots, which are whole pixels only at size 16 and its multiples.
/// macroquad multiplies a size by the pixel ratio and rounds it up. This finds the smallest size
/// that ends up as a multiple of 16.
fn dotted_size() -> u16 {
    (1..=64).find(|&size| stored_size(size) % CHARACTER.y == 0.0).unwrap_or(16)
}

fn stored_size(size: u16) -> f32 {
    (f32::from(size) * screen_dpi_scale()).ceil()
}

fn is_in_font(character: char) -> bool {
    matches!(character, ' '..='~' | '¡'..='ÿ')
}

impl Pen<'_> {
    /// macroquad stores letters as it meets them, and garbles a frame if that store has to grow
    /// halfway through. Measuring them all beforehand fills it once and for all.
    pub fn prepare() {
        let all: String = (' '..='ÿ').filter(|&character| is_in_font(character)).collect();
        for size in [16, dotted_size()] {
            measure_text(&all, None, size, 1.0);
        }
        get_default_font().set_filter(FilterMode::Nearest);
    }

    /// Writes from a top left corner. Larger text magnifies the letters that are already stored.
    pub fn write(&self, text: &str, corner: Vec2, scale: f32, color: Color) {
        let layout = self.layout;
        let mut style = TextParams { font_size: 16, color, ..TextParams::default() };
        if scale > 1.0 {
            style.font_size = dotted_size();
            style.font_scale =
                scale * CHARACTER.y * screen_dpi_scale() / stored_size(style.font_size);
        }
        let baseline = layout.snap(corner.y + 12.0 * scale);
        for (index, character) in text.chars().enumerate() {
            let x = layout.snap(layout.snap(corner.x) + index as f32 * CHARACTER.x * scale);
            match character {
                ' ' => {}
                status::BORN => self.sample(Look::Born, x, baseline, scale),
                status::SURVIVES => self.sample(Look::Alive, x, baseline, scale),
                status::DIES => self.sample(Look::Dying, x, baseline, scale),
                _ => {
                    let shown = if is_in_font(character) { character } else { '?' };
                    draw_text_ex(shown.encode_utf8(&mut [0; 4]), x, baseline, style.clone());
                }
            }
        }
    }

    pub fn write_centred(&self, text: &str, centre: Vec2, scale: f32, color: Color) {
        let size = CHARACTER * vec2(text.chars().count() as f32, 1.0) * scale;
        self.write(text, centre - size / 2.0, scale, color);
    }

    /// Writes lines down from a corner. Any that overlap the `busy` area get a dark backing.
    pub fn write_lines(&self, lines: &[TextLine], mut corner: Vec2, busy: Option<Rect>) {
        for line in lines {
            let mut at = corner;
            let size = line.size();
            let area = Rect::new(at.x, at.y, size.x, size.y);
            if busy.is_some_and(|busy| inset(area, 1.0).overlaps(&busy)) {
                fill(Rect { x: area.x - 2.0, w: area.w + 4.0, ..area }, BLACK.with_alpha(0.9));
            }
            for phrase in &line.phrases {
                self.write(&phrase.text, at, line.scale, color_of(phrase.tone));
                at.x += (phrase.length() + SPACING) as f32 * CHARACTER.x * line.scale;
            }
            corner.y += size.y;
        }
    }

    fn sample(&self, look: Look, x: f32, baseline: f32, scale: f32) {
        let side = self.layout.snap(9.0 * scale);
        let area = Rect::new(x, baseline - side, side, side);
        let colors = look.colors(self.live);
        fill(area, colors.rim);
        fill(inset(area, self.layout.snap(scale)), colors.inside);
    }
}

pub fn color_of(tone: Tone) -> Color {
    match tone {
        Tone::Plain => Color::from_hex(0xdcdcdc),
        Tone::Quiet => Color::from_hex(0x9a9a9a),
        Tone::Running => Color::from_hex(0x6ee07a),
        Tone::Paused => Color::from_hex(0xffb347),
        Tone::Finding => Color::from_hex(0x8fd0ff),
        Tone::Message => WHITE,
    }
}

pub fn fill(area: Rect, color: Color) {
    draw_rectangle(area.x, area.y, area.w, area.h, color);
}
