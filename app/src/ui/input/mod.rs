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
const DOUBLE_CLICK_TIME: f64 = 0.5;
const DOUBLE_CLICK_DISTANCE: f32 = 24.0;
const READY: &str = "ready: a tap or click now draws";

#[derive(Default)]
pub struct Input {
    keyboard: Keyboard,
    pointers: Pointers,
    wheel: Wheel,
    mouse: Vec2,
    actions: Vec<Action>,
    /// The last click, if it changed the buttons. A double click must not go on to press whatever
    /// has appeared there.
    changed_buttons: Option<Click>,
    /// Whether the next press only gives the focus to an app that is embedded in someone's page.
    /// That press must not draw.
    pub waking: bool,
    /// Whether the app is in someone's page, and waits for such a press.
    pub is_asleep: bool,
}

struct Click {
    time: f64,
    position: Vec2,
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
        self.actions.extend(self.pointers.release_all());
    }

    /// The lesson has the keys again. If the `message` on show says that the app is ready, that goes.
    pub fn fall_asleep(&mut self, message: &str) {
        self.is_asleep = true;
        if message == READY {
            self.push(Action::Report(String::new()));
        }
    }

    /// A button of the web page's own has been clicked, and has gone.
    pub fn note_page_click(&mut self, position: Vec2, time: f64) {
        self.changed_buttons = Some(Click { time, position });
    }

    pub fn pointers(&self) -> &Pointers {
        &self.pointers
    }

    /// What the user has asked for since the last call.
    pub fn take_actions(&mut self) -> Vec<Action> {
        // `extend` takes an `Option` too, and adds its action if there is one.
        self.actions.extend(self.keyboard.finish());
        self.actions.extend(self.pointers.report_drag());
        std::mem::take(&mut self.actions)
    }

    /// Adds an action to the queue, which those from outside the window join too.
    pub fn push(&mut self, action: Action) {
        self.actions.push(action);
    }
}

impl Listener<'_> {
    /// Reads macroquad's events since the last frame.
    pub fn poll(&mut self, subscriber: usize) {
        utils::repeat_all_miniquad_input(self, subscriber);
        if macroquad_emptied_clipboard() {
            if self.input.keyboard.meant_to_copy {
                self.input.push(Action::Copy);
            } else {
                self.input.push(Action::Report("C and Ctrl together emptied the clipboard".into()));
            }
        }
        // A mouse that leaves the window may never report its release.
        if let Some(Pointer::Mouse(button)) = self.input.pointers.mouse()
            && !is_mouse_button_down(button)
        {
            self.input.actions.extend(self.input.pointers.release(Pointer::Mouse(button)));
        }
    }

    /// Events give a physical pixel. This is the middle of that pixel, in the layout's units.
    fn position(&self, x: f32, y: f32) -> Vec2 {
        (vec2(x, y).floor() + 0.5) * self.layout.pixel
    }

    fn press(&mut self, pointer: Pointer, position: Vec2) {
        let role = self.role_at(pointer, position);
        let press = Press { pointer, position, time: self.now, role };
        if self.input.waking && press.is_on_board() {
            self.input.push(Action::Report(READY.into()));
        } else {
            self.input.actions.extend(self.input.pointers.press(press, self.layout.square));
        }
        self.input.waking = false;
    }

    /// What a pointer that goes down here is for.
    fn role_at(&self, pointer: Pointer, position: Vec2) -> Role {
        let is_main = matches!(pointer, Pointer::Finger(_) | Pointer::Mouse(MouseButton::Left));
        if self.is_second_half(position) {
            Role::Resting
        } else if is_main && let Some(action) = self.panel.action_at(position) {
            Role::Pressing(action)
        } else if !self.is_on_board(position) {
            Role::Resting
        } else if is_main {
            Role::Drawing { start: position, reach: 0.0 }
        } else {
            Role::MovingView
        }
    }

    fn is_second_half(&self, position: Vec2) -> bool {
        let Some(first) = &self.input.changed_buttons else { return false };
        self.now - first.time < DOUBLE_CLICK_TIME
            && first.position.distance(position) < DOUBLE_CLICK_DISTANCE
    }

    /// Buttons act on release, as only then does a phone let the page open a file picker.
    fn release(&mut self, pointer: Pointer, position: Vec2) {
        let role = self.input.pointers.role_of(pointer).cloned();
        self.input.actions.extend(self.input.pointers.release(pointer));
        let Some(Role::Pressing(action)) = role else { return };
        if self.panel.action_at(position).as_ref() != Some(&action) {
            return; // it has slid off its button
        }
        self.input.changed_buttons = None;
        if action.changes_sheet(self.panel.sheet) {
            self.input.changed_buttons = Some(Click { time: self.now, position });
        }
        self.input.push(action);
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
    !cfg!(target_os = "macos") && is_ctrl_down() && (is_active(KeyCode::C) || is_active(KeyCode::X))
}

fn is_active(key: KeyCode) -> bool {
    is_key_down(key) || is_key_pressed(key)
}

impl EventHandler for Listener<'_> {
    fn update(&mut self) {}
    fn draw(&mut self) {}

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        self.input.actions.extend(self.input.keyboard.type_character(character, modifiers));
    }

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        self.input.actions.extend(self.input.keyboard.key_down(key, modifiers));
    }

    fn key_up_event(&mut self, _key: KeyCode, _modifiers: KeyMods) {
        self.input.actions.extend(self.input.keyboard.key_up());
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.press(Pointer::Mouse(button), self.position(x, y));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.input.mouse = self.position(x, y);
        if let Some(mouse) = self.input.pointers.mouse() {
            self.input.actions.extend(self.input.pointers.move_to(mouse, self.input.mouse));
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
        let finger = Pointer::Finger(id);
        let position = self.position(x, y);
        match phase {
            TouchPhase::Started => self.press(finger, position),
            TouchPhase::Moved => {
                self.input.actions.extend(self.input.pointers.move_to(finger, position));
            }
            TouchPhase::Ended => self.release(finger, position),
            TouchPhase::Cancelled => self.input.actions.extend(self.input.pointers.cancel(finger)),
        }
    }

    // Despite the name, this is any loss of focus, after which no release will reach us.
    fn window_minimized_event(&mut self) {
        self.input.interrupt();
    }
}
