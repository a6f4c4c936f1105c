//! What keeps a drawing from being lost: the words after Save and Link, the warning before the
//! window closes, and the way back to what was replaced.

use crate::life::drawings;
use crate::life::run::Origin;
use crate::life::snapshot::Snapshot;
use crate::life::timeline::Past;
use crate::state::app::App;

impl App {
    /// Says so if the file does not hold the drawing.
    pub(super) fn note_saved(&mut self, news: &str) {
        self.message = news.into();
        let Some(drawing) = drawings::current(&self.timeline) else { return };
        let saved = Snapshot::of(self.board());
        if drawings::is_whole_on(&drawing, &saved) {
            self.timeline.mark_saved(drawing.age);
        } else if saved.generation != drawing.board.generation {
            self.message +=
                &format!(", which is generation {}: {}", saved.generation, way_back(&drawing));
        } else {
            self.message +=
                &format!(", without the cells that were cut off: {}", way_back(&drawing));
        }
    }

    /// A link starts from the last edit. If that does not hold the drawing, these words say so.
    pub(super) fn missing_from_link(&self) -> Option<String> {
        let latest = drawings::current(&self.timeline)?;
        let drawing = drawings::before_its_run(&self.timeline, latest);
        let start = self.timeline.edited_board();
        if drawings::is_whole_on(&drawing, start) {
            None
        } else if start.generation != drawing.board.generation {
            Some(format!("it starts at generation {}: {}", start.generation, way_back(&drawing)))
        } else {
            Some(format!("it lacks the cells that were cut off: {}", way_back(&drawing)))
        }
    }

    /// The first close warns if a drawing is in no file.
    pub(super) fn may_quit(&mut self) -> bool {
        if self.warned_of_loss {
            return true;
        }
        let Some(drawing) = drawings::unsaved(&self.timeline) else { return true };
        self.message = "a drawing is not saved: ".into();
        if drawing.undos > 0 {
            self.message += &format!("{}, ", way_back(&drawing));
        }
        self.message += "S saves it, and closing again quits";
        self.warned_of_loss = true;
        false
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
        if self.timeline.has_cut_cells() {
            return Some("live cells were cut off: a larger size brings them back".into());
        }
        Some(way_back(&drawings::replaced(&self.timeline)?))
    }
}

fn way_back(edit: &Past) -> String {
    let what = if edit.origin == Origin::Loaded { "pattern" } else { "drawing" };
    match edit.undos {
        1 => format!("Undo brings your {what} back"),
        presses => format!("Undo {presses} times brings your {what} back"),
    }
}
