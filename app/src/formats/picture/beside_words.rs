//! Where words meet a picture: a row on the same line, as in `Glider: .O.`, or a line ruled between.

use super::doubts::ruled_line;
use crate::formats::text::lines::Line;
use crate::formats::text::marks_and_words::{
    decimal_bit, is_alive, is_dead, is_row, pieces, sizes,
};

/// What the rows of one picture look like.
pub struct RowLook {
    live_mark: char,
    /// Fewer marks than this are taken for words. In a picture of 0 and 1, it is a whole row.
    fewest_marks: usize,
}

impl RowLook {
    /// Any sizes come first, so this goes by the last row that has a live cell.
    pub fn of(body: &[Line]) -> Self {
        let is_live_row = |line: &&Line| is_row(line.text) && line.text.contains(is_alive);
        let row = body.iter().rfind(is_live_row).map_or("O", |line| line.text);
        let live_mark = row.chars().find(|&mark| is_alive(mark)).unwrap_or('O');
        let has_zeros = body
            .iter()
            .any(|line| line.text.contains('0') && is_row(line.text) && sizes(line.text).is_none());
        let width = pieces(row).map(|piece| cells_of(piece).len()).sum();
        Self { live_mark, fewest_marks: if has_zeros && live_mark == '1' { width } else { 2 } }
    }

    pub fn is_among(&self, words: &str) -> bool {
        let pieces: Vec<&str> = words.split(':').flat_map(pieces).map(cells_of).collect();
        // Pieces of cells that follow one another may be one row.
        for row in pieces.split(|piece| !piece.chars().all(|mark| self.is_own(mark))) {
            let row = row.concat();
            if row.len() >= self.fewest_marks && row.contains(self.live_mark) {
                return true;
            }
        }
        let (Some(first), Some(last)) = (pieces.first(), pieces.last()) else { return false };
        if self.live_mark == '1' {
            return *last == "1" && !words.contains(" 1"); // which would be as in `Figure 1`
        }
        // A row may be one cell, or follow its label with no space: `Glider O`, `Glider.O.`.
        let mark = self.live_mark.to_string();
        let end = &last[last.trim_end_matches(|mark| self.is_own(mark)).len()..];
        *last == mark
            || (*first == mark && !words.contains('='))
            || (end.len() > 2 && end.contains(&mark))
    }

    /// Refuses a top row that may underline a title, or a bottom row that may start a footer.
    pub fn refuse_ruled_line(
        &self,
        above: &[Line],
        body: &[Line],
        below: &[Line],
    ) -> Result<(), String> {
        let (top, bottom) = (&body[0], &body[body.len() - 1]);
        if let Some(title) = above.last()
            && title.number + 1 == top.number
            && self.is_rule_by(title, top, title.text.len().saturating_sub(2).max(4))
        {
            return Err(ruled_line(top));
        }
        if let Some(footer) = below.first()
            && footer.number == bottom.number + 1
            && self.is_rule_by(footer, bottom, 8)
        {
            return Err(ruled_line(bottom));
        }
        Ok(())
    }

    fn is_rule_by(&self, words: &Line, row: &Line, least_length: usize) -> bool {
        let text = row.text.trim_start();
        let is_solid = text.chars().all(|mark| mark == self.live_mark && "*#".contains(mark));
        !words.is_fence && is_solid && text.len() >= least_length
    }

    fn is_own(&self, mark: char) -> bool {
        mark == self.live_mark || is_dead(mark)
    }
}

fn cells_of(piece: &str) -> &str {
    decimal_bit(piece).unwrap_or(piece)
}
