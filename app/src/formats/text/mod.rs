//! From a text to its lines, and what each of them can be. Nothing here decides a format.

pub mod brackets;
pub mod can_be;
pub mod column_names;
pub mod comments;
pub mod lines;
pub mod marks_and_words;
pub mod refusal;
pub mod rle_header;
pub mod rules;
pub mod rules_in_words;

use can_be::CanBe;
use lines::Line;
use refusal::Refusal;

pub fn look_at_lines(text: &str) -> Result<Vec<Line<'_>>, Refusal> {
    let mut lines = brackets::take_out(lines::split(text))?;
    for line in &mut lines {
        if !line.is_fence {
            line.can_be = CanBe::of(&line.text);
        }
    }
    Ok(lines)
}
