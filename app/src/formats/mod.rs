//! Text to patterns and back. `reading` is the way in, and `rle::writing` and `link` the ways out.

pub mod address;
mod around_the_cells;
mod body;
pub mod built_ins;
mod coordinates;
pub mod kept;
pub mod link;
pub mod option_values;
mod packed_board;
pub mod pattern;
mod picture;
pub mod placement;
pub mod reading;
pub mod rle;
pub mod text;
