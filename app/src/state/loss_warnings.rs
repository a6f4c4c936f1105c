//! What keeps a drawing from being lost: the words after Save, and the warning before the
//! window closes.

use crate::life::drawings;
use crate::life::run::Origin;
use crate::state::app::App;
use crate::state::hints::TO_DRAWING;

/// For the drawing that the board on show has come from. `TO_DRAWING` is for one that it has replaced.
const TO_THIS_DRAWING: &str = "Undo leads back to your drawing";

impl App {
    /// Says so if the file does not hold the drawing.
    pub(super) fn note_saved(&mut self, news: &str) {
        self.message = news.into();
        self.warned_of_loss = false; // they may think that the drawing is safe now, when it is not
        let source = drawings::source(&self.timeline);
        if !source.is_stroke() {
            return;
        }
        let generation = self.board().generation;
        if generation != source.start.snapshot.generation {
            self.message += &format!(", which is generation {generation}: {TO_THIS_DRAWING}");
        } else if self.timeline.has_cut_cells() {
            self.message += &format!(", without the cells that were cut off: {TO_THIS_DRAWING}");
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
        let origin = drawings::source(&self.timeline).origin;
        let comes_from_unsaved_drawing = origin == Origin::Drawn { is_saved: false };
        if !comes_from_unsaved_drawing {
            self.message += &format!("{TO_DRAWING}, then ");
        } else if !self.shows_stroke() {
            self.message += &format!("{TO_THIS_DRAWING}, then ");
        }
        self.message += "S saves it, and closing again quits";
        self.warned_of_loss = true;
        false
    }

    /// Is the board just as a stroke left it?
    fn shows_stroke(&self) -> bool {
        self.timeline.time() == 0 && self.timeline.run().is_stroke()
    }
}
