//! Programs print one generation under another. This finds the line that parts two such boards.

use super::fields::Spacing;
use super::marks_used::mark_in;
use crate::formats::text::lines::Line;
use crate::formats::text::marks_and_words::{is_dead, is_drawn_in_zeros, is_separator};
use crate::formats::text::refusal::Refusal;

const DASHES: [char; 2] = ['-', '_'];

/// If the rows are all as long, and some end in a dead mark, their author writes dead cells out. Then a
/// blank line is no row, and nor is a line of dashes that is unlike the rows:
///
/// ```text
/// .O.        .O.
///            -----
/// O..        O..
/// ```
pub fn refuse_two_boards(lines: &[&Line]) -> Result<(), Refusal> {
    let rows: Vec<&Line> = lines.iter().copied().filter(|line| !is_dashes(line)).collect();
    let (Some(top), Some(bottom)) = (rows.first(), rows.last()) else { return Ok(()) };
    let spacing = Spacing::of(&rows, |row| row.text.trim_start());
    let width = spacing.cut(top.text.trim_start()).len();
    let are_zeros_alive = rows.iter().any(|row| is_drawn_in_zeros(&row.text));
    // The dash that is a dead mark here, if either is.
    let dead_dash = DASHES.into_iter().find(|&dash| rows.iter().any(|row| row.text.contains(dash)));

    let mut has_dead_end = false;
    let mut parting_line = None;
    for line in lines {
        let is_between = top.depth < line.depth && line.depth <= bottom.depth;
        if is_between && line.under_nothing {
            parting_line = parting_line.or(Some(line.number - 1));
        }
        let cells = spacing.cut(line.text.trim_start());
        let has_dead_dash = dead_dash.is_some_and(|dash| line.text.contains(dash));
        if is_dashes(line) && (cells.len() != width || !has_dead_dash) {
            if is_between {
                parting_line = parting_line.or(Some(line.number));
            }
        } else if cells.len() != width {
            return Ok(()); // the rows are ragged
        } else if let Some(mark) = cells.last().and_then(|cell| mark_in(cell)) {
            has_dead_end |= is_dead(mark) && !(mark == '0' && are_zeros_alive);
        }
    }
    match parting_line {
        Some(number) if has_dead_end => Err(may_part_two_boards(number)),
        _ => Ok(()),
    }
}

/// The mend for one board comes second, as it would join two into a board that nobody meant.
pub fn may_part_two_boards(number: u32) -> Refusal {
    let mend = "keep one, or if it is all one board, make that line a whole row or take it out";
    Refusal::new(&format!("line {number} may part two boards"), mend)
}

fn is_dashes(line: &Line) -> bool {
    line.text.chars().all(|symbol| DASHES.contains(&symbol) || is_separator(symbol))
}
