//! Run-length encoding, in which `3o2b$` is 3 live cells, 2 dead, and a new row.

use super::header;
use super::lines::{Claim, Line};
use super::pattern::Pattern;
use super::vocabulary::{is_row, is_words, sizes};
use crate::life::board::Point;

// The capitals A to E are LifeHistory's states, of which the odd ones are alive.
const ALIVE: &str = "oOxyACE";
const DEAD: &str = "bB.D";

/// Programs break RLE into lines of about 70 characters, so a first line under this is odd.
const SHORT_LINE: usize = 20;

/// Is this RLE and nothing else, as far as its `!` if it has one?
pub fn is_surely_runs(text: &str) -> bool {
    let cells = text.split_inclusive('!').next().unwrap_or_default();
    let is_symbol = |c| ALIVE.contains(c) || DEAD.contains(c) || "$!".contains(c);
    cells.chars().all(|c| is_symbol(c) || c.is_ascii_digit() || c.is_whitespace())
        && cells.contains(|c| ALIVE.contains(c))
        && (cells.contains('$') || (cells.ends_with("o!") && !is_words(cells)))
}

/// Could this be RLE, sound or damaged? Not if it makes more sense as something else.
fn may_be_runs(line: &Line) -> bool {
    !line.is_a_break() && !line.is_comment() && !is_row(line.text) && sizes(line.text).is_none()
}

/// RLE goes from its header, or else from its first cells, to its `!`.
pub fn claim(lines: &[Line]) -> Option<Claim> {
    // A save of ours that is cut short may have only the `x` of its header.
    let is_saved = lines.first()?.text.starts_with("#C generation");
    let is_header = |it: &Line| header::find(it.text).is_some() || (is_saved && it.text == "x");
    let is_sure = |it: &Line| !it.is_comment() && (is_header(it) || is_surely_runs(it.text));
    let is_counted = |text: &str| text.contains(['b', 'o']) && text.contains(char::is_numeric);
    let is_likely =
        |it: &Line| may_be_runs(it) && (it.text.contains(['$', '!']) || is_counted(it.text));
    let mut first = lines.iter().position(is_sure).or_else(|| lines.iter().position(is_likely))?;
    // A post may mention `rule =`, and have the real header further down.
    let is_mention = |it: &Line| cells_of(it) != it.text.trim_start() && is_header(it);
    while is_mention(&lines[first])
        && let Some(between @ 1..) = lines[first + 1..].iter().position(is_sure)
        && is_header(&lines[first + 1 + between])
    {
        first += 1 + between;
    }
    let has_header = is_header(&lines[first]) && !is_surely_runs(lines[first].text);
    let earlier = lines[..first].iter().rev().take_while(|it| !has_header && may_be_runs(it));

    let rest = lines[first..].split(|line| line.is_fence).next()?;
    let has = |line: &Line, sign| {
        !line.text.trim_start().starts_with('#') && cells_of(line).contains(sign)
    };
    let last = rest.iter().position(|line| has(line, '!'));
    let rest = last.map_or(rest, |last| &rest[..=last]);
    // Any two of these leave no doubt. With only one, another format may do better.
    let signs = [
        has_header,
        rest.iter().any(|line| has(line, '$')),
        last.is_some_and(|last| !rest[last].is_comment()),
    ];
    let signs = signs.into_iter().filter(|&sign| sign).count();
    let weight = if signs >= 2 { usize::MAX } else { signs };
    Some(Claim { body: first - earlier.count()..first + rest.len(), weight })
}

/// A title or label, such as `Ex 1` or `1.`, can be made of RLE's own letters.
fn may_be_a_label(first_row: &str, has_size: bool) -> bool {
    let is_short = first_row.len() < SHORT_LINE && !first_row.ends_with(['$', '!']);
    first_row.contains(". ") || (!has_size && (is_short || first_row.contains(' ')))
}

/// A line, without any words that come before its header.
fn cells_of<'a>(line: &Line<'a>) -> &'a str {
    header::find(line.text).filter(|_| !is_surely_runs(line.text)).unwrap_or(line.text)
}

/// Reads the body, and gives what follows the `!` on its line.
pub fn read<'a>(pattern: &mut Pattern, body: &[Line<'a>]) -> Result<Option<Line<'a>>, String> {
    let mut reader = Reader::default();
    for line in body {
        if line.text.trim_start().starts_with('#') {
            header::read_comment(pattern, line)?;
            continue;
        }
        let runs = if reader.lines > 0 {
            line.text
        } else {
            header::read_fields(pattern, cells_of(line), line)?
        };
        let first_row = runs.trim_start().split_inclusive(['$', '!']).next().unwrap_or("!");
        reader.lines += usize::from(first_row != "!");
        if reader.lines == 1 && may_be_a_label(first_row, pattern.header != Point::ZERO) {
            pattern.doubts.push(format!("{}, was read as cells", line.quoted()));
        }
        for (at, symbol) in runs.char_indices().filter(|(_, c)| !c.is_whitespace()) {
            if symbol == '!' {
                reader.check_cells(pattern)?;
                return Ok(
                    Some(Line { text: &runs[at + 1..], ..*line }).filter(|it| !it.text.is_empty())
                );
            }
            reader.take(pattern, symbol, line)?;
        }
    }
    reader.check_unfinished(pattern).map(|()| None)
}

#[derive(Default)]
struct Reader {
    /// How many lines have had cells.
    lines: usize,
    cursor: Point,
    /// The digits read since the last symbol.
    count: u32,
    /// The width and height of the cells so far, dead ones included.
    reached: Point,
}

impl Reader {
    fn take(&mut self, pattern: &mut Pattern, symbol: char, line: &Line) -> Result<(), String> {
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
            return Err(line.stray(symbol));
        }
        self.cursor.x += i64::from(run);
        self.reached = self.reached.max(self.cursor + Point::Y);
        Ok(())
    }

    fn check_cells(&self, pattern: &mut Pattern) -> Result<(), String> {
        // With no header, digits and `$` alone are more likely something else than an empty board.
        if self.lines > 0 && self.reached == Point::ZERO && pattern.header == Point::ZERO {
            return Err("not a pattern: it has RLE's counts, but no b or o".into());
        } else if self.reached.y == 1 && self.lines > 1 && self.reached.x > pattern.header.x {
            pattern.doubts.push("it has no '$', so it was read as one long row".into());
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
        } else if self.lines == 0 {
            return Err("there is no pattern in it, only a header".into());
        } else if self.count > 0 {
            return Err(format!("it is cut short: the last count, {}, counts nothing", self.count));
        }
        let and = match pattern.header {
            _ if saved.is_some() => None,
            Point::ZERO => Some("no header to check it by"),
            header if self.reached.y < header.y => Some("fewer rows than its header"),
            header => (self.reached.x < header.x).then_some("narrower than its header"),
        };
        pattern.doubts.extend(and.map(|and| format!("it may be cut short: no '!', and {and}")));
        self.check_cells(pattern)
    }
}
