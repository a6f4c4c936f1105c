//! Cells and time, with no window and no text.

pub mod board;
pub mod conway;
pub mod drawings;
pub mod ending;
pub mod run;
pub mod shape;
pub mod snapshot;
pub mod timeline;
