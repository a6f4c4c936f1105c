//! The desktop's clipboard.

use crate::platform::text::decode;
use macroquad::miniquad::window::{clipboard_get, clipboard_set};
use std::io::{self, Write};
use std::process::{Command, Stdio};

pub enum Clipboard {
    Miniquad,
    /// On macOS miniquad's is a stub, so two commands do the work.
    Commands {
        copy: &'static [&'static str],
        paste: &'static [&'static str],
    },
}

impl Clipboard {
    pub fn of_this_system() -> Self {
        if cfg!(target_os = "macos") {
            Self::Commands { copy: &["pbcopy"], paste: &["pbpaste"] }
        } else {
            Self::Miniquad
        }
    }

    pub fn set(&self, text: &str) -> Result<(), String> {
        match self {
            Self::Miniquad => clipboard_set(text),
            Self::Commands { copy, .. } => {
                if let Err(error) = run(copy, text) {
                    return Err(format!("cannot copy with {}: {error}", copy[0]));
                }
            }
        }
        Ok(())
    }

    pub fn get(&self) -> Result<String, String> {
        let text = match self {
            Self::Miniquad => clipboard_get().unwrap_or_default(),
            Self::Commands { paste, .. } => match run(paste, "") {
                Ok(bytes) => decode(&bytes)?,
                Err(error) => return Err(format!("cannot paste with {}: {error}", paste[0])),
            },
        };
        if text.is_empty() { Err("there is no text on the clipboard".into()) } else { Ok(text) }
    }
}

/// Runs a command on some input, and gives its output.
fn run(command: &[&str], input: &str) -> io::Result<Vec<u8>> {
    let mut child = Command::new(command[0])
        .args(&command[1..])
        .env("LC_CTYPE", "UTF-8") // or pbpaste may write Mac Roman
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let written = child.stdin.take().expect("it is piped").write_all(input.as_bytes());
    let output = child.wait_with_output()?;
    // If the command has failed, that is the error to tell, and not that it took no input.
    if !output.status.success() {
        return Err(io::Error::other(output.status.to_string()));
    }
    written?;
    Ok(output.stdout)
}
