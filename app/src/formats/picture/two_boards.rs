//! Programs print one generation under another. This finds the line that parts two such boards.

use super::fields::Spacing;
use super::marks_used::mark_in;
use crate::formats::text::lines::Line;
use crate::formats::text::marks_and_words::{is_dead, is_separator};
use crate::formats::text::refusal::Refusal;

/// If its author writes dead cells out, a blank line is no row, and nor is a line of other dashes:
///
/// ```text
/// .O.        .O.
///            -----
/// O..        O..
/// ```
pub fn refuse_two_boards(lines: &[&Line]) -> Result<(), Refusal> {
    let rows: Vec<&Line> = lines.iter().copied().filter(|line| !is_dashes(line)).collect();
    let spacing = Spacing::of(&rows, |row| row.text.trim_start());
    let Some(width) = full_width(&rows, spacing) else { return Ok(()) };
    let has_dashes = rows.iter().any(|row| row.text.contains(['-', '_']));

    let between = rows[0].depth + 1..=rows[rows.len() - 1].depth;
    for line in lines.iter().filter(|line| between.contains(&line.depth)) {
        if line.under_nothing {
            return Err(may_part_two_boards(line.number - 1));
        }
        if is_dashes(line) && (!has_dashes || spacing.cut(line.text.trim_start()).len() != width) {
            return Err(may_part_two_boards(line.number));
        }
    }
    Ok(())
}

/// The mend for one board comes second, as it would join two into a board that nobody meant.
pub fn may_part_two_boards(number: u32) -> Refusal {
    let mend = "keep one, or if it is all one board, make that line a whole row or take it out";
    Refusal::new(&format!("line {number} may part two boards"), mend)
}

fn is_dashes(line: &Line) -> bool {
    line.text.chars().all(|symbol| symbol == '-' || symbol == '_' || is_separator(symbol))
}

/// The number of cells in a row, if all the rows have as many, and some end in a dead mark.
fn full_width(rows: &[&Line], spacing: Spacing) -> Option<usize> {
    let width = spacing.cut(rows.first()?.text.trim_start()).len();
    let are_zeros_alive = rows.iter().any(|row| row.can_be.rare_row);
    let mut has_dead_end = false;
    for row in rows {
        let cells = spacing.cut(row.text.trim_start());
        if cells.len() != width {
            return None;
        }
        if let Some(mark) = mark_in(cells.last()?) {
            has_dead_end |= is_dead(mark) && !(mark == '0' && are_zeros_alive);
        }
    }
    if has_dead_end { Some(width) } else { None }
}
