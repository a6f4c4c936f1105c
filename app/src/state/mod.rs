//! The app's state, what each action does to it, and how it starts.

pub mod actions;
pub mod addresses;
pub mod app;
mod apply;
pub mod clock;
mod hints;
mod links;
mod loss_warnings;
mod move_switch;
pub mod options;
pub mod pattern_or_link;
mod put_on_board;
pub mod reload;
pub mod startup;
pub mod stroke;
mod time_and_undo;
pub mod view;
mod view_moves;
