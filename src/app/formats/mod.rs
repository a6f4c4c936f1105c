//! Text to patterns and back. `reading` is the way in, and `writing` and `link` the ways out.

pub mod built_ins;
mod comments;
mod coordinates;
mod fields;
mod format;
mod header;
pub mod kept;
mod leftovers;
pub mod lines;
pub mod link;
mod marks;
mod odd_rows;
mod packed_board;
mod pair_sizes;
pub mod pattern;
mod picture;
pub mod reading;
mod rle;
mod rules;
pub mod values;
mod vocabulary;
pub mod writing;
