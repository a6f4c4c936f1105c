//! The mouse and the fingers that are down, and what each is doing.

use crate::state::actions::Action;
use macroquad::prelude::{MouseButton, Rect, Vec2};

/// A press that strays less than this many pixels is a tap on one cell.
const SLIP: f32 = 5.0;
/// Two fingers that land within this many seconds are a pinch, if either is on the board.
const TOGETHER: f64 = 0.2;
/// When a second finger lands on the board later than that, it still takes back a stroke that is
/// shorter than this many pixels: the user was starting a pinch.
const PINCH_LEAD: f32 = 48.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Pointer {
    Mouse(MouseButton),
    Finger(u64),
}

#[derive(Clone, PartialEq)]
pub enum Role {
    Pressing(Action),
    /// It began at `start`, and has been as far as `reach` from there.
    Drawing {
        start: Vec2,
        reach: f32,
    },
    MovingView,
    /// It went down on neither a button nor the board, and blocks nothing.
    Resting,
}

pub struct Press {
    pub pointer: Pointer,
    pub position: Vec2,
    /// When it went down, in seconds.
    pub time: f64,
    pub role: Role,
}

impl Press {
    pub fn is_on_board(&self) -> bool {
        matches!(self.role, Role::Drawing { .. } | Role::MovingView)
    }

    fn is_finger(&self) -> bool {
        matches!(self.pointer, Pointer::Finger(_))
    }

    fn landed_with(&self, other: &Self) -> bool {
        self.is_finger() && other.is_finger() && (self.time - other.time).abs() < TOGETHER
    }

    fn makes_pinch_with(&self, other: &Self) -> bool {
        if self.landed_with(other) {
            self.is_on_board() || other.is_on_board()
        } else {
            self.is_on_board() && other.is_on_board()
        }
    }
}

/// The middle of the pointers that move the view, and how far apart they are.
#[derive(Clone, Copy, PartialEq)]
struct Grip {
    middle: Vec2,
    spread: f32,
}

/// Each method that takes an event gives the actions that come of it.
#[derive(Default)]
pub struct Pointers {
    down: Vec<Press>,
    /// The grip when we last moved the view.
    reported: Option<Grip>,
    square: Rect,
}

impl Pointers {
    pub fn any_down(&self) -> bool {
        !self.down.is_empty()
    }

    /// The action of each button that is held down.
    pub fn pressed(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        for press in &self.down {
            if let Role::Pressing(action) = &press.role {
                actions.push(action.clone());
            }
        }
        actions
    }

    pub fn mouse(&self) -> Option<Pointer> {
        let press = self.down.iter().find(|press| !press.is_finger())?;
        Some(press.pointer)
    }

    pub fn role_of(&self, pointer: Pointer) -> Option<&Role> {
        let press = self.down.iter().find(|press| press.pointer == pointer)?;
        Some(&press.role)
    }

    pub fn press(&mut self, mut new: Press, square: Rect) -> Vec<Action> {
        // End this pointer's last press, in case its release was lost, or any other mouse button's.
        let old = if new.is_finger() { new.pointer } else { self.mouse().unwrap_or(new.pointer) };
        let mut actions = self.release(old);
        self.square = square;

        let mut is_pinch = false;
        for other in &mut self.down {
            if !other.makes_pinch_with(&new) {
                continue;
            }
            if let Role::Drawing { reach, .. } = other.role {
                let is_slip = other.landed_with(&new) || reach < PINCH_LEAD;
                actions.push(if is_slip { Action::DropStroke } else { Action::EndStroke });
            }
            other.role = Role::MovingView;
            is_pinch = true;
        }
        if is_pinch {
            new.role = Role::MovingView;
        } else if let Role::Drawing { start, .. } = new.role {
            actions.push(Action::BeginStroke(place(square, start)));
        }
        self.down.push(new);
        self.reported = self.grip();
        actions
    }

    pub fn move_to(&mut self, pointer: Pointer, position: Vec2) -> Option<Action> {
        let press = self.down.iter_mut().find(|press| press.pointer == pointer)?;
        press.position = position;
        let Role::Drawing { start, reach } = &mut press.role else { return None };
        *reach = reach.max(start.distance(position));
        if *reach < SLIP {
            return None;
        }
        Some(Action::ExtendStroke(place(self.square, position)))
    }

    /// Ends a press, and any stroke of its own.
    pub fn release(&mut self, pointer: Pointer) -> Vec<Action> {
        self.remove(pointer, Action::EndStroke)
    }

    /// The system has taken this touch for a gesture of its own, so it was never meant to draw.
    pub fn cancel(&mut self, pointer: Pointer) -> Vec<Action> {
        self.remove(pointer, Action::DropStroke)
    }

    pub fn release_all(&mut self) -> Vec<Action> {
        let mut actions = Vec::new();
        while let Some(press) = self.down.first() {
            actions.extend(self.release(press.pointer));
        }
        actions
    }

    fn remove(&mut self, pointer: Pointer, if_drawing: Action) -> Vec<Action> {
        let mut actions = Vec::new();
        if let Some(drag) = self.report_drag() {
            actions.push(drag);
        }
        if let Some(Role::Drawing { .. }) = self.role_of(pointer) {
            actions.push(if_drawing);
        }
        self.down.retain(|press| press.pointer != pointer);
        self.reported = self.grip();
        actions
    }

    /// Tells the view how the pointers have moved. Fingers report one at a time, so doing this at
    /// each event would turn a pan into a jitter of zooms.
    pub fn report_drag(&mut self) -> Option<Action> {
        let before = self.reported;
        self.reported = self.grip();
        let (Some(before), Some(now)) = (before, self.reported) else { return None };
        if now == before {
            return None;
        }
        Some(Action::Drag {
            from: place(self.square, before.middle),
            to: place(self.square, now.middle),
            zoom: now.spread / before.spread,
        })
    }

    fn grip(&self) -> Option<Grip> {
        let mut moving = self.down.iter().filter(|press| press.role == Role::MovingView);
        let one = moving.next()?.position;
        let other = if let Some(second) = moving.next() { second.position } else { one };
        Some(Grip { middle: (one + other) / 2.0, spread: one.distance(other).max(1.0) })
    }
}

/// Where a position in the window is in the square.
pub fn place(square: Rect, position: Vec2) -> Vec2 {
    (position - square.point()) / square.w
}
