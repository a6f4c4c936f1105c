//! What a line can be, going by that line alone. Many can be several things: `1 0` is a pair or a
//! row, and `##.` is a comment or a row. The lines around them have to settle which.

use super::column_names::Columns;
use super::marks_and_words::{
    decimal_bit, is_drawn_in_zeros, is_row, is_surely_runs, is_usually_alive, is_words, pair,
    pieces, sizes,
};
use super::rle_header;

/// The marks in a block of Life 1.05.
pub const BLOCK_ALIVE: &str = "*Oo";
pub const BLOCK_DEAD: &str = ".-";

#[derive(Clone, Copy, Default)]
pub struct CanBe {
    /// It starts with `#` or `!`.
    pub comment: bool,
    /// It is a comment even in a picture whose live mark is `#`, as `#C 1970` or `## Glider` is.
    pub comment_among_hashes: bool,
    /// It is a comment in a picture with another live mark. `#.O` is not: it is a damaged row.
    pub comment_among_other_marks: bool,
    /// It is meant for people, and is no comment.
    pub words: bool,
    /// It is all marks, and what may come between them.
    pub row: bool,
    /// It is such a row, with a usual live mark.
    pub live_row: bool,
    /// It is a row whose live mark is `+` or `0`. Frames and numbers look so too.
    pub rare_row: bool,
    /// It has only the marks of Life 1.05.
    pub block_row: bool,
    /// It is two whole numbers.
    pub pair: bool,
    /// It is a pair and no row, even if it is all marks, as `10 -1` is.
    pub only_pair: bool,
    /// It is up to four sizes or counts.
    pub sizes: bool,
    /// It names the columns of a list, as `x,y` does.
    pub names: bool,
    /// It is RLE's cells, and nothing else.
    pub runs: bool,
    /// If it has RLE's header, the byte at which that starts.
    pub header_at: Option<u32>,
    /// It is `#Life 1.05` or `#Life 1.06`.
    pub life_line: bool,
    /// It starts a block, as `#P -1 -1` does.
    pub position: bool,
}

impl CanBe {
    pub fn of(text: &str) -> Self {
        let trimmed = text.trim_start();
        let comment = is_comment(trimmed);
        let after_hash = trimmed.strip_prefix('#');
        let row = is_row(text);
        let has_usual_mark = text.contains(is_usually_alive);
        let has_plus = text.contains('+') && !text.contains("e+"); // which is in `0.0e+00`
        let is_pair = pair(text).is_some();
        let is_long_number = |piece: &str| piece.len() > 1 && decimal_bit(piece).is_none();
        let mut words = text.split_whitespace();
        Self {
            comment,
            comment_among_hashes: comment && after_hash.is_none_or(goes_on_as_comment),
            comment_among_other_marks: comment && !after_hash.is_some_and(goes_on_as_row),
            words: !comment && is_words(text),
            row,
            live_row: row && has_usual_mark,
            rare_row: (row && has_plus && !has_usual_mark) || is_drawn_in_zeros(text),
            block_row: trimmed.chars().all(|c| BLOCK_ALIVE.contains(c) || BLOCK_DEAD.contains(c)),
            pair: is_pair,
            only_pair: is_pair && pieces(text).any(is_long_number),
            sizes: !sizes(text).is_empty(),
            names: Columns::named_in(text).is_some(),
            runs: is_surely_runs(text),
            header_at: rle_header::find(text).map(|at| at as u32),
            life_line: words.next() == Some("#Life")
                && matches!(words.next(), Some("1.05" | "1.06")),
            position: block_start(text).and_then(pair).is_some(),
        }
    }

    pub fn header(&self) -> bool {
        self.header_at.is_some() && !self.runs
    }

    /// `in_hashes` says that the picture's live mark is `#`.
    pub fn comment_in_picture(&self, in_hashes: bool) -> bool {
        if in_hashes { self.comment_among_hashes } else { self.comment_among_other_marks }
    }
}

/// A spreadsheet's faults, such as `#N/A`, do not count.
fn is_comment(text: &str) -> bool {
    let faults = ["#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];
    text.starts_with(['#', '!']) && !faults.iter().any(|fault| text.starts_with(fault))
}

/// After its `#`, a comment has one letter, or words.
fn goes_on_as_comment(after_hash: &str) -> bool {
    let tag = after_hash.split(' ').next().unwrap_or_default();
    let is_tag = tag.len() == 1 && tag.chars().all(|c| c.is_ascii_alphabetic());
    is_tag || is_words(after_hash.trim_start_matches('#'))
}

fn goes_on_as_row(after_hash: &str) -> bool {
    is_row(after_hash) && after_hash.contains(['.', ',', ';', '\t'])
}

/// What follows `#P`, in a line such as `#P -1 -1`. `#Pulsar` is only a comment.
pub fn block_start(text: &str) -> Option<&str> {
    let rest = text.trim_start().strip_prefix("#P")?;
    if rest.starts_with(|c: char| !c.is_alphabetic()) { Some(rest) } else { None }
}
