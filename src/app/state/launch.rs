//! From options, or from an address, to the app as it starts.

use crate::formats::built_ins;
use crate::formats::link::{self, Link};
use crate::formats::{lines::decode, lines::excerpt, reading, writing};
use crate::life::board::{Board, DEFAULT_SIZE, Edges};
use crate::life::run::Origin;
use crate::state::app::{App, DEFAULT_DENSITY};
use crate::state::options::Options;
use std::ffi::OsString;

/// A pattern to start with.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    BuiltIn(&'static str),
    File(&'a [u8]),
}

pub struct Launch {
    pub app: App,
    /// A reason to doubt that the pattern is what was meant.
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
            Err(error) => {
                let (link, warning) = link_in(file).ok_or(error)??;
                return Ok(Launch { app: with_options(from_link(link), options, seed)?, warning });
            }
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
    if options.paused {
        app.running = false;
    }
    if options.no_grid {
        app.gaps = false;
    }
    if options.explain {
        app.explain = true;
    }
    app
}

/// Options on the command line win over those of a link.
fn with_options(linked: App, options: &Options, seed: u64) -> Result<App, String> {
    if options.size.is_none() && options.edges.is_none() {
        return Ok(configure(linked, options, seed));
    }
    let saved = writing::write(linked.board(), None);
    Ok(app(options, Some(Source::File(saved.as_bytes())), seed)?.app)
}

fn from_link(link: Link) -> App {
    let mut app = App::new(link.board.clone(), Origin::Stock);
    app.open_link(link);
    app.timeline.forget_earlier_edits();
    app
}

/// One of our own links, and any warning, if this is a line of text with one. Nothing is fetched.
pub fn link_in(text: &[u8]) -> Option<Result<(Link, Option<String>), String>> {
    let text = decode(text);
    let line = Some(text.trim()).filter(|text| !text.contains('\n'))?;
    line.split_whitespace().find_map(|word| {
        let (address, fragment) = word.split_once('#').unwrap_or((word, word));
        if fragment.starts_with(link::START) {
            return Some(link::read(fragment).transpose()?.map(|link| (link, None)));
        }
        // Other sites use `?pattern=` too, so one that we cannot open is just a web address.
        let (_, query) = address.split_once('?')?;
        let options = Options::from_query(query).ok()?;
        // A link inside a link would bring us back here, as often as someone cares to nest it.
        let is_link_in_link = |pattern: OsString| pattern.to_string_lossy().contains("pattern=");
        if options.pattern.map_or(options.seed.is_none(), is_link_in_link) {
            return None;
        }
        let Launch { app, warning } = from_query(query, 0).ok()?;
        let (board, speed, color) = (app.board().clone(), app.clock.speed, app.color);
        Some(Ok((Link { board, steps: 0, speed, color, scene: None }, warning)))
    })
}

/// The app for what follows the `?` and the `#` of an address. A board in the fragment wins over
/// the query's. A bad query gets a random board and a message.
pub fn from_address(query: &str, fragment: &str, clock_seed: u64) -> App {
    let link = link::read(fragment);
    if let Ok(Some(link)) = link {
        // Of the query, only what the link leaves open counts.
        let mut options = Options::from_query(query).unwrap_or_default();
        (options.speed, options.color) = (None, None);
        if link.scene.is_some() {
            (options.explain, options.no_grid) = (false, false);
        }
        return configure(from_link(link), &options, options.seed.unwrap_or(clock_seed));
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
    // What cannot be read, and has no sign of RLE, a table or an address, was meant as a name.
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
