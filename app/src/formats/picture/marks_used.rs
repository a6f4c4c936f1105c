//! The marks that a picture uses, and which of them is the live one.

use super::fields::Spacing;
use crate::formats::text::lines::Line;
use crate::formats::text::marks_and_words::{is_alive, is_dead, is_mark};
use crate::formats::text::refusal::Reading::{NoCells, Row};
use crate::formats::text::refusal::Refusal;

pub const NEEDS_A_MARK: &str = "dead cells need a mark, such as a dot";

#[derive(Default)]
pub struct Marks<'a> {
    /// In the order in which they first came.
    used: Vec<Used<'a>>,
    pub has_empty_field: bool,
}

struct Used<'a> {
    mark: char,
    first_line: &'a Line<'a>,
    times: usize,
}

/// The one mark that is in the text of a sound cell.
pub fn mark_in(cell: &str) -> Option<char> {
    cell.parse().ok().filter(|&mark| is_mark(mark))
}

impl<'a> Marks<'a> {
    pub fn note(&mut self, mark: char, line: &'a Line) {
        match self.used.iter_mut().find(|used| used.mark == mark) {
            Some(used) => used.times += 1,
            None => self.used.push(Used { mark, first_line: line, times: 1 }),
        }
    }

    pub fn has(&self, mark: char) -> bool {
        self.used.iter().any(|used| used.mark == mark)
    }

    /// Zeros beside another dead mark are alive, or else one of the marks is a slip. This gives the
    /// rarest, with the first line that has it.
    ///
    /// ```text
    /// .O.
    /// ..0
    /// ```
    pub fn odd_one_out(&self, live_mark: char) -> Option<(char, &'a Line<'a>)> {
        let has_other_dead = self.used.iter().any(|used| is_dead(used.mark) && used.mark != '0');
        if !self.has('0') || !has_other_dead || live_mark == '0' {
            return None;
        }
        let rarest = self.used.iter().rev().min_by_key(|used| (used.times, used.mark != '0'))?;
        Some((rarest.mark, rarest.first_line))
    }

    /// A second letter, or a space, may have been meant for dead cells, and then it is refused:
    ///
    /// ```text
    /// OXO        X X
    /// OOX        X X
    /// ```
    pub fn live_mark(&self, rows: &[&Line], spacing: Spacing) -> Result<char, Refusal> {
        let alive: Vec<&Used> = self.used.iter().filter(|used| is_alive(used.mark)).collect();
        if let [one, other, ..] = alive[..] {
            return Err(two_live_marks(one, other));
        }
        let Some(live) = alive.first() else {
            // Zeros are alive only among the dead marks, and not just above a line of dashes.
            return Ok(if rows.iter().any(|row| row.can_be.rare_row) { '0' } else { 'O' });
        };
        let has_dead_cells = self.has_empty_field || self.used.len() > 1;
        if !has_dead_cells && live.mark != '1' && matches!(spacing, Spacing::Spaces(_)) {
            let number = live.first_line.number;
            let cause = format!("the spaces from line {number} on may only part the cells");
            return Err(Refusal::new(&cause, NEEDS_A_MARK));
        }
        Ok(live.mark)
    }
}

fn two_live_marks(one: &Used, other: &Used) -> Refusal {
    // As with `100` under rows of O and dots.
    if other.mark == '1' && other.first_line.can_be.sizes {
        let mend = "draw it in the marks of the other rows";
        return other.first_line.either(NoCells("a setting"), Row(mend));
    }
    let mut lines = format!("line {}", one.first_line.number);
    if other.first_line.number != one.first_line.number {
        lines += &format!(" and line {}", other.first_line.number);
    }
    let cause =
        format!("cannot tell which of {} and {} is alive, from {lines}", one.mark, other.mark);
    Refusal::new(&cause, "draw in one of them and dots, and delete any line that is no row")
}
