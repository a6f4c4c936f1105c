//! The pattern files in tests/patterns, and what the app makes of a file.
use super::*;
use std::fs;

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/patterns");
pub const GLIDER: &str = ".O./..O/OOO";

pub fn case(name: &str) -> Vec<u8> {
    fs::read(format!("{CASES}/{name}")).unwrap()
}

pub fn glider_cases() -> Vec<String> {
    cases_in("glider")
}

pub fn cases_in(folder: &str) -> Vec<String> {
    let files = fs::read_dir(format!("{CASES}/{folder}")).unwrap();
    let mut names: Vec<_> =
        files.map(|file| format!("{folder}/{}", file.unwrap().file_name().display())).collect();
    names.sort();
    names
}

/// The shape that the app starts with, or else the refusal.
pub fn read(file: &[u8]) -> Result<Cells, String> {
    try_app("", Some(file)).map(|app| shape(app.board()))
}

pub fn read_text(text: impl AsRef<str>) -> Result<Cells, String> {
    read(text.as_ref().as_bytes())
}

/// Checks that the file is refused in one short line with these words, and changes nothing.
pub fn assert_refused(file: &[u8], words: &[&str]) {
    let mut app = app("--paused --size 25");
    let before = snapshot(&app);
    app.apply(load(file));
    let message = &app.message;
    assert!(words.iter().all(|word| message.contains(word)), "{words:?} in {message:?}");
    assert!(message.chars().count() <= 150 && !message.contains(char::is_control), "{message:?}");
    assert!(
        snapshot(&app) == before && !app.timeline.can_undo(),
        "{}",
        String::from_utf8_lossy(file)
    );
}
