//! From the command line, or from an address, to the app as it starts.

use crate::life::board::{Board, DEFAULT_SIZE, Edges};
use crate::life::run::Origin;
use crate::state::app::App;
use crate::state::options::Options;
use crate::state::pattern_or_link::{Address, Opening};

pub struct Launch {
    pub app: App,
    /// A reason to doubt that the pattern is what was meant.
    pub warning: Option<String>,
}

/// `given` has the options of the command line.
pub fn app(given: &Options, opening: Opening, clock_seed: u64) -> Result<Launch, String> {
    let warning = opening.doubt.as_ref().map(|doubt| format!("the pattern loaded, but {doubt}"));
    let mut app = App::new(clock_seed);
    app.open(opening, given)?;
    app.timeline.forget_first_edit(); // which is the blank board of `App::new`
    if let Some(warning) = &warning {
        app.message = warning.clone();
    }
    Ok(Launch { app, warning })
}

/// The app for what follows the `?` and the `#` of an address.
pub fn from_address(query: &str, fragment: &str, clock_seed: u64) -> App {
    let mut app = App::new(clock_seed);
    app.open_address(&Address { query, fragment });
    app.timeline.forget_first_edit();
    app
}

impl App {
    /// A bad address gets an empty board, since any other could be taken for the one that was sent.
    pub(super) fn open_address(&mut self, address: &Address) {
        if let Err(error) = self.try_address(address) {
            self.show_fitted(Board::new(DEFAULT_SIZE, Edges::Dead), Origin::Stock);
            self.running = false;
            self.message = error;
        }
    }

    fn try_address(&mut self, address: &Address) -> Result<(), String> {
        let opening = address.read()?;
        let doubt = opening.doubt.clone();
        self.open(opening, &Options::default())?;
        if let Some(doubt) = doubt {
            self.message = format!("the pattern loaded, but {doubt}");
        }
        Ok(())
    }
}
