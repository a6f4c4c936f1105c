//! How far a body goes, up and down from the lines that are surely its cells.

use crate::formats::text::lines::Line;
use std::ops::Range;

/// The lines from a format's first live cells to its last, and on to the nearest break on each side. So
/// a damaged first or last row is among them, and its reader will complain of it. Dead cells do not
/// stretch the body, so that it stops short of a signature's dashes.
pub fn body_around(lines: &[Line], is_live: impl Fn(&Line) -> bool) -> Option<Range<usize>> {
    Some(out_to_breaks(lines, lines.iter().position(&is_live)?, lines.iter().rposition(&is_live)?))
}

/// For a pattern with no live cell.
pub fn body_at_first(lines: &[Line], is_cells: impl Fn(&Line) -> bool) -> Option<Range<usize>> {
    let first = lines.iter().position(is_cells)?;
    Some(out_to_breaks(lines, first, first))
}

fn out_to_breaks(lines: &[Line], first: usize, last: usize) -> Range<usize> {
    let above = lines[..first].iter().rev().take_while(|line| !line.is_a_break()).count();
    let below = lines[last..].iter().take_while(|line| !line.is_a_break()).count();
    first - above..last + below
}
