//! Where a picture is.

use super::extent::{body_around, body_at_first};
use crate::formats::text::lines::Line;
use crate::formats::text::marks_and_words::is_usually_alive;
use std::ops::Range;

pub struct Picture {
    pub body: Option<Range<usize>>,
    pub rows: usize,
}

pub fn find_picture(lines: &[Line]) -> Picture {
    let is_empty_comment = lines.len() == 1 && lines[0].text == "#";
    let in_hashes = !is_empty_comment && is_drawn_in_hashes(lines);
    let is_row = |line: &Line| {
        line.can_be.row && !line.can_be.only_pair && !line.can_be.comment_in_picture(in_hashes)
    };
    // The rarer marks count only where there are no usual ones.
    let has_usual_marks =
        lines.iter().any(|line| is_row(line) && line.can_be.live_row && !line.can_be.sizes);
    let is_live = |line: &Line| {
        is_row(line) && (line.can_be.live_row || (line.can_be.rare_row && !has_usual_marks))
    };
    let body = body_around(lines, is_live).or_else(|| body_at_first(lines, is_row));
    let rows = lines[body.clone().unwrap_or_default()].iter().filter(|line| is_row(line)).count();
    Picture { body, rows }
}

/// Is `#` the live mark? It is on the left, where there is no other. On the right it starts a
/// comment.
///
/// ```text
/// ##.        ##.
/// .##        .OO
/// ```
pub fn is_drawn_in_hashes(lines: &[Line]) -> bool {
    let mut has_row_of_hashes = false;
    for Line { text, can_be, .. } in lines {
        has_row_of_hashes |= text.contains('#') && !can_be.comment_among_hashes;
        // Above the first row, `10` or `3 3` is a size.
        if can_be.comment || (can_be.sizes && !has_row_of_hashes) {
            continue;
        }
        let has_other_mark =
            can_be.row && text.contains(|mark| is_usually_alive(mark) && mark != '#');
        if has_other_mark || can_be.pair || text.ends_with("o!") {
            return false;
        }
    }
    has_row_of_hashes
}
