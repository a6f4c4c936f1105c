//! The options of the command line and of a link's query, from one table.

use crate::formats::option_values::*;
use crate::formats::placement::Chosen;
use crate::formats::text::refusal::excerpt;
use crate::life::board::Edges;
use macroquad::color::Color;
use std::ffi::OsString;

#[derive(Clone, Default)]
pub struct Options {
    pub pattern: Option<OsString>,
    pub size: Option<usize>,
    pub edges: Option<Edges>,
    pub density: Option<f64>,
    pub seed: Option<u64>,
    pub speed: Option<f32>,
    pub paused: Option<bool>,
    pub explain: Option<bool>,
    pub gaps: Option<bool>,
    pub color: Option<Color>,
    pub steps: Option<u64>,
    pub settle: bool,
}

struct Entry {
    /// The name and, unless it is a switch, a word for its value.
    usage: &'static str,
    help: &'static str,
    in_links: bool,
    /// A function that reads the value into the options.
    set: fn(&mut Options, &str) -> Reading<()>,
}

const TABLE: &[Entry] = &[
    Entry {
        usage: "size 25|50|100|200|500",
        help: "cells along a side (100, or what a pattern needs)",
        in_links: true,
        set: |options, value| {
            options.size = Some(read_size(value)?);
            Ok(())
        },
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
        set: |options, value| {
            options.density = Some(read_between(value, 0.0, 100.0)?);
            Ok(())
        },
    },
    Entry {
        usage: "seed N",
        help: "which random board (a new one each time)",
        in_links: true,
        set: |options, value| {
            options.seed = Some(read_whole(value)?);
            Ok(())
        },
    },
    Entry {
        usage: "speed N",
        help: "generations a second, from 1 to 1000 (13.3)",
        in_links: true,
        set: |options, value| {
            options.speed = Some(read_speed(value)?);
            Ok(())
        },
    },
    Entry {
        usage: "paused",
        help: "start paused",
        in_links: true,
        set: |options, value| {
            options.paused = Some(read_switch(value)?);
            Ok(())
        },
    },
    Entry {
        usage: "explain",
        help: "start with Explain on",
        in_links: true,
        set: |options, value| {
            options.explain = Some(read_switch(value)?);
            Ok(())
        },
    },
    Entry {
        usage: "no-grid",
        help: "no gaps between cells",
        in_links: true,
        set: |options, value| {
            options.gaps = Some(!read_switch(value)?);
            Ok(())
        },
    },
    Entry {
        usage: "color red|green|RRGGBB",
        help: "the colour of live cells (red)",
        in_links: true,
        set: |options, value| {
            options.color = Some(read_color(value)?);
            Ok(())
        },
    },
    Entry {
        usage: "steps N",
        help: "open no window: run N generations and print RLE",
        in_links: false,
        set: |options, value| {
            options.steps = Some(read_whole(value)?);
            Ok(())
        },
    },
    Entry {
        usage: "settle",
        help: "the same, but stop at a cycle (N is then 100000)",
        in_links: false,
        set: |options, value| {
            options.settle = read_switch(value)?;
            Ok(())
        },
    },
];

impl Entry {
    fn named(name: &str) -> Option<&'static Self> {
        TABLE.iter().find(|entry| entry.usage.split(' ').next() == Some(name))
    }

    /// `called` is how a complaint should name the option.
    fn apply(&self, options: &mut Options, value: &str, called: &str) -> Result<(), String> {
        match (self.set)(options, value) {
            Ok(()) => Ok(()),
            Err(wanted) => Err(format!("{called} must be {wanted}, not '{}'", excerpt(value))),
        }
    }

    fn is_switch(&self) -> bool {
        !self.usage.contains(' ')
    }
}

/// The entry for a flag such as `--size`.
fn entry_for(flag: &str) -> Result<&'static Entry, String> {
    match flag.strip_prefix("--").and_then(Entry::named) {
        Some(entry) => Ok(entry),
        None => Err(format!("unknown option '{}'", excerpt(flag))),
    }
}

/// A line for each option.
pub fn help() -> String {
    TABLE.iter().map(|entry| format!("  --{:<24}{}\n", entry.usage, entry.help)).collect()
}

impl Options {
    /// These options, and for any that they leave open, those of a link.
    pub fn or(&self, link: &Self) -> Self {
        Self {
            size: self.size.or(link.size),
            edges: self.edges.or(link.edges),
            density: self.density.or(link.density),
            seed: self.seed.or(link.seed),
            speed: self.speed.or(link.speed),
            paused: self.paused.or(link.paused),
            explain: self.explain.or(link.explain),
            gaps: self.gaps.or(link.gaps),
            color: self.color.or(link.color),
            ..self.clone()
        }
    }

    pub fn chosen_board(&self) -> Chosen {
        Chosen { size: self.size, edges: self.edges }
    }

    /// Reads a command line, such as `gun --size 200 --wrap`.
    pub fn from_arguments(arguments: Vec<OsString>) -> Result<Self, String> {
        let mut options = Self::default();
        let mut arguments = arguments.into_iter();
        let mut options_ended = false;
        while let Some(argument) = arguments.next() {
            let text = argument.to_string_lossy().into_owned();
            if options_ended || text == "-" || !text.starts_with('-') {
                if options.pattern.is_some() {
                    return Err(format!("one pattern at a time: '{}' is a second", excerpt(&text)));
                }
                options.pattern = Some(argument);
            } else if text == "--" {
                options_ended = true;
            } else if let Some((flag, value)) = text.split_once('=') {
                entry_for(flag)?.apply(&mut options, value, flag)?;
            } else {
                let entry = entry_for(&text)?;
                let value = if entry.is_switch() { None } else { arguments.next() };
                entry.apply(&mut options, &value.unwrap_or_default().to_string_lossy(), &text)?;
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
            } else if let Some(entry) = Entry::named(name)
                && entry.in_links
            {
                entry.apply(&mut options, &url_decode(value), &format!("the link's {name}"))?;
            }
        }
        Ok(options)
    }
}
