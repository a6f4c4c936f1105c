//! The list of keys, on its sheet and for a screen reader.

use crate::ui::WEB;
use crate::ui::controls::Shortcut;
use crate::ui::layout::{CHARACTER, Layout};
use crate::ui::wrapping::{Phrase, SPACING, TextLine, Tone, flow, size};
use macroquad::math::Vec2;

/// The characters for an action's name, and as many for its keys.
const HALF_WIDTH: usize = 9;
const ENTRY_WIDTH: usize = 2 * (HALF_WIDTH + SPACING);

/// A desktop never tells the app of fingers, and in a frame their swipes and pinches are the lesson's.
fn pointer_help(is_framed: bool) -> [&'static str; 3] {
    if is_framed {
        [
            "Tap draws or erases.",
            "A mouse drags, and its wheel zooms.",
            "Under More: Zoom, and Move to pan.",
        ]
    } else if WEB {
        [
            "Drag draws or erases.",
            "Wheel or pinch zooms.",
            "Pan: two fingers, right-drag, Shift+arrows.",
        ]
    } else {
        ["Drag draws or erases.", "Scrolling zooms.", "Right-drag or Shift+arrows pans."]
    }
}

/// The keys at the largest size that fits this room.
pub fn keys(layout: &Layout, room: Vec2, is_framed: bool) -> Vec<TextLine> {
    let mut scale = layout.crisp_scale(room.y / 12.0 / CHARACTER.y);
    loop {
        let lines = table(room.x - 2.0 * layout.gap(), scale, is_framed);
        let size = size(&lines);
        if scale == 1.0 || (size.x <= room.x && size.y <= room.y) {
            return lines;
        }
        scale = layout.smaller_scale(scale);
    }
}

/// A table of up to three columns, and under it the help for the pointer.
fn table(width: f32, scale: f32, is_framed: bool) -> Vec<TextLine> {
    let character = CHARACTER.x * scale;
    let columns = (((width / character) as usize + SPACING) / ENTRY_WIDTH).clamp(1, 3);
    let shortcuts: Vec<&Shortcut> = Shortcut::all().collect();
    let mut lines = Vec::new();
    for row in shortcuts.chunks(columns) {
        let mut phrases = Vec::new();
        for shortcut in row {
            phrases.push(Phrase::new(format!("{:<HALF_WIDTH$}", shortcut.name), Tone::Quiet));
            phrases.push(Phrase::new(
                format!("{:<HALF_WIDTH$}", keys_that_fit(shortcut)),
                Tone::Plain,
            ));
        }
        lines.push(TextLine { phrases, scale });
    }
    let pointer_help = pointer_help(is_framed).map(|text| Phrase::new(text, Tone::Finding));
    let table_width = (columns * (ENTRY_WIDTH + SPACING)) as f32 * character;
    lines.extend(flow(&pointer_help, width.min(table_width), scale));
    lines
}

fn keys_that_fit(shortcut: &Shortcut) -> String {
    let mut keys = shortcut.key_names();
    while keys.join(" ").len() > HALF_WIDTH {
        keys.pop();
    }
    keys.join(" ")
}

pub fn spoken_keys(is_framed: bool) -> String {
    let mut text = String::new();
    for shortcut in Shortcut::all() {
        text += &format!("{}: {}. ", shortcut.name, shortcut.key_names().join(" or "));
    }
    text + &pointer_help(is_framed).join(" ")
}
