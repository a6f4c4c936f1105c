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
        let (symbol, command) = match character.to_ascii_uppercase() {
            // Windows and index.html send Ctrl+A to Ctrl+Z as the ASCII codes 1 to 26.
            code @ '\x01'..='\x1a' if !self.keypad_enter_down => ((b'@' + code as u8).into(), true),
            // Some layouts need Option, or AltGr, which Windows reports as Ctrl+Alt, to type `[`.
            // No layout needs them for a letter, so Alt with a letter is the system's shortcut.
            'A'..='Z' if modifiers.alt => return None,
            symbol => (symbol, (modifiers.ctrl && !modifiers.alt) || modifiers.logo),
        };
        self.press(match (command, modifiers.shift && symbol == 'Z') {
            (false, _) => Key::Char(symbol),
            (true, false) => Key::Ctrl(symbol),
            (true, true) => Key::CtrlShift(symbol),
        })
    }

    pub fn key_down(&mut self, code: KeyCode, modifiers: KeyMods) -> Option<Action> {
        if matches!(code, KeyCode::C | KeyCode::X) {
            self.meant_to_copy = modifiers.ctrl;
        }
        self.last_code = Some(code);
        self.keypad_enter_down = code == KeyCode::KpEnter;
        let pan = |x: f32, y: f32| {
            Some(Action::Drag { from: vec2(x, y) * PAN, to: Vec2::ZERO, zoom: 1.0 })
        };
        self.press(match code {
            KeyCode::Left if modifiers.shift => return pan(-1.0, 0.0),
            KeyCode::Right if modifiers.shift => return pan(1.0, 0.0),
            KeyCode::Up if modifiers.shift => return pan(0.0, -1.0),
            KeyCode::Down if modifiers.shift => return pan(0.0, 1.0),
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::Escape => Key::Escape,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            _ => return None,
        })
    }

    pub fn key_up(&mut self) -> Option<Action> {
        let action = self.finish();
        (self.held, self.last_code, self.keypad_enter_down) = (None, None, false);
        action
    }

    /// On a Greek or Cyrillic layout, say, goes by the Latin letter that shares the key. This waits
    /// for the key to come up or the frame to end, as its letter and its code come in either order.
    pub fn finish(&mut self) -> Option<Action> {
        let modifiers = self.non_latin.take()?;
        let latin = char::from_u32(self.last_code.take()? as u32).filter(char::is_ascii)?;
        self.type_character(latin, modifiers)
    }

    fn press(&mut self, key: Key) -> Option<Action> {
        let shortcut = Shortcut::all().find(|it| it.keys.contains(&key))?;
        let is_new = self.held.as_ref() != Some(&shortcut.action);
        self.held = Some(shortcut.action.clone());
        (is_new || shortcut.repeats()).then(|| shortcut.action.clone())
    }
}
