//! The app's folders are layers: a file uses only its own and those below, and never in a circle.
use std::collections::BTreeMap;
use std::{fs, path::Path};

const LAYERS: [&str; 5] = ["life", "formats", "state", "ui", "platform"];

/// Each module in a folder, such as `ui::draw::pen`, with its source.
fn modules(folder: &Path, name: &str) -> Vec<(String, String)> {
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let each = files.flat_map(|path| match path.file_stem().unwrap().to_str().unwrap() {
        stem if path.is_dir() => modules(&path, &format!("{name}::{stem}")),
        "mod" => vec![(name.into(), fs::read_to_string(&path).unwrap())],
        stem => vec![(format!("{name}::{stem}"), fs::read_to_string(&path).unwrap())],
    });
    each.collect()
}

/// The paths that a module's source names, written out from the top.
fn paths(module: &str, source: &str) -> Vec<String> {
    let parent = module.rsplit_once("::").unwrap_or_default().0;
    let words = source.replace(", ", ",");
    let words = words.split(|c: char| !c.is_alphanumeric() && !"_:{},".contains(c));
    let full = words.filter_map(|word| match word.split_once("::")? {
        ("crate", rest) => Some(rest.to_owned()),
        ("super", rest) => Some(format!("{parent}::{rest}")),
        (child, _) => {
            source.contains(&format!("mod {child};")).then(|| format!("{module}::{word}"))
        }
    });
    let each = |path: String| {
        let (start, list) = path.split_once('{').unwrap_or(("", &path));
        list.split([',', '}'])
            .filter(|it| !it.is_empty())
            .map(|it| format!("{start}{it}"))
            .collect::<Vec<_>>()
    };
    full.flat_map(each).collect()
}

/// Each module, and the others that it uses.
fn uses() -> BTreeMap<String, Vec<String>> {
    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app");
    let all: Vec<_> = LAYERS.iter().flat_map(|layer| modules(&app.join(layer), layer)).collect();
    let owner = |path: &String| {
        let names = all.iter().map(|(name, _)| name);
        let owners = names.filter(|name| format!("{path}::").starts_with(&format!("{name}::")));
        let owner = owners.max_by_key(|name| name.len()).cloned();
        assert!(owner.is_some() || path.starts_with("minimal"), "{path} is in no layer");
        owner
    };
    let used = |name, source| {
        paths(name, source).iter().filter_map(owner).filter(|it| it != name).collect()
    };
    all.iter().map(|(name, source)| (name.clone(), used(name, source))).collect()
}

#[test]
fn no_file_uses_a_layer_above_its_own() {
    let height = |module: &str| LAYERS.iter().position(|layer| module.starts_with(layer));
    let uses = uses();
    assert!(uses["state::app"].contains(&"life::timeline".into()), "imports are being found");
    for (module, others) in &uses {
        assert!(others.iter().all(|other| height(other) <= height(module)), "{module}: {others:?}");
    }
}

#[test]
fn imports_make_no_circle() {
    let mut left = uses();
    while let Some((free, _)) =
        left.iter().find(|(_, others)| !others.iter().any(|it| left.contains_key(it)))
    {
        left.remove(&free.clone());
    }
    assert!(left.is_empty(), "these are in a circle, or use one: {:?}", left.keys());
}
