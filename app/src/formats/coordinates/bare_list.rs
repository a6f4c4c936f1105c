//! A list of pairs that nothing declares. Sizes and counts may stand above it.

use super::point::point_of;
use crate::formats::body::{like_sizes, refuse_ones_and_spaces};
use crate::formats::text::lines::Line;
use crate::formats::text::marks_and_words::{TIMES, pair, sizes};
use crate::formats::text::refusal::Reading::{NoCells, Pair, Row};
use crate::formats::text::refusal::Refusal;
use crate::life::board::Point;

/// `lines` are the list's, without its comments.
pub fn read(lines: &[&Line]) -> Result<Vec<Point>, Refusal> {
    let (size_lines, pair_lines) = lines.split_at(first_pair(lines));
    let mut points = Vec::new();
    for line in pair_lines {
        points.push(point_of(pair(&line.text), line)?);
    }
    refuse_ones_and_spaces(lines)?;
    // Above the count of the pairs, a number may be anything.
    let ends_in_count = size_lines.last().is_some_and(|line| sizes(&line.text) == [points.len()]);
    if !ends_in_count
        && let Some(line) = size_lines.iter().find(|line| !is_size_or_count(line, &points))
    {
        return Err(line.unclear("may be a size or half a pair", "make it a pair"));
    }
    if !size_lines.is_empty() && lines.iter().all(|line| line.can_be.row) {
        return Err(lines[0].either(NoCells("a size"), Row("draw in O and .")));
    }
    // A number above may be anything too, so only the count or a size such as `9x9` settles this.
    let settles =
        |line: &&Line| sizes(&line.text).contains(&points.len()) || line.text.contains(TIMES);
    if !size_lines.iter().any(settles) && may_start_with_size(&points) {
        return Err(pair_lines[0].either(NoCells("a size"), Pair));
    }
    let is_counted = size_lines.iter().any(|line| sizes(&line.text) == [points.len()]);
    if !is_counted && may_have_end_mark(&points) {
        return Err(lines[lines.len() - 1].either(NoCells("an end mark"), Pair));
    }
    Ok(points)
}

/// Where the pairs start, under any sizes or counts:
///
/// ```text
/// 30         12 x 12        30 30
/// 5          1 0            5
/// 1 0        2 1            1 0
/// ```
fn first_pair(lines: &[&Line]) -> usize {
    let numbers = lines.iter().take_while(|line| line.can_be.sizes && !line.can_be.pair).count();
    if numbers > 0 && sizes(&lines[numbers - 1].text) == [lines.len() - numbers] {
        return numbers; // however many there are, since the last is the count of the pairs
    }
    let mut first = 0;
    let mut is_under_pair = false;
    for (index, line) in like_sizes(lines).iter().enumerate() {
        let lines_below = lines.len() - index - 1;
        if line.can_be.pair {
            is_under_pair = true;
        } else if !is_under_pair || sizes(&line.text) == [lines_below] {
            // Under a pair, a number is a damaged pair, unless it is just the count of the others.
            first = index + 1;
        }
    }
    if first == lines.len() { 0 } else { first }
}

/// Does one of the line's numbers fit the points, as their count or as the size of their board?
fn is_size_or_count(line: &Line, points: &[Point]) -> bool {
    let furthest = points.iter().map(|point| point.abs().max_element()).max().unwrap_or(0);
    sizes(&line.text).into_iter().any(|number| number == points.len() || number as i64 >= furthest)
}

/// Could the first pair be the size of a board, either way round, that all the others are on?
///
/// ```text
/// 30 20
/// 1 0
/// ```
pub fn may_start_with_size(points: &[Point]) -> bool {
    let Some((&size, others)) = points.split_first() else { return false };
    let turned = Point::new(size.y, size.x);
    !others.is_empty() && (are_within(others, size) || are_within(others, turned))
}

/// The points may count from the board's corner, or from its middle.
fn are_within(points: &[Point], size: Point) -> bool {
    points.iter().all(|&point| point.min_element() >= 0 && (size - point).min_element() >= 0)
        || points.iter().all(|&point| (size - 2 * point.abs()).min_element() >= 0)
}

/// Programs end a list with `0 0`, `999 999`, or its only pair below 0, such as `-1 -1`.
fn may_have_end_mark(points: &[Point]) -> bool {
    let Some((&last, others)) = points.split_last() else { return false };
    let is_usual_mark = last.x == last.y && [0, 99, 999].contains(&last.x);
    let is_only_one_below =
        last.min_element() < 0 && others.iter().all(|point| point.min_element() >= 0);
    !others.is_empty() && (is_usual_mark || is_only_one_below)
}
