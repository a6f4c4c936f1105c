//! From options, or from an address, to the app as it starts.

use crate::formats::built_ins;
use crate::formats::link;
use crate::formats::{lines::decode, lines::excerpt, reading, writing};
use crate::life::board::{Board, DEFAULT_SIZE, Edges};
use crate::life::timeline::Origin;
use crate::state::app::{App, DEFAULT_DENSITY};
use crate::state::options::Options;

/// A pattern to start with.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    BuiltIn(&'static str),
    File(&'a [u8]),
}

pub struct Launch {
    pub app: App,
    /// A reason to doubt that the pattern is what was meant. The app shows it too.
    pub warning: Option<String>,
}

/// The app that the options ask for, with the pattern or else a random board.
pub fn app(options: &Options, source: Option<Source>, clock_seed: u64) -> Result<Launch, String> {
    let mut board = Board::new(options.size.unwrap_or(DEFAULT_SIZE), Edges::Dead);
    let mut seed = options.seed.unwrap_or(clock_seed);
    let (mut origin, mut warning) = (Origin::Stock, None);
    if let Some(source) = source {
        let file;
        (file, origin) = match source {
            Source::BuiltIn(picture) => (picture.as_bytes(), Origin::Stock),
            Source::File(file) => (file, Origin::Loaded),
        };
        let pattern = match reading::read(file) {
            Ok(pattern) => pattern,
            Err(error) => return with_options(from_text(file, seed).ok_or(error)??, options, seed),
        };
        board = pattern.place(&board, options.size)?;
        warning = pattern.warning().map(|doubt| format!("the pattern loaded, but {doubt}"));
    } else {
        board.randomize(seed, options.density.unwrap_or(DEFAULT_DENSITY));
        seed = seed.wrapping_add(1);
    }
    board.edges = options.edges.unwrap_or(board.edges);
    let mut app = configure(App::new(board, origin), options, seed);
    if source.is_none() {
        app.show_soup();
    }
    app.message = warning.clone().unwrap_or_default();
    Ok(Launch { app, warning })
}

fn configure(mut app: App, options: &Options, next_seed: u64) -> App {
    app.next_seed = next_seed;
    app.density = options.density.unwrap_or(app.density);
    app.clock.speed = options.speed.unwrap_or(app.clock.speed);
    app.color = options.color.unwrap_or(app.color);
    app.running &= !options.paused;
    app.gaps &= !options.no_grid;
    app.explain |= options.explain;
    app
}

/// Options on the command line win over those of a link.
fn with_options(linked: Launch, options: &Options, seed: u64) -> Result<Launch, String> {
    if options.size.is_none() && options.edges.is_none() {
        return Ok(Launch { app: configure(linked.app, options, seed), ..linked });
    }
    let saved = writing::write(linked.app.board(), None);
    Ok(Launch { app: app(options, Some(Source::File(saved.as_bytes())), seed)?.app, ..linked })
}

/// The app for one of our own links, if this is a line of text with one in it. Nothing is fetched.
pub fn from_text(text: &[u8], clock_seed: u64) -> Option<Result<Launch, String>> {
    let text = decode(text);
    let line = Some(text.trim()).filter(|text| !text.contains('\n'))?;
    line.split_whitespace().find_map(|word| {
        let (address, fragment) = word.split_once('#').unwrap_or((word, word));
        let (_, query) = address.split_once('?').unwrap_or_default();
        if fragment.starts_with(link::START) {
            let launch =
                |_| Launch { app: from_address(query, fragment, clock_seed), warning: None };
            return Some(link::read(fragment).map(launch));
        }
        // Other sites use `?pattern=` too, so one that we cannot open is just a web address.
        let options = Options::from_query(query).ok()?;
        let is_nested =
            options.pattern.as_ref().is_some_and(|it| it.to_string_lossy().contains('?'));
        let names_a_board = options.pattern.is_some() || options.seed.is_some();
        (names_a_board && !is_nested).then(|| from_query(query, clock_seed).ok().map(Ok))?
    })
}

/// The app for what follows the `?` and the `#` of an address. A board in the fragment wins over
/// the query's. A bad query gets a random board and a message.
pub fn from_address(query: &str, fragment: &str, clock_seed: u64) -> App {
    let link = link::read(fragment);
    if let Ok(Some(link)) = link {
        let options = Options::from_query(query).unwrap_or_default();
        let blank = App::new(link.board.clone(), Origin::Stock);
        let mut app = configure(blank, &options, options.seed.unwrap_or(clock_seed));
        app.open_link(link);
        app.timeline.forget_earlier_edits();
        return app;
    }
    // The browser takes the `#` of `color=#00ff00` for the start of a fragment.
    let rest_of_query = if query.ends_with("color=") { fragment } else { "" };
    let launched = from_query(&[query, rest_of_query].concat(), clock_seed);
    let mut app = launched.map(|launch| launch.app).unwrap_or_else(|error| {
        let mut app = from_address("", "", clock_seed);
        app.message = error;
        app
    });
    if let Err(error) = link {
        app.message = error;
    }
    app
}

fn from_query(query: &str, clock_seed: u64) -> Result<Launch, String> {
    let options = Options::from_query(query)?;
    let Some(text) = options.pattern.as_ref().map(|text| text.to_string_lossy()) else {
        return app(&options, None, clock_seed);
    };
    let file = Source::File(text.as_bytes());
    let source = built_ins::find(&text).map_or(file, |built_in| Source::BuiltIn(built_in.picture));
    // One line with no sign of RLE, a table or an address, which no reader can read, was probably meant as a name.
    let is_a_name = || {
        !text.contains(['\n', '$', '!', '=', ',', ':']) && reading::read(text.as_bytes()).is_err()
    };
    app(&options, Some(source), clock_seed).map_err(|error| match source {
        Source::File(_) if is_a_name() => {
            let (name, names) = (excerpt(&text), built_ins::names());
            format!("the link's '{name}' is not a pattern, nor a built-in: {names}")
        }
        _ => format!("the link's pattern: {error}"),
    })
}
