//! Finds the *body* of a file, which is the lines that have its cells, and their format. This goes by
//! what the lines can be, and never by the file's name.

use super::text::column_names::Columns;
use super::text::lines::Line;
use super::text::marks_and_words::is_alive;
use super::text::refusal::{Reading, Refusal};
use std::ops::Range;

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
        (line.can_be.pair && line.text.contains(|it| ('1'..='9').contains(&it)))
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

/// The lines from a format's first live cells to its last, and on to the nearest break on each side. So
/// a damaged first or last row is among them, and its reader will complain of it. Dead cells do not
/// stretch the body, so that it stops short of a signature's dashes.
fn body_around(lines: &[Line], is_live: impl Fn(&Line) -> bool) -> Option<Range<usize>> {
    Some(out_to_breaks(lines, lines.iter().position(&is_live)?, lines.iter().rposition(&is_live)?))
}

/// For a pattern with no live cell.
fn body_at_first(lines: &[Line], is_cells: impl Fn(&Line) -> bool) -> Option<Range<usize>> {
    let first = lines.iter().position(is_cells)?;
    Some(out_to_breaks(lines, first, first))
}

fn out_to_breaks(lines: &[Line], first: usize, last: usize) -> Range<usize> {
    let above = lines[..first].iter().rev().take_while(|line| !line.is_a_break()).count();
    let below = lines[last..].iter().take_while(|line| !line.is_a_break()).count();
    first - above..last + below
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

// ---- Lists ----

/// Which line has the names of the columns, if any has.
fn find_names(lines: &[Line]) -> Option<usize> {
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.can_be.names) {
        let columns = Columns::named_in(&line.text)?;
        let mut below = lines[index + 1..].iter().take(20).filter(|line| !line.can_be.comment);
        let next = below.next();
        // Above a size and a picture, `rows cols` is only words.
        if columns.are_plural && below.take(2).any(|line| !line.can_be.pair && !line.can_be.words) {
            continue;
        }
        // Among other words, or in a comment, `x` and `y` are names only if a pair lies under them.
        let are_alone = columns.names.len() == 2 && !line.can_be.comment;
        let are_names = match next {
            Some(next) => are_alone || columns.pair_in(&next.text).is_some(),
            None => are_alone && index == 0, // an empty list
        };
        if are_names {
            return Some(index);
        }
    }
    None
}

pub fn says_life_106(line: &Line) -> bool {
    line.can_be.life_line && line.text.contains("1.06")
}

/// A list that this line declares. Only a fence ends it, or last words that are nothing like a pair.
fn list_from(start: usize, lines: &[Line]) -> Range<usize> {
    let mut end = start + 1;
    for (index, line) in lines.iter().enumerate().skip(end).take_while(|(_, line)| !line.is_fence) {
        if !line.can_be.words || line.text.contains(char::is_numeric) {
            end = index + 1;
        }
    }
    start..end
}

fn format_of_list(lines: &[Line], list: &Range<usize>) -> Format {
    let has_life_line = lines[..list.end].iter().any(|line| line.can_be.life_line);
    let has_block = lines[list.clone()].iter().any(|line| line.can_be.position);
    if has_life_line || has_block { Format::LifeFile } else { Format::BareList }
}

/// Where the first pair is, if sizes are all that comes before it in the list, and otherwise 0.
fn end_of_sizes(lines: &[Line], list: Range<usize>) -> usize {
    for index in list {
        let can_be = lines[index].can_be;
        if can_be.pair {
            return index;
        }
        if !can_be.comment && !can_be.sizes {
            break;
        }
    }
    0
}

// ---- Pictures ----

struct Picture {
    body: Option<Range<usize>>,
    rows: usize,
}

fn find_picture(lines: &[Line]) -> Picture {
    let is_empty_comment = lines.len() == 1 && lines[0].text == "#";
    let in_hashes = !is_empty_comment && is_drawn_in_hashes(lines);
    let is_row = |line: &Line| {
        line.can_be.row && !line.can_be.only_pair && !line.can_be.comment_in_picture(in_hashes)
    };
    // The rarer marks count only where there are no usual ones.
    let has_usual_marks =
        lines.iter().any(|it| is_row(it) && it.can_be.live_row && !it.can_be.sizes);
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
            can_be.row && text.contains(|mark| is_alive(mark) && mark != '#' && mark != '+');
        if has_other_mark || can_be.pair || text.ends_with("o!") {
            return false;
        }
    }
    has_row_of_hashes
}

// ---- RLE ----

#[derive(Default)]
struct Rle {
    body: Range<usize>,
    has_header: bool,
    /// A `$`.
    has_end_of_row: bool,
    /// A `!` that does not start a comment.
    has_end: bool,
}

/// RLE goes from its header, or else from its first cells, to its `!`, a fence or the end of the file.
fn find_rle(lines: &[Line]) -> Option<Rle> {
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
