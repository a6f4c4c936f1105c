//! The outside world. `host` is a desktop or a web page, whichever the app is built for.

#[cfg(not(target_arch = "wasm32"))]
pub mod clipboard;
#[cfg(not(target_arch = "wasm32"))]
mod command;
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
pub mod host;
#[cfg(not(target_arch = "wasm32"))]
pub mod text;
