//! The app's state, what each action does to it, and how it starts.

pub mod actions;
pub mod app;
pub mod clock;
pub mod launch;
pub mod options;
pub mod stroke;
pub mod view;
