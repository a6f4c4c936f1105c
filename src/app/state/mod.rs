//! The app's state, what each action does to it, and how it starts.

pub mod actions;
pub mod app;
mod apply;
pub mod clock;
mod exchange;
pub mod launch;
mod linking;
pub mod options;
pub mod stroke;
pub mod view;
