//! What keeps a drawing from being lost: the words after Save, the warning before the
//! window closes, and the way back to what was replaced.

use crate::life::drawings;
use crate::life::run::Origin;
use crate::state::app::App;

const TO_DRAWING: &str = "Undo leads back to your drawing";

impl App {
    /// Says so if the file does not hold the drawing.
    pub(super) fn note_saved(&mut self, news: &str) {
        self.message = news.into();
        let source = drawings::source(&self.timeline);
        if !source.is_stroke() {
            return;
        }
        let generation = self.board().generation;
        if generation != source.start.snapshot.generation {
            self.message += &format!(", which is generation {generation}: {TO_DRAWING}");
        } else if self.timeline.has_cut_cells() {
            self.message += &format!(", without the cells that were cut off: {TO_DRAWING}");
        } else {
            self.timeline.mark_saved();
        }
    }

    /// The first close warns if a drawing is in no file.
    pub(super) fn may_quit(&mut self) -> bool {
        if self.warned_of_loss || !drawings::any_unsaved(&self.timeline) {
            return true;
        }
        self.message = "a drawing is not saved: ".into();
        if !self.shows_unsaved_drawing() {
            self.message += &format!("{TO_DRAWING}, ");
        }
        self.message += "S saves it, and closing again quits";
        self.warned_of_loss = true;
        false
    }

    fn shows_unsaved_drawing(&self) -> bool {
        self.timeline.time() == 0 && self.timeline.run().origin == Origin::Drawn { is_saved: false }
    }

    /// The message, and after it a way to get back what has gone, for as long as that way works.
    pub fn notice(&self) -> String {
        let Some(hint) = self.hint() else { return self.message.clone() };
        if self.message.is_empty() {
            hint
        } else if self.message.contains(&hint) {
            self.message.clone()
        } else {
            format!("{}; {hint}", self.message)
        }
    }

    fn hint(&self) -> Option<String> {
        if self.stroke.is_some() {
            return None;
        }
        if let Some(way_back) = self.way_back() {
            return Some(way_back.into());
        }
        if self.has_lost_cells() {
            return Some("live cells are out of view: Fit, under More, shows them".into());
        }
        None
    }

    /// The way back to work that is not on the board. The first is the easiest to lose for good.
    fn way_back(&self) -> Option<&str> {
        if self.timeline.has_cut_cells() {
            return Some("live cells were cut off: a larger size brings them back");
        }
        if drawings::any_undone(&self.timeline) {
            return Some("Redo leads back to your drawing");
        }
        if drawings::lacks_cut_cells(&self.timeline) {
            return Some("Undo leads back to the cells that were cut off");
        }
        if drawings::replaced(&self.timeline)?.is_stroke() {
            Some(TO_DRAWING)
        } else {
            Some("Undo leads back to your pattern")
        }
    }
}
