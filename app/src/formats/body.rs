//! Chooses the format of a file. The content decides, never the file's name.

use super::coordinates;
use super::picture;
use super::rle;
use super::text::lines::Line;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Coordinates,
    Picture,
    Rle,
}

/// The first test that holds decides.
pub fn choose(lines: &[Line]) -> Format {
    // First, what the file declares: an RLE header with cells under it, `#Life`, `#P` or `x,y`.
    let rle = rle::signs(lines);
    if rle.header && (rle.end_of_row || rle.end) {
        return Format::Rle;
    }
    if coordinates::are_declared(lines) {
        return Format::Coordinates;
    }

    // Then, what its lines look like. Only RLE has both `$` and `!`.
    if rle.end_of_row && rle.end {
        return Format::Rle;
    }
    let pairs = coordinates::count_pairs(lines);
    // Above a list of pairs, such sizes as `10` or `10 x 10` must not count as rows.
    let start = if pairs >= 2 { coordinates::end_of_sizes(lines) } else { 0 };
    let rows = picture::count_rows(&lines[start..]);
    // One sign of RLE counts for more than a single row or pair, which may be a title or a size.
    if (rle.header || rle.end_of_row || rle.end) && rows < 2 && pairs < 2 {
        return Format::Rle;
    }
    // A line such as `0 1` is both a pair and a row. If all the lines are so, it is a picture.
    if pairs > rows {
        return Format::Coordinates;
    }
    if rows > 0 {
        return Format::Picture;
    }
    // What is left is a `#Life` line with no cells, a scrap of RLE such as `3o`, or no pattern.
    if coordinates::body(lines).is_some() { Format::Coordinates } else { Format::Rle }
}

impl Format {
    /// Which lines its reader must read or refuse, if there are any.
    pub fn body(self, lines: &[Line]) -> Option<Range<usize>> {
        match self {
            Self::Coordinates => coordinates::body(lines),
            Self::Picture => picture::body(lines),
            Self::Rle => rle::body(lines),
        }
    }
}
