//! Drawing the buttons and sheets.

use super::pen::{Pen, color_of, fill};
use crate::state::actions::{Action, Sheet};
use crate::state::app::App;
use crate::ui::controls::{Face, Setting, Shortcut};
use crate::ui::layout::CHARACTER;
use crate::ui::panel::{Item, Kind, LONGEST_LABEL, Panel};
use crate::ui::wrapping::{self, Tone};
use crate::ui::{help, status};
use macroquad::prelude::*;

const SHEET: Color = Color::from_hex(0x0e0e10);
const VALUE: Color = Color::from_hex(0x1a1a1d);
const FACE: Color = Color::from_hex(0x2c2c31);
const PRESSED: Color = Color::from_hex(0x55555e);
const SWITCHED_ON: Color = Color::from_hex(0x1f6b35);
const NO_USE_NOW: Color = Color::from_hex(0x707070);

pub fn draw(app: &App, panel: &Panel, pressed: &[Action], pen: &Pen) {
    let layout = pen.layout;
    if let Some(sheet) = panel.covered {
        fill(sheet, SHEET);
    }
    if app.sheet == Some(Sheet::Keys) {
        let top_of_close = panel.items.first().map_or(0.0, |close| close.area.y);
        let room = vec2(layout.window.x, top_of_close);
        let lines = help::keys(layout, room, app.is_framed);
        pen.write_lines(&lines, ((room - wrapping::size(&lines)) / 2.0).max(Vec2::ZERO), None);
    }
    // We draw every rectangle first and then every label, as macroquad is slow to switch.
    for item in &panel.items {
        let color = match &item.kind {
            Kind::Value(_) => VALUE,
            Kind::Button(_, action) if app.is_at_limit(action) => VALUE,
            Kind::Button(_, action) if pressed.contains(action) => PRESSED,
            Kind::Button(label, action) if Face::of(app, label, action).is_on => SWITCHED_ON,
            Kind::Button(..) => FACE,
        };
        fill(item.area, color);
    }
    for item in &panel.items {
        if item.area.h < layout.character().y {
            continue; // in a tiny window, there is no room for a label
        }
        match &item.kind {
            Kind::Button(label, action) => label_button(app, pen, item, label, action),
            Kind::Value(setting) => label_value(app, pen, item, *setting),
        }
    }
}

/// Writes a button's name, and beside it its key if there is room.
fn label_button(app: &App, pen: &Pen, item: &Item, label: &'static str, action: &Action) {
    let Item { area, scale, .. } = *item;
    let face = Face::of(app, label, action);
    let color = if face.is_of_use { color_of(Tone::Plain) } else { NO_USE_NOW };
    if matches!(label, "-" | "+") {
        pen.write_centred(label, area.center(), 2.0 * pen.layout.text_scale, color);
        return;
    }
    let character = CHARACTER * scale;
    if !pen.layout.is_wide() || area.w < LONGEST_LABEL * character.x {
        pen.write_centred(face.label, area.center(), scale, color);
        return;
    }
    let top = area.center().y - character.y / 2.0;
    pen.write(face.label, vec2(area.x + character.x, top), scale, color);
    if let Some(shortcut) = Shortcut::of(action) {
        let key = shortcut.keys[0].to_string();
        let left = area.right() - (key.len() + 1) as f32 * character.x;
        let tone = if face.is_on { Tone::Plain } else { Tone::Quiet };
        pen.write(&key, vec2(left, top), scale, color_of(tone));
    }
}

/// Writes a setting's name above its value or, in a low row, before it.
fn label_value(app: &App, pen: &Pen, item: &Item, setting: Setting) {
    let Item { area, scale, .. } = *item;
    let character = CHARACTER * scale;
    let name = setting.name();
    let value = status::value(app, setting);
    let mut name_centre = area.center();
    let mut value_centre = area.center();
    if area.h.round() >= (2.0 * character.y).round() {
        name_centre.y -= character.y / 2.0;
        value_centre.y += character.y / 2.0;
    } else {
        name_centre.x -= (value.len() + 1) as f32 * character.x / 2.0;
        value_centre.x += (name.len() + 1) as f32 * character.x / 2.0;
    }
    pen.write_centred(name, name_centre, scale, color_of(Tone::Quiet));
    pen.write_centred(&value, value_centre, scale, color_of(Tone::Plain));
}
