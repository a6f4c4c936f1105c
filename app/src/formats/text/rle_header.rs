//! RLE's header, `x = 3, y = 3, rule = B3/S23`, which is made of *fields* with a name and a value.

use super::marks_and_words::{belongs_in_runs, is_words};
use super::refusal::{Refusal, excerpt};
use super::rules::{read_rule, standard_form};
use crate::formats::pattern::Pattern;
use std::num::IntErrorKind;

/// Where in the line its header begins, if it has one. Words may come before the header:
///
/// ```text
/// Code: Select all x = 3, y = 3
/// ```
pub fn find(line: &str) -> Option<usize> {
    let start = find_first_field(line)?;
    if is_sentence(&line[..start], &line[start..]) { None } else { Some(start) }
}

/// Words are words, even if they have fields among them:
///
/// ```text
/// Put it at x = 10, y = 20 and run it!
/// Set rule = B3/S23.
/// x = 10, y = 20 is a good place!
/// ```
fn is_sentence(before: &str, text: &str) -> bool {
    let header = Header::split(text);
    let after = header.rest.trim();
    if before.trim().is_empty() {
        // This is more likely a damaged header if any of it could be another field or rule.
        return is_words(after) && !after.contains(['=', '/', '$']) && !header.has_other_rule();
    }
    if text.contains('$') {
        return is_words(after);
    }
    if after.is_empty() {
        return text.ends_with(['.', '!', '?', ':']);
    }
    !after.chars().all(belongs_in_runs)
}

fn find_first_field(line: &str) -> Option<usize> {
    let indent = line.len() - line.trim_start().len();
    // Where the last name began, if that name was `x`.
    let mut x_start = None;
    for (equals, _) in line.match_indices('=') {
        let before = line[..equals].trim_end();
        let start = before.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len();
        let name = before[start..].to_ascii_lowercase();
        if name == "y"
            && let Some(x_start) = x_start
        {
            return Some(x_start);
        }
        // One letter alone is too little to go by, unless it starts the line.
        if name == "rule" || (start == indent && matches!(name.as_str(), "x" | "y" | "r")) {
            return Some(start);
        }
        x_start = if name == "x" { Some(start) } else { None };
    }
    None
}

/// Reads the fields into the pattern, and returns the cells that follow them, if any.
pub fn read<'a>(pattern: &mut Pattern, text: &'a str) -> Result<&'a str, Refusal> {
    let header = Header::split(text);
    for field in header.fields {
        match field.meaning {
            Meaning::Width => pattern.header.x = read_length("x", field.value)?,
            Meaning::Height => pattern.header.y = read_length("y", field.value)?,
            Meaning::Rule => read_rule(pattern, field.value)?,
        }
    }
    Ok(header.rest)
}

struct Header<'a> {
    /// Those that we know.
    fields: Vec<Field<'a>>,
    /// What follows the fields on the line.
    rest: &'a str,
}

struct Field<'a> {
    meaning: Meaning,
    value: &'a str,
}

#[derive(PartialEq)]
enum Meaning {
    Width,
    Height,
    Rule,
}

impl<'a> Header<'a> {
    fn split(text: &'a str) -> Self {
        let mut header = Self { fields: Vec::new(), rest: text };
        // The value of a field that we do not know may have several words:
        //     x = 3, author = Richard Guy, y = 3
        let mut in_unknown_field = false;
        while let Some((before, after)) = header.rest.split_once('=') {
            let Some(name) = name_before_equals(before, in_unknown_field) else { break };
            let (value, after) = split_value(after.trim_start());
            let meaning = meaning_of(&name, value);
            in_unknown_field = meaning.is_none();
            if let Some(meaning) = meaning {
                header.fields.push(Field { meaning, value });
            }
            header.rest = after.strip_prefix(',').unwrap_or(after);
        }
        // So the rest of the line belongs to such a field, unless it looks like cells or a rule.
        if in_unknown_field && !header.rest.contains(['$', '!', '/']) {
            header.rest = "";
        }
        header
    }

    fn has_other_rule(&self) -> bool {
        self.fields.iter().any(|field| {
            field.meaning == Meaning::Rule
                && read_rule(&mut Pattern::default(), field.value).is_err()
        })
    }
}

/// The last word of the text, in lower case, if that can be the name of the next field.
fn name_before_equals(text: &str, may_have_other_words: bool) -> Option<String> {
    if text.contains(['$', '!']) {
        return None; // the cells have begun
    }
    let mut words = text.split(ends_word).filter(|word| !word.is_empty());
    let name = words.next_back()?;
    let has_other_words = words.next().is_some();
    if has_other_words && !may_have_other_words {
        return None;
    }
    if !name.chars().all(|c| c.is_alphanumeric() || c == '_') {
        return None;
    }
    Some(name.to_ascii_lowercase())
}

fn meaning_of(name: &str, value: &str) -> Option<Meaning> {
    if name == "x" {
        Some(Meaning::Width)
    } else if name == "y" {
        Some(Meaning::Height)
    } else if name.starts_with('r') || standard_form(value).is_some() {
        // To Golly, any name that starts with r means the rule. We also check a value that looks
        // like a rule, whatever its name, so that another rule is never ignored.
        Some(Meaning::Rule)
    } else {
        None
    }
}

fn ends_word(symbol: char) -> bool {
    symbol == ',' || symbol.is_whitespace()
}

fn first_word_length(text: &str) -> usize {
    text.find(ends_word).unwrap_or(text.len())
}

/// Cuts the text into a value and what follows it.
fn split_value(text: &str) -> (&str, &str) {
    let mut end = first_word_length(text);
    // The comma inside a grid, as in `B3/S23:T100,100`, does not end the value.
    if text[..end].contains(':')
        && let Some(height) = text[end..].strip_prefix(',')
        && height.trim_start().starts_with(|c: char| c.is_ascii_digit())
    {
        let spaces = height.len() - height.trim_start().len();
        end += 1 + spaces + first_word_length(height.trim_start());
    }
    text.split_at(end)
}

/// The size decides only where the pattern goes, so an absurd one is no error.
fn read_length(name: &str, value: &str) -> Result<i64, Refusal> {
    match value.parse::<u32>() {
        Ok(length) => Ok(length.into()),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(u32::MAX.into()),
        Err(_) => {
            let cause = format!("{name} = {} is not a size", excerpt(value));
            Err(Refusal::new(&cause, "make it a whole number"))
        }
    }
}
