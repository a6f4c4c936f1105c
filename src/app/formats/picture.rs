//! Pictures, with one *mark* for each cell: `.cells`, `#` and `.`, and tables of 0 and 1.

use super::lines::{self, Kind, Line};
use super::{header, stray, two_patterns};
use crate::formats::pattern::Pattern;
use crate::life::board::Point;

const NEEDS_A_MARK: &str = "dead cells need a mark, such as a dot";
const WIDEST_SPACING: usize = 8;

pub fn is_alive(mark: char) -> bool {
    matches!(mark, 'O' | 'o' | 'X' | 'x' | '*' | '1')
}

pub fn is_dead(mark: char) -> bool {
    matches!(mark, '.' | '-' | '0')
}

pub fn is_mark(symbol: char) -> bool {
    is_alive(symbol) || is_dead(symbol) || symbol == '#'
}

pub fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == ',' || symbol == ';'
}

/// Is this nothing but marks and what may come between them?
pub fn is_row(text: &str) -> bool {
    text.contains(is_mark) && text.chars().all(|c| is_mark(c) || is_separator(c) || c == '"')
}

/// Is this a row with both live and dead cells? A number or a ruled line is not.
pub fn is_drawn(text: &str) -> bool {
    is_row(text) && text.contains(|c| is_alive(c) || c == '#') && text.contains(['.', '-'])
}

/// `#` is alive in a picture that has no other live mark. There, a line that starts with it is a
/// comment only if it goes on as comments do: with words, or with one letter, as in `#C`.
pub fn claim_rows_of_hashes(lines: &mut [Line]) {
    let has_other_cells = |line: &Line| {
        let is_other = |c| is_alive(c) || "$=!".contains(c);
        let is_data = line.kind == Kind::Data;
        is_data && (line.text.contains(is_other) || !line.text.contains(['.', '-', '#', '0']))
    };
    let is_empty_comment = matches!(lines, [Line { text: "#", .. }]);
    // Only the pattern's own lines decide, not its comments or a signature below it.
    let rest = &lines[lines.iter().position(|line| line.kind == Kind::Data).unwrap_or(0)..];
    let body = &rest[..lines::length_of_body(rest)];
    let is_header = |line: &Line| line.kind != Kind::Comment && header::find(line.text).is_some();
    if is_empty_comment || body.iter().any(has_other_cells) || lines.iter().any(is_header) {
        return;
    }
    for line in lines {
        if let Some(rest) = line.text.trim_start().strip_prefix('#') {
            let tag = rest.split(' ').next().unwrap_or_default();
            let is_tag = tag.len() == 1 && tag.chars().all(|c| c.is_ascii_alphabetic());
            if !is_tag && !lines::is_prose(rest.trim_start_matches('#')) {
                line.kind = Kind::Data;
            }
        }
    }
}

/// Reads the rows. They may be ragged or all indented alike, and a blank line is one too.
pub fn read(pattern: &mut Pattern, body: &[Line]) -> Result<(), String> {
    let is_remark = |line: &Line| line.text.trim_start().starts_with('!');
    let rows = || body.iter().filter(|line| !is_remark(line));
    let indent = rows().map(|row| indent_of(row.text)).reduce(common_start).unwrap_or_default();
    let rows = || rows().map(|row| &row.text[indent.len()..]);
    let separator = find_separator(rows);
    let hash_is_alive = !rows().any(|row| row.contains(is_alive));
    let mut marks = Marks { hash_is_alive, ..Marks::default() };

    let (mut y, mut previous, mut second_title) = (0, body[0].number, None);
    for line in body {
        let blank_lines = line.number.saturating_sub(previous + 1);
        (y, previous) = (y + i64::from(blank_lines), line.number);
        if is_remark(line) {
            if blank_lines > 0 || header::name_in(line.text).is_some() {
                second_title.get_or_insert(line);
            }
        } else if let Some(title) = second_title {
            return Err(two_patterns(title));
        } else if y > 0 && line.under_nothing && matches!(separator, Some("," | ";")) {
            return Err(format!(
                "is the blank line {} a row? Give it fields, or drop it",
                previous - 1
            ));
        } else {
            marks.read_row(pattern, &line.text[indent.len()..], separator, y, line)?;
            y += 1;
        }
    }
    marks.check(separator)
}

fn indent_of(text: &str) -> &str {
    &text[..text.len() - text.trim_start().len()]
}

fn common_start<'a>(one: &'a str, other: &'a str) -> &'a str {
    let same = one.chars().zip(other.chars()).take_while(|(a, b)| a == b);
    &one[..same.map(|(c, _)| c.len_utf8()).sum()]
}

/// What comes between the cells, if anything does.
fn find_separator<'a, Rows: Iterator<Item = &'a str>>(rows: impl Fn() -> Rows) -> Option<&'a str> {
    let in_table = [",", ";", "\t"].into_iter().find(|mark| rows().any(|row| row.contains(mark)));
    in_table.or_else(|| {
        // Spaces separate only if they follow every cell, the first included.
        let row = rows().find(|row| row.chars().nth(1).is_some())?;
        let after_first = row.strip_prefix(is_mark)?;
        Some(indent_of(after_first)).filter(|spaces| (1..=WIDEST_SPACING).contains(&spaces.len()))
    })
}

/// The marks that a picture has used so far.
#[derive(Default)]
struct Marks {
    hash_is_alive: bool,
    alive: Vec<char>,
    /// The first dead mark.
    dead: Option<char>,
    has_empty_field: bool,
}

impl Marks {
    fn read_row(
        &mut self,
        pattern: &mut Pattern,
        row: &str,
        separator: Option<&str>,
        y: i64,
        line: &Line,
    ) -> Result<(), String> {
        let Some(separator) = separator else {
            let mut cells = row.chars().zip(0..);
            return cells
                .try_for_each(|(mark, x)| self.take(pattern, mark, Point::new(x, y), line));
        };
        let is_table = !separator.starts_with(' ');
        for (field, x) in row.split(separator).zip(0..) {
            let mut symbols = if is_table { bare(field) } else { field }.chars();
            match symbols.next() {
                None if is_table => self.has_empty_field = true,
                mark => self.take(pattern, mark.unwrap_or(' '), Point::new(x, y), line)?,
            }
            if let Some(extra) = symbols.next() {
                return Err(complaint(pattern, if is_table { extra } else { ' ' }, line));
            }
        }
        Ok(())
    }

    fn take(&mut self, to: &mut Pattern, mark: char, at: Point, line: &Line) -> Result<(), String> {
        if is_alive(mark) || (mark == '#' && self.hash_is_alive) {
            if !self.alive.contains(&mark) {
                self.alive.push(mark);
            }
            to.cells.add(at, 1);
            return Ok(());
        }
        // Among dots, a 0 is more likely a mistyped O than a dead cell, so they may not mix.
        let mixed = (*self.dead.get_or_insert(mark) == '0') != (mark == '0');
        if is_dead(mark) && !mixed { Ok(()) } else { Err(complaint(to, mark, line)) }
    }

    /// With no dead mark to go by, a second letter or a space may have been meant as one.
    fn check(&self, separator: Option<&str>) -> Result<(), String> {
        let spaced = separator.is_some_and(|separator| separator.starts_with(' '));
        match self.alive[..] {
            _ if self.dead.is_some() || self.has_empty_field => Ok(()),
            [one, other, ..] => {
                Err(format!("cannot tell which of {one} and {other} is alive: {NEEDS_A_MARK}"))
            }
            [mark] if spaced && mark != '1' => Err(format!("it has spaces, but {NEEDS_A_MARK}")),
            _ => Ok(()),
        }
    }
}

/// A field of a table, without padding, quotes or the decimals of `1.0`.
fn bare(field: &str) -> &str {
    let field = field.trim().trim_matches('"');
    match field.parse::<f64>() {
        Ok(0.0) if field.starts_with("0.") => "0",
        Ok(1.0) if field.starts_with("1.") => "1",
        _ => field,
    }
}

fn complaint(pattern: &Pattern, symbol: char, line: &Line) -> String {
    if symbol == ' ' && is_row(line.text) {
        format!("unexpected ' ' on line {}: {NEEDS_A_MARK}", line.number)
    } else {
        stray(pattern, symbol, line)
    }
}
