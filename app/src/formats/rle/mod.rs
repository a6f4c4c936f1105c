//! Run-length encoding, in which `3o2b$` is 3 live cells, 2 dead, and a new row.

pub use super::text::rle_header as header;
pub mod writing;

use crate::formats::pattern::Pattern;
use crate::formats::text::comments::read_comment;
use crate::formats::text::lines::Line;
use crate::formats::text::marks_and_words::{
    RLE_ALIVE, RLE_DEAD, belongs_in_runs, is_like_runs, is_row, is_words, pieces, sizes,
};
use crate::life::board::Point;
use std::ops::Range;

/// Programs break RLE into lines of about 70 characters, so a first line under this is odd.
const SHORT_LINE: usize = 20;

/// Is this RLE and nothing else, as far as its `!` if it has one?
pub fn is_surely_runs(text: &str) -> bool {
    let cells = text.split_inclusive('!').next().unwrap_or_default();
    if !cells.chars().all(belongs_in_runs) || !cells.contains(|symbol| RLE_ALIVE.contains(symbol)) {
        return false;
    }
    // One row alone has no `$`, and must be told from a word: `3o!` is RLE, and `Boo!` is not.
    cells.contains('$') || (cells.ends_with("o!") && !is_words(cells))
}

/// As in `Try this: bo$2bo$`.
pub fn has_runs_among_words(text: &str) -> bool {
    text.split(':').flat_map(pieces).any(|piece| is_like_runs(piece) || is_surely_runs(piece))
}

/// Could this be RLE, sound or damaged? Not if it makes more sense as something else.
fn may_be_runs(line: &Line) -> bool {
    !line.is_a_break() && !line.is_comment() && !is_row(line.text) && sizes(line.text).is_none()
}

/// What only RLE has.
#[derive(Default)]
pub struct Signs {
    pub header: bool,
    /// A `$`.
    pub end_of_row: bool,
    /// A `!` that does not start a comment.
    pub end: bool,
}

pub fn signs(lines: &[Line]) -> Signs {
    let Some(first) = first_line(lines) else { return Signs::default() };
    let rle = &lines[first..end_from(lines, first)];
    Signs {
        header: has_header(lines, first),
        end_of_row: rle.iter().any(|line| has_symbol(line, '$')),
        end: rle.iter().any(|line| has_symbol(line, '!') && !line.is_comment()),
    }
}

/// RLE goes from its header, or else from its first cells, to its `!`.
pub fn body(lines: &[Line]) -> Option<Range<usize>> {
    let first = first_line(lines)?;
    let end = end_from(lines, first);
    if has_header(lines, first) {
        return Some(first..end);
    }
    // The lines just above may be damaged cells, which the reader must see.
    let earlier = lines[..first].iter().rev().take_while(|line| may_be_runs(line)).count();
    Some(first - earlier..end)
}

/// The first line that is surely RLE's, or else the first that is likely to be.
fn first_line(lines: &[Line]) -> Option<usize> {
    let mut sure = (0..lines.len()).filter(|&index| is_sure(lines, index));
    let Some(mut first) = sure.next() else { return lines.iter().position(is_likely) };
    // A post may mention a field, and have the real header further down:
    //     My post, rule = B3/S23
    //     by Bob
    //     x = 3, y = 3
    for next in sure {
        let is_mention = cells_of(&lines[first]) != lines[first].text.trim_start();
        if !(is_mention && has_header(lines, first) && next > first + 1 && has_header(lines, next))
        {
            break;
        }
        first = next;
    }
    Some(first)
}

fn is_sure(lines: &[Line], index: usize) -> bool {
    !lines[index].is_comment() && (has_header(lines, index) || is_surely_runs(lines[index].text))
}

/// As in `b?o$2bo` or `3o`.
fn is_likely(line: &Line) -> bool {
    let has_count = line.text.contains(['b', 'o']) && line.text.contains(char::is_numeric);
    (has_count || line.text.contains(['$', '!'])) && may_be_runs(line)
}

fn has_header(lines: &[Line], index: usize) -> bool {
    let text = lines[index].text;
    // A save of ours that is cut short may have only the `x` of its header.
    let is_cut = text == "x" && lines[0].text.starts_with("#C generation");
    is_cut || (header::find(text).is_some() && !is_surely_runs(text))
}

/// Just past the line with the `!`, or else where a fence or the file ends.
fn end_from(lines: &[Line], first: usize) -> usize {
    for (index, line) in lines.iter().enumerate().skip(first) {
        if line.is_fence {
            return index;
        }
        if has_symbol(line, '!') {
            return index + 1;
        }
    }
    lines.len()
}

fn has_symbol(line: &Line, symbol: char) -> bool {
    !line.text.trim_start().starts_with('#') && cells_of(line).contains(symbol)
}

/// A title or label, such as `Ex 1` or `1.`, can be made of RLE's own letters.
fn may_be_a_label(first_row: &str, has_size: bool, is_last_line: bool) -> bool {
    let is_short =
        first_row.len() < SHORT_LINE && !is_last_line && !first_row.ends_with(['$', '!']);
    first_row.contains(". ") || (!has_size && (is_short || first_row.contains(' ')))
}

/// A line, without any words that come before its header.
fn cells_of<'a>(line: &Line<'a>) -> &'a str {
    match header::find(line.text) {
        Some(header) if !is_surely_runs(line.text) => header,
        _ => line.text,
    }
}

/// Reads the body, and gives what follows the `!` on its line.
pub fn read<'a>(pattern: &mut Pattern, body: &[Line<'a>]) -> Result<Option<Line<'a>>, String> {
    let mut reader = Reader::default();
    for line in body {
        if line.text.trim_start().starts_with('#') {
            read_comment(pattern, line)?;
            continue;
        }
        let mut runs = line.text;
        if reader.lines == 0 {
            runs = header::read(pattern, cells_of(line))
                .map_err(|problem| format!("line {}: {problem}", line.number))?;
        }
        let first_row = runs.trim_start().split_inclusive(['$', '!']).next().unwrap_or("!");
        if first_row != "!" {
            reader.lines += 1;
        }
        reader.take_all(pattern, runs.split('!').next().unwrap_or_default(), line)?;
        let is_last = line.number == body[body.len() - 1].number;
        if reader.lines == 1 && may_be_a_label(first_row, pattern.header != Point::ZERO, is_last) {
            let mend = "delete the label, or write the first row with no spaces or line break";
            return Err(format!("{}, may start with a label: {mend}", line.quoted()));
        }
        let Some((_, after_the_end)) = runs.split_once('!') else { continue };
        if let Some(count) = reader.count {
            let mend = "put b or o after it";
            return Err(format!("line {}: the count {count} counts nothing: {mend}", line.number));
        }
        reader.check_cells(pattern, line)?;
        if after_the_end.is_empty() {
            return Ok(None);
        }
        return Ok(Some(Line { text: after_the_end, ..*line }));
    }
    reader.check_unfinished(pattern, &body[body.len() - 1])?;
    Ok(None)
}

#[derive(Default)]
struct Reader {
    /// How many lines have had cells.
    lines: usize,
    cursor: Point,
    /// The digits read since the last symbol, if any.
    count: Option<u32>,
    /// The width and height of the cells so far, dead ones included.
    reached: Point,
}

impl Reader {
    fn take_all(&mut self, pattern: &mut Pattern, runs: &str, line: &Line) -> Result<(), String> {
        for symbol in runs.chars() {
            if let Some(digit) = symbol.to_digit(10) {
                let longer = u64::from(self.count.unwrap_or(0)) * 10 + u64::from(digit);
                if longer > u32::MAX.into() {
                    return Err(format!("line {}: a count is too large", line.number));
                }
                self.count = Some(longer as u32);
            } else if !symbol.is_whitespace() {
                self.take_run(pattern, symbol, line)?;
            }
        }
        Ok(())
    }

    /// Takes as many of this symbol as the count before it says.
    fn take_run(&mut self, pattern: &mut Pattern, symbol: char, line: &Line) -> Result<(), String> {
        let run = self.count.take().unwrap_or(1);
        if run == 0 {
            let mend = "if that is a live cell, write o, and otherwise delete its run";
            return Err(format!("line {} has the count 0: {mend}", line.number));
        }
        if symbol == '$' {
            self.cursor = Point::new(0, self.cursor.y + i64::from(run));
            return Ok(());
        }
        if RLE_ALIVE.contains(symbol) {
            pattern.cells.add(self.cursor, run);
        } else if symbol == 'F' {
            return Err(format!("Life has no LifeHistory walls: 'F' on line {}", line.number));
        } else if !RLE_DEAD.contains(symbol) {
            return Err(line.stray(symbol));
        }
        self.cursor.x += i64::from(run);
        self.reached = self.reached.max(self.cursor + Point::Y);
        Ok(())
    }

    fn check_cells(&self, pattern: &Pattern, last: &Line) -> Result<(), String> {
        // With no header, this is more likely something else than an empty board:
        //     010$001$111!
        if self.lines > 0 && self.reached == Point::ZERO && pattern.header == Point::ZERO {
            return Err("not a pattern: it has RLE's counts, but no b or o".into());
        }
        // Someone may have meant each line as a row:
        //     bo
        //     2bo!
        if self.reached.y == 1 && self.lines > 1 && self.reached.x > pattern.header.x {
            let mend = "end each row with one, or join the lines";
            return Err(format!("it has no '$' as far as line {}: {mend}", last.number));
        }
        Ok(())
    }

    /// The `!` is missing, which may be carelessness or may mean that the rest was lost.
    fn check_unfinished(&self, pattern: &Pattern, last: &Line) -> Result<(), String> {
        // One of our own saves says how many cells it has, so there we can tell.
        if let Some(all) = pattern.saved_population {
            let found = pattern.cells.count();
            if pattern.header.min_element() == 0 {
                return Err("it is cut short: it has no '!', and no whole header".into());
            }
            if found < all {
                return Err(format!(
                    "it is cut short: it has no '!', and {found} of its {all} cells"
                ));
            }
        }
        if self.lines == 0 {
            return Err("there is no pattern in it, only a header".into());
        }
        if let Some(count) = self.count {
            return Err(format!("it is cut short: the last count, {count}, counts nothing"));
        }
        self.check_cells(pattern, last)?;
        if pattern.saved_population.is_none()
            && let Some(sign) = self.sign_of_loss(pattern.header)
        {
            let mend = format!("copy it all, or end line {} with '!'", last.number);
            return Err(format!("it looks cut short, with no '!' and {sign}: {mend}"));
        }
        Ok(())
    }

    /// Why the cells may not all be here, given the size in the header.
    fn sign_of_loss(&self, header: Point) -> Option<&'static str> {
        if header == Point::ZERO {
            Some("no header")
        } else if self.reached.y < header.y {
            Some("fewer rows than its header")
        } else if self.reached.x < header.x {
            Some("less width than its header")
        } else {
            None
        }
    }
}
