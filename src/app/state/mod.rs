//! The app's state, what each action does to it, and how it starts.

pub mod actions;
pub mod app;
mod apply;
pub mod clock;
mod framing;
pub mod keeping;
pub mod launch;
mod linking;
mod loading;
pub mod opening;
pub mod options;
mod safeguards;
pub mod stroke;
mod travel;
pub mod view;
