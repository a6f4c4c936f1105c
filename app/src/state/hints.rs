//! A *hint* is the way to something that is not on show. It stays for as long as that way works.

use crate::life::drawings;
use crate::state::app::App;

pub const TO_DRAWING: &str = "Undo leads back to an earlier drawing";
const TO_PATTERN: &str = "Undo leads back to an earlier pattern";

pub struct Hint {
    pub words: &'static str,
    /// For a small window.
    pub in_short: &'static str,
}

impl App {
    /// The message, and after it the hints.
    pub fn notice(&self) -> String {
        let mut notice = self.message.clone();
        for hint in self.hints() {
            if notice.is_empty() {
                notice = hint.words.into();
            } else if !notice.contains(hint.words) {
                notice += &format!("; {}", hint.words);
            }
        }
        notice
    }

    /// All that are true. The first leads to what is easiest to lose for good.
    pub fn hints(&self) -> Vec<Hint> {
        let mut hints = Vec::new();
        if self.stroke.is_some() {
            return hints;
        }
        if self.timeline.has_cut_cells() {
            hints.push(Hint {
                words: "live cells were cut off: a larger size brings them back",
                in_short: "a larger size brings cut cells back",
            });
        } else if drawings::lacks_cut_cells(&self.timeline) {
            hints.push(Hint {
                words: "Undo leads back to the cells that were cut off",
                in_short: "Undo leads back to the cut cells",
            });
        }
        if let Some(replaced) = drawings::replaced(&self.timeline) {
            let words = if replaced.is_stroke() { TO_DRAWING } else { TO_PATTERN };
            hints.push(Hint { words, in_short: words });
        }
        if self.has_lost_cells() {
            hints.push(Hint {
                words: "live cells are out of view: Fit, under More, shows them",
                in_short: "Fit, under More, shows the cells",
            });
        }
        hints
    }
}
