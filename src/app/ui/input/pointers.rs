//! The mouse and the fingers that are down, and what each is doing.

use crate::state::actions::Action;
use macroquad::prelude::{MouseButton, Rect, Vec2};

/// A press that strays less than this many pixels is a tap on one cell.
const SLIP: f32 = 5.0;
/// When a second finger lands, a stroke shorter than this is taken back: the user was starting a
/// pinch, and one finger came down a little early.
const PINCH_LEAD: f32 = 48.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Pointer {
    Mouse(MouseButton),
    Finger(u64),
}

/// Pointers that went down on neither a button nor the board are not here, and so block nothing.
#[derive(Default)]
pub struct Pointers {
    on_buttons: Vec<(Pointer, Action)>,
    /// Each with its position.
    on_board: Vec<(Pointer, Vec2)>,
    /// If there is one, the only pointer on the board is drawing. Otherwise they move the view.
    stroke: Option<Travel>,
    /// What `grip` gave when we last moved the view.
    reported: Option<(Vec2, f32)>,
    square: Rect,
}

/// How far the pointer that is drawing has gone.
struct Travel {
    start: Vec2,
    /// The furthest that it has been from there.
    reach: f32,
}

impl Pointers {
    pub fn any_down(&self) -> bool {
        !self.on_buttons.is_empty() || !self.on_board.is_empty()
    }

    /// The action of each button that is held down.
    pub fn pressed(&self) -> Vec<Action> {
        self.on_buttons.iter().map(|(_, action)| action.clone()).collect()
    }

    pub fn mouse_button(&self) -> Option<MouseButton> {
        let on_buttons = self.on_buttons.iter().map(|&(pointer, _)| pointer);
        let mut all = on_buttons.chain(self.on_board.iter().map(|&(pointer, _)| pointer));
        all.find_map(
            |pointer| if let Pointer::Mouse(button) = pointer { Some(button) } else { None },
        )
    }

    pub fn press_button(&mut self, pointer: Pointer, action: Action, out: &mut Vec<Action>) {
        self.make_way_for(pointer, out);
        self.on_buttons.push((pointer, action));
    }

    pub fn press_board(
        &mut self,
        pointer: Pointer,
        position: Vec2,
        may_draw: bool,
        square: Rect,
        out: &mut Vec<Action>,
    ) {
        self.make_way_for(pointer, out);
        self.report_drag(out);
        self.square = square;
        if let Some(stroke) = self.stroke.take() {
            out.push(if stroke.reach < PINCH_LEAD {
                Action::DropStroke
            } else {
                Action::EndStroke
            });
        } else if may_draw && self.on_board.is_empty() {
            self.stroke = Some(Travel { start: position, reach: 0.0 });
            out.push(Action::BeginStroke(self.place(position)));
        }
        self.on_board.push((pointer, position));
        self.reported = self.grip();
    }

    pub fn move_to(&mut self, pointer: Pointer, position: Vec2, out: &mut Vec<Action>) {
        let Some(entry) = self.on_board.iter_mut().find(|(it, _)| *it == pointer) else { return };
        entry.1 = position;
        if let Some(stroke) = &mut self.stroke {
            stroke.reach = stroke.reach.max(stroke.start.distance(position));
            if stroke.reach >= SLIP {
                out.push(Action::ExtendStroke(self.place(position)));
            }
        }
    }

    /// Gives the action of the button that was clicked: pressed, and `under` the pointer now.
    pub fn release(
        &mut self,
        pointer: Pointer,
        under: Option<Action>,
        out: &mut Vec<Action>,
    ) -> Option<Action> {
        self.report_drag(out);
        self.on_board.retain(|&(it, _)| it != pointer);
        self.reported = self.grip();
        if self.on_board.is_empty() && self.stroke.take().is_some() {
            out.push(Action::EndStroke);
        }
        let index = self.on_buttons.iter().position(|&(it, _)| it == pointer)?;
        let (_, pressed) = self.on_buttons.remove(index);
        under.filter(|action| *action == pressed)
    }

    pub fn cancel_all(&mut self, out: &mut Vec<Action>) {
        out.extend(self.stroke.is_some().then_some(Action::EndStroke));
        *self = Self::default();
    }

    /// Tells the view how the pointers have moved. Fingers report one at a time, so doing this at
    /// each event would turn a pan into a jitter of zooms.
    pub fn report_drag(&mut self, out: &mut Vec<Action>) {
        let grip = self.grip();
        if let (Some((from, old_spread)), Some((to, spread))) = (self.reported, grip)
            && self.reported != grip
        {
            let (from, to) = (self.place(from), self.place(to));
            out.push(Action::Drag { from, to, zoom: spread / old_spread });
        }
        self.reported = grip;
    }

    /// The middle of the pointers that move the view, and how far apart they are.
    fn grip(&self) -> Option<(Vec2, f32)> {
        match self.on_board[..] {
            [(_, one), (_, other), ..] => Some(((one + other) / 2.0, one.distance(other).max(1.0))),
            [(_, only)] if self.stroke.is_none() => Some((only, 1.0)),
            _ => None,
        }
    }

    /// Before a press, ends that pointer's earlier press in case its release was lost. Likewise a
    /// mouse button ends what another one was doing.
    fn make_way_for(&mut self, pointer: Pointer, out: &mut Vec<Action>) {
        let earlier = match pointer {
            Pointer::Mouse(_) => self.mouse_button().map_or(pointer, Pointer::Mouse),
            Pointer::Finger(_) => pointer,
        };
        self.release(earlier, None, out);
    }

    fn place(&self, position: Vec2) -> Vec2 {
        (position - self.square.point()) / self.square.w
    }
}
