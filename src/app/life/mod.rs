//! Cells and time, with no window and no text.

pub mod board;
pub mod ending;
pub mod snapshot;
pub mod timeline;
