//! Run-length encoding, in which `3o2b$` is 3 live cells, 2 dead, and a new row.

use super::lines::{Kind, Line};
use super::{NOT_A_PATTERN, WHAT_IS_READ, header, picture, stray, two_patterns};
use crate::formats::pattern::Pattern;
use crate::life::board::Point;

// The capitals A to E are LifeHistory's states, of which the odd ones are alive.
const ALIVE: &str = "oOxyACE";
const DEAD: &str = "bB.D";

/// Could this be a line of cells?
pub fn is_body(text: &str) -> bool {
    let is_symbol = |c| ALIVE.contains(c) || DEAD.contains(c) || "$!".contains(c);
    text.chars().all(|c| is_symbol(c) || c.is_ascii_digit() || c.is_whitespace())
}

/// Finds the header, unless RLE without one comes first. It is so sure a sign of where the
/// pattern begins that whatever is above it is prose, short of another pattern.
pub fn find_header(lines: &mut [Line]) -> Result<Option<usize>, String> {
    let mut after_picture = false;
    for (index, line) in lines.iter_mut().enumerate() {
        if line.kind == Kind::Comment {
            continue;
        }
        if let Some(text) = header::find(line.text) {
            (line.text, line.kind) = (text, Kind::Data);
            return if after_picture { Err(two_patterns(line)) } else { Ok(Some(index)) };
        }
        let cells = line.text.split_inclusive('!').next().unwrap_or_default();
        let has_runs = cells.contains('$') || cells.ends_with("o!");
        if line.kind == Kind::Data && has_runs && is_body(cells) {
            break;
        }
        after_picture |= line.text.trim_start().len() > 1 && picture::is_drawn(line.text);
    }
    Ok(None)
}

/// RLE has a header, or at least a `$` or `!` and a first line that is no row of a picture.
pub fn is_rle(pattern: &Pattern, body: &[Line]) -> bool {
    let first = body.first().map_or("", |line| line.text.trim_start());
    let has_marks = |line: &Line| line.kind != Kind::Comment && line.text.contains(['$', '!']);
    let is_picture = picture::is_row(first) && !(is_body(first) && first.contains(['0', '1']));
    let is_cut_header = pattern.saved_population.is_some() && first == "x";
    first.contains('=') || is_cut_header || (!is_picture && body.iter().any(has_marks))
}

pub fn read(pattern: &mut Pattern, lines: &[Line]) -> Result<(), String> {
    let mut reader = Reader::default();
    for line in lines.iter().take_while(|line| line.kind != Kind::Fence) {
        if line.text.trim_start().starts_with('#') {
            header::read_comment(pattern, line)?;
            continue;
        }
        let body = if reader.begun { line.text } else { header::read_fields(pattern, line)? };
        for symbol in body.chars().filter(|c| !c.is_whitespace()) {
            if symbol == '!' {
                return reader.check_for_cells(pattern);
            }
            reader.take(pattern, symbol, line)?;
        }
    }
    reader.check_unfinished(pattern)
}

#[derive(Default)]
struct Reader {
    begun: bool,
    cursor: Point,
    /// The digits read since the last symbol.
    count: u32,
    /// The width and height of the cells so far, dead ones included.
    reached: Point,
}

impl Reader {
    fn take(&mut self, pattern: &mut Pattern, symbol: char, line: &Line) -> Result<(), String> {
        self.begun = true;
        if let Some(digit) = symbol.to_digit(10) {
            let longer = self.count.checked_mul(10).and_then(|tens| tens.checked_add(digit));
            self.count =
                longer.ok_or_else(|| format!("line {}: a count is too large", line.number))?;
            return Ok(());
        }
        let run = std::mem::take(&mut self.count).max(1); // no count means 1
        if symbol == '$' {
            self.cursor = Point::new(0, self.cursor.y + i64::from(run));
            return Ok(());
        } else if ALIVE.contains(symbol) {
            pattern.cells.add(self.cursor, run);
        } else if symbol == 'F' {
            return Err(format!("Life has no LifeHistory walls: 'F' on line {}", line.number));
        } else if !DEAD.contains(symbol) {
            return Err(stray(pattern, symbol, line));
        }
        self.cursor.x += i64::from(run);
        self.reached = self.reached.max(self.cursor + Point::Y);
        Ok(())
    }

    /// With no header, digits and `$` alone are more likely something else than an empty board.
    fn check_for_cells(&self, pattern: &Pattern) -> Result<(), String> {
        let only_counts = self.begun && self.reached == Point::ZERO;
        if only_counts && pattern.header == Point::ZERO {
            return Err(format!("{NOT_A_PATTERN} (only counts); {WHAT_IS_READ}"));
        }
        Ok(())
    }

    /// The `!` is missing, which may be carelessness or may mean that the rest was lost.
    fn check_unfinished(&self, pattern: &mut Pattern) -> Result<(), String> {
        let found = pattern.cells.count();
        let saved = pattern.saved_population;
        if saved.is_some() && pattern.header.min_element() == 0 {
            return Err("it is cut short: it has no '!', and no whole header".into());
        } else if let Some(all) = saved.filter(|&all| found < all) {
            return Err(format!("it is cut short: it has no '!', and {found} of its {all} cells"));
        } else if !self.begun {
            return Err("there is no pattern in it, only a header".into());
        } else if self.count > 0 {
            return Err(format!("it is cut short: the last count, {}, counts nothing", self.count));
        }
        if saved.is_none() && self.reached.y < pattern.header.y {
            pattern.warning = Some("it may be cut short: no '!', and fewer rows than its header");
        } else if saved.is_none() && self.reached.x < pattern.header.x {
            pattern.warning = Some("it may be cut short: no '!', and narrower than its header");
        }
        self.check_for_cells(pattern)
    }
}
