//! Finds out what a text or an address hold: a pattern, or one of our own links. It is the same
//! for the command line, the address bar, a paste, a drop and Open. `put_on_board` shows it.

use crate::formats::built_ins::{self, BuiltIn};
use crate::formats::link::{self, Link};
use crate::formats::pattern::Pattern;
use crate::formats::reading;
use crate::formats::text::lines::{self, excerpt};
use crate::life::run::Origin;
use crate::state::options::Options;

pub enum Content {
    Soup,
    Pattern {
        pattern: Pattern,
        origin: Origin,
    },
    /// What follows the `#` of a link.
    Run(Link),
}

pub struct Opening {
    pub content: Content,
    /// If it is a link, the options that follow its `?`.
    pub query: Option<Options>,
}

impl Opening {
    pub fn soup() -> Self {
        Self { content: Content::Soup, query: None }
    }

    pub fn built_in(built_in: &BuiltIn) -> Result<Self, String> {
        Ok(Self::pattern(reading::read(built_in.picture)?, Origin::Stock))
    }

    fn pattern(pattern: Pattern, origin: Origin) -> Self {
        Self { content: Content::Pattern { pattern, origin }, query: None }
    }

    pub fn run(link: Link, query: Options) -> Self {
        Self { content: Content::Run(link), query: Some(query) }
    }
}

/// A file, or text that was pasted. Nothing is ever fetched.
pub fn read(file: &str) -> Result<Opening, String> {
    if file.len() <= reading::LONGEST_FILE {
        let text = lines::without_invisibles(file);
        let links = links_in(&text);
        // A link beside a pattern, even a damaged one, is only a link in someone's post.
        if !links.is_empty() && !reading::has_cells(&text) {
            let (first, _) = &links[0];
            if let Some((_, number)) = links.iter().find(|(link, _)| link != first) {
                return Err(format!(
                    "it holds two links, the second on line {number}: open one at a time"
                ));
            }
            return first.read();
        }
    }
    Ok(Opening::pattern(reading::read(file)?, Origin::Loaded))
}

/// The two parts of an address that matter: what follows its `?`, and what follows its `#`.
#[derive(Default, PartialEq)]
pub struct Address<'a> {
    pub query: &'a str,
    pub fragment: &'a str,
}

/// The words of a text that are links to a board, each with the number of its line.
pub fn links_in(text: &str) -> Vec<(Address<'_>, u32)> {
    let mut links = Vec::new();
    if !text.contains('=') {
        return links; // every link has one
    }
    for line in lines::split(text) {
        for word in line.text.split_whitespace() {
            // Take off what a sentence or a mail program puts round it.
            let word = word.trim_start_matches(['<', '(', '[', '"', '\'', '`']);
            let word = word.trim_end_matches(['>', ')', ']', '"', '\'', '`', '.', ',', ';', ':']);
            let address = Address::of(word);
            if address.has_board() {
                links.push((address, line.number));
            }
        }
    }
    links
}

impl<'a> Address<'a> {
    /// A fragment may also stand alone, as `board=...`.
    pub fn of(word: &'a str) -> Self {
        if word.starts_with(link::START) {
            return Self { query: "", fragment: word };
        }
        let (page, fragment) = word.split_once('#').unwrap_or((word, ""));
        let (_, query) = page.split_once('?').unwrap_or((page, ""));
        Self { query, fragment }
    }

    fn has_board(&self) -> bool {
        let mut options = self.query.split('&');
        self.fragment.starts_with(link::START)
            || options.any(|option| option.starts_with("pattern=") || option.starts_with("seed="))
    }

    pub fn read(&self) -> Result<Opening, String> {
        if let Some(link) = link::read(self.fragment)? {
            // The fragment's board wins over the query's, so a bad query does it no harm.
            return Ok(Opening::run(link, Options::from_query(self.query).unwrap_or_default()));
        }
        let mut query = self.query.to_string();
        if query.ends_with("color=") {
            query += self.fragment; // a browser takes the `#` of `color=#00ff00` for a fragment's
        }
        let options = Options::from_query(&query)?;
        let opening = match &options.pattern {
            Some(text) => read_linked_pattern(&text.to_string_lossy())?,
            None => Opening::soup(),
        };
        Ok(Opening { query: Some(options), ..opening })
    }
}

/// Reads what follows `pattern=`: a built-in's name, or the text of a pattern.
fn read_linked_pattern(text: &str) -> Result<Opening, String> {
    if let Some(built_in) = built_ins::find(text) {
        return Opening::built_in(built_in);
    }
    let error = match reading::read(text) {
        Ok(pattern) => return Ok(Opening::pattern(pattern, Origin::Loaded)),
        Err(error) => error,
    };
    if text.contains(['\n', '$', '!', '=', ',', ':']) {
        return Err(format!("the link's pattern: {error}"));
    }
    // With no sign of RLE, a table or an address, it was meant as a name.
    let names = built_ins::names();
    Err(format!("the link's '{}' is not a pattern, nor a built-in: {names}", excerpt(text)))
}
