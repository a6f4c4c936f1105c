//! The list of keys, on its sheet and for a screen reader.

use crate::ui::WEB;
use crate::ui::controls::Shortcut;
use crate::ui::layout::{CHARACTER, Layout};
use crate::ui::wrapping::{Phrase, TextLine, Tone, flow, size};
use macroquad::math::Vec2;

/// A desktop never tells the app of fingers.
const POINTER_HELP: [&str; 3] = [
    "Drag to draw or erase.",
    if WEB { "Wheel or pinch to zoom." } else { "Scroll to zoom." },
    if WEB {
        "Pan: two fingers, right-drag, Shift+arrows."
    } else {
        "Right-drag or Shift+arrows to pan."
    },
];

/// The keys at the largest size that fits this room.
pub fn keys(layout: &Layout, room: Vec2) -> Vec<TextLine> {
    let mut scale = layout.crisp_scale(room.y / 12.0 / CHARACTER.y);
    loop {
        let lines = table(room.x - 2.0 * layout.gap(), scale);
        if scale == 1.0 || size(&lines).cmple(room).all() {
            return lines;
        }
        scale = layout.smaller_scale(scale);
    }
}

/// A table of up to three columns. An action shows only as many keys as fit.
fn table(width: f32, scale: f32) -> Vec<TextLine> {
    let entry = |shortcut: &Shortcut| {
        let mut keys = shortcut.key_names();
        while keys.join(" ").len() > 9 {
            keys.pop();
        }
        let keys = keys.join(" ");
        [(format!("{:<9}", shortcut.name), Tone::Quiet), (format!("{keys:<9}"), Tone::Plain)]
    };
    let entries: Vec<[Phrase; 2]> = Shortcut::all().map(entry).collect();
    let across = ((width / scale / CHARACTER.x + 2.0) as usize / 22).clamp(1, 3);
    let rows = entries.chunks(across).map(|row| TextLine { phrases: row.concat(), scale });
    let width = width.min(across as f32 * 24.0 * CHARACTER.x * scale);
    rows.chain(flow(&POINTER_HELP.map(|text| (text.into(), Tone::Finding)), width, scale)).collect()
}

pub fn spoken_keys() -> String {
    let entry = |it: &Shortcut| format!("{}: {}.", it.name, it.key_names().join(" or "));
    Shortcut::all().map(entry).chain(POINTER_HELP.map(String::from)).collect::<Vec<_>>().join(" ")
}
