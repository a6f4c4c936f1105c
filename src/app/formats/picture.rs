//! Pictures, with one *mark* for each cell: `.cells`, `#` and `.`, and tables of 0 and 1.

use super::header;
use super::lines::{Claim, Line};
use super::pattern::Pattern;
use super::vocabulary::*;
use crate::life::board::Point;

const NEEDS_A_MARK: &str = "dead cells need a mark, such as a dot";
const WIDEST_SPACING: usize = 8;

pub fn claim(lines: &[Line]) -> Option<Claim> {
    let in_hashes = is_drawn_in_hashes(lines) && !matches!(lines, [Line { text: "#", .. }]);
    let is_pair = |line: &Line| pair(line.text).is_some_and(|it| it.concat().len() > 2); // `10 -1`
    Claim::around(lines, |line| is_row(line.text) && !is_pair(line) && !is_comment(line, in_hashes))
}

/// Is `#` the live mark? It is if the only other cells are dead ones, apart from sizes above.
fn is_drawn_in_hashes(lines: &[Line]) -> bool {
    let has_other_cells = |line: &Line| {
        let is_live_row = is_row(line.text) && line.text.contains(|c| is_alive(c) && c != '#');
        !line.is_comment()
            && (is_live_row || pair(line.text).is_some() || line.text.ends_with("o!"))
    };
    let first = lines.iter().position(|line| line.text.contains('#') && !is_comment(line, true));
    let (above, rest) = lines.split_at(first.unwrap_or(0));
    let mut others = above.iter().filter(|line| sizes(line.text).is_none()).chain(rest);
    first.is_some() && !others.any(has_other_cells)
}

/// Where `#` is alive, a comment must go on as comments do: with words, or one letter as in `#C`.
fn is_comment(line: &Line, in_hashes: bool) -> bool {
    let Some(rest) = line.text.trim_start().strip_prefix('#') else { return line.is_comment() };
    let tag = rest.split(' ').next().unwrap_or_default();
    let is_tag = tag.len() == 1 && tag.chars().all(|c| c.is_ascii_alphabetic());
    let is_cells = if in_hashes {
        !is_tag && !is_words(rest.trim_start_matches('#'))
    } else {
        is_row(rest) && rest.contains(['.', ',', ';', '\t'])
    };
    line.is_comment() && !is_cells
}

/// Reads the rows. They may be ragged or all indented alike, and a blank line is one too.
pub fn read(pattern: &mut Pattern, body: &[Line]) -> Result<(), String> {
    let in_hashes = is_drawn_in_hashes(body);
    let (comments, rows): (Vec<&Line>, Vec<&Line>) =
        body.iter().partition(|it| is_comment(it, in_hashes));
    let rows = &rows[count_lines_of_sizes(&rows)..];
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return Ok(()) };
    for comment in &comments {
        header::read_comment(pattern, comment)?;
        // Only a plain `!` remark may come between the rows of one picture.
        let is_title = comment.under_nothing || header::name_in(comment.text).is_some();
        let is_remark = comment.text.trim_start().starts_with('!') && !is_title;
        if (first.number..last.number).contains(&comment.number) && !is_remark {
            return Err(comment.second_pattern());
        }
    }

    let indent =
        rows.iter().map(|row| indent_of(row.text)).reduce(common_start).map_or(0, str::len);
    let separator = find_separator(rows.iter().map(|row| &row.text[indent..]));
    let comments_above = |row: &Line| comments.partition_point(|it| it.number < row.number);
    let place = |row: &Line| i64::from(row.number) - comments_above(row) as i64;
    let mut marks = Marks::default();
    for row in rows {
        if row.number > first.number && row.under_nothing && [",", ";"].contains(&separator) {
            let blank = row.number - 1;
            return Err(format!("is the blank line {blank} a row? Give it fields, or drop it"));
        }
        let y = place(row) - place(first);
        let fields = fields(&row.text[indent..], separator);
        marks.widths.push(fields.len());
        for (field, x) in fields.into_iter().zip(0..) {
            if marks.take(field, row)? {
                pattern.cells.add(Point::new(x, y), 1);
            }
        }
    }
    marks.check(separator)?;
    pattern.doubts.extend(marks.doubt(rows, pattern.name.is_some()));
    // A `#` comment that starts with more marks could be a row, with or without words beside it.
    let marks_in =
        |it: &Line| pieces(it.text).take_while(|it| is_row(it)).map(str::len).sum::<usize>();
    let like_rows: Vec<_> =
        comments.iter().filter(|it| marks_in(it) > 1 || is_row(it.text)).collect();
    if let Some(line) = like_rows.first().filter(|_| in_hashes || like_rows.len() >= rows.len()) {
        pattern.doubts.push(format!("{}, was taken for a comment", line.quoted()));
    }
    Ok(())
}

/// How many lines at the top are sizes or counts. Above a picture in 0s and 1s, a line such as `10`
/// or `1 2 1` could be a row, sound or damaged. That is a size only if it is the picture's own.
fn count_lines_of_sizes(lines: &[&Line]) -> usize {
    let Some((_, others)) = lines.split_last() else { return 0 };
    let sizes_in = |it: &&Line| sizes(it.text).filter(|sizes| sizes.iter().any(|&size| size > 1));
    let numbers: Vec<Vec<usize>> = others.iter().take(4).map_while(sizes_in).collect();
    let rows = lines[numbers.len()..].iter().map(|row| row.text);
    let in_digits = !rows.clone().any(|row| row.contains(|c| is_alive(c) && c != '1'));
    let separator = find_separator(rows.clone().map(str::trim_start));
    let width = rows.map(|row| fields(row.trim_start(), separator).len()).max().unwrap_or(0);
    let is_last_size = |&count: &usize| {
        let cells = fields(lines[count - 1].text.trim_start(), separator);
        let are_bits = cells.iter().all(|cell| ["0", "1", ""].contains(cell));
        let is_as_wide = cells.len() == width && cells.iter().all(|it| it.parse::<u8>().is_ok());
        let states = |length| numbers[..count].concat().contains(&length);
        let is_own_size = states(width) && states(lines.len() - count) && !(are_bits && is_as_wide);
        !in_digits || is_own_size || !(are_bits || is_as_wide)
    };
    (1..=numbers.len()).rfind(is_last_size).unwrap_or(0)
}

fn indent_of(text: &str) -> &str {
    &text[..text.len() - text.trim_start().len()]
}

fn common_start<'a>(one: &'a str, other: &'a str) -> &'a str {
    let same = one.chars().zip(other.chars()).take_while(|(a, b)| a == b);
    &one[..same.map(|(c, _)| c.len_utf8()).sum()]
}

fn has_decimals(row: &str) -> bool {
    pieces(row).nth(1).is_some() && pieces(row).any(|piece| decimal_bit(piece).is_some())
}

/// What comes between the cells. Only the sound rows decide, so that a damaged one gets the blame.
fn find_separator<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> &'a str {
    let mut rows = rows.filter(|row| is_row(row));
    let in_table = [";", ",", "\t"].into_iter().find(|it| rows.clone().any(|row| row.contains(it)));
    let spaces = || match rows.find(|row| row.len() > 1)? {
        row if has_decimals(row) => Some(" "),
        // Spaces separate only if they follow every cell, the first included.
        row => Some(indent_of(row.strip_prefix(is_mark)?)).filter(|it| it.len() <= WIDEST_SPACING),
    };
    in_table.or_else(spaces).unwrap_or_default()
}

/// The text of each cell in a row, without padding, quotes or the decimals of `1.0`.
fn fields<'a>(row: &'a str, separator: &str) -> Vec<&'a str> {
    let bare = |field: &'a str| decimal_bit(field).filter(|_| field != row).unwrap_or(field);
    match separator {
        "" => row.split_inclusive(|_| true).collect(),
        "," | ";" | "\t" => {
            row.split(separator).map(|it| bare(it.trim().trim_matches('"'))).collect()
        }
        _ if has_decimals(row) => row.split_whitespace().map(bare).collect(),
        // Where there is not exactly one mark between spaces, a space was used for a dead cell.
        _ => row
            .split(separator)
            .map(|it| if it.len() != 1 && it.chars().all(is_mark) { " " } else { it })
            .collect(),
    }
}

/// What a picture has used so far.
#[derive(Default)]
struct Marks {
    /// Each live mark, and the line that it is first on.
    alive: Vec<(char, u32)>,
    /// The first dead mark.
    dead: Option<char>,
    has_empty_field: bool,
    /// The number of cells in each row.
    widths: Vec<usize>,
}

impl Marks {
    /// Says whether a field is a live cell.
    fn take(&mut self, field: &str, line: &Line) -> Result<bool, String> {
        // In a field that is too long, this is the character to complain of.
        let Some(mark) = field.chars().find(|&c| !is_mark(c)).or(field.chars().last()) else {
            self.has_empty_field = true;
            return Ok(false);
        };
        if is_alive(mark) && self.alive.iter().all(|&(known, _)| known != mark) {
            self.alive.push((mark, line.number));
        }
        // Among dots, a 0 is more likely a mistyped O than a dead cell, so they may not mix.
        let is_mixed = is_dead(mark) && (*self.dead.get_or_insert(mark) == '0') != (mark == '0');
        match mark {
            ' ' if is_row(line.text) => {
                Err(format!("unexpected ' ' on line {}: {NEEDS_A_MARK}", line.number))
            }
            _ if !is_mark(mark) || is_mixed || field.len() > 1 => Err(line.stray(mark)),
            _ => Ok(is_alive(mark)),
        }
    }

    /// With no dead mark to go by, a second letter or a space may have been meant as one.
    fn check(&self, separator: &str) -> Result<(), String> {
        match self.alive[..] {
            _ if self.dead.is_some() || self.has_empty_field => Ok(()),
            [(one, _), (other, _), ..] => {
                Err(format!("cannot tell which of {one} and {other} is alive: {NEEDS_A_MARK}"))
            }
            [(mark, _)] if separator.starts_with(' ') && mark != '1' => {
                Err(format!("it has spaces, but {NEEDS_A_MARK}"))
            }
            _ => Ok(()),
        }
    }

    /// Another way to read the rows, if there is a likely one.
    fn doubt(&self, rows: &[&Line], has_name: bool) -> Option<String> {
        if let [(one, line), (other, later), ..] = self.alive[..] {
            return Some(format!(
                "it took both {one} (line {line}) and {other} (line {later}) as alive"
            ));
        }
        let (top, width) = (rows[0].text.trim_start(), self.widths[0]);
        let has_zeros = self.dead == Some('0');
        let uneven = self.widths.iter().position(|&other| other != width);
        // A ruled line is all `#` or `*`, at the top or bottom of rows that are otherwise even.
        let is_ruled = |&index: &usize| {
            let text = rows[index].text.trim_start();
            let others = if index == 0 { &self.widths[1..] } else { &self.widths[..index] };
            let is_solid =
                text.len() > 2 && ["#", "*"].iter().any(|it| it.repeat(text.len()) == text);
            text == "#" || (is_solid && others.iter().all(|&it| it == others[0]))
        };
        let ruled = [0, rows.len() - 1].into_iter().find(is_ruled);
        let is_long = width >= if has_zeros { 9 } else { 64 };
        let (index, or_else) = match (uneven, ruled) {
            (Some(row), _) if has_zeros => {
                (0, format!("is not as long as line {}", rows[row].number))
            }
            (Some(_), Some(row)) if !has_name => (row, "may be a ruled line".into()),
            _ if has_zeros && top.starts_with([',', ';']) => (0, "may be a table's labels".into()),
            _ if width == 2 && (pair(top).is_some() || has_decimals(top)) => {
                (0, "may be an x y pair: if so, put 'x,y' above it".into())
            }
            _ if rows.len() == 1 && is_long && !has_name => {
                (0, "may have lost its line breaks".into())
            }
            _ => return None,
        };
        Some(format!("{}, was read as a row, and {or_else}", rows[index].quoted()))
    }
}
