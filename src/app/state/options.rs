//! The options of the command line and of a link's query, from one table.

use crate::formats::{decode, excerpt};
use crate::life::board::{Edges, SIZES};
use macroquad::color::{Color, RED};
use std::ffi::OsString;

#[derive(Default)]
pub struct Options {
    pub pattern: Option<OsString>,
    pub size: Option<usize>,
    pub edges: Option<Edges>,
    pub density: Option<f64>,
    pub seed: Option<u64>,
    pub speed: Option<f32>,
    pub paused: bool,
    pub explain: bool,
    pub no_grid: bool,
    pub color: Option<Color>,
    pub steps: Option<u64>,
    pub settle: bool,
}

/// After an error, it holds what the value should have been.
type Reading<T> = Result<T, String>;

struct Entry {
    /// The name and, unless it is a switch, a word for its value.
    usage: &'static str,
    help: &'static str,
    in_links: bool,
    set: fn(&mut Options, &str) -> Reading<()>,
}

const TABLE: &[Entry] = &[
    Entry {
        usage: "size 25|50|100|200|500",
        help: "cells along a side (100, or what a pattern needs)",
        in_links: true,
        set: |options, value| read_size(value).map(|size| options.size = Some(size)),
    },
    Entry {
        usage: "wrap",
        help: "join opposite edges",
        in_links: true,
        set: |options, value| {
            options.edges = Some(if read_switch(value)? { Edges::Wrap } else { Edges::Dead });
            Ok(())
        },
    },
    Entry {
        usage: "density PERCENT",
        help: "live cells on a random board (50)",
        in_links: true,
        set: |options, value| read_between(value, 0.0, 100.0).map(|it| options.density = Some(it)),
    },
    Entry {
        usage: "seed N",
        help: "which random board (a new one each time)",
        in_links: true,
        set: |options, value| read_whole(value).map(|seed| options.seed = Some(seed)),
    },
    Entry {
        usage: "speed N",
        help: "generations a second, from 1 to 1000 (13.3)",
        in_links: true,
        set: |options, value| read_speed(value).map(|speed| options.speed = Some(speed)),
    },
    Entry {
        usage: "paused",
        help: "start paused",
        in_links: true,
        set: |options, value| read_switch(value).map(|on| options.paused = on),
    },
    Entry {
        usage: "explain",
        help: "start with Explain on",
        in_links: true,
        set: |options, value| read_switch(value).map(|on| options.explain = on),
    },
    Entry {
        usage: "no-grid",
        help: "no gaps between cells",
        in_links: true,
        set: |options, value| read_switch(value).map(|on| options.no_grid = on),
    },
    Entry {
        usage: "color red|green|RRGGBB",
        help: "the colour of live cells (red)",
        in_links: true,
        set: |options, value| read_color(value).map(|color| options.color = Some(color)),
    },
    Entry {
        usage: "steps N",
        help: "open no window: run N generations and print RLE",
        in_links: false,
        set: |options, value| read_whole(value).map(|steps| options.steps = Some(steps)),
    },
    Entry {
        usage: "settle",
        help: "the same, but stop at a cycle (N is then 100000)",
        in_links: false,
        set: |options, value| read_switch(value).map(|on| options.settle = on),
    },
];

impl Entry {
    fn named(name: &str) -> Option<&'static Self> {
        TABLE.iter().find(|entry| entry.usage.split(' ').next() == Some(name))
    }

    /// `called` is how a complaint should name the option.
    fn apply(&self, options: &mut Options, value: &str, called: &str) -> Result<(), String> {
        (self.set)(options, value)
            .map_err(|wanted| format!("{called} must be {wanted}, not '{}'", excerpt(value)))
    }
}

/// A line for each option.
pub fn help() -> String {
    TABLE.iter().map(|entry| format!("  --{:<24}{}\n", entry.usage, entry.help)).collect()
}

impl Options {
    /// Reads a command line, such as `gun --size 200 --wrap`.
    pub fn from_arguments(arguments: Vec<OsString>) -> Result<Self, String> {
        let mut options = Self::default();
        let mut arguments = arguments.into_iter();
        let mut options_ended = false;
        while let Some(argument) = arguments.next() {
            let text = argument.to_string_lossy().into_owned();
            if options_ended || text == "-" || !text.starts_with('-') {
                if options.pattern.replace(argument).is_some() {
                    return Err(format!("one pattern at a time: '{}' is a second", excerpt(&text)));
                }
            } else if text == "--" {
                options_ended = true;
            } else {
                let (flag, value) = text.split_once('=').unzip();
                let flag = flag.unwrap_or(&text);
                let entry = flag.strip_prefix("--").and_then(Entry::named);
                let entry = entry.ok_or_else(|| format!("unknown option '{}'", excerpt(flag)))?;
                let takes_next = value.is_none() && entry.usage.contains(' ');
                let next = takes_next.then(|| arguments.next()).flatten().unwrap_or_default();
                entry.apply(&mut options, value.unwrap_or(&next.to_string_lossy()), flag)?;
            }
        }
        Ok(options)
    }

    /// Reads the query of a link, such as `pattern=gun&size=200&wrap`, skipping unknown keys.
    pub fn from_query(query: &str) -> Result<Self, String> {
        let mut options = Self::default();
        for pair in query.split('&') {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            if name == "pattern" {
                options.pattern = Some(url_decode(value).into());
            } else if let Some(entry) = Entry::named(name).filter(|entry| entry.in_links) {
                entry.apply(&mut options, &url_decode(value), &format!("the link's {name}"))?;
            }
        }
        Ok(options)
    }
}

fn read_switch(value: &str) -> Reading<bool> {
    match value {
        "" | "1" | "true" => Ok(true),
        "0" | "false" => Ok(false),
        _ => Err("true or false".into()),
    }
}

fn read_whole(value: &str) -> Reading<u64> {
    value.parse().map_err(|_| "a whole number from 0 to 2^64 - 1".into())
}

fn read_between(value: &str, low: f64, high: f64) -> Reading<f64> {
    let number = value.parse().ok().filter(|number| (low..=high).contains(number));
    number.ok_or_else(|| format!("a number from {low} to {high}"))
}

fn read_size(value: &str) -> Reading<usize> {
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
fn url_decode(text: &str) -> String {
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
