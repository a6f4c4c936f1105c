//! The outside world on a desktop: the window, files and the clipboard. Systems are told apart
//! with `cfg!`, so that every branch is compiled on each.

use crate::platform::clipboard::Clipboard;
use crate::platform::command;
use crate::platform::text::decode;
use crate::state::actions::{Action, Effect};
use crate::state::app::App;
use crate::ui::input::{Input, is_ctrl_down};
use macroquad::miniquad::window;
use macroquad::prelude::*;
use std::fs::{self, File};
use std::io::{self, Write};
use std::panic;
use std::time::{Duration, Instant};

/// The sleep in each frame while nothing moves, which is also the most that it delays a key.
const NAP: Duration = Duration::from_millis(15);

/// The longest that a paste waits for Ctrl to come up.
const LONGEST_KEY_PRESS: Duration = Duration::from_millis(300);

pub struct Platform {
    clipboard: Clipboard,
    /// When a paste that has not happened yet was asked for.
    paste_asked: Option<Instant>,
}

/// The app, if the command line asks for a window.
pub fn launch() -> Option<App> {
    let app = command::run()?;
    // miniquad reports a missing display or library by panicking. Other panics keep their report.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if panic.location().is_some_and(|at| at.file().contains("miniquad")) {
            let hint = "it needs a display with OpenGL (--steps N needs neither)";
            let cause = words_of(panic).replace('\n', " ");
            command::fail(1, &format!("cannot open a window: {hint}: {cause}"));
        }
        usual_hook(panic);
    }));
    Some(app)
}

/// A panic's message is a `String` if it was formatted, and a `&str` if not.
fn words_of(panic: &panic::PanicHookInfo) -> String {
    if let Some(words) = panic.payload().downcast_ref::<String>() {
        words.clone()
    } else if let Some(words) = panic.payload().downcast_ref::<&str>() {
        words.to_string()
    } else {
        String::new()
    }
}

impl Platform {
    /// Call this once the window is open.
    pub fn connect(_app: &App) -> Self {
        drop(panic::take_hook()); // which puts the usual one back
        prevent_quit();
        if cfg!(windows) {
            window::set_ime_enabled(false); // or an input method takes the letter keys
        }
        // Except on a Mac, the window was made in physical pixels. Between 100% and 200% it grows
        // less than in proportion, since a laptop at 150% has no room for that.
        let ratio = screen_dpi_scale();
        let (width, height) = window::screen_size();
        let scale = ratio.floor().max(ratio * 5.0 / 6.0);
        if scale > 1.0 && !cfg!(target_os = "macos") {
            window::set_window_size((width * scale) as u32, (height * scale) as u32);
        }
        Self { clipboard: Clipboard::of_this_system(), paste_asked: None }
    }

    pub fn pixel_ratio(&self) -> f32 {
        screen_dpi_scale()
    }

    /// Tells input what has come from outside since the last frame.
    pub fn receive(&mut self, input: &mut Input, _app: &mut App) {
        for dropped in get_dropped_files() {
            let Some(bytes) = dropped.bytes else {
                input.push(Action::Report("cannot read what was dropped".into()));
                continue;
            };
            let path = dropped.path.unwrap_or_default();
            let name = path.file_name().map(|name| name.display().to_string());
            match decode(&bytes) {
                Ok(file) => input.push(Action::Load { file, name }),
                Err(message) => input.push(Action::Report(message)),
            }
        }
        if let Some(action) = self.paste_if_due() {
            input.push(action);
        }
        if is_quit_requested() {
            input.push(Action::Quit);
        }
    }

    /// Does what the app has asked, and gives an action that tells it how that went.
    pub fn carry_out(&mut self, effect: Effect) -> Option<Action> {
        match effect {
            Effect::Save(text) => match save(&text) {
                Ok(name) => Some(Action::Saved(format!("saved {name}"))),
                Err(message) => Some(Action::Report(message)),
            },
            Effect::Copy(text) => match self.clipboard.set(&text) {
                Ok(()) => Some(Action::Report("copied the board as RLE".into())),
                Err(message) => Some(Action::Report(message)),
            },
            Effect::Paste => {
                self.paste_asked = Some(Instant::now());
                self.paste_if_due()
            }
            Effect::Quit => {
                window::order_quit();
                None
            }
            Effect::Open | Effect::CopyLink { .. } => None,
        }
    }

    /// An X11 paste discards the events that come while it waits for the text. If Ctrl's release
    /// were one, macroquad would take each later C for Ctrl+C, and empty the clipboard.
    fn paste_if_due(&mut self) -> Option<Action> {
        let asked = self.paste_asked?;
        let may_lose_release = cfg!(target_os = "linux") && is_ctrl_down();
        if may_lose_release && asked.elapsed() <= LONGEST_KEY_PRESS {
            return None;
        }
        self.paste_asked = None;
        match self.clipboard.get() {
            Ok(file) => Some(Action::Load { file, name: None }),
            Err(message) => Some(Action::Report(message)),
        }
    }

    /// Sleeping keeps a still scene from taking a whole core. The web page stops drawing
    /// altogether, but on X11 that would leave the window blank after it has been covered.
    pub fn end_frame(&mut self, app: &mut App, input: &Input) {
        let is_pressed = input.pointers().any_down();
        if cfg!(windows) && is_pressed {
            // Windows never reports a release outside the window, so keep the pointer in it.
            // macroquad lets go again in every frame. Its own grab would also stop the pointer.
            window::set_cursor_grab(true);
        }
        if !app.is_moving() && !is_pressed {
            std::thread::sleep(NAP);
        }
    }
}

/// Writes a new file, never over an old one, and gives its name.
fn save(text: &str) -> Result<String, String> {
    let mut number = 1;
    loop {
        let name = format!("conway-{number}.rle");
        match write_new(&name, text) {
            Ok(()) => return Ok(name),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(format!("cannot save {name}: {error}")),
        }
    }
}

fn write_new(name: &str, text: &str) -> io::Result<()> {
    let mut file = File::create_new(name)?;
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    drop(file);
    if written.is_err() {
        let _ = fs::remove_file(name); // the first error is the one to tell
    }
    written
}
