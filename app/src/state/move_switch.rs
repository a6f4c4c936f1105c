//! While Move is on, the pointer that would draw moves the view instead. That is a finger's only way
//! to pan in a frame, where swipes and pinches belong to the lesson.

use crate::state::actions::Action;
use crate::state::app::{App, Hold};
use macroquad::math::Vec2;

impl App {
    /// What an action comes to while Move is on. A drag pans, and a tap brings its cell to the middle.
    pub(super) fn instead_of_drawing(&mut self, action: Action) -> Action {
        let nothing = Action::DropStroke; // as there is no stroke
        match action {
            Action::BeginStroke(place) => {
                self.hold = Some(Hold { place, has_moved: false });
                nothing
            }
            Action::ExtendStroke(place) => {
                let Some(hold) = self.hold else { return nothing };
                self.hold = Some(Hold { place, has_moved: true });
                Action::Drag { from: hold.place, to: place, zoom: 1.0 }
            }
            Action::EndStroke => match self.hold.take() {
                Some(hold) if !hold.has_moved => {
                    let from = self.view.place_of(self.view.cell_at(hold.place));
                    Action::Drag { from, to: Vec2::splat(0.5), zoom: 1.0 }
                }
                _ => nothing,
            },
            Action::DropStroke | Action::Move => {
                self.hold = None;
                action
            }
            other => other,
        }
    }
}
