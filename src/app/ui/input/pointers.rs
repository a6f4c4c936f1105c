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
    fn is_on_board(&self) -> bool {
        matches!(self.role, Role::Drawing { .. } | Role::MovingView)
    }

    fn landed_with(&self, other: &Self) -> bool {
        let are_fingers =
            matches!([self.pointer, other.pointer], [Pointer::Finger(_), Pointer::Finger(_)]);
        are_fingers && (self.time - other.time).abs() < TOGETHER
    }
}

#[derive(Default)]
pub struct Pointers {
    down: Vec<Press>,
    /// What `grip` gave when we last moved the view.
    reported: Option<(Vec2, f32)>,
    square: Rect,
}

impl Pointers {
    pub fn any_down(&self) -> bool {
        !self.down.is_empty()
    }

    pub fn move_view(&self) -> bool {
        self.grip().is_some()
    }

    /// The action of each button that is held down.
    pub fn pressed(&self) -> Vec<Action> {
        let action = |it: &Press| {
            if let Role::Pressing(action) = &it.role { Some(action.clone()) } else { None }
        };
        self.down.iter().filter_map(action).collect()
    }

    pub fn mouse(&self) -> Option<Pointer> {
        self.down.iter().map(|press| press.pointer).find(|it| matches!(it, Pointer::Mouse(_)))
    }

    pub fn press(&mut self, mut new: Press, square: Rect, out: &mut Vec<Action>) {
        // End this pointer's last press, in case its release was lost, or any other mouse button's.
        let is_mouse = matches!(new.pointer, Pointer::Mouse(_));
        self.release(self.mouse().filter(|_| is_mouse).unwrap_or(new.pointer), out);
        self.square = square;

        let is_on_board = new.is_on_board();
        for other in &mut self.down {
            let (together, on_board) =
                (other.landed_with(&new), [is_on_board, other.is_on_board()]);
            if on_board == [true; 2] || (together && on_board.contains(&true)) {
                if let Role::Drawing { reach, .. } = other.role {
                    let is_slip = together || reach < PINCH_LEAD;
                    out.push(if is_slip { Action::DropStroke } else { Action::EndStroke });
                }
                (other.role, new.role) = (Role::MovingView, Role::MovingView);
            }
        }
        if let Role::Drawing { start, .. } = new.role {
            out.push(Action::BeginStroke(place(square, start)));
        }
        self.down.push(new);
        self.reported = self.grip();
    }

    pub fn move_to(&mut self, pointer: Pointer, position: Vec2, out: &mut Vec<Action>) {
        let Some(press) = self.down.iter_mut().find(|it| it.pointer == pointer) else { return };
        press.position = position;
        if let Role::Drawing { start, reach } = &mut press.role {
            *reach = reach.max(start.distance(position));
            out.extend(
                (*reach >= SLIP).then(|| Action::ExtendStroke(place(self.square, position))),
            );
        }
    }

    /// Ends a press and any stroke of its own, and gives what it was doing.
    pub fn release(&mut self, pointer: Pointer, out: &mut Vec<Action>) -> Option<Role> {
        let role = self.remove(pointer, out)?;
        out.extend(matches!(role, Role::Drawing { .. }).then_some(Action::EndStroke));
        Some(role)
    }

    /// The system has taken this touch for a gesture of its own, so it was never meant to draw.
    pub fn cancel(&mut self, pointer: Pointer, out: &mut Vec<Action>) {
        if let Some(Role::Drawing { .. }) = self.remove(pointer, out) {
            out.push(Action::DropStroke);
        }
    }

    pub fn release_all(&mut self, out: &mut Vec<Action>) {
        while let Some(press) = self.down.first() {
            self.release(press.pointer, out);
        }
    }

    fn remove(&mut self, pointer: Pointer, out: &mut Vec<Action>) -> Option<Role> {
        self.report_drag(out);
        let index = self.down.iter().position(|press| press.pointer == pointer)?;
        let role = self.down.remove(index).role;
        self.reported = self.grip();
        Some(role)
    }

    /// Tells the view how the pointers have moved. Fingers report one at a time, so doing this at
    /// each event would turn a pan into a jitter of zooms.
    pub fn report_drag(&mut self, out: &mut Vec<Action>) {
        let grip = self.grip();
        if let (Some((from, old_spread)), Some((to, spread))) = (self.reported, grip)
            && self.reported != grip
        {
            let (from, to) = (place(self.square, from), place(self.square, to));
            out.push(Action::Drag { from, to, zoom: spread / old_spread });
        }
        self.reported = grip;
    }

    /// The middle of the pointers that move the view, and how far apart they are.
    fn grip(&self) -> Option<(Vec2, f32)> {
        let mut moving = self.down.iter().filter(|press| press.role == Role::MovingView);
        let one = moving.next()?.position;
        let other = moving.next().map_or(one, |press| press.position);
        Some(((one + other) / 2.0, one.distance(other).max(1.0)))
    }
}

/// Where a position in the window is in the square.
pub fn place(square: Rect, position: Vec2) -> Vec2 {
    (position - square.point()) / square.w
}
