//! The tests that need no window. They are one program, which builds much faster than one for each
//! file. To run one file's tests, name it: `cargo test -p conway timeline::`.

mod common;

mod actions;
mod bits;
mod board;
mod built_ins;
mod clipboard;
mod command;
mod drawings;
mod golly;
mod input;
mod late_links;
mod layers;
mod layout;
mod limits;
mod links;
mod mends;
mod options;
mod pacing;
mod pasted_links;
mod placing;
mod random_files;
mod reading;
mod refusals;
mod reload;
mod rule;
mod ships;
mod status;
mod timeline;
mod view;
mod view_moves;
mod wiring;
mod writing;
