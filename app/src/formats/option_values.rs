//! The single values in options and links: numbers, switches, colours and URL-encoded text.

use crate::life::board::SIZES;
use macroquad::color::{Color, RED};

/// A value, or else words for what it should have been, such as "true or false".
pub type Reading<T> = Result<T, String>;

pub fn read_switch(value: &str) -> Reading<bool> {
    match value.to_ascii_lowercase().as_str() {
        "" | "1" | "true" => Ok(true),
        "0" | "false" => Ok(false),
        _ => Err("true or false".into()),
    }
}

pub fn read_whole(value: &str) -> Reading<u64> {
    value.parse().map_err(|_| "a whole number from 0 to 2^64 - 1".into())
}

pub fn read_between(value: &str, low: f64, high: f64) -> Reading<f64> {
    match value.parse() {
        Ok(number) if low <= number && number <= high => Ok(number),
        _ => Err(format!("a number from {low} to {high}")),
    }
}

pub fn read_size(value: &str) -> Reading<usize> {
    match value.parse() {
        Ok(size) if SIZES.contains(&size) => Ok(size),
        _ => Err(format!("one of {SIZES:?}")),
    }
}

pub fn read_speed(value: &str) -> Reading<f32> {
    Ok(read_between(value, 1.0, 1000.0)? as f32)
}

pub fn read_color(value: &str) -> Reading<Color> {
    let color = match value.strip_prefix('#').unwrap_or(value).to_ascii_lowercase().as_str() {
        "red" => Some(RED),
        "green" => Some(Color::from_hex(0x90ee90)),
        digits => read_hex(digits, 6).map(Color::from_hex),
    };
    color.ok_or("red, green or RRGGBB".into())
}

/// As `RRGGBB`.
pub fn write_color(color: Color) -> String {
    let [red, green, blue] = [color.r, color.g, color.b].map(|part| (part * 255.0).round() as u8);
    format!("{red:02x}{green:02x}{blue:02x}")
}

/// Reads exactly so many hexadecimal digits.
fn read_hex(text: &str, digits: usize) -> Option<u32> {
    if text.len() != digits || text.starts_with('+') {
        return None;
    }
    u32::from_str_radix(text, 16).ok()
}

/// Undoes URL encoding, in which `+` is a space and `%24` is the byte 0x24.
pub fn url_decode(text: &str) -> String {
    let text = text.replace('+', " ");
    let mut pieces = text.split('%');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    // Each of the other pieces came after a `%`.
    for piece in pieces {
        if let Some((digits, rest)) = piece.split_at_checked(2)
            && let Some(byte) = read_hex(digits, 2)
        {
            bytes.push(byte as u8);
            bytes.extend(rest.bytes());
        } else {
            bytes.push(b'%');
            bytes.extend(piece.bytes());
        }
    }
    String::from_utf8_lossy(&bytes).into()
}
