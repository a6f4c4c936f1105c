//! Every key and button does what its name says, judged by what the user is then told or shown.
use crate::common::{Action::*, *};
use conway::ui::controls::{Face, Setting, Shortcut};
use conway::ui::panel::Kind;
use conway::ui::{help, status};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};

/// A paused beacon at generation 3, with one edit to undo and one to redo.
fn lesson() -> Window {
    let mut app = from_query("pattern=glider&seed=1", 0);
    apply(&mut app, &[Pattern(9), Clear, Undo, Step, Step, Step]);
    Window::new(app)
}

/// The status and the message, and in the same form all else that a control can change.
fn all_about(app: &App, effects: &[Effect]) -> String {
    let (status, density) = (status::spoken_status(app), status::value(app, Setting::Density));
    let gaps = if app.gaps { "gaps" } else { "solid" };
    let zoom = status::value(app, Setting::Zoom);
    format!(
        "{status}, at {zoom}, {density}, {gaps}, sheet {:?}, {effects:?} {}",
        app.sheet, app.message
    )
}

/// A key, the button that does the same, and words that only become true by pressing either.
const CONTROLS: &[(&str, &str, &str)] = &[
    ("Space", "Run", "running"),
    ("Enter", "Run", "running"),
    ("Left", "Back", "generation 2, population 8"),
    ("Right", "Step", "generation 4, population 8"),
    ("N", "Step", "generation 4"),
    ("Z", "Undo", "generation 0, population 8"),
    ("Y", "Redo", "generation 0, population 0"),
    ("E", "Explain", "born with 3 neighbours, survives with 2 or 3, otherwise dies"),
    ("-", "Speed -", "speed 5/s"),
    ("+", "Speed +", "speed 30/s"),
    ("Down", "Zoom -", "zoom 2.6x"),
    ("Up", "Zoom +", "zoom 5.9x"),
    ("F", "Fit", "13/s, at 1x"),
    ("M", "Move", "Move is on"),
    ("G", "Gaps", "solid"),
    ("C", "Clear", "paused, generation 0, population 0"),
    ("P", "diehard", "pattern: diehard"),
    ("R", "Random", "at 1x, 50%"),
    ("W", "Wrap", "100 x 100, wrapping"),
    ("[", "Density -", "40%"),
    ("]", "Density +", "60%"),
    ("<", "Size -", "50 x 50"),
    (",", "Size -", "50 x 50"),
    (">", "Size +", "200 x 200"),
    ("S", "Save", "[Save(\"#C generation 3, population 6"),
    ("Ctrl+C", "Copy", "[Copy(\"#C generation 3, population 6"),
    ("Ctrl+V", "Paste", "[Paste]"),
    ("?", "Keys", "sheet Some(Keys)"),
];

fn press(window: &mut Window, key: &str) {
    let modifiers = KeyMods { ctrl: key.starts_with("Ctrl+"), ..KeyMods::default() };
    let named = [
        KeyCode::Enter,
        KeyCode::Left,
        KeyCode::Right,
        KeyCode::Up,
        KeyCode::Down,
        KeyCode::Escape,
    ];
    match named.into_iter().find(|code| format!("{code:?}") == key) {
        Some(code) => window.events().key_down_event(code, modifiers, false),
        None if key == "Space" => window.events().char_event(' ', modifiers, false),
        None => window.events().char_event(key.chars().last().unwrap(), modifiers, false),
    }
    window.frame();
}

/// Clicks a button, after the one that opens its sheet if it is on one.
fn click(window: &mut Window, label: &str) {
    if conway::formats::built_ins::find(label).is_some() {
        window.click(window.button("Pattern"));
    } else if !["Run", "Back", "Step", "Undo", "Redo", "Explain", "Clear"].contains(&label) {
        window.click(window.button("More"));
    }
    window.click(window.button(label));
}

#[test]
fn every_key_and_every_button() {
    for &(key, button, words) in CONTROLS {
        assert!(!all_about(&lesson().app, &[]).contains(words), "{words} is true already");
        let (mut by_key, mut by_button) = (lesson(), lesson());
        press(&mut by_key, key);
        click(&mut by_button, button);
        for window in [by_key, by_button] {
            let seen = all_about(&window.app, &window.effects);
            assert!(seen.contains(words), "{key} or {button}: {words} in {seen}");
        }
    }
}

#[test]
fn the_table_leaves_out_no_shortcut_and_names_its_keys_as_the_help_does() {
    for shortcut in Shortcut::all().filter(|it| it.action != CloseSheet) {
        let names = shortcut.key_names();
        assert!(CONTROLS.iter().any(|row| names.contains(&row.0.into())), "{}", shortcut.name);
    }
    let spoken = help::spoken_keys(false);
    assert!(
        spoken.contains("Redo: Y or Ctrl+Y or Ctrl+Shift+Z. ") && spoken.contains("Close: Esc.")
    );
    assert!(spoken.contains("Drag draws") && !spoken.contains("Open") && !spoken.contains("Link"));
}

#[test]
fn the_table_of_keys_is_as_large_as_fits() {
    for (width, height, scale, first_line) in [
        (250.0, 600.0, 1.0, "Run/pause|Space"),
        (390.0, 590.0, 1.0, "Run/pause|Space|Back|Left"),
        (1080.0, 640.0, 2.0, "Run/pause|Space|Back|Left|Step|N Right"),
        (1920.0, 790.0, 4.0, "Run/pause|Space|Back|Left|Step|N Right"),
    ] {
        let room = macroquad::math::vec2(width, height);
        let lines = help::keys(&Layout::new(room, 1.0), room, false);
        let texts: Vec<_> = lines[0].phrases.iter().map(|phrase| phrase.text.trim()).collect();
        assert_eq!((texts.join("|").as_str(), lines[0].scale), (first_line, scale));
        assert!(
            lines.iter().flat_map(|it| &it.phrases).any(|phrase| phrase.text.trim() == "Z Ctrl+Z")
        );
    }
}

#[test]
fn every_pattern_button_loads_the_pattern_of_its_name() {
    for built_in in conway::formats::built_ins::BUILT_INS {
        let mut window = lesson();
        click(&mut window, built_in.name);
        let expected = from_query(&format!("pattern={}", built_in.name), 0);
        assert_eq!((snapshot(&window.app), window.app.sheet), (snapshot(&expected), None));
    }
}

#[test]
fn a_sheet_stays_for_settings_and_closes_when_its_job_is_done() {
    let more = Toggle(Sheet::More);
    for (actions, expected) in [
        (vec![more.clone(), Faster, Wrap, Random, Redo], Some(Sheet::More)),
        (vec![more.clone(), Toggle(Sheet::Keys)], Some(Sheet::Keys)),
        (vec![Toggle(Sheet::Keys), Toggle(Sheet::Keys)], None),
        (vec![Toggle(Sheet::Keys), Step], None),
        (vec![more.clone(), Clear], None),
        (vec![more.clone(), Copy], None),
        (vec![more.clone(), load("o!")], None),
    ] {
        let mut app = app("");
        apply(&mut app, &actions);
        assert_eq!(app.sheet, expected, "{actions:?}");
    }
    let (mut by_key, mut by_button) = (lesson(), lesson());
    click(&mut by_key, "Gaps");
    press(&mut by_key, "Escape");
    click(&mut by_button, "Close");
    assert_eq!((by_key.app.sheet, by_button.app.sheet), (None, None));
}

#[test]
fn buttons_show_what_is_on_and_what_is_of_no_use() {
    // The label of each button that is on, and in brackets of each that is of no use.
    let unusual = |actions: &[Action]| {
        let mut window = Window::new(app("--paused --no-grid"));
        apply(&mut window.app, actions);
        let items =
            [None, Some(Sheet::More)].into_iter().flat_map(|it| window.layout.panel(it).items);
        let labels = items.filter_map(|item| {
            let Kind::Button(name, action) = item.kind else { return None };
            let Face { label, is_on, is_of_use } = Face::of(&window.app, name, &action);
            let shown = if is_of_use { label.into() } else { format!("({label})") };
            (is_on || shown != name).then_some(shown)
        });
        labels.collect::<Vec<String>>().join(" ")
    };
    assert_eq!(unusual(&[]), "(Back) (Undo) (Redo) (-)");
    assert_eq!(unusual(&[Step, RunOrPause, Explain]), "Pause (Redo) Explain (-)");
    assert_eq!(unusual(&[Wrap, Gaps, ZoomIn]), "(Back) (Redo) Wrap Gaps");
    assert_eq!(unusual(&[Step, Undo]), "(Back) (Undo) (-)");
    assert_eq!(unusual(&[Clear, Undo]), "(Back) (Undo) (-)");
}

#[test]
fn each_random_board_is_the_next_seeds() {
    let mut first = app("--seed 7");
    for seed in 8..11 {
        first.apply(Random);
        assert_eq!(snapshot(&first), snapshot(&app(&format!("--seed {seed}"))));
    }
}

#[test]
fn a_new_size_or_edge_keeps_the_run_where_it_is() {
    let mut app = from_query("pattern=glider", 0);
    for (actions, generation) in [([Larger, Wrap], 1), ([Smaller, Larger], 2), ([Wrap, Smaller], 3)]
    {
        app.apply(Step);
        let before = shape(app.board());
        apply(&mut app, &actions);
        assert_eq!((shape(app.board()), app.board().generation), (before, generation));
    }
}

#[test]
fn what_leads_nowhere_says_so_or_does_nothing() {
    for (options, action, message) in [
        ("", Back, "Back stops at the last edit"),
        ("", Undo, "nothing to undo"),
        ("", Redo, "nothing to redo"),
        ("--size 25", Smaller, ""),
        ("--size 500", Larger, ""),
        ("", Follow("#chapter-2".into()), ""),
        ("", Saved("saved a.rle".into()), "saved a.rle"),
        ("", Report("hello".into()), "hello"),
    ] {
        let mut app = app(options);
        assert_eq!(app.apply(action), None);
        assert_eq!((app.message.as_str(), app.timeline.can_undo()), (message, false));
    }
}
