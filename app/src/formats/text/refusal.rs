//! Why a file is not read, and how to mend it.

use std::fmt;

/// The most characters of someone's text that a message quotes.
const LONGEST_EXCERPT: usize = 32;

/// The fields are private, so there is no way to make one without a mend.
pub struct Refusal {
    cause: String,
    mend: String,
}

impl Refusal {
    #[cold] // rare, so the compiler keeps the code that leads here small, and the web build with it
    pub fn new(cause: &str, mend: &str) -> Self {
        Self { cause: cause.into(), mend: mend.into() }
    }

    pub fn on_line(self, number: u32) -> Self {
        Self { cause: format!("line {number}: {}", self.cause), ..self }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.cause, self.mend)
    }
}

/// One of the things that a line may be.
#[derive(Clone, Copy)]
pub enum Reading {
    /// A title, a size or the like, by that name. The mend is to delete it.
    NoCells(&'static str),
    /// The mend is to name the columns, which ends all guessing.
    Pair,
    /// With the mend that makes it plainly a row.
    Row(&'static str),
}

/// Someone's text, made short and plain enough to quote in a one-line message.
pub fn excerpt(text: &str) -> String {
    let mut plain = Vec::new();
    for symbol in text.chars().take(LONGEST_EXCERPT + 1) {
        if matches!(symbol, '\'' | '"' | '\\') {
            plain.push(symbol);
        } else {
            plain.extend(symbol.escape_debug()); // a tab becomes `\t`, and a letter stays as it is
        }
    }
    if plain.len() > LONGEST_EXCERPT {
        plain.truncate(LONGEST_EXCERPT - 3);
        plain.extend("...".chars());
    }
    String::from_iter(plain)
}
