//! How files name a rule and a grid, as in `B3/S23:T100,100`. Only our own rule is accepted.

use super::lines::excerpt;
use crate::formats::pattern::{Grid, Pattern};
use crate::life::board::{Edges, SIZES, counts_for_life};

/// What files call the minimal program's `rule`: `B3/S23`, unless a learner has changed it.
pub fn our_rule() -> String {
    format!("B{}/S{}", digits_for_life(false), digits_for_life(true))
}

fn digits_for_life(alive: bool) -> String {
    counts_for_life(alive).iter().map(|count| count.to_string()).collect()
}

/// Golly's letter for a board's edges: a plane or a torus.
pub fn grid_letter(edges: Edges) -> char {
    if edges == Edges::Wrap { 'T' } else { 'P' }
}

/// Accepts our rule, on any of our grids.
pub fn read_rule(pattern: &mut Pattern, text: &str) -> Result<(), String> {
    let (rule, grid) = text.split_once(':').unwrap_or((text.trim_end_matches(','), ""));
    if standard_form(rule) != Some(our_rule()) {
        return Err(format!("the rule {} is not supported, only {}", excerpt(rule), our_rule()));
    }
    pattern.has_rule = true;
    if let Some(grid) = read_grid(grid)? {
        pattern.grid = Some(grid);
    }
    Ok(())
}

/// Reads `T100,100` or `P100`. It gives `None` for an endless board, which has no grid or `P0`.
fn read_grid(text: &str) -> Result<Option<Grid>, String> {
    let refusal = format!("the grid {} is not supported, only P or T of {SIZES:?}", excerpt(text));
    let edges = match text.chars().next() {
        None => return Ok(None),
        Some('P' | 'p') => Edges::Dead,
        Some('T' | 't') => Edges::Wrap,
        Some(_) => return Err(refusal),
    };
    let sides = &text[1..];
    let (width, height) = sides.split_once(',').unwrap_or((sides, sides));
    if width != height {
        return Err(refusal);
    }
    match width.parse() {
        Ok(0) => Ok(None),
        Ok(size) if SIZES.contains(&size) => Ok(Some(Grid { size, edges })),
        _ => Err(refusal),
    }
}

/// A rule other than ours among someone's words.
pub fn other_rule(words: &str) -> Option<&str> {
    let says_rule = words.to_ascii_lowercase().contains("rule");
    for word in words.split(|c: char| !c.is_alphanumeric() && c != '/') {
        if word.eq_ignore_ascii_case("HighLife") {
            return Some(word);
        }
        // `23/36` could be a date, so it needs the word "rule" too. `B36/S23` does not.
        let is_clear = says_rule || word.starts_with(char::is_alphabetic);
        let has_digit = word.contains(|c: char| c.is_ascii_digit());
        if is_clear && has_digit && standard_form(word).is_some_and(|rule| rule != our_rule()) {
            return Some(word);
        }
    }
    None
}

/// A rule as `B3/S23`, from any of the ways to write it: `b3s32`, `S23/B3`, `23/3`, `LifeHistory`.
pub fn standard_form(rule: &str) -> Option<String> {
    let rule = rule.to_ascii_lowercase();
    let rule = rule.strip_suffix("history").unwrap_or(&rule);
    if rule == "life" {
        return Some("B3/S23".into());
    }
    let (born, survives);
    if let Some(rest) = rule.strip_prefix('b') {
        (born, survives) = rest.split_once('s')?;
    } else if let Some(rest) = rule.strip_prefix('s') {
        (survives, born) = rest.split_once('b')?;
    } else {
        (survives, born) = rule.split_once('/')?;
    }
    Some(format!("B{}/S{}", in_order(born)?, in_order(survives)?))
}

/// Turns `32/` into `23`. Anything but the digits 0 to 8 is no rule.
fn in_order(digits: &str) -> Option<String> {
    let digits = digits.strip_suffix('/').unwrap_or(digits);
    if !digits.chars().all(|digit| ('0'..='8').contains(&digit)) {
        return None;
    }
    Some(('0'..='8').filter(|&digit| digits.contains(digit)).collect())
}
