//! From the command line, or from an address, to the app as it starts.

use crate::formats::address::Address;
use crate::state::app::App;
use crate::state::options::Options;
use crate::state::pattern_or_link::Opening;

/// A new seed for each run: the time in microseconds. (`SystemTime` does not work in a browser.)
pub fn clock_seed() -> u64 {
    (macroquad::miniquad::date::now() * 1e6) as u64
}

/// `given` has the options of the command line.
pub fn app(given: &Options, opening: Opening, clock_seed: u64) -> Result<App, String> {
    let mut app = App::new(clock_seed);
    app.open(opening, given)?;
    app.timeline.forget_first_edit(); // which is the blank board of `App::new`
    Ok(app)
}

pub fn at_address(address: &Address, clock_seed: u64) -> App {
    let mut app = App::new(clock_seed);
    app.open_address(address);
    app.timeline.forget_first_edit();
    app
}
