//! From bytes to text, on a desktop. In a browser, index.html has the browser do this.

use crate::formats::reading::{LONGEST_FILE, TOO_LONG};

/// The text is UTF-8, unless it starts with a byte-order mark that says UTF-16, as PowerShell's does.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    if bytes.len() > LONGEST_FILE {
        return Err(TOO_LONG.into());
    }
    let (text, _encoding, _had_faults) = encoding_rs::UTF_8.decode(bytes);
    Ok(text.into())
}
