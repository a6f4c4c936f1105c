//! Text to patterns and back. `reading` is the way in, and `writing` and `link` the ways out.

pub mod built_ins;
mod coordinates;
mod header;
pub mod lines;
pub mod link;
pub mod pattern;
mod picture;
pub mod reading;
mod rle;
pub mod values;
mod vocabulary;
pub mod writing;
