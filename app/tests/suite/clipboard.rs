//! The clipboard of macOS, with stand-ins for `pbcopy` and `pbpaste`.
#![cfg(unix)]
use conway::platform::clipboard::Clipboard;

const FILE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/pasteboard");

#[test]
fn text_goes_through_the_commands() {
    let copy = &["sh", "-c", "cat > \"$0\"", FILE];
    let clipboard = Clipboard::Commands { copy, paste: &["cat", FILE] };
    let text = "bo$2bo$3o!\n".repeat(50_000); // more than a pipe holds
    assert_eq!(clipboard.set(&text), Ok(()));
    assert_eq!(clipboard.get(), Ok(text));
    clipboard.set("").unwrap();
    assert!(clipboard.get().unwrap_err().contains("no text"));
}

#[test]
fn a_command_that_fails_or_is_missing_is_named() {
    for command in [&["false"], &["no-such-pbcopy"]] {
        let clipboard = Clipboard::Commands { copy: command, paste: command };
        assert!(clipboard.set("o!").unwrap_err().contains(command[0]));
        assert!(clipboard.get().unwrap_err().contains(command[0]));
    }
}
