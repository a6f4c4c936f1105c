//! Where things are in the window.
use crate::common::*;
use conway::ui::controls::Shortcut;
use conway::ui::layout::inset;
use conway::ui::panel::{Item, Kind};
use conway::ui::wrapping::{self, Phrase, wrap};
use conway::ui::{fitting, help};
use macroquad::prelude::{Rect, vec2};

const WINDOWS: [(u16, u16); 15] = [
    (320, 448),
    (375, 548),
    (390, 664),
    (568, 260),
    (358, 358),
    (600, 600),
    (768, 1024),
    (1080, 720),
    (1920, 1080),
    (800, 600),
    (390, 844),
    (844, 390),
    (1024, 768),
    (1366, 650),
    (1920, 890),
];
const SHEETS: [Option<Sheet>; 4] =
    [None, Some(Sheet::More), Some(Sheet::Patterns), Some(Sheet::Keys)];

/// The common windows, and others of many shapes from 320 x 320 up.
fn layouts() -> impl Iterator<Item = (Layout, String)> {
    let sides = [320, 340, 400, 480, 568, 650, 683, 890, 960, 1400];
    let others = sides.into_iter().flat_map(move |width| sides.map(|height| (width, height)));
    WINDOWS.into_iter().chain(others).flat_map(|(width, height)| {
        let window = vec2(width.into(), height.into());
        [1.0, 1.25, 2.0, 2.625, 3.0]
            .map(|it| (Layout::new(window, it), format!("{window} at {it}")))
    })
}

fn overlap(one: Rect, other: Rect) -> bool {
    inset(one, 0.05).overlaps(&other)
}

#[test]
fn the_board_is_a_centred_square_of_80_percent() {
    let board = |width, height| Layout::new(vec2(width, height), 1.0).square;
    assert_eq!(board(1080.0, 720.0), Rect::new(252.0, 72.0, 576.0, 576.0));
    assert_eq!(board(390.0, 844.0), Rect::new(39.0, 266.0, 312.0, 312.0));
    assert_eq!(board(20.0, 10.0), Rect::new(6.0, 1.0, 8.0, 8.0));
}

#[test]
fn text_grows_with_the_window() {
    let height = |width, height| Layout::new(vec2(width, height), 1.0).character().y;
    assert_eq!([height(320.0, 448.0), height(1920.0, 1080.0)], [16.0, 32.0]);
}

#[test]
fn buttons_suit_a_finger_and_cover_nothing() {
    for (layout, window) in layouts() {
        let margin =
            if layout.is_wide() { layout.square.x } else { layout.square.y } - layout.pixel;
        for sheet in SHEETS {
            let panel = layout.panel(sheet);
            assert!(!panel.items.is_empty(), "{sheet:?} in {window}");
            for (index, Item { area, kind: item, scale }) in panel.items.iter().enumerate() {
                let place = format!("{index} of {sheet:?} in {window}: {area:?}");
                assert!(area.point().min_element() >= -0.01, "{place}");
                assert!((area.point() + area.size()).cmple(layout.window + 0.01).all(), "{place}");
                assert!(sheet.is_some() || !overlap(*area, layout.square), "{place}");
                assert!(panel.items[..index].iter().all(|it| !overlap(*area, it.area)), "{place}");
                let label = match item {
                    Kind::Value(setting) if area.h + 0.01 >= 32.0 * scale => setting.name(),
                    Kind::Value(_) => "Density 100%",
                    Kind::Button(label, action) => {
                        let depth = if sheet.is_some() { 44.0 } else { margin.min(44.0) };
                        assert!(area.w >= 44.0 && area.h + 0.01 >= depth, "{place}");
                        assert_eq!(panel.action_at(area.center()).as_ref(), Some(action));
                        label
                    }
                };
                assert!(label.len() as f32 * 7.0 * scale < area.w, "{place}");
            }
        }
    }
}

#[test]
fn common_windows_have_wide_main_buttons() {
    for (width, height) in WINDOWS[7..].iter().chain(&WINDOWS[1..4]) {
        let items = Layout::new(vec2((*width).into(), (*height).into()), 1.0).panel(None).items;
        let least = if *width == 375 { 70.0 } else { 80.0 }; // that phone has room for only two rows
        assert!(items.len() == 9 && items.iter().all(|item| item.area.w >= least), "{width}");
    }
}

fn labels(layout: &Layout, sheet: Option<Sheet>) -> Vec<&'static str> {
    let mut labels = Vec::new();
    for item in layout.panel(sheet).items {
        if let Kind::Button(label, _) = item.kind {
            labels.push(label);
        }
    }
    labels
}

#[test]
fn redo_is_next_after_undo_where_nine_buttons_fit_and_otherwise_under_more() {
    let nine = ["Run", "Back", "Step", "Undo", "Redo", "Explain", "Clear", "Pattern", "More"];
    let windows =
        [(1366, 650), (800, 520), (683, 650), (320, 568), (568, 320), (390, 664), (664, 390)];
    for (width, height) in windows {
        for ratio in [1.0, 2.0] {
            let layout = Layout::new(vec2(width as f32, height as f32), ratio);
            assert_eq!(labels(&layout, None), nine, "{width} x {height} at {ratio}");
        }
    }
    for (layout, window) in layouts() {
        let (main, more) = (labels(&layout, None), labels(&layout, Some(Sheet::More)));
        assert_eq!(main.contains(&"Redo"), main == nine, "{window}");
        assert_eq!(more.contains(&"Redo"), main != nine, "{window}");
    }
}

#[test]
fn every_window_from_600_x_600_has_redo_among_buttons_that_fit() {
    // The strides are primes, so that they fall in with no pattern of the layout's.
    for width in (600..2600).step_by(11) {
        for height in (600..1500).step_by(7) {
            for ratio in [1.0, 1.25, 1.5, 1.75, 2.0, 2.625, 3.0] {
                let layout = Layout::new(vec2(width as f32, height as f32), ratio);
                let window = format!("{width} x {height} at {ratio}");
                assert!(labels(&layout, None).contains(&"Redo"), "{window}");
                for Item { area, scale, .. } in layout.panel(None).items {
                    assert!(area.h >= 44.0 && area.h >= layout.character().y, "{window}");
                    assert!(area.w > "Explain".len() as f32 * 7.0 * scale, "{window}");
                    assert!(!overlap(area, layout.square), "{window}");
                }
            }
        }
    }
}

#[test]
fn everything_can_be_done_without_a_keyboard() {
    for (layout, window) in layouts() {
        let items = [None, Some(Sheet::More)].into_iter().flat_map(|it| layout.panel(it).items);
        let mut reachable = Vec::new();
        for item in items {
            match item.kind {
                Kind::Button("Pattern", _) => reachable.push(Action::NextPattern),
                Kind::Button(_, action) => reachable.push(action),
                Kind::Value(_) => {}
            }
        }
        for shortcut in Shortcut::all() {
            assert!(reachable.contains(&shortcut.action), "{} in {window}", shortcut.name);
        }
    }
}

#[test]
fn all_the_words_at_once_fit_the_window_whole() {
    let mut app = from_query("pattern=r-pentomino&explain", 0);
    apply(&mut app, &vec![Action::Step; 1100]);
    app.message = from_query("pattern=a-name-that-is-very-long-indeed", 0).message;
    for (layout, window) in layouts() {
        let (lines, area) = (fitting::status_lines(&app, &layout), layout.words_area());
        let size = wrapping::size(&lines);
        let used = Rect::new(area.x, area.y, size.x, size.y);
        assert!(used.right() <= layout.window.x, "{window}");
        assert!(layout.panel(None).items.iter().all(|it| !overlap(used, it.area)), "{window}");

        let shown =
            lines.iter().flat_map(|it| &it.phrases).filter(|_| used.bottom() <= layout.window.y);
        let text: String = shown.map(|phrase| phrase.text.replace(' ', "")).collect();
        assert!(text.contains(&app.message.replace(' ', "")), "{window}: {used:?}");
    }
}

#[test]
fn words_that_stay_keep_off_the_square_and_have_the_generation_and_the_last_verdict() {
    use Action::*;
    let mut settled = from_query("pattern=r-pentomino&explain", 0);
    apply(&mut settled, &vec![Step; 1100]);
    let mut replaced = drawn();
    apply(&mut replaced, &[Random, Explain]);
    let mut blinking = from_query("pattern=blinker&explain", 0);
    apply(&mut blinking, &[Step, Step]);
    let mut moving = from_query("pattern=blinker&explain", 0);
    apply(&mut moving, &[Step, Step, Move]);
    for (app, needed) in [
        (moving, ["Move is on", "period 2 since 0"]),
        (settled, ["1100", "on this board, period 2 since"]),
        (replaced, ["paused", "Undo leads back to an earlier drawing"]),
        (blinking, ["period 2 since 0", "survives"]),
    ] {
        for (layout, window) in layouts() {
            let (lines, area) = (fitting::status_lines(&app, &layout), layout.words_area());
            let size = wrapping::size(&lines);
            let used = Rect::new(area.x, area.y, size.x, size.y);
            assert!(!overlap(used, layout.square) && used.bottom() <= layout.window.y, "{window}");
            let text = texts(&lines).join(" ");
            assert!(needed.iter().all(|words| text.contains(words)), "{window}: {text}");
        }
    }
}

#[test]
fn two_hints_both_show_on_a_phone_and_in_the_manuals_frames() {
    let mut app = drawn();
    apply(&mut app, &[vec![Action::Pattern(1), Action::ZoomIn], vec![Action::Step; 80]].concat());
    for (width, height) in [(1080, 720), (390, 664), (844, 340), (320, 448), (380, 520), (800, 600)]
    {
        let layout = Layout::new(vec2(width as f32, height as f32), 2.0);
        let text = texts(&fitting::status_lines(&app, &layout)).join(" ");
        let has_both = text.contains("Undo leads back") && text.contains("Fit, under More");
        assert!(has_both, "{width} x {height}: {text}");
    }
}

#[test]
fn in_a_large_window_mores_values_are_as_large_as_its_buttons() {
    for (width, height) in [(1920.0, 890.0), (1366.0, 650.0)] {
        let panel = Layout::new(vec2(width, height), 1.0).panel(Some(Sheet::More));
        assert!(panel.items.iter().all(|item| item.scale == 2.0), "{width}");
    }
}

#[test]
fn a_line_of_the_legend_that_wraps_is_indented_past_its_sample() {
    let legend = [Phrase::with_sample('■', "survives with 2 or 3")];
    assert_eq!(
        texts(&wrapping::flow(&legend, 7.0 * 12.0, 1.0)),
        ["■ survives", "  with 2", "  or 3"]
    );
}

#[test]
fn the_keys_fit_above_their_close_button() {
    for (layout, window) in layouts() {
        let room = vec2(layout.window.x, layout.panel(Some(Sheet::Keys)).items[0].area.y);
        for is_framed in [false, true] {
            let size = wrapping::size(&help::keys(&layout, room, is_framed));
            assert!(size.cmple(room).all(), "{window}");
        }
    }
}

#[test]
fn a_long_message_breaks_at_a_space() {
    assert_eq!(wrap("nothing to undo", 15), ["nothing to undo"]);
    assert_eq!(wrap("nothing to undo", 14), ["nothing to", "undo"]);
    assert_eq!(wrap("1 down every 4", 13), ["1 down", "every 4"]);
    assert_eq!(wrap("generation 200", 13), ["generation", "200"]);
    assert_eq!(wrap("планер", 4), ["план", "ер"]);
    assert_eq!(wrap("to", 0), ["t", "o"]);
}

#[test]
fn explain_states_the_rule_and_says_when_to_zoom_in() {
    let said = |app: &App| {
        let lines = fitting::status_lines(app, &Layout::new(vec2(1080.0, 720.0), 1.0));
        lines
            .into_iter()
            .flat_map(|it| it.phrases)
            .map(|phrase| format!("{} ", phrase.text.trim()))
            .collect::<String>()
    };
    let text = said(&app("--explain"));
    assert!(text.contains("born with 3") && text.contains("survives with 2 or 3"), "{text}");
    assert!(text.contains("zoom in") && !said(&app("--explain --size 25")).contains("zoom in"));
}
