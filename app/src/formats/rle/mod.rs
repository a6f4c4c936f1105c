//! Run-length encoding, in which `3o2b$` is 3 live cells, 2 dead, and a new row.

pub mod writing;

use crate::formats::body::from_header;
use crate::formats::pattern::Pattern;
use crate::formats::text::comments::read_comment;
use crate::formats::text::lines::Line;
use crate::formats::text::marks_and_words::{RLE_ALIVE, RLE_DEAD};
use crate::formats::text::refusal::Refusal;
use crate::formats::text::rle_header;
use crate::life::board::Point;

/// Programs break RLE into lines of about 70 characters, so a first line under this is odd.
const SHORT_LINE: usize = 20;

/// A title or label, such as `Ex 1` or `1.`, can be made of RLE's own letters.
fn may_be_a_label(first_row: &str, has_size: bool, is_last_line: bool) -> bool {
    let is_short =
        first_row.len() < SHORT_LINE && !is_last_line && !first_row.ends_with(['$', '!']);
    let is_number = first_row.parse::<u32>().is_ok();
    is_number
        || first_row.contains(". ")
        || (!has_size && (is_short || first_row.contains([' ', '\t'])))
}

/// RLE would take a line's number for a count.
fn refuse_line_numbers(body: &[Line]) -> Result<(), Refusal> {
    for (index, line) in body.iter().enumerate() {
        let is_numbered = if index == 0 && line.can_be.header() {
            has_numbered_header(body)
        } else {
            line_number(line).is_some_and(|(_, after)| after.is_some_and(char::is_whitespace))
        };
        if is_numbered {
            let mend = "delete the number before each line, or the space after a count";
            return Err(line.refusal("may start with a line number", mend));
        }
    }
    Ok(())
}

/// Any words may come before a header. A number there is a listing's if the next line has a larger
/// one, set off alike.
fn has_numbered_header(body: &[Line]) -> bool {
    let [header, next, ..] = body else { return false };
    let (Some((first, after_first)), Some((second, after_second))) =
        (line_number(header), line_number(next))
    else {
        return false;
    };
    let is_blank = next.can_be.sizes; // but for its number
    let is_joined = after_first.is_some_and(char::is_alphanumeric);
    second > first && (after_first == after_second || is_joined || is_blank)
}

/// The number that a line starts with, and the character after it.
fn line_number(line: &Line) -> Option<(u32, Option<char>)> {
    let text = line.text.trim_start();
    let (digits, rest) =
        text.split_at(text.find(|symbol: char| !symbol.is_ascii_digit()).unwrap_or(text.len()));
    Some((digits.parse().ok()?, rest.chars().next()))
}

/// Reads the body, and gives what follows the `!` on its line.
pub fn read<'a>(pattern: &mut Pattern, body: &'a [Line]) -> Result<&'a str, Refusal> {
    refuse_line_numbers(body)?;
    let mut reader = Reader::default();
    for line in body {
        if line.text.trim_start().starts_with('#') {
            read_comment(pattern, line)?;
            continue;
        }
        let mut runs: &str = &line.text;
        if reader.lines == 0 {
            runs = rle_header::read(pattern, from_header(line))
                .map_err(|refusal| refusal.on_line(line.number))?;
        }
        let first_row = runs.trim_start().split_inclusive(['$', '!']).next().unwrap_or("!");
        if first_row != "!" {
            reader.lines += 1;
        }
        reader.take_all(pattern, runs.split('!').next().unwrap_or_default(), line)?;
        let is_last = line.number == body[body.len() - 1].number;
        if reader.lines == 1 && may_be_a_label(first_row, pattern.header != Point::ZERO, is_last) {
            let mend = "delete the label, or write the first row with no spaces or line break";
            return Err(line.refusal("may start with a label", mend));
        }
        let Some((_, after_the_end)) = runs.split_once('!') else { continue };
        // Golly passes over a count that is left. But the 0 of `30!` is likely to be a mistyped o.
        if let Some(count) = reader.count
            && count % 10 == 0
        {
            let cause = format!("the count {count} counts nothing");
            return Err(Refusal::new(&cause, "put b or o after it").on_line(line.number));
        }
        reader.check_cells(pattern, line)?;
        return Ok(after_the_end);
    }
    reader.check_unfinished(pattern, &body[body.len() - 1])?;
    Ok("")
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
    fn take_all(&mut self, pattern: &mut Pattern, runs: &str, line: &Line) -> Result<(), Refusal> {
        for symbol in runs.chars() {
            if let Some(digit) = symbol.to_digit(10) {
                let longer = u64::from(self.count.unwrap_or(0)) * 10 + u64::from(digit);
                if longer > u32::MAX.into() {
                    return Err(
                        Refusal::new("a count is too large", "shorten it").on_line(line.number)
                    );
                }
                self.count = Some(longer as u32);
            } else if !symbol.is_whitespace() {
                self.take_run(pattern, symbol, line)?;
            }
        }
        Ok(())
    }

    /// Takes as many of this symbol as the count before it says.
    fn take_run(
        &mut self,
        pattern: &mut Pattern,
        symbol: char,
        line: &Line,
    ) -> Result<(), Refusal> {
        let run = self.count.take().unwrap_or(1);
        if run == 0 {
            let mend = "if that is a live cell, write o, and otherwise delete its run";
            return Err(Refusal::new(&format!("line {} has the count 0", line.number), mend));
        }
        if symbol == '$' {
            self.cursor = Point::new(0, self.cursor.y + i64::from(run));
            return Ok(());
        }
        if RLE_ALIVE.contains(symbol) {
            pattern.cells.add(self.cursor, run);
        } else if symbol == 'F' {
            let cause =
                format!("Life has no LifeHistory walls, such as the 'F' on line {}", line.number);
            return Err(Refusal::new(&cause, "write b in their place, or use Golly"));
        } else if !RLE_DEAD.contains(symbol) {
            let mend = "write b or o in its place";
            if self.lines > 1 && line.can_be.header() {
                return Err(line.second_pattern());
            } else if line.text.contains(['$', '!']) {
                return Err(line.stray(symbol, mend));
            }
            return Err(line.stray_unless("words", symbol, mend));
        }
        self.cursor.x += i64::from(run);
        self.reached = self.reached.max(self.cursor + Point::Y);
        Ok(())
    }

    fn check_cells(&self, pattern: &Pattern, last: &Line) -> Result<(), Refusal> {
        // With no header, this is more likely something else than an empty board:
        //     010$001$111!
        if self.lines > 0 && self.reached == Point::ZERO && pattern.header == Point::ZERO {
            let cause = "not a pattern: it has RLE's counts, but no b or o";
            return Err(Refusal::new(cause, "write b for each dead cell, and o for each live one"));
        }
        // Someone may have meant each line as a row:
        //     bo
        //     2bo!
        if self.reached.y == 1 && self.lines > 1 && self.reached.x > pattern.header.x {
            let cause = format!("it has no '$' as far as line {}", last.number);
            return Err(Refusal::new(&cause, "end each row with one, or join the lines"));
        }
        Ok(())
    }

    /// The `!` is missing, which may be carelessness or may mean that the rest was lost.
    fn check_unfinished(&self, pattern: &Pattern, last: &Line) -> Result<(), Refusal> {
        let cut_short =
            |sign: &str| Refusal::new(&format!("it is cut short, {sign}"), "copy it all");
        // One of our own saves says how many cells it has, so there we can tell.
        if let Some(all) = pattern.saved_population {
            let found = pattern.cells.count();
            if pattern.header.min_element() == 0 {
                return Err(cut_short("with no '!', and no whole header"));
            }
            if found < all {
                return Err(cut_short(&format!("with no '!', and {found} of its {all} cells")));
            }
        }
        if self.lines == 0 {
            return Err(Refusal::new("there is no pattern in it, only a header", "copy it all"));
        }
        if let Some(count) = self.count {
            return Err(cut_short(&format!("as its last count, {count}, counts nothing")));
        }
        self.check_cells(pattern, last)?;
        if pattern.saved_population.is_none()
            && let Some(sign) = self.sign_of_loss(pattern.header)
        {
            let mend = format!("copy it all, or end line {} with '!'", last.number);
            return Err(Refusal::new(
                &format!("it looks cut short, with no '!' and {sign}"),
                &mend,
            ));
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
