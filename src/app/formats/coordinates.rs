//! Cells by their coordinates: `x y` pairs as in Life 1.06, and `#P x y` blocks as in Life 1.05.

use super::lines::{Kind, Line};
use super::{excerpt, header, picture, stray};
use crate::formats::pattern::Pattern;
use crate::life::board::Point;
use macroquad::math::ivec2;

/// The two whole numbers that are all there is in this text.
pub fn pair(text: &str) -> Option<[&str; 2]> {
    let is_number = |word: &&str| {
        let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    let (x, y) = text.trim().split_once(picture::is_separator)?;
    Some([x, y.trim_start()]).filter(|pair| pair.iter().all(is_number))
}

fn block_start<'a>(line: &Line<'a>) -> Option<&'a str> {
    let rest = line.text.trim_start().strip_prefix("#P")?;
    rest.starts_with(|c: char| !c.is_alphabetic()).then_some(rest)
}

/// Is this a list of pairs or blocks, though no `#Life` line says so?
pub fn has_coordinates(body: &[Line]) -> Result<bool, String> {
    if body.iter().any(|line| block_start(line).is_some()) {
        return Ok(true);
    }
    let mut pairs = body.iter().filter(|line| line.kind == Kind::Data).map(|line| pair(line.text));
    let is_bit = |number: &&str| ["0", "1"].contains(number);
    if pair(body[0].text).is_none() {
        return Ok(false);
    } else if pairs.clone().flatten().any(|pair| !pair.iter().all(is_bit)) {
        return Ok(true);
    }
    // Only 0 and 1. It is a picture if it came from a table, or would name a cell twice.
    let mut named = Vec::new();
    let could_be_pairs = pairs.all(|pair| {
        let is_new = pair.is_some() && !named.contains(&pair);
        named.push(pair);
        is_new
    });
    if could_be_pairs && !body[0].text.trim().contains([',', ';', '\t']) {
        return Err(
            "is it x y pairs or a picture? Put '#Life 1.06' above it, or drop spaces".into()
        );
    }
    Ok(false)
}

/// As in Golly, pairs and blocks may be mixed, and a blank line is not a row.
pub fn read(pattern: &mut Pattern, above: &[Line], body: &[Line]) -> Result<(), String> {
    let first_block = above.iter().rfind(|line| block_start(line).is_some());
    let may_have_rows = pattern.from_middle || body.iter().any(|line| block_start(line).is_some());
    let mut row_start = Point::ZERO;
    for line in first_block.into_iter().chain(body) {
        let text = line.text.trim_start();
        if let Some(position) = block_start(line) {
            row_start = read_point(position, line)?;
        } else if line.kind == Kind::Comment {
            header::read_comment(pattern, line)?;
        } else if !may_have_rows || text.starts_with(|c: char| c == '-' || c.is_ascii_digit()) {
            pattern.cells.add(read_point(text, line)?, 1);
        } else {
            for (mark, x) in text.chars().zip(0..) {
                match mark {
                    '*' | 'O' | 'o' => pattern.cells.add(row_start + Point::new(x, 0), 1),
                    '.' => {}
                    _ => return Err(stray(pattern, mark, line)),
                }
            }
            row_start.y += 1;
        }
    }
    Ok(())
}

fn read_point(text: &str, line: &Line) -> Result<Point, String> {
    let problem = |what: &str| format!("line {}: '{}' {what}", line.number, excerpt(text.trim()));
    let [x, y] = pair(text).ok_or_else(|| problem("is not an x y pair"))?;
    match (x.parse(), y.parse()) {
        (Ok(x), Ok(y)) => Ok(ivec2(x, y).into()),
        _ => Err(problem("is too large for coordinates")),
    }
}
