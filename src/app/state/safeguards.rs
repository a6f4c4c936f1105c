//! What keeps a drawing from being lost: the words after Save, the warning before the window
//! closes, and the way back to what was replaced.

use crate::life::drawings;
use crate::life::run::Origin;
use crate::life::timeline::Past;
use crate::state::app::App;

impl App {
    /// A file holds a drawing only if no time has passed, and no cell has been cut off.
    pub(super) fn note_saved(&mut self, news: String) {
        self.message = news;
        let Some(drawing) = drawings::current(&self.timeline) else { return };
        let (board, way_back) = (self.board(), way_back(&drawing));
        if board.generation != drawing.board.generation {
            self.message += &format!(", which is generation {}: {way_back}", board.generation);
        } else if board.population() != drawing.board.population() {
            self.message += &format!(", without the cells that were cut off: {way_back}");
        } else {
            self.timeline.mark_saved(drawing.age);
        }
    }

    /// The first close warns if a drawing is in no file.
    pub(super) fn may_quit(&mut self) -> bool {
        let unsaved = drawings::unsaved(&self.timeline).filter(|_| !self.warned_of_loss);
        let Some(drawing) = unsaved else { return true };
        let first =
            if drawing.undos > 0 { format!("{}, ", way_back(&drawing)) } else { String::new() };
        self.message =
            format!("a drawing is not saved: {first}S saves it, and closing again quits");
        self.warned_of_loss = true;
        false
    }

    /// The message, and after it a way to get back what has gone, for as long as that way works.
    pub fn notice(&self) -> String {
        let hint = if self.timeline.has_cut_cells() {
            Some("live cells were cut off: a larger size brings them back".into())
        } else {
            drawings::replaced(&self.timeline).map(|edit| way_back(&edit))
        };
        match hint.filter(|hint| self.stroke.is_none() && !self.message.contains(hint)) {
            Some(hint) if self.message.is_empty() => hint,
            Some(hint) => format!("{}; {hint}", self.message),
            None => self.message.clone(),
        }
    }
}

fn way_back(edit: &Past) -> String {
    let what = if edit.origin == Origin::Loaded { "pattern" } else { "drawing" };
    match edit.undos {
        1 => format!("Undo brings your {what} back"),
        presses => format!("Undo {presses} times brings your {what} back"),
    }
}
