//! The app's folders are layers: a file uses only its own and those below, and never in a circle.
use std::collections::BTreeMap;
use std::iter::Peekable;
use std::{fs, path::Path, vec};

const LAYERS: [&str; 5] = ["life", "formats", "state", "ui", "platform"];

/// Each module, such as `ui::draw::pen`, with its source.
type Sources = BTreeMap<String, String>;
type Tokens = Peekable<vec::IntoIter<String>>;

fn modules_in(folder: &Path, name: &str) -> Sources {
    let mut sources = Sources::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let module = if stem == "mod" { name.to_owned() } else { format!("{name}::{stem}") };
        if path.is_dir() {
            sources.extend(modules_in(&path, &module));
        } else {
            sources.insert(module, fs::read_to_string(&path).unwrap());
        }
    }
    sources
}

fn the_app() -> Sources {
    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    LAYERS.iter().flat_map(|layer| modules_in(&app.join(layer), layer)).collect()
}

/// The words and symbols of some source, without its comments. `::` is one symbol.
fn tokens(source: &str) -> Tokens {
    let mut spaced = String::new();
    for line in source.lines() {
        let code = line.split("// ").next().unwrap().split("//! ").next().unwrap();
        for character in code.chars().chain(['\n']) {
            if character.is_alphanumeric() || character == '_' {
                spaced.push(character);
            } else {
                spaced.extend([' ', character, ' ']);
            }
        }
    }
    let spaced = spaced.replace(":  :", "::");
    spaced.split_whitespace().map(String::from).collect::<Vec<_>>().into_iter().peekable()
}

/// Reads a path that goes on from `start`, and gives each path that its braces spell out.
fn read_paths(tokens: &mut Tokens, start: &[String]) -> Vec<Vec<String>> {
    let mut path = start.to_vec();
    let word = tokens.next().unwrap();
    match word.as_str() {
        "{" => {
            let mut paths = Vec::new();
            while tokens.next_if_eq("}").is_none() {
                paths.extend(read_paths(tokens, start));
                while tokens.next_if(|token| token != "," && token != "}").is_some() {} // `as name`
                tokens.next_if_eq(",");
            }
            return paths;
        }
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" => {}
        _ => path.push(word),
    }
    if tokens.next_if_eq("::").is_some() { read_paths(tokens, &path) } else { vec![path] }
}

/// The other modules that one module names. Anything outside the layers is called `lib`.
fn used_by(module: &str, sources: &Sources) -> Vec<String> {
    let own_path: Vec<String> = module.split("::").map(String::from).collect();
    let mut tokens = tokens(&sources[module]);
    let mut used = Vec::new();
    while let Some(word) = tokens.peek() {
        let is_child = sources.contains_key(&format!("{module}::{word}"));
        let starts_path = is_child || ["crate", "super", "self"].contains(&word.as_str());
        if !starts_path || tokens.clone().nth(1).as_deref() != Some("::") {
            tokens.next();
            continue;
        }
        for path in read_paths(&mut tokens, &own_path) {
            let mut starts = (1..=path.len()).rev().map(|length| path[..length].join("::"));
            match starts.find(|start| sources.contains_key(start)) {
                Some(owner) => used.push(owner),
                None => used.push("lib".into()),
            }
        }
    }
    used.retain(|other| other != module);
    used
}

/// Each use of a higher layer, as "user -> used".
fn upward_uses(sources: &Sources) -> Vec<String> {
    let height = |module: &str| {
        LAYERS.iter().position(|layer| module.starts_with(layer)).unwrap_or(LAYERS.len())
    };
    let mut faults = Vec::new();
    for module in sources.keys() {
        for other in used_by(module, sources) {
            if height(&other) > height(module) {
                faults.push(format!("{module} -> {other}"));
            }
        }
    }
    faults
}

/// The modules that are in a circle, or use one.
fn in_circles(sources: &Sources) -> Vec<&String> {
    let mut left: BTreeMap<&String, Vec<String>> =
        sources.keys().map(|module| (module, used_by(module, sources))).collect();
    while let Some((&free, _)) =
        left.iter().find(|(_, others)| !others.iter().any(|other| left.contains_key(other)))
    {
        left.remove(free);
    }
    left.into_keys().collect()
}

fn planted(module: &str, code: &str) -> Sources {
    let mut sources = the_app();
    sources.get_mut(module).unwrap().push_str(code);
    sources
}

#[test]
fn no_file_uses_a_layer_above_its_own() {
    assert_eq!(upward_uses(&the_app()), [""; 0]);
}

#[test]
fn imports_make_no_circle() {
    assert_eq!(in_circles(&the_app()), [""; 0]);
}

#[test]
fn an_upward_import_is_found_however_it_is_written() {
    for (code, used) in [
        ("use crate::ui::layout::Layout;", "ui::layout"),
        ("use crate::{life::{board::{Board, Edges}, ending}, ui::{layout::Layout}};", "ui::layout"),
        ("use crate::{life::board::{self as cells, Board}, ui::layout::*};", "ui::layout"),
        ("use super::super::ui::layout;", "ui::layout"),
        ("use super::{board, super::ui::layout};", "ui::layout"),
        (
            "use crate::{\n    life::board::Board, // cells\n    ui::layout::Layout,\n};",
            "ui::layout",
        ),
        ("use {std::fmt, crate::ui};", "ui"),
        ("fn side() -> f32 { crate::ui::layout::Layout::default().pixel }", "ui::layout"),
        ("use crate::*;", "lib"),
        ("use crate::window;", "lib"),
    ] {
        let faults = upward_uses(&planted("life::snapshot", code));
        assert_eq!(faults, [format!("life::snapshot -> {used}")], "{code}");
    }
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    for (module, code) in [
        ("life::board", "use super::{\n    ending::{Finding, Watch},\n};"),
        ("ui::draw::pen", "use super::Screen;"),
        ("ui::input::wheel", "use super::super::input::{self};"),
    ] {
        assert!(in_circles(&planted(module, code)).contains(&&module.to_owned()), "{code}");
    }
}

#[test]
fn the_readers_know_nothing_of_each_other() {
    let sources = the_app();
    let readers = ["formats::rle", "formats::picture", "formats::coordinates"];
    let reader_of = |module: &str| readers.into_iter().find(|reader| module.starts_with(reader));
    for module in sources.keys() {
        if reader_of(module).is_some() || module.starts_with("formats::text") {
            for other in used_by(module, &sources) {
                let is_allowed = [None, reader_of(module)].contains(&reader_of(&other));
                assert!(is_allowed, "{module} -> {other}");
            }
        }
    }
}
