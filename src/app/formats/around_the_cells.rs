//! Accounts for the lines above and below a pattern's own, so that none is dropped in silence.

use super::rle;
use super::rle::header;
use super::text::comments::is_life_line;
use super::text::lines::{Line, excerpt};
use super::text::marks_and_words::{is_drawn, sizes};
use super::text::rules;

/// The lines of a file, cut in three.
pub struct Parts<'a> {
    pub above: &'a [Line<'a>],
    /// The lines that were read as the pattern.
    pub body: &'a [Line<'a>],
    pub below: &'a [Line<'a>],
    pub is_rle: bool,
}

impl Parts<'_> {
    /// The doubts about what lies above and below the body, or else a refusal. `has_rule` says
    /// that the file has named its rule in the proper place.
    pub fn doubts(mut self, has_rule: bool) -> Result<Vec<String>, String> {
        let mut doubts = Vec::new();
        if self.above.iter().any(|line| self.has_cells(line)) {
            return Err(self.body[0].second_pattern());
        }
        if let Some(second) = self.below.iter().position(|line| self.has_cells(line)) {
            let line = self.below[second];
            if !self.is_rle {
                return Err(line.second_pattern());
            }
            // RLE's `!` shows that the first pattern is whole, so that one can still load.
            doubts.push(format!("it left out a second pattern, at {}", line.quoted()));
            self.below = &self.below[..second];
        }
        if !has_rule && let Some(doubt) = self.other_rule() {
            doubts.push(doubt);
        }
        // Words are expected around RLE that has its header.
        let has_header = self.is_rle && header::find(self.body[0].text).is_some();
        if !has_header && let Some(doubt) = self.passed_over() {
            doubts.push(doubt);
        }
        Ok(doubts)
    }

    fn has_cells(&self, line: &Line) -> bool {
        if line.is_comment() {
            return false;
        }
        let is_header = header::find(line.text).is_some_and(|header| header.starts_with('x'));
        (self.is_rle && is_header) || is_drawn(line.text) || rle::is_surely_runs(line.text)
    }

    /// For a post such as:
    ///
    /// ```text
    /// This one needs B36/S23.
    /// 3o$o2bo$b3o!
    /// ```
    fn other_rule(&self) -> Option<String> {
        for line in self.above.iter().chain(self.below) {
            if !line.is_comment()
                && let Some(rule) = rules::other_rule(line.text)
            {
                let rule = excerpt(rule);
                let ours = rules::our_rule();
                return Some(format!(
                    "{}, names the rule {rule}, and this is {ours}",
                    line.quoted()
                ));
            }
        }
        None
    }

    /// Quotes the nearest line that was left out.
    fn passed_over(&self) -> Option<String> {
        let mut near: Vec<&Line> = Vec::new();
        if !self.body.iter().any(is_life_line) {
            // Sizes are expected just above RLE.
            let upwards = self.above.iter().rev();
            let upwards = upwards.skip_while(|line| self.is_rle && sizes(line.text).is_some());
            near.extend(upwards.take_while(|line| !is_border(line)));
        }
        near.extend(self.below.iter().take_while(|line| !is_border(line)));
        near.retain(|line| !line.is_comment());
        match near.len() {
            0 => None,
            1 => Some(format!("it passed over {}", near[0].quoted())),
            count => Some(format!("it passed over {} and {} more", near[0].quoted(), count - 1)),
        }
    }
}

/// Beyond a fence or a `#Life` line, there is just the post that the pattern is in.
fn is_border(line: &Line) -> bool {
    line.is_fence || is_life_line(line)
}
