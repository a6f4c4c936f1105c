//! Sizes and counts that stand above a list of pairs.

use crate::formats::text::lines::Line;
use crate::formats::text::marks_and_words::{MOST_LINES_OF_SIZES, is_row, pair, sizes};
use crate::life::board::Point;

/// How many of these lines, which are a list without its comments, are sizes or counts:
///
/// ```text
/// 30         12 x 12        30 30
/// 5          1 0            5
/// 1 0        2 1            1 0
/// ```
pub fn count_lines(lines: &[&Line]) -> usize {
    let mut count = 0;
    let mut is_under_pair = false;
    for (index, line) in lines.iter().take(MOST_LINES_OF_SIZES).enumerate() {
        let Some(numbers) = sizes(line.text) else { break };
        let lines_below = lines.len() - index - 1;
        if pair(line.text).is_some() {
            is_under_pair = true;
        } else if !is_under_pair || numbers == [lines_below] {
            // Under a pair, a number is a damaged pair, unless it is just the count of the others.
            count = index + 1;
        }
    }
    if count == lines.len() { 0 } else { count }
}

/// The first of the `size_lines` that may be something else, as it fits the `points` neither as
/// their count nor as the size of their board.
pub fn doubtful<'a>(size_lines: &[&'a Line<'a>], points: &[Point]) -> Option<&'a Line<'a>> {
    let mut furthest = 0;
    for point in points {
        furthest = furthest.max(point.abs().max_element() as usize);
    }
    for line in size_lines {
        let numbers = sizes(line.text).unwrap_or_default();
        if !numbers.iter().any(|&number| number == points.len() || number >= furthest) {
            return Some(line);
        }
    }
    None
}

/// Could all of the lines be rows of a picture too, with spaces for its dead cells?
///
/// ```text
/// 111
/// 11 1
/// ```
pub fn may_be_picture(lines: &[&Line]) -> bool {
    lines.iter().all(|line| is_row(line.text))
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

fn are_within(points: &[Point], size: Point) -> bool {
    points.iter().all(|&point| point.min_element() >= 0 && (size - point).min_element() >= 0)
}
