//! A program may keep its board as one *flat* list, with no rows. When it prints that, it breaks the
//! lines where it likes, and those must not be taken for rows.

use super::marks_and_words::pieces;

/// `lines` start with the one that has the list's opening bracket.
pub fn is_flat_list(lines: &[&str]) -> bool {
    let count_in = |line: &str| pieces(line).filter(|piece| has_digit(piece)).count();
    let Some(first) = lines.iter().find(|line| has_digit(line)) else { return true };
    if count_in(first) == 1 {
        return true; // a number on each line, as JSON and Rust have it
    }
    if first.starts_with('[') {
        // Python breaks a line when it is full. So does numpy, a little sooner, and it has no commas.
        let full = if first.contains(',') { 78..=80 } else { 72..=75 };
        return full.contains(&first.len());
    }
    // Node puts the bracket on a line of its own, and works out a width from the list's length.
    let length: usize = lines.iter().map(|line| count_in(line)).sum();
    let nodes_width = (2.5 * length as f64).sqrt().round().min(12.0) as usize;
    let is_spaced_as_nodes = first.len() == 3 * nodes_width + 1 && first.starts_with("  ");
    length > 8 && count_in(first) == nodes_width && is_spaced_as_nodes
}

fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}
