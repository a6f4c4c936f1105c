//! The lines above and below a pattern's own. Words there are passed over, but never cells, nor
//! another rule.

use super::body::{Format, MOST_LINES_OF_SIZES, Parts};
use super::text::lines::Line;
use super::text::marks_and_words::{
    decimal_bit, is_dead, is_drawn, is_like_runs, is_row, is_separator, is_surely_runs, pieces,
    whole_number,
};
use super::text::refusal::{Refusal, excerpt};
use super::text::rules::LIFE;
use super::text::rules_in_words::other_rule;

/// What the cells of the body look like, so that more of them can be found among words.
#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Runs,
    Pairs,
    /// Fewer marks than `fewest_marks` are taken for words. In a picture of 0 and 1, it is a whole row.
    Rows {
        live_mark: char,
        fewest_marks: usize,
    },
}

impl Parts<'_> {
    pub fn refuse_other_cells(&self, look: Look) -> Result<(), Refusal> {
        if self.above.iter().any(|line| self.is_pattern(line, look)) {
            return Err(self.body[0].second_pattern());
        }
        if let Some(line) = self.below.iter().find(|line| self.is_pattern(line, look))
            && !self.ends_in_remarks()
        {
            return Err(line.second_pattern());
        }
        // RLE that has its header is whole, whatever is said around it.
        if self.format == Format::Rle && self.body[0].can_be.header_at.is_some() {
            return Ok(());
        }
        for line in self.nearby_lines() {
            if !line.can_be.comment && has_cells_among_words(&line.text, look) {
                return Err(line.unclear("may have cells in it", "leave only those on it"));
            }
        }
        Ok(())
    }

    /// RLE may go on after its `!` with `#C` remarks, and those may quote other patterns. A name, or
    /// the first line of one of our saves, starts a second file instead.
    fn ends_in_remarks(&self) -> bool {
        let starts_file =
            |line: &Line| line.text.starts_with("#N") || line.text.starts_with("#C generation");
        self.format == Format::Rle
            && self.below[0].text.starts_with("#C ")
            && !self.below.iter().any(starts_file)
    }

    fn is_pattern(&self, line: &Line, look: Look) -> bool {
        let is_header =
            line.can_be.header_at.is_some_and(|at| line.text[at as usize..].starts_with('x'));
        let is_rle = (self.format == Format::Rle && is_header) || line.can_be.runs;
        let has_rare_marks = matches!(look, Look::Rows { live_mark: '+' | '0', .. });
        let is_row = is_drawn(&line.text) || (has_rare_marks && line.can_be.rare_row);
        !line.can_be.comment && (is_rle || is_row)
    }

    /// Beyond a fence, there is just the post that the pattern is in.
    fn nearby_lines(&self) -> Vec<&Line<'_>> {
        let mut lines = Vec::new();
        for (distance, line) in
            self.above.iter().rev().take_while(|line| !line.is_fence).enumerate()
        {
            // Sizes are expected just above the cells, but a `#Life` file starts with that line.
            let is_size = distance < MOST_LINES_OF_SIZES && line.can_be.sizes;
            if !is_size || self.body[0].can_be.life_line {
                lines.push(line);
            }
        }
        lines.extend(self.below.iter().take_while(|line| !line.is_fence));
        lines
    }

    /// For a file that has no rule in its header.
    pub fn refuse_other_rule(&self) -> Result<(), Refusal> {
        let comments = self.body.iter().filter(|line| line.can_be.comment);
        for line in self.above.iter().chain(comments).chain(self.below) {
            if let Some(rule) = other_rule(&line.text) {
                let cause = format!("line {} names the rule {}", line.number, excerpt(&rule));
                let mend = format!("use Golly, or delete line {} to run it as {LIFE}", line.number);
                return Err(Refusal::new(&cause, &mend));
            }
        }
        Ok(())
    }
}

/// As in `Try this: bo$2bo$`, `Glider: .O.` or `NaN,0`.
fn has_cells_among_words(text: &str, look: Look) -> bool {
    // Some words are plainly cells, whatever the format of the rest.
    if pieces(text).any(|piece| piece.len() > 2 && (is_drawn(piece) || is_surely_runs(piece))) {
        return true;
    }
    let is_cut = |symbol| symbol == ':' || (look == Look::Pairs && "()".contains(symbol));
    let pieces: Vec<&str> = text.split(is_cut).flat_map(pieces).collect();
    match look {
        Look::Runs => pieces.iter().any(|piece| is_like_runs(piece) || is_surely_runs(piece)),
        Look::Pairs => {
            let is_number = |piece: &&str| whole_number(piece).is_some();
            let has_fields = text.trim_end_matches(is_separator).contains([',', ';', '\t'])
                || text.to_ascii_lowercase().contains("nan");
            pieces.windows(2).any(|two| two.iter().all(is_number))
                || (pieces.len() == 2 && has_fields && pieces.iter().any(is_number))
                || pieces.iter().any(|piece| piece.contains('*') && is_row(piece))
        }
        Look::Rows { live_mark, fewest_marks } => has_row(text, &pieces, live_mark, fewest_marks),
    }
}

fn has_row(text: &str, pieces: &[&str], live_mark: char, fewest_marks: usize) -> bool {
    let is_own = |mark| mark == live_mark || is_dead(mark);
    let pieces: Vec<&str> =
        pieces.iter().map(|&piece| decimal_bit(piece).unwrap_or(piece)).collect();
    // Pieces of cells that follow one another may be one row.
    for row in pieces.split(|piece| !piece.chars().all(is_own)) {
        let row = row.concat();
        if row.chars().count() >= fewest_marks && row.contains(live_mark) {
            return true;
        }
    }
    let (Some(first), Some(last)) = (pieces.first(), pieces.last()) else { return false };
    if live_mark == '1' {
        return *last == "1" && !text.contains(" 1"); // which would be as in `Figure 1`
    }
    // A row may be one cell, or follow its label with no space: `Glider O`, `Glider.O.`.
    let mark = live_mark.to_string();
    let end = &last[last.trim_end_matches(is_own).len()..];
    *last == mark
        || (*first == mark && !text.contains('='))
        || (end.len() > 2 && end.contains(&mark))
}
