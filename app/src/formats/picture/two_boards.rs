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
    let sure_rows: Vec<&Line> = lines.iter().copied().filter(|line| !is_dashes(line)).collect();
    let (Some(top), Some(bottom)) = (sure_rows.first(), sure_rows.last()) else { return Ok(()) };
    let spacing = Spacing::of(&sure_rows, |row| row.text.trim_start());
    let width_of = |line: &Line| spacing.cut(line.text.trim_start()).len();
    let width = width_of(top);

    // Dashes are a row of dead cells if they are as long as the other rows, and in their dead mark.
    let dead_dash = dash_in(&sure_rows);
    let is_row = |line: &Line| {
        let has_dead_dash = dead_dash.is_some_and(|dash| line.text.contains(dash));
        !is_dashes(line) || (has_dead_dash && width_of(line) == width)
    };
    let rows: Vec<&Line> = lines.iter().copied().filter(|line| is_row(line)).collect();
    if rows.iter().any(|row| width_of(row) != width) || !any_ends_dead(&rows, spacing) {
        return Ok(());
    }

    for line in lines {
        let is_between = top.depth < line.depth && line.depth <= bottom.depth;
        if is_between && line.under_nothing {
            return Err(may_part_two_boards(line.number - 1));
        }
        if is_between && !is_row(line) {
            return Err(may_part_two_boards(line.number));
        }
    }
    Ok(())
}

fn dash_in(rows: &[&Line]) -> Option<char> {
    DASHES.into_iter().find(|&dash| rows.iter().any(|row| row.text.contains(dash)))
}

fn any_ends_dead(rows: &[&Line], spacing: Spacing) -> bool {
    let are_zeros_alive = rows.iter().any(|row| is_drawn_in_zeros(&row.text));
    for row in rows {
        if let Some(last_cell) = spacing.cut(row.text.trim_start()).last()
            && let Some(mark) = mark_in(last_cell)
            && is_dead(mark)
            && !(mark == '0' && are_zeros_alive)
        {
            return true;
        }
    }
    false
}

/// The mend for one board comes second, as it would join two into a board that nobody meant.
pub fn may_part_two_boards(number: u32) -> Refusal {
    let mend = "keep one, or if it is all one board, make that line a whole row or take it out";
    Refusal::new(&format!("line {number} may part two boards"), mend)
}

fn is_dashes(line: &Line) -> bool {
    line.text.chars().all(|symbol| DASHES.contains(&symbol) || is_separator(symbol))
}
