//! From the two numbers on a line to a point.

use crate::formats::text::lines::Line;
use crate::formats::text::refusal::Refusal;
use crate::life::board::Point;

pub fn not_a_pair(line: &Line) -> Refusal {
    if line.can_be.words && !line.text.contains([',', ';', '\t']) {
        return line.unclear("is not a pair", "keep one board if it parts two"); // as `Step 2` does
    }
    line.unclear("is not a pair", "make it two whole numbers")
}

/// `numbers` is `None` if the line has no such pair.
pub fn point_of(numbers: Option<[f64; 2]>, line: &Line) -> Result<Point, Refusal> {
    let Some([x, y]) = numbers else { return Err(not_a_pair(line)) };
    let range = f64::from(i32::MIN)..=f64::from(i32::MAX);
    if !range.contains(&x) || !range.contains(&y) {
        return Err(line.unclear("is too large for coordinates", "make its numbers smaller"));
    }
    Ok(Point::new(x as i64, y as i64))
}
