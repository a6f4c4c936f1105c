//! Turns events into actions. We go through every event in order, since asking once a frame what
//! is down would miss quick clicks and taps.

mod keyboard;
mod pointers;
pub mod wheel;

use crate::state::actions::Action;
use crate::ui::layout::Layout;
use crate::ui::panel::Panel;
use keyboard::Keyboard;
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};
use macroquad::prelude::*;
use pointers::{Pointer, Pointers, Press, Role};
use wheel::{NOTCH, Wheel};

const ZOOM_PER_NOTCH: f32 = 1.2;
/// A press within so many seconds and pixels of a click is the second half of a double click.
const DOUBLE_CLICK: (f64, f32) = (0.5, 24.0);

#[derive(Default)]
pub struct Input {
    keyboard: Keyboard,
    pointers: Pointers,
    wheel: Wheel,
    mouse: Vec2,
    actions: Vec<Action>,
    /// When and where a click last changed the buttons. A double click must not go on to press
    /// whatever has appeared there.
    changed_buttons: Option<(f64, Vec2)>,
    /// Whether the next press only gives the focus to an app that is embedded in someone's page.
    /// That press must not draw.
    pub waking: bool,
}

/// Takes events for `Input`, and knows what the user saw when they happened.
pub struct Listener<'a> {
    pub input: &'a mut Input,
    pub layout: &'a Layout,
    pub panel: &'a Panel,
    /// The time of this frame, in seconds.
    pub now: f64,
}

impl Input {
    /// Ends whatever the keys and pointers were doing.
    pub fn interrupt(&mut self) {
        self.keyboard.key_up();
        self.pointers.release_all(&mut self.actions);
    }

    pub fn pointers(&self) -> &Pointers {
        &self.pointers
    }

    /// What the user has asked for since the last call.
    pub fn take_actions(&mut self) -> Vec<Action> {
        let action = self.keyboard.finish();
        self.push(action);
        self.pointers.report_drag(&mut self.actions);
        std::mem::take(&mut self.actions)
    }

    /// Adds an action to the queue, which those from outside the window join too.
    pub fn push(&mut self, action: impl Into<Option<Action>>) {
        self.actions.extend(action.into());
    }
}

impl Listener<'_> {
    /// Reads macroquad's events since the last frame.
    pub fn poll(&mut self, subscriber: usize) {
        utils::repeat_all_miniquad_input(self, subscriber);
        if macroquad_emptied_clipboard() {
            let lost = || Action::Report("C and Ctrl together emptied the clipboard".into());
            self.input.push(if self.input.keyboard.meant_to_copy { Action::Copy } else { lost() });
        }
        // A mouse that leaves the window may never report its release.
        if let Some(mouse @ Pointer::Mouse(button)) = self.input.pointers.mouse()
            && !is_mouse_button_down(button)
        {
            self.input.pointers.release(mouse, &mut self.input.actions);
        }
    }

    /// Events give a physical pixel. This is the middle of that pixel, in the layout's units.
    fn position(&self, x: f32, y: f32) -> Vec2 {
        (vec2(x, y).floor() + 0.5) * self.layout.pixel
    }

    fn press(&mut self, pointer: Pointer, position: Vec2) {
        let is_main = matches!(pointer, Pointer::Finger(_) | Pointer::Mouse(MouseButton::Left));
        let waking = std::mem::take(&mut self.input.waking);
        let is_second_half = self.input.changed_buttons.is_some_and(|(time, at)| {
            self.now - time < DOUBLE_CLICK.0 && at.distance(position) < DOUBLE_CLICK.1
        });
        let role = match self.panel.action_at(position).filter(|_| is_main) {
            _ if is_second_half => Role::Resting,
            Some(action) => Role::Pressing(action),
            None if !self.is_on_board(position) => Role::Resting,
            None if waking => {
                return self.input.push(Action::Report("ready: drag or tap to draw".into()));
            }
            None if is_main => Role::Drawing { start: position, reach: 0.0 },
            None => Role::MovingView,
        };
        let press = Press { pointer, position, time: self.now, role };
        self.input.pointers.press(press, self.layout.square, &mut self.input.actions);
    }

    // Buttons act on release, as only then does a phone let the page open a file picker.
    fn release(&mut self, pointer: Pointer, position: Vec2) {
        let role = self.input.pointers.release(pointer, &mut self.input.actions);
        let under = self.panel.action_at(position);
        if let Some(action) = under.filter(|action| role == Some(Role::Pressing(action.clone()))) {
            self.input.changed_buttons =
                action.changes_sheet(self.panel.sheet).then_some((self.now, position));
            self.input.push(action);
        }
    }

    fn is_on_board(&self, position: Vec2) -> bool {
        let covered = self.panel.covered.is_some_and(|area| area.contains(position));
        self.layout.square.contains(position) && self.layout.square.w > 0.0 && !covered
    }
}

pub fn is_ctrl_down() -> bool {
    is_key_down(KeyCode::LeftControl) || is_key_down(KeyCode::RightControl)
}

/// macroquad's own text boxes copy their selection as each frame begins, if Ctrl is down and C or
/// X is or has just been. We have none, so that empties the clipboard, and a copy must be repeated.
fn macroquad_emptied_clipboard() -> bool {
    let is_active = |key| is_key_down(key) || is_key_pressed(key);
    !cfg!(target_os = "macos") && is_ctrl_down() && (is_active(KeyCode::C) || is_active(KeyCode::X))
}

impl EventHandler for Listener<'_> {
    fn update(&mut self) {}
    fn draw(&mut self) {}

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        let action = self.input.keyboard.type_character(character, modifiers);
        self.input.push(action);
    }

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        let action = self.input.keyboard.key_down(key, modifiers);
        self.input.push(action);
    }

    fn key_up_event(&mut self, _key: KeyCode, _modifiers: KeyMods) {
        let action = self.input.keyboard.key_up();
        self.input.push(action);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.press(Pointer::Mouse(button), self.position(x, y));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.input.mouse = self.position(x, y);
        if let Some(mouse) = self.input.pointers.mouse() {
            self.input.pointers.move_to(mouse, self.input.mouse, &mut self.input.actions);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.input.mouse = self.position(x, y);
        self.release(Pointer::Mouse(button), self.input.mouse);
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        if self.is_on_board(self.input.mouse) && y != 0.0 {
            let place = pointers::place(self.layout.square, self.input.mouse);
            let zoom = ZOOM_PER_NOTCH.powf(self.input.wheel.notches(y, NOTCH, self.now));
            self.input.push(Action::Drag { from: place, to: place, zoom });
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let (finger, position) = (Pointer::Finger(id), self.position(x, y));
        match phase {
            TouchPhase::Started => self.press(finger, position),
            TouchPhase::Moved => {
                self.input.pointers.move_to(finger, position, &mut self.input.actions)
            }
            TouchPhase::Ended => self.release(finger, position),
            TouchPhase::Cancelled => self.input.pointers.cancel(finger, &mut self.input.actions),
        }
    }

    // Despite the name, this is any loss of focus, after which no release will reach us.
    fn window_minimized_event(&mut self) {
        self.input.interrupt();
    }
}
