//! Where RLE is.

use crate::formats::text::lines::Line;
use std::ops::Range;

#[derive(Default)]
pub struct Rle {
    pub body: Range<usize>,
    pub has_header: bool,
    /// A `$`.
    pub has_end_of_row: bool,
    /// A `!` that does not start a comment.
    pub has_end: bool,
}

/// RLE goes from its header, or else from its first cells, to its `!`, a fence or the end of the file.
pub fn find_rle(lines: &[Line]) -> Option<Rle> {
    let first = first_line_of_rle(lines)?;
    let mut rle =
        Rle { body: first..first, has_header: has_header(lines, first), ..Rle::default() };
    for line in lines[first..].iter().take_while(|line| !line.is_fence) {
        rle.body.end += 1;
        if line.text.trim_start().starts_with('#') {
            continue;
        }
        rle.has_end_of_row |= from_header(line).contains('$');
        if from_header(line).contains('!') {
            rle.has_end = !line.can_be.comment;
            break;
        }
    }
    if !rle.has_header {
        // The lines just above may be damaged cells, which the reader must see.
        rle.body.start -= lines[..first].iter().rev().take_while(|line| may_be_runs(line)).count();
    }
    Some(rle)
}

/// The first line that is surely RLE's, or else the first that is likely to be.
fn first_line_of_rle(lines: &[Line]) -> Option<usize> {
    let is_sure = |&index: &usize| {
        !lines[index].can_be.comment && (has_header(lines, index) || lines[index].can_be.runs)
    };
    let mut sure = (0..lines.len()).filter(is_sure);
    let Some(mut first) = sure.next() else { return lines.iter().position(is_likely_runs) };
    // A post may mention a field, and have the real header further down:
    //     My post, rule = B3/S23
    //     by Bob
    //     x = 3, y = 3
    for next in sure {
        let is_mention = from_header(&lines[first]) != lines[first].text.trim_start();
        if !(is_mention && has_header(lines, first) && next > first + 1 && has_header(lines, next))
        {
            break;
        }
        first = next;
    }
    Some(first)
}

fn has_header(lines: &[Line], index: usize) -> bool {
    // A save of ours that is cut short may have only the `x` of its header.
    let is_cut = lines[index].text == "x" && lines[0].text.starts_with("#C generation");
    is_cut || lines[index].can_be.header()
}

/// As in `b?o$2bo` or `3o`.
fn is_likely_runs(line: &Line) -> bool {
    let has_count = line.text.contains(['b', 'o']) && line.text.contains(char::is_numeric);
    (has_count || line.text.contains(['$', '!'])) && may_be_runs(line)
}

/// Could this be RLE, sound or damaged? Not if it makes more sense as something else.
fn may_be_runs(line: &Line) -> bool {
    !line.is_a_break() && !line.can_be.comment && !line.can_be.row && !line.can_be.sizes
}

/// A line, without any words that come before its header.
pub fn from_header<'a>(line: &'a Line) -> &'a str {
    match line.can_be.header_at {
        Some(start) if line.can_be.header() => &line.text[start as usize..],
        _ => &line.text,
    }
}
