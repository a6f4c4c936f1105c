//! Keys to actions. Letters and symbols go by the character typed, so they follow the layout.

use crate::state::actions::Action;
use crate::ui::controls::{Key, Shortcut};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{KeyCode, KeyMods};

/// How much of the square Shift and an arrow pan by.
const PAN: f32 = 0.1;

#[derive(Default)]
pub struct Keyboard {
    /// The action whose key has not come up yet.
    held: Option<Action>,
    /// The key that went down last, until any key comes up. A page does not report every key.
    last_code: Option<KeyCode>,
    /// A non-Latin letter was typed with these modifiers, and `finish` has yet to deal with it.
    non_latin: Option<KeyMods>,
    /// On macOS, the keypad's Enter goes on to type the code of Ctrl+C.
    keypad_enter_down: bool,
    /// Whether Ctrl was already down when C or X last went down.
    pub meant_to_copy: bool,
}

impl Keyboard {
    pub fn type_character(&mut self, character: char, modifiers: KeyMods) -> Option<Action> {
        // Greek starts at U+0370, and other scripts follow.
        if character.is_alphabetic() && character >= '\u{370}' {
            self.non_latin = Some(modifiers);
            return None;
        }
        let symbol = character.to_ascii_uppercase();
        // Windows and index.html send Ctrl+A to Ctrl+Z as the ASCII codes 1 to 26.
        if ('\x01'..='\x1a').contains(&symbol) && !self.keypad_enter_down {
            let letter = char::from(b'A' + symbol as u8 - 1);
            return self.press(with_ctrl(letter, modifiers));
        }
        // Some layouts need Option, or AltGr, which Windows reports as Ctrl+Alt, to type `[`.
        // No layout needs them for a letter, so Alt with a letter is the system's shortcut.
        if modifiers.alt && symbol.is_ascii_uppercase() {
            return None;
        }
        if modifiers.logo || (modifiers.ctrl && !modifiers.alt) {
            return self.press(with_ctrl(symbol, modifiers));
        }
        self.press(Key::Char(symbol))
    }

    pub fn key_down(&mut self, code: KeyCode, modifiers: KeyMods) -> Option<Action> {
        if matches!(code, KeyCode::C | KeyCode::X) {
            self.meant_to_copy = modifiers.ctrl;
        }
        self.last_code = Some(code);
        self.keypad_enter_down = code == KeyCode::KpEnter;
        match code {
            KeyCode::Left if modifiers.shift => Some(pan(-1.0, 0.0)),
            KeyCode::Right if modifiers.shift => Some(pan(1.0, 0.0)),
            KeyCode::Up if modifiers.shift => Some(pan(0.0, -1.0)),
            KeyCode::Down if modifiers.shift => Some(pan(0.0, 1.0)),
            KeyCode::Enter | KeyCode::KpEnter => self.press(Key::Enter),
            KeyCode::Escape => self.press(Key::Escape),
            KeyCode::Left => self.press(Key::Left),
            KeyCode::Right => self.press(Key::Right),
            KeyCode::Up => self.press(Key::Up),
            KeyCode::Down => self.press(Key::Down),
            _ => None,
        }
    }

    pub fn key_up(&mut self) -> Option<Action> {
        let action = self.finish();
        self.held = None;
        self.last_code = None;
        self.keypad_enter_down = false;
        action
    }

    /// On a Greek or Cyrillic layout, say, goes by the Latin letter that shares the key. This waits
    /// for the key to come up or the frame to end, as its letter and its code come in either order.
    pub fn finish(&mut self) -> Option<Action> {
        let modifiers = self.non_latin.take()?;
        let code = self.last_code.take()?;
        // The code of a key that has a letter or a symbol is that character's number in ASCII.
        let latin = char::from_u32(code as u32)?;
        if latin.is_ascii() { self.type_character(latin, modifiers) } else { None }
    }

    fn press(&mut self, key: Key) -> Option<Action> {
        let shortcut = Shortcut::all().find(|shortcut| shortcut.keys.contains(&key))?;
        let action = Some(shortcut.action.clone());
        if self.held == action && !shortcut.repeats() {
            return None;
        }
        self.held = action.clone();
        action
    }
}

/// Shift matters only with Z, where it turns Undo into Redo.
fn with_ctrl(symbol: char, modifiers: KeyMods) -> Key {
    if modifiers.shift && symbol == 'Z' { Key::CtrlShift(symbol) } else { Key::Ctrl(symbol) }
}

fn pan(right: f32, down: f32) -> Action {
    Action::Drag { from: vec2(right, down) * PAN, to: Vec2::ZERO, zoom: 1.0 }
}
