//! Loads what is opened, pasted or dropped: a pattern, or one of our own links.

use crate::formats::reading;
use crate::life::run::Origin;
use crate::state::app::App;
use crate::state::launch;

const LONGEST_NAME: usize = 60;

impl App {
    pub(super) fn load(&mut self, file: &[u8], file_name: Option<String>) -> Result<(), String> {
        let pattern = match reading::read(file) {
            Ok(pattern) => pattern,
            Err(error) => {
                let (link, warning) = launch::link_in(file).ok_or(error)??;
                self.open_link(link);
                self.message = warning.unwrap_or(self.message.clone());
                return Ok(());
            }
        };
        self.show_fitted(pattern.place(self.board(), None)?, Origin::Loaded);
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
}
