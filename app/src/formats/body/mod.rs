//! Finds the *body* of a file, which is the lines that have its cells, and their format. This goes by
//! what the lines can be, and never by the file's name.

mod extent;
mod list;
mod picture;
mod rle;

use super::text::lines::Line;
use super::text::refusal::{Reading, Refusal};
use extent::{body_around, body_at_first};
use list::{end_of_sizes, find_names, list_from};
use picture::find_picture;
use rle::find_rle;
use std::ops::Range;

pub use list::says_life_106;
pub use picture::is_drawn_in_hashes;
pub use rle::from_header;

/// The most lines of sizes or counts that there may be above the cells.
pub const MOST_LINES_OF_SIZES: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Rle,
    Picture,
    /// Life 1.05 or 1.06.
    LifeFile,
    /// Pairs under the names of their columns.
    NamedList,
    BareList,
}

/// The lines of a file, cut in three. The format's reader must read every line of the body, or refuse.
pub struct Parts<'a> {
    pub above: &'a [Line<'a>],
    pub body: &'a [Line<'a>],
    pub below: &'a [Line<'a>],
    pub format: Format,
}

pub fn find<'a>(lines: &'a [Line<'a>]) -> Option<Parts<'a>> {
    let (format, range) = choose(lines)?;
    let (above, below) = (&lines[..range.start], &lines[range.end..]);
    Some(Parts { above, body: &lines[range], below, format })
}

/// The first test that holds decides.
fn choose(lines: &[Line]) -> Option<(Format, Range<usize>)> {
    let rle = find_rle(lines).unwrap_or_default();
    let as_rle = if rle.body.is_empty() { None } else { Some((Format::Rle, rle.body)) };

    // First, what the file declares: an RLE header with cells under it, `x,y`, `#Life` or `#P`.
    if rle.has_header && (rle.has_end_of_row || rle.has_end) {
        return as_rle;
    }
    if let Some(names) = find_names(lines) {
        return Some((Format::NamedList, list_from(names, lines)));
    }
    if let Some(start) = lines.iter().position(says_life_106) {
        return Some((Format::LifeFile, list_from(start, lines)));
    }
    let has_blocks = lines.iter().any(|line| line.can_be.life_line || line.can_be.position);
    let is_cells = |line: &Line| line.can_be.pair || (has_blocks && line.can_be.block_row);
    let is_live_row = |line: &Line| line.can_be.block_row && line.can_be.live_row;
    let is_live = |line: &Line| {
        (line.can_be.pair && line.text.contains(|symbol| ('1'..='9').contains(&symbol)))
            || (has_blocks && is_live_row(line))
    };
    let list = body_around(lines, is_live)
        .or_else(|| body_at_first(lines, is_cells))
        .or_else(|| body_around(lines, |line| line.can_be.life_line));
    let as_list = list.clone().map(|list| (format_of_list(lines, &list), list));
    if has_blocks && lines.iter().any(|line| line.can_be.pair || is_live_row(line)) {
        return as_list;
    }

    // Then, what its lines look like. Only RLE has both `$` and `!`.
    if rle.has_end_of_row && rle.has_end {
        return as_rle;
    }
    let list = list.unwrap_or_default();
    let pairs = lines[list.clone()].iter().filter(|line| line.can_be.pair).count();
    // Above a list of pairs, such sizes as `10` or `10 x 10` must not count as rows.
    let start = if pairs >= 2 { end_of_sizes(lines, list) } else { 0 };
    let rows = find_picture(&lines[start..]).rows;
    // One sign of RLE counts for more than a single row or pair, which may be a title or a size.
    if (rle.has_header || rle.has_end_of_row || rle.has_end) && rows < 2 && pairs < 2 {
        return as_rle;
    }
    // A line such as `0 1` is both a pair and a row. If all the lines are so, it is a picture.
    if rows > 0 && rows >= pairs {
        return Some((Format::Picture, find_picture(lines).body?));
    }
    // What is left is a list, a `#Life` line with no cells, a scrap of RLE such as `3o`, or no pattern.
    as_list.or(as_rle)
}

fn format_of_list(lines: &[Line], list: &Range<usize>) -> Format {
    let has_life_line = lines[..list.end].iter().any(|line| line.can_be.life_line);
    let has_block = lines[list.clone()].iter().any(|line| line.can_be.position);
    if has_life_line || has_block { Format::LifeFile } else { Format::BareList }
}

/// The lines at the top that may be sizes or counts. The lines below them have to settle whether they are.
pub fn like_sizes<'a>(lines: &'a [&'a Line<'a>]) -> &'a [&'a Line<'a>] {
    let count = lines.iter().take(MOST_LINES_OF_SIZES).take_while(|line| line.can_be.sizes).count();
    &lines[..count]
}

/// Such lines may be numbers, or a picture with spaces for its dead cells:
///
/// ```text
/// 11 1
/// 1 11
/// ```
pub fn refuse_ones_and_spaces(lines: &[&Line]) -> Result<(), Refusal> {
    if lines.iter().all(|line| line.text.chars().all(|symbol| symbol == '1' || symbol == ' ')) {
        return Err(lines[0].either(Reading::Pair, Reading::Row("draw in O and .")));
    }
    Ok(())
}
