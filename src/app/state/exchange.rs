//! Boards that come in and go out: files, links, and what closing the window would lose.

use crate::formats::link::{self, Link};
use crate::formats::reading;
use crate::life::timeline::Origin;
use crate::state::app::App;

const LONGEST_NAME: usize = 60;

impl App {
    pub(super) fn load(&mut self, file: &[u8], file_name: Option<String>) -> Result<(), String> {
        let pattern = reading::read(file)?;
        self.show_fitted(pattern.place(self.board(), None)?, Origin::Saved);
        self.running = false;
        let warning = pattern.warning();
        let name = pattern.name.or(file_name).unwrap_or("a pattern".into());
        let name: String = name.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
        self.message = match (warning, self.board().population()) {
            (Some(warning), _) => format!("loaded {name}, but {warning}"),
            (None, 1) => format!("loaded {name}: 1 cell"),
            (None, cells) => format!("loaded {name}: {cells} cells"),
        };
        Ok(())
    }

    pub(super) fn follow(&mut self, fragment: &str) -> Result<(), String> {
        link::read(fragment)?.into_iter().for_each(|link| self.open_link(link));
        Ok(())
    }

    pub fn open_link(&mut self, link: Link) {
        self.show_fitted(link.board, Origin::Saved);
        (self.running, self.clock.speed, self.color) = (false, link.speed, link.color);
        (self.addressed, self.message) = (true, "loaded the board from the link".into());
    }

    pub(super) fn may_quit(&mut self) -> bool {
        if self.warned_of_loss || !self.timeline.has_unsaved_strokes() {
            return true;
        }
        self.warned_of_loss = true;
        self.message = "your drawing is not saved: S saves it, and closing again quits".into();
        false
    }
}
