//! The comments that mean something to a program.

use super::lines::Line;
use super::refusal::Refusal;
use super::rules::read_rule;
use super::rules_in_words::{is_name_of_life, looks_like_rule};
use crate::formats::pattern::Pattern;
use crate::life::board::Point;
use macroquad::math::ivec2;

/// Most comments are for people, but a few give the name, rule, position or generation.
pub fn read_comment(pattern: &mut Pattern, comment: &Line) -> Result<(), Refusal> {
    if comment.can_be.life_line {
        pattern.from_middle = true;
        return Ok(());
    }
    let words: Vec<&str> = comment.text.split_whitespace().take(8).collect();
    match words[..] {
        ["#N"] if pattern.from_middle => pattern.has_rule = true, // "normal", in Life 1.05
        ["#r", _, ..] => read_rule_line(pattern, &words[1..])?,
        // In old RLE, `#R -3 4` is a position.
        ["#R", rule, ..] if pattern.from_middle || rule.contains('/') => {
            read_rule_line(pattern, &words[1..])?
        }
        // Golly needs no space before the rule. `#Rotor` is only a comment.
        [first, ..]
            if matches!(first.get(..2), Some("#r" | "#R")) && looks_like_rule(&first[2..]) =>
        {
            read_rule(pattern, &first[2..])?;
        }
        // The first line of our own saves.
        ["#C", "generation", generation, "population", population, ..] => {
            pattern.generation = generation.trim_end_matches(',').parse().unwrap_or(0);
            pattern.saved_population = population.parse().ok();
        }
        ["#CXRLE", ..] => read_golly_comment(pattern, &words),
        _ => {
            if pattern.name.is_none() {
                pattern.name = name_in(&comment.text);
            }
        }
    }
    Ok(())
}

/// Reads what follows `#r`. The first word is the rule, unless the others make it another rule's name.
fn read_rule_line(pattern: &mut Pattern, words: &[&str]) -> Result<(), Refusal> {
    let name = words.join(" ");
    if is_name_of_life(&name) { read_rule(pattern, words[0]) } else { read_rule(pattern, &name) }
}

/// Reads `#CXRLE Pos=-3,4 Gen=120`.
fn read_golly_comment(pattern: &mut Pattern, words: &[&str]) {
    if let Some(generation) = words.iter().find_map(|word| word.strip_prefix("Gen=")) {
        pattern.generation = generation.parse().unwrap_or(pattern.generation);
    }
    if let Some(position) = words.iter().find_map(|word| word.strip_prefix("Pos=")) {
        pattern.position = read_position(position).or(pattern.position);
    }
}

/// Reads `-3,4`.
fn read_position(text: &str) -> Option<Point> {
    let (x, y) = text.split_once(',')?;
    Some(ivec2(x.parse().ok()?, y.parse().ok()?).into())
}

/// The name in `#N Glider`, `!Name: Glider` or `#D Name: Glider`.
pub fn name_in(comment: &str) -> Option<String> {
    let comment = comment.trim_start();
    let remark = comment.trim_start_matches("#D").trim_start_matches('!').trim_start();
    let name = comment.strip_prefix("#N ").or(remark.strip_prefix("Name:"))?.trim();
    if name.is_empty() { None } else { Some(name.to_owned()) }
}
