//! The single values in options and links: numbers, switches, colours and URL-encoded text.

use super::lines::decode;
use crate::life::board::SIZES;
use macroquad::color::{Color, RED};

/// A value, or else words for what it should have been, such as "true or false".
pub type Reading<T> = Result<T, String>;

pub fn read_switch(value: &str) -> Reading<bool> {
    match value {
        "" | "1" | "true" => Ok(true),
        "0" | "false" => Ok(false),
        _ => Err("true or false".into()),
    }
}

pub fn read_whole(value: &str) -> Reading<u64> {
    value.parse().map_err(|_| "a whole number from 0 to 2^64 - 1".into())
}

pub fn read_between(value: &str, low: f64, high: f64) -> Reading<f64> {
    let number = value.parse().ok().filter(|number| (low..=high).contains(number));
    number.ok_or_else(|| format!("a number from {low} to {high}"))
}

pub fn read_size(value: &str) -> Reading<usize> {
    value.parse().ok().filter(|size| SIZES.contains(size)).ok_or(format!("one of {SIZES:?}"))
}

pub fn read_speed(value: &str) -> Reading<f32> {
    read_between(value, 1.0, 1000.0).map(|speed| speed as f32)
}

pub fn read_color(value: &str) -> Reading<Color> {
    let color = match value.strip_prefix('#').unwrap_or(value).to_ascii_lowercase().as_str() {
        "red" => Some(RED),
        "green" => Some(Color::from_hex(0x90ee90)),
        digits => read_hex(digits, 6).map(Color::from_hex),
    };
    color.ok_or("red, green or RRGGBB".into())
}

/// Reads exactly so many hexadecimal digits.
fn read_hex(text: &str, digits: usize) -> Option<u32> {
    u32::from_str_radix(text, 16).ok().filter(|_| text.len() == digits && !text.starts_with('+'))
}

/// Undoes URL encoding, in which `+` is a space and `%24` is the byte 0x24.
pub fn url_decode(text: &str) -> String {
    let text = text.replace('+', " ");
    let mut pieces = text.split('%');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.get(..2).and_then(|digits| read_hex(digits, 2)) {
            Some(byte) => bytes.extend([byte as u8].into_iter().chain(piece.bytes().skip(2))),
            None => bytes.extend(format!("%{piece}").bytes()),
        }
    }
    decode(&bytes)
}
