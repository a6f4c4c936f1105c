//! The marks that a picture uses, and whether they leave any doubt about which cells are alive.

use super::fields::Spacing;
use crate::formats::text::lines::Line;
use crate::formats::text::marks_and_words::{is_alive, is_dead, is_mark};
use crate::formats::text::refusal::Refusal;

const NEEDS_A_MARK: &str = "dead cells need a mark, such as a dot";

/// What a picture has used so far.
#[derive(Default)]
pub struct Marks {
    alive: Vec<LiveMark>,
    /// The first dead mark.
    dead: Option<char>,
    has_empty_field: bool,
}

struct LiveMark {
    mark: char,
    first_line: u32,
}

impl Marks {
    /// Takes note of a field, and says whether it is a live cell.
    pub fn take(&mut self, field: &str, line: &Line) -> Result<bool, Refusal> {
        let Some(last) = field.chars().last() else {
            self.has_empty_field = true;
            return Ok(false);
        };
        // A sound field is one mark. In any other, this is the character to complain of.
        let mark = field.chars().find(|&symbol| !is_mark(symbol)).unwrap_or(last);
        if mark == ' ' && line.can_be.row {
            return Err(line.stray(' ', NEEDS_A_MARK));
        }
        if !is_mark(mark) || field.len() > 1 {
            return Err(line.stray(mark, "write a live or a dead mark in its place"));
        }
        if is_dead(mark) {
            // Among dots, a 0 is more likely a mistyped O than a dead cell, so they may not mix:
            //     .O.
            //     ..0
            let first_dead = *self.dead.get_or_insert(mark);
            if (first_dead == '0') != (mark == '0') {
                return Err(line.stray(mark, "write a live or a dead mark in its place"));
            }
        } else if !self.alive.iter().any(|known| known.mark == mark) {
            self.alive.push(LiveMark { mark, first_line: line.number });
        }
        Ok(is_alive(mark))
    }

    pub fn live_mark(&self) -> char {
        self.alive.first().map_or('O', |live| live.mark)
    }

    pub fn has_zeros(&self) -> bool {
        self.dead == Some('0')
    }

    /// A second letter, or a space, may have been meant for dead cells:
    ///
    /// ```text
    /// OXO        X X
    /// OOX        X X
    /// ```
    pub fn check(&self, spacing: Spacing) -> Result<(), Refusal> {
        if let [one, other, ..] = &self.alive[..] {
            let choice = format!("{} and {}", one.mark, other.mark);
            let lines = format!("from line {} and line {}", one.first_line, other.first_line);
            let mend = "draw in one of them and dots, and delete any line that is no row";
            return Err(Refusal::new(
                &format!("cannot tell which of {choice} is alive, {lines}"),
                mend,
            ));
        }
        if self.dead.is_some() || self.has_empty_field {
            return Ok(());
        }
        if let Some(live) = self.alive.first()
            && live.mark != '1'
            && matches!(spacing, Spacing::Spaces(_))
        {
            let cause =
                format!("the spaces from line {} on may only part the cells", live.first_line);
            return Err(Refusal::new(&cause, NEEDS_A_MARK));
        }
        Ok(())
    }
}
