//! The outside world in a browser, through the script in index.html.
#![allow(unsafe_code)] // to call JavaScript

use crate::formats::address::Address;
use crate::formats::reading::TOO_LONG;
use crate::state::actions::{Action, Effect};
use crate::state::app::App;
use crate::state::reload::{self, Page};
use crate::state::startup::clock_seed;
use crate::ui::input::Input;
use crate::ui::{help, status};
use macroquad::math::{Vec2, vec2};
use macroquad::time::get_time;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Has the page do one of its `requests`, with some text.
    fn conway_request(name: *const u8, name_length: usize, text: *const u8, text_length: usize);
    /// The length of the next part of a message from the page, or -1 if there is none.
    safe fn conway_next_length() -> isize;
    /// Moves that part here.
    fn conway_take_next(buffer: *mut u8);
}

fn request(name: &str, text: &str) {
    // SAFETY: the page only reads the two strings, and does so before it returns.
    unsafe { conway_request(name.as_ptr(), name.len(), text.as_ptr(), text.len()) }
}

fn next_part() -> Option<String> {
    let length = conway_next_length();
    if length < 0 {
        return None;
    }
    let mut part = vec![0; length as usize];
    // SAFETY: the page writes just as many bytes as it has said.
    unsafe { conway_take_next(part.as_mut_ptr()) };
    String::from_utf8(part).ok()
}

/// What the page sends, in three parts.
struct Message {
    kind: String,
    text: String,
    /// If the text is a file's, its name.
    name: String,
}

fn next_message() -> Option<Message> {
    Some(Message { kind: next_part()?, text: next_part()?, name: next_part()? })
}

/// The app reads `f64` already, and the code to read an `f32` would make the download larger.
fn read_number(text: &str) -> Option<f32> {
    let number: f64 = text.parse().ok()?;
    Some(number as f32)
}

/// Two numbers with a space between them.
fn read_position(text: &str) -> Vec2 {
    let (x, y) = text.split_once(' ').unwrap_or_default();
    vec2(read_number(x).unwrap_or(0.0), read_number(y).unwrap_or(0.0))
}

/// A browser learns of a panic only that the program stopped, so tell it why first.
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| request("panic", &panic.to_string())));
}

/// The page's first messages say what it knows. For a switch, it sends the message or does not.
pub fn launch() -> Option<App> {
    report_panics();
    let mut messages = Vec::new();
    while let Some(message) = next_message() {
        messages.push(message);
    }
    let mut page = Page::default();
    for Message { kind, text, .. } in &messages {
        match kind.as_str() {
            "address" => page.address = Address::of(text),
            "scene" => page.scene = Some(Address::of(text)),
            "kept" => page.kept = text,
            "addresses" => page.addresses.checksums = text.clone(),
            "return" => page.is_surely_return = true,
            "own address" => page.has_own_address = true,
            _ => {}
        }
    }
    request(if page.is_return() { "changed" } else { "no return" }, "");
    let mut app = reload::start(&page, clock_seed());
    app.is_framed = page.scene.is_some();
    Some(app)
}

#[derive(Default)]
pub struct Platform {
    /// What a screen reader was last given.
    status: String,
    message: String,
    /// What the page last said of its pixel ratio, which macroquad reads only once.
    pixel_ratio: Option<f32>,
    /// `App::touches`, when the page was last told of a change.
    touches: u64,
}

impl Platform {
    /// Call this once the window is open.
    pub fn connect(app: &App) -> Self {
        report_panics(); // again, as miniquad has set a hook of its own
        request("keys", &help::spoken_keys(app.is_framed));
        Self::default()
    }

    pub fn pixel_ratio(&self) -> f32 {
        self.pixel_ratio.unwrap_or_else(macroquad::window::screen_dpi_scale)
    }

    /// Tells input what has come from outside since the last frame, and answers the page.
    pub fn receive(&mut self, input: &mut Input, app: &mut App) {
        while let Some(Message { kind, text, name }) = next_message() {
            match kind.as_str() {
                "pattern" => {
                    let name = if name.is_empty() { None } else { Some(name) };
                    input.push(Action::Load { file: text, name });
                }
                "too long" => input.push(Action::Report(TOO_LONG.into())),
                "follow" => input.push(Action::Follow(text)),
                "come back" => input.push(Action::ComeBack { newer: text }),
                "remark" => input.push(Action::Remark(text)),
                "what to keep" => {
                    request(
                        "keep",
                        &format!("{}\t{}", app.addresses.checksums, app.text_to_keep()),
                    );
                }
                "what address" if app.addressed => request("address", &app.next_address()),
                "what address" => {}
                "saved" => input.push(Action::Saved(text)),
                "ratio" => self.pixel_ratio = read_number(&text),
                "clicked" => input.note_page_click(read_position(&text), get_time()),
                "awake" => input.is_asleep = false,
                "asleep" => input.fall_asleep(&app.message),
                "waking" => input.waking = !app.move_is_on, // with Move on, no press draws
                _ => input.push(Action::Report(text)),
            }
        }
    }

    /// The page answers later, with a message.
    pub fn carry_out(&mut self, effect: Effect) -> Option<Action> {
        match effect {
            Effect::Save(text) => request("save", &text),
            Effect::Open => request("open", ""),
            Effect::Copy(text) => request("copy", &text),
            Effect::Paste => request("paste", ""),
            Effect::CopyLink { fragment, what } => request("link", &format!("{fragment}\n{what}")),
            Effect::Quit => {}
        }
        None
    }

    /// While nothing moves, there are no more frames until the page has an event.
    pub fn end_frame(&mut self, app: &mut App, _input: &Input) {
        if app.has_left_bad_link() {
            request("address", &app.next_address());
        }
        if app.touches != self.touches {
            self.touches = app.touches;
            request("changed", "");
        }
        let status = status::spoken_status(app);
        if status != self.status {
            request("status", &status);
            self.status = status;
        }
        let message = app.notice();
        if message != self.message {
            request("message", &message);
            self.message = message;
        }
        if app.is_moving() || app.timeline.is_watch_behind() {
            macroquad::miniquad::window::schedule_update();
        }
    }
}
