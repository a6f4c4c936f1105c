//! The command line: help, runs with no window, and exit codes.

use crate::formats::built_ins;
use crate::formats::reading::{self, LONGEST_FILE};
use crate::formats::rle::writing;
use crate::life::board::Board;
use crate::life::ending::{Outcome, WATCHED, settle};
use crate::life::snapshot::Snapshot;
use crate::platform::text::decode;
use crate::state::app::App;
use crate::state::options::{self, Options};
use crate::state::pattern_or_link::{self, Opening};
use crate::state::startup::{self, clock_seed};
use crate::ui::TITLE;
use crate::ui::controls::Shortcut;
use crate::ui::verdicts::whole_verdicts;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

/// Does what the command line asks, or gives the app for which it wants a window.
pub fn run() -> Option<App> {
    match try_run(std::env::args_os().skip(1).collect()) {
        Ok(app) => app,
        Err(message) => fail(1, &message),
    }
}

/// The `!` says that this function never returns.
pub fn fail(exit_code: i32, message: &str) -> ! {
    complain(message);
    std::process::exit(exit_code)
}

fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "conway: {message}"); // there is nowhere to report a failure
}

fn try_run(arguments: Vec<OsString>) -> Result<Option<App>, String> {
    if has_flag(&arguments, "--help", "-h") {
        print(&help())?;
        return Ok(None);
    }
    if has_flag(&arguments, "--version", "-V") {
        print(&format!("conway {}\n", env!("CARGO_PKG_VERSION")))?;
        return Ok(None);
    }
    let options = match Options::from_arguments(arguments) {
        Ok(options) => options,
        Err(message) => fail(2, &format!("{message} (see conway --help)")),
    };
    let opening = match &options.pattern {
        Some(name) => find_pattern(name)?,
        None => Opening::soup(),
    };
    let app = startup::app(&options, opening, clock_seed())?;
    if options.steps.is_none() && !options.settle {
        return Ok(Some(app));
    }
    let steps = options.steps.unwrap_or(WATCHED);
    if options.settle {
        let mut board = app.board().clone();
        let remark = run_until_settled(&mut board, steps);
        print(&writing::write(&board, Some(&remark)))?;
    } else {
        let mut bits = Snapshot::of(app.board());
        for _ in 0..steps {
            bits.step();
        }
        print(&writing::write(&bits.board(), None))?;
    }
    Ok(None)
}

/// After `--`, nothing is a flag.
fn has_flag(arguments: &[OsString], long: &str, short: &str) -> bool {
    let mut flags = arguments.iter().take_while(|&argument| argument != "--");
    flags.any(|flag| flag == long || flag == short)
}

/// Gives the remark for the output.
fn run_until_settled(board: &mut Board, most_steps: u64) -> String {
    let Outcome { period, findings } = settle(board, most_steps);
    // The period alone would mislead if it is that of a ship's wreck, or due to the edge.
    let findings_in_remark = if period.is_some() { 1 } else { 0 };
    if findings.len() > findings_in_remark {
        complain(&whole_verdicts(&findings).join("; "));
    }
    match period {
        Some(period) => format!("period {period}"),
        None => "not settled".into(),
    }
}

/// The name is a file's, or a built-in's, or else a link.
fn find_pattern(name: &OsStr) -> Result<Opening, String> {
    let text = name.to_string_lossy();
    let is_file = Path::new(name).metadata().is_ok_and(|found| !found.is_dir());
    if let Some(built_in) = built_ins::find(&text)
        && !is_file
    {
        return Opening::built_in(built_in);
    }
    let error = match read_file(name) {
        Ok(file) => return pattern_or_link::read(&decode(&file)?),
        Err(error) => error,
    };
    if !pattern_or_link::links_in(&text).is_empty() || reading::is_web_address(&text) {
        pattern_or_link::read(&text)
    } else if Path::new(name).is_dir() {
        Err(format!("cannot read {name:?}: it is a folder, so name a pattern file in it"))
    } else if error.kind() == io::ErrorKind::NotFound {
        Err(format!("cannot read {name:?}: {error}; the built-ins are {}", built_ins::names()))
    } else {
        Err(format!("cannot read {name:?}: {error}"))
    }
}

/// Reads a file, or standard input for `-`. It stops just past the longest we accept.
fn read_file(path: &OsStr) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(LONGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn help() -> String {
    let options = options::help();
    let built_ins = built_ins::names();
    let mut keys = String::new();
    for shortcut in Shortcut::all() {
        keys += &format!("  {:<11}{}\n", shortcut.name, shortcut.key_names().join(", "));
    }
    format!(
        "{TITLE}

Usage: conway [PATTERN] [OPTIONS]

PATTERN is a built-in's name, a file (RLE, Life 1.05 or 1.06, x y pairs or a
picture), a link made by the web page, or - for standard input. Without one,
the board is random.

Options:
{options}  -h, --help, -V, --version

Built-ins: {built_ins}

Keys (drag on the board to draw, scroll to zoom, and pan with Shift+arrows):
{keys}"
    )
}

/// Like `print!`, but a reader that stops early, such as `head`, is no reason to panic.
fn print(text: &str) -> Result<(), String> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write: {error}"))
        }
        _ => Ok(()),
    }
}
