//! From events to actions, and from state to pixels.

pub mod controls;
pub mod draw;
pub mod fitting;
pub mod help;
pub mod input;
pub mod layout;
pub mod panel;
pub mod status;
pub mod verdicts;
pub mod wrapping;

pub const TITLE: &str = "Conway's Game of Life";
pub const WEB: bool = cfg!(target_arch = "wasm32");
