//! The lines above and below a pattern's own. Words there are passed over, but never cells, nor
//! another rule.

use super::coordinates;
use super::picture::beside_words::RowLook;
use super::rle::{self, header};
use super::text::comments::is_life_line;
use super::text::lines::{Line, excerpt};
use super::text::marks_and_words::{MOST_LINES_OF_SIZES, is_drawn, pieces, sizes};
use super::text::rules::{LIFE, other_rule};
use super::body::Format;

/// The lines of a file, cut in three.
pub struct Parts<'a> {
    pub above: &'a [Line<'a>],
    /// The lines that were read as the pattern.
    pub body: &'a [Line<'a>],
    pub below: &'a [Line<'a>],
    pub format: Format,
}

impl Parts<'_> {
    pub fn refuse_other_cells(&self, has_name: bool) -> Result<(), String> {
        if self.above.iter().any(|line| self.is_pattern(line)) {
            return Err(self.body[0].second_pattern());
        }
        if let Some(line) = self.below.iter().find(|line| self.is_pattern(line))
            && !self.ends_in_remarks()
        {
            return Err(line.second_pattern());
        }
        // RLE that has its header is whole, whatever is said around it.
        if self.format == Format::Rle && header::find(self.body[0].text).is_some() {
            return Ok(());
        }
        let rows = RowLook::of(self.body);
        if self.format == Format::Picture && !has_name {
            rows.refuse_ruled_line(self.above, self.body, self.below)?;
        }
        for line in self.nearby_lines() {
            let has_cells = match self.format {
                Format::Rle => rle::has_runs_among_words(line.text),
                Format::Picture => rows.is_among(line.text),
                Format::Coordinates => coordinates::has_cells_among_words(line.text),
            };
            if (has_cells || has_plain_cells(line.text)) && !line.is_comment() {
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

    fn is_pattern(&self, line: &Line) -> bool {
        let is_header = header::find(line.text).is_some_and(|header| header.starts_with('x'));
        let is_rle = (self.format == Format::Rle && is_header) || rle::is_surely_runs(line.text);
        !line.is_comment() && (is_rle || is_drawn(line.text))
    }

    /// Beyond a fence, there is just the post that the pattern is in.
    fn nearby_lines(&self) -> Vec<&Line<'_>> {
        let mut lines = Vec::new();
        for (distance, line) in self.above.iter().rev().enumerate() {
            if line.is_fence {
                break;
            }
            // Sizes are expected just above the cells, but a `#Life` file starts with that line.
            let is_size = distance < MOST_LINES_OF_SIZES && sizes(line.text).is_some();
            if !is_size || is_life_line(&self.body[0]) {
                lines.push(line);
            }
        }
        lines.extend(self.below.iter().take_while(|line| !line.is_fence));
        lines
    }

    /// For a file that has no rule in its header.
    pub fn refuse_other_rule(&self) -> Result<(), String> {
        let comments = self.body.iter().filter(|line| line.is_comment());
        for line in self.above.iter().chain(comments).chain(self.below) {
            if let Some(rule) = other_rule(line.text) {
                let (number, rule) = (line.number, excerpt(rule));
                let mend = format!("use Golly, or delete line {number} to run it as {LIFE}");
                return Err(format!("line {number} names the rule {rule}: {mend}"));
            }
        }
        Ok(())
    }
}

/// Does any word look like cells, whatever the format of the rest?
fn has_plain_cells(text: &str) -> bool {
    pieces(text).any(|piece| piece.len() > 2 && (is_drawn(piece) || rle::is_surely_runs(piece)))
}
