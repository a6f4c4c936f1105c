//! From the command line, or from an address, to the app as it starts.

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

/// The app for what follows the `?` and the `#` of an address. If that is bad, it gets a message,
/// with the query's board or else a random one.
pub fn from_address(query: &str, fragment: &str, clock_seed: u64) -> App {
    let error = match try_address(Address { query, fragment }, clock_seed) {
        Ok(app) => return app,
        Err(error) => error,
    };
    let query_to_try = if fragment.is_empty() { "" } else { query };
    let mut app = from_address(query_to_try, "", clock_seed);
    app.message = error;
    app
}

fn try_address(address: Address, clock_seed: u64) -> Result<App, String> {
    Ok(app(&Options::default(), address.read()?, clock_seed)?.app)
}
