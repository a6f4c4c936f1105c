//! What a file says about its cells: the comments that mean something, RLE's header, and the rule.

use super::lines::{Line, excerpt};
use crate::formats::pattern::Pattern;
use crate::life::board::{Edges, Point, SIZES, counts_for_life};
use macroquad::math::ivec2;
use std::num::IntErrorKind;

/// What files call the minimal program's `rule`: `B3/S23`, unless a learner has changed it.
pub fn our_rule() -> String {
    let digits =
        |alive| counts_for_life(alive).iter().map(|count| count.to_string()).collect::<String>();
    format!("B{}/S{}", digits(false), digits(true))
}

/// Golly's letter for a board's edges: a plane or a torus.
pub fn grid_letter(edges: Edges) -> char {
    if edges == Edges::Wrap { 'T' } else { 'P' }
}

/// Most comments are for people, but a few give the name, rule, position or generation.
pub fn read_comment(pattern: &mut Pattern, comment: &Line) -> Result<(), String> {
    let words: Vec<&str> = comment.text.split_whitespace().take(8).collect();
    match words[..] {
        _ if is_life_line(comment) => pattern.from_middle = true,
        ["#r", rule, ..] => read_rule(pattern, rule)?,
        // In old RLE, `#R` is a position.
        ["#R", rule, ..] if pattern.from_middle || rule.contains('/') => read_rule(pattern, rule)?,
        ["#C", "generation", generation, "population", population, ..] => {
            pattern.generation = generation.trim_end_matches(',').parse().unwrap_or(0);
            pattern.saved_population = population.parse().ok();
        }
        ["#CXRLE", ..] => {
            let field = |name: &str| words.iter().find_map(|word| word.strip_prefix(name));
            let generation = field("Gen=").and_then(|text| text.parse().ok());
            pattern.generation = generation.unwrap_or(pattern.generation);
            pattern.position = field("Pos=").and_then(read_position).or(pattern.position);
        }
        _ if pattern.name.is_none() => pattern.name = name_in(comment.text),
        _ => {}
    }
    Ok(())
}

pub fn is_life_line(line: &Line) -> bool {
    let mut words = line.text.split_whitespace();
    words.next() == Some("#Life") && matches!(words.next(), Some("1.05" | "1.06"))
}

/// The name in `#N Glider`, `!Name: Glider` or `#D Name: Glider`.
pub fn name_in(comment: &str) -> Option<String> {
    let comment = comment.trim_start();
    let remark = comment.trim_start_matches("#D").trim_start_matches('!').trim_start();
    let name = comment.strip_prefix("#N ").or(remark.strip_prefix("Name:"))?.trim();
    (!name.is_empty()).then(|| name.to_owned())
}

/// Reads `-3,4`.
fn read_position(text: &str) -> Option<Point> {
    let (x, y) = text.split_once(',')?;
    Some(ivec2(x.parse().ok()?, y.parse().ok()?).into())
}

/// Accepts our rule, on any of our grids: `B3/S23:T100,100`, for example.
fn read_rule(pattern: &mut Pattern, text: &str) -> Result<(), String> {
    let (rule, grid) = text.split_once(':').unwrap_or((text.trim_end_matches(','), ""));
    if standard_form(rule) != Some(our_rule()) {
        return Err(format!("the rule {} is not supported, only {}", excerpt(rule), our_rule()));
    }
    pattern.has_rule = true;
    let (letter, sides) = grid.split_at_checked(1).unwrap_or((grid, ""));
    let edges = match letter {
        "" => return Ok(()),
        "P" | "p" => Some(Edges::Dead),
        "T" | "t" => Some(Edges::Wrap),
        _ => None,
    };
    let (width, height) = sides.split_once(',').unwrap_or((sides, sides));
    match (edges, width.parse()) {
        (Some(_), Ok(0)) if width == height => {} // no bounds at all
        (Some(edges), Ok(size)) if width == height && SIZES.contains(&size) => {
            pattern.grid = Some((size, edges));
        }
        _ => {
            let name = excerpt(grid);
            return Err(format!("the grid {name} is not supported, only P or T of {SIZES:?}"));
        }
    }
    Ok(())
}

/// A rule other than ours among someone's words. `23/36` could be a date, so it needs "rule" too.
pub fn other_rule(words: &str) -> Option<&str> {
    let says_rule = words.to_ascii_lowercase().contains("rule");
    words.split(|c: char| !c.is_alphanumeric() && c != '/').find(|word| {
        let is_plain = word.starts_with(char::is_alphabetic) || says_rule;
        let is_a_rule = is_plain && word.contains(|c: char| c.is_ascii_digit());
        let is_other = || standard_form(word).is_some_and(|rule| rule != our_rule());
        (is_a_rule && is_other()) || word.eq_ignore_ascii_case("HighLife")
    })
}

/// A rule as `B3/S23`, from any of the ways to write it: `b3s32`, `S23/B3`, `23/3`, `LifeHistory`.
fn standard_form(rule: &str) -> Option<String> {
    let rule = rule.to_ascii_lowercase();
    let rule = rule.strip_suffix("history").unwrap_or(&rule);
    let (born, survives) = if rule == "life" {
        ("3", "23")
    } else if let Some(rest) = rule.strip_prefix('b') {
        rest.split_once('s')?
    } else {
        let (survives, born) = match rule.strip_prefix('s') {
            Some(rest) => rest.split_once('b')?,
            None => rule.split_once('/')?,
        };
        (born, survives)
    };
    let in_order = |digits: &str| -> Option<String> {
        let digits = digits.strip_suffix('/').unwrap_or(digits);
        let sound = digits.chars().all(|c| ('0'..='8').contains(&c));
        sound.then(|| ('0'..='8').filter(|&digit| digits.contains(digit)).collect())
    };
    Some(format!("B{}/S{}", in_order(born)?, in_order(survives)?))
}

/// The line from where its header begins, if it has one. Words may come before `x = 3, y = 3`.
pub fn find(line: &str) -> Option<&str> {
    let mut names = line.match_indices('=').map(|(at, _)| {
        let before = line[..at].trim_end();
        let start = before.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len();
        (start, before[start..].to_ascii_lowercase())
    });
    let indent = line.len() - line.trim_start().len();
    let mut field = names.next();
    while let Some((start, name)) = field {
        field = names.next();
        let is_size = name == "x" && field.as_ref().is_some_and(|(_, next)| next == "y");
        if is_size || name == "rule" || (start == indent && ["x", "y", "r"].contains(&&*name)) {
            return Some(&line[start..]);
        }
    }
    None
}

/// Reads the fields of `x = 3, y = 3, rule = B3/S23`, and returns the cells that follow, if any.
pub fn read_fields<'a>(
    pattern: &mut Pattern,
    text: &'a str,
    line: &Line,
) -> Result<&'a str, String> {
    let on_line = |problem: String| format!("line {}: {problem}", line.number);
    let (mut rest, mut in_unknown_field) = (text, false);
    while let Some((before, after)) = rest.split_once('=') {
        if before.contains(['$', '!']) {
            break;
        }
        let mut words = before.split(|c: char| c == ',' || c.is_whitespace());
        let name = words.rfind(|word| !word.is_empty()).unwrap_or_default().to_ascii_lowercase();
        let is_name = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        if !is_name || !in_unknown_field && words.any(|word| !word.is_empty()) {
            break;
        }
        let (value, after) = split_value(after.trim_start());
        in_unknown_field = false;
        match name.as_str() {
            "x" => pattern.header.x = read_length(&name, value).map_err(on_line)?,
            "y" => pattern.header.y = read_length(&name, value).map_err(on_line)?,
            // To Golly, any name that starts with r means the rule. We also check a value that
            // looks like a rule, whatever its name, so that another rule is never ignored.
            _ if name.starts_with('r') || standard_form(value).is_some() => {
                read_rule(pattern, value).map_err(on_line)?;
            }
            _ => in_unknown_field = true,
        }
        rest = after.strip_prefix(',').unwrap_or(after);
    }
    // The value of a field that we do not know may have several words, so those are skipped,
    // unless they look like cells or a rule.
    Ok(if in_unknown_field && !rest.contains(['$', '!', '/']) { "" } else { rest })
}

/// A value ends at a space or a comma, other than the comma inside a grid such as `:T100,100`.
fn split_value(text: &str) -> (&str, &str) {
    let end_from = |start: usize| {
        let length = text[start..].find(|c: char| c == ',' || c.is_whitespace());
        length.map_or(text.len(), |length| start + length)
    };
    let end = end_from(0);
    let after_comma = text[end..].strip_prefix(',').unwrap_or_default().trim_start();
    let in_grid =
        text[..end].contains(':') && after_comma.starts_with(|c: char| c.is_ascii_digit());
    text.split_at(if in_grid { end_from(end + 1) } else { end })
}

/// The size decides only where the pattern goes, so an absurd one is no error.
fn read_length(name: &str, value: &str) -> Result<i64, String> {
    match value.parse::<u32>() {
        Ok(length) => Ok(length.into()),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(u32::MAX.into()),
        Err(_) => Err(format!("{name} = {} is not a size", excerpt(value))),
    }
}
