//! What an address holds. Links are typed by hand, and copied through mail and HTML, so this also
//! reads `?Pattern=gun`, `#pattern=gun`, `?board=...`, `#board%3D...` and `&amp;size=200`.

use super::link::{self, Link};
use super::option_values::url_decode;

/// The two parts of an address that matter: what follows its `?`, and what follows its `#`.
#[derive(Default, PartialEq)]
pub struct Address<'a> {
    pub query: &'a str,
    pub fragment: &'a str,
    /// Whether it has a `#` and nothing else, as a link has that was cut there.
    pub is_cut: bool,
}

impl<'a> Address<'a> {
    /// A fragment may also stand alone, as `board=...`.
    pub fn of(word: &'a str) -> Self {
        if word.starts_with(link::START) {
            return Self { query: "", fragment: word, is_cut: false };
        }
        let (page, fragment) = word.split_once('#').unwrap_or((word, ""));
        let (_, query) = page.split_once('?').unwrap_or((page, ""));
        let is_cut = word.ends_with('#') && query.is_empty() && fragment.is_empty();
        Self { query, fragment, is_cut }
    }

    /// All that it sets, as one tidy query.
    pub fn options(&self) -> String {
        if self.query.to_ascii_lowercase().ends_with("color=") {
            // A browser takes the `#` of `color=#00ff00` for a fragment's.
            return tidy(&format!("{}{}", self.query, self.fragment));
        }
        let fragment = tidy(self.fragment);
        // Without `=`, a fragment is just the name of a place in a page.
        if fragment.contains('=') { tidy(self.query) + &fragment } else { tidy(self.query) }
    }

    pub fn has_options(&self) -> bool {
        self.options().split('&').any(|option| !option.is_empty())
    }

    pub fn has_board(&self) -> bool {
        let starts = [link::START, "pattern=", "seed="];
        self.options().split('&').any(|option| starts.iter().any(|start| option.starts_with(start)))
    }

    /// The run that is written in it, if there is one.
    pub fn link(&self) -> Result<Option<Link>, String> {
        if self.is_cut {
            return Err(link::CUT_SHORT.into());
        }
        match self.options().rsplit('&').find(|option| option.starts_with(link::START)) {
            Some(option) => link::read(&url_decode(option)),
            None => link::read(self.fragment), // which may be cut short before its `=`
        }
    }
}

/// Ends each option with `&`, and gives it a plain name in lower case.
fn tidy(query: &str) -> String {
    let mut tidy = String::new();
    for piece in query.split('&') {
        // If it has no `=`, that may have been escaped, with all that follows it.
        let piece = if piece.contains('=') { piece.to_string() } else { url_decode(piece) };
        for option in piece.split('&') {
            let (name, value) = option.split_at(option.find('=').unwrap_or(option.len()));
            tidy +=
                &url_decode(name).trim().to_ascii_lowercase().replace(['?', ';', '#', ' '], "&");
            tidy += value;
            tidy += "&";
        }
    }
    tidy
}
