//! Which pixels of the square belong to which cells.

use crate::state::view::View;
use macroquad::math::Vec2;
use std::ops::Range;

/// A column or row of the picture: one cell that is several physical pixels thick or, when cells
/// are tiny, several cells that share one pixel.
pub struct Strip {
    pub cells: Range<usize>,
    pub pixels: Range<usize>,
}

/// Cuts a square of `side` pixels into columns.
pub fn columns(view: &View, side: usize) -> Vec<Strip> {
    cut(view, view.corner.x, side)
}

pub fn rows(view: &View, side: usize) -> Vec<Strip> {
    cut(view, view.corner.y, side)
}

/// `start` is where on the board the first strip begins.
fn cut(view: &View, start: f32, side: usize) -> Vec<Strip> {
    // With both of its coordinates at `start`, one view serves for columns and rows alike.
    let view = View { corner: Vec2::splat(start), ..*view };
    let are_tiny = view.across > side as f32;
    let mut strips: Vec<Strip> = Vec::new();
    let mut next_cell = start as usize;
    for pixel in 0..side {
        let place = Vec2::splat((pixel as f32 + 0.5) / side as f32);
        let cell = view.cell_at(place).x.clamp(0, view.size as i64 - 1) as usize;
        if let Some(strip) = strips.last_mut()
            && strip.cells.contains(&cell)
        {
            strip.pixels.end += 1;
        } else {
            // A pixel stands for the cells before its own only if those can have no pixel. A sliver
            // of a large cell, at the square's side, is just not drawn.
            let first_cell = if are_tiny { next_cell } else { cell };
            strips.push(Strip { cells: first_cell..cell + 1, pixels: pixel..pixel + 1 });
            next_cell = cell + 1;
        }
    }
    // Tiny cells may lie past the middle of the last pixel. They share it too.
    if are_tiny && let Some(last) = strips.last_mut() {
        last.cells.end = (start + view.across).ceil().min(view.size) as usize;
    }
    strips
}
