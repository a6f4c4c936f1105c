//! Finds a rule among someone's words, as in `a ship in B36/S23` or `!Rule: Day & Night`.

use super::rules::{LIFE, is_life, standard_form};

/// What people call our rule. Any one of these words will do.
const NAMES_OF_LIFE: &[&str] = &[
    "life",
    "lifehistory",
    "conway",
    "conways",
    "gol",
    "standard",
    "normal",
    "classic",
    "default",
];
/// These may come with such a word, but name nothing alone. The `s` is from `Conway's`.
const WORDS_BESIDE_A_NAME: &[&str] =
    &["the", "john", "s", "game", "of", "rule", "rules", "original", "regular", "usual", "history"];

/// Is this one word a rule, ours or another, with or without a grid?
pub fn looks_like_rule(word: &str) -> bool {
    let rule = word.split(':').next().unwrap_or_default();
    // In `/2`, no cell survives.
    let is_in_digits =
        rule.trim_start_matches('/').starts_with(char::is_numeric) && rule.contains('/');
    is_in_digits
        || (rule.len() > 2 && standard_form(rule).is_some())
        || other_rule(rule).as_deref() == Some(rule)
}

/// A rule other than ours among someone's words. A web address names none.
pub fn other_rule(text: &str) -> Option<String> {
    let says_rule = text.to_ascii_lowercase().contains("rule");
    for piece in text.split_whitespace().filter(|piece| !is_address(piece)) {
        let names_soups = has_symmetry(piece);
        for word in piece.split(|c: char| !c.is_alphanumeric() && !"/-".contains(c)) {
            // `23/36` could be a date, so it needs the word "rule" too. `B36/S23` does not.
            let is_clear = says_rule || word.starts_with(char::is_alphabetic);
            let is_other = match standard_form(word) {
                Some(rule) => rule != LIFE && word.contains(char::is_numeric) && is_clear,
                None => {
                    word.eq_ignore_ascii_case("HighLife")
                        || (is_longer_rule(word) && !(names_soups && word.starts_with(LIFE)))
                }
            };
            if is_other {
                return Some(word.into());
            }
        }
    }
    if let Some(name) = rule_by_name(text) {
        return Some(name.into());
    }
    rule_in_halves(text, says_rule)
}

/// A rule other than ours with no `/` between its halves, as in `B36:S23` or `Rule B36 S23`.
fn rule_in_halves(text: &str, says_rule: bool) -> Option<String> {
    let mut spellings = Vec::new();
    let mut halves = Vec::new();
    for piece in text.split_whitespace().filter(|piece| !piece.contains('/')) {
        if piece.contains(':') {
            spellings.push(piece.trim_matches(|c: char| !c.is_alphanumeric()).replace(':', ""));
        }
        let words = piece.split(|c: char| !c.is_alphanumeric());
        halves.extend(words.filter(|word| word.contains(char::is_numeric)));
    }
    // With a third word that has digits, it may be ours, as in `B3, S2 or S3`.
    if says_rule && halves.len() == 2 {
        spellings.push(halves.concat());
    }
    let mut rules = spellings.iter().filter_map(|spelling| standard_form(spelling));
    rules.find(|rule| rule != LIFE && rule.contains(char::is_numeric))
}

/// As in `https://example.org`, `www.example.org` or `example.org/b36s23`.
fn is_address(piece: &str) -> bool {
    let before_slash = piece.split('/').next().unwrap_or_default();
    piece.contains("://")
        || piece.contains("www.")
        || piece.contains('/') && before_slash.contains('.')
}

/// As in `B2-a/S12` or `B2/S/C3`.
fn is_longer_rule(word: &str) -> bool {
    word.starts_with('B') && word[1..].starts_with(char::is_numeric) && word.contains("/S")
}

/// In `B3/S23/C1` or `B3/S23/C4_1`, the last part is the symmetry of some soups. In `B3/S23/C4` it is a
/// number of states, which makes another rule.
fn has_symmetry(text: &str) -> bool {
    let Some((_, last_part)) = text.split_once("B3/S23/") else { return false };
    let number = last_part.trim_start_matches(['C', 'G']);
    let after = number.trim_start_matches(char::is_numeric);
    let has_states =
        number[..number.len() - after.len()].parse().is_ok_and(|states: u32| states > 2);
    !has_states || after.starts_with(['_', 'x'])
}

/// The name in a line such as `!Rule: Day & Night`, unless it is one for our rule.
fn rule_by_name(text: &str) -> Option<&str> {
    // It may also end a line of fields, as in `x = 3, y = 1, rule = Life without Death`.
    for (before, name) in [text.split_once([':', '='])?, text.rsplit_once([':', '='])?] {
        let label = before.trim().rsplit(['!', '#', ',', ' ']).next()?;
        if is_name_of_a_rule(label, name) && !is_name_of_life(name) {
            return Some(name.trim());
        }
    }
    None
}

/// A name is short. A longer text is a sentence, such as `a cell is born with 3`.
fn is_name_of_a_rule(label: &str, text: &str) -> bool {
    if is_address(text) {
        return false;
    }
    let label = label.to_ascii_lowercase();
    let words = text.split_whitespace().count();
    // With numbers, even a few words may spell our rule out, as in `Rules: born 3, survives 23`.
    if text.contains(char::is_numeric) {
        return label == "rule" && words <= 3;
    }
    (label == "rule" || label == "rules") && (1..=4).contains(&words)
}

/// `Conway's Game of Life` is our rule, and so is anything with its digits. `Life without Death` is not.
pub fn is_name_of_life(name: &str) -> bool {
    if has_digits_of_life(name) {
        return true;
    }
    let mut is_named = false;
    for word in name.to_ascii_lowercase().split(|c: char| !c.is_alphanumeric()) {
        if NAMES_OF_LIFE.contains(&word) {
            is_named = true;
        } else if !word.is_empty() && !WORDS_BESIDE_A_NAME.contains(&word) {
            return false;
        }
    }
    is_named
}

/// As in `plain B3/S23` or `Life (B3 S23)`.
fn has_digits_of_life(name: &str) -> bool {
    let mut parts = Vec::new();
    for word in name.split(|c: char| !c.is_alphanumeric() && c != '/') {
        if word.contains(char::is_numeric) || word == "/" {
            parts.push(word);
        }
    }
    parts.iter().any(|part| is_life(part)) || is_life(&parts.concat())
}
