//! Finds out what a text or an address hold: a pattern, or one of our own links. It is the same
//! for the command line, the address bar, a paste, a drop and Open. `put_on_board` shows it.

use crate::formats::address::Address;
use crate::formats::built_ins::{self, BuiltIn};
use crate::formats::link::Link;
use crate::formats::pattern::Pattern;
use crate::formats::reading;
use crate::formats::text::lines;
use crate::formats::text::refusal::excerpt;
use crate::life::run::Origin;
use crate::state::options::Options;
use std::borrow::Cow;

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
}

/// A file, or text that was pasted. Nothing is ever fetched.
pub fn read(file: &str) -> Result<Opening, String> {
    reading::check_size(file)?;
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
        return read_address(first);
    }
    Ok(Opening::pattern(reading::read(file)?, Origin::Loaded))
}

/// The words of a text that are links to a board, each with the number of its line.
pub fn links_in(text: &str) -> Vec<(Address<'_>, u32)> {
    let mut links = Vec::new();
    if !text.contains(['=', '%']) {
        return links; // every link has one of those
    }
    for line in lines::split(text) {
        let Cow::Borrowed(words) = line.text else { continue }; // `split` only borrows
        for word in words.split_whitespace() {
            // Take off what a sentence or a mail program puts round it.
            let word = word.trim_start_matches(['<', '(', '[', '"', '\'', '`']);
            let word = word.trim_end_matches(['>', ')', ']', '"', '\'', '`', '.', ',', ';', ':']);
            let address = Address::of(word);
            if word.contains(['=', '%']) && address.has_board() {
                links.push((address, line.number));
            }
        }
    }
    links
}

/// What the address bar has, or a link in a text.
pub fn read_address(address: &Address) -> Result<Opening, String> {
    let options = Options::from_query(&address.options());
    if let Some(link) = address.link()? {
        // This board wins over the options' own, so bad options do it no harm.
        return Ok(Opening {
            content: Content::Run(link),
            query: Some(options.unwrap_or_default()),
        });
    }
    let options = options?;
    let opening = match &options.pattern {
        Some(text) => read_linked_pattern(&text.to_string_lossy())?,
        None => Opening::soup(),
    };
    Ok(Opening { query: Some(options), ..opening })
}

/// Reads what follows `pattern=`: a built-in's name, or the text of a pattern.
fn read_linked_pattern(text: &str) -> Result<Opening, String> {
    if let Some(built_in) = built_ins::find(text) {
        return Ok(Opening::pattern(reading::read(built_in.picture)?, Origin::Loaded));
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
