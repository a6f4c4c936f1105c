//! From the two numbers on a line to a point.

use crate::formats::text::lines::Line;
use crate::life::board::Point;

/// `numbers` is `None` if the line has no such pair.
pub fn point_of(numbers: Option<[f64; 2]>, line: &Line) -> Result<Point, String> {
    let Some([x, y]) = numbers else {
        return Err(line.unclear("is not a pair", "make it two whole numbers"));
    };
    let range = f64::from(i32::MIN)..=f64::from(i32::MAX);
    if !range.contains(&x) || !range.contains(&y) {
        return Err(format!("{}, is too large for coordinates", line.quoted()));
    }
    Ok(Point::new(x as i64, y as i64))
}
