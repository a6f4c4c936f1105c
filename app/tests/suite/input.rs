//! From keys, clicks and touches to actions.
use crate::common::{Action::*, *};
use conway::ui::input::wheel::{MAC_NOTCH, NOTCH, Wheel};
use conway::ui::panel::{Item, Kind};
use macroquad::miniquad::TouchPhase::{Ended, Moved, Started};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use macroquad::prelude::vec2;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
const CTRL: KeyMods = KeyMods { ctrl: true, ..PLAIN };

fn window(dpi_scale: f32) -> Window {
    Window::sized(blank(""), 1080.0, 720.0, dpi_scale)
}

fn typed(text: &str, modifiers: KeyMods) -> Vec<Action> {
    let mut window = window(1.0);
    for character in text.chars() {
        window.events().char_event(character, modifiers, false);
        window.events().key_up_event(KeyCode::Unknown, modifiers);
    }
    window.frame()
}

#[test]
fn characters() {
    let letters = [Step, Undo, Random, Clear, NextPattern, Wrap, Gaps, Explain, Save];
    assert_eq!(typed("nzrcpwges", PLAIN), letters);
    assert_eq!(typed("NZRCPWGES", PLAIN), letters);
    assert_eq!(typed(" +=-[]", PLAIN), [RunOrPause, Faster, Faster, Slower, Sparser, Denser]);
    assert_eq!(typed("yf<.?", PLAIN), [Redo, Fit, Smaller, Larger, Toggle(Sheet::Keys)]);
    assert_eq!(typed("q\r\té", PLAIN), []);
}

#[test]
fn shortcuts() {
    assert_eq!(typed("zcvr", CTRL), [Undo, Copy, Paste]);
    assert_eq!(typed("zcvr", KeyMods { logo: true, ..PLAIN }), [Undo, Copy, Paste]);
    assert_eq!(typed("\x1a\x03\x16", PLAIN), [Undo, Copy, Paste]);
    assert_eq!(typed("[", KeyMods { alt: true, ..CTRL }), [Sparser]);
    assert_eq!(typed("ys", CTRL), [Redo, Save]);
    assert_eq!(typed("Z\x1a", KeyMods { shift: true, ..CTRL }), [Redo, Redo]);
    assert_eq!(typed("c[", KeyMods { alt: true, ..PLAIN }), [Sparser]);
}

#[test]
fn named_keys_and_other_alphabets() {
    let mut window = window(1.0);
    for key in [KeyCode::Enter, KeyCode::Right, KeyCode::Left] {
        window.events().key_down_event(key, PLAIN, false);
    }
    window.events().char_event('к', PLAIN, false);
    window.events().key_down_event(KeyCode::R, PLAIN, false);
    assert_eq!(window.frame(), [RunOrPause, Step, Back, Random]);
}

#[test]
fn a_letter_whose_key_is_not_reported_does_not_repeat_the_key_before() {
    let mut window = window(1.0);
    for (code, letter) in
        [(Some(KeyCode::C), 'с'), (None, 'э'), (Some(KeyCode::N), 'n'), (None, 'э')]
    {
        code.inspect(|&code| window.events().key_down_event(code, PLAIN, false));
        window.events().char_event(letter, PLAIN, false);
        window.events().key_up_event(KeyCode::Unknown, PLAIN);
    }
    assert_eq!(window.frame(), [Clear, Step]);
}

#[test]
fn a_held_key_repeats_steps_but_not_saves() {
    let mut window = window(1.0);
    "sssnnn".chars().for_each(|character| window.events().char_event(character, PLAIN, false));
    assert_eq!(window.frame(), [Save, Step, Step, Step]);
}

#[test]
fn a_button_acts_when_released_where_it_was_pressed() {
    for Item { area, kind: item, .. } in window(2.0).panel.items {
        let mut window = window(2.0);
        let Kind::Button(_, action) = item else { panic!("the main buttons have no stepper") };
        let (x, y) = (area.center() * 2.0).into();
        window.events().mouse_button_down_event(MouseButton::Left, x, y);
        window.events().mouse_button_up_event(MouseButton::Left, 0.0, 0.0);
        window.events().mouse_button_down_event(MouseButton::Right, x, y);
        window.events().mouse_button_up_event(MouseButton::Right, x, y);
        assert_eq!(window.frame(), []);
        window.events().touch_event(TouchPhase::Started, 7, x, y);
        window.events().touch_event(TouchPhase::Ended, 7, x, y);
        assert_eq!(window.frame(), [action]);
    }
}

#[test]
fn a_click_within_one_frame_hits_the_cell_drawn_there() {
    for scale in [1.0, 1.5, 2.0] {
        for index in 0..100 {
            let mut window = window(scale);
            let square = window.layout.square;
            let corner = (square.point() * scale + square.w * scale * index as f32 / 100.0).round();
            window.events().mouse_button_down_event(MouseButton::Left, corner.x, corner.y);
            window.events().mouse_button_up_event(MouseButton::Left, corner.x, corner.y);
            window.events().mouse_motion_event(500.0, 500.0);
            window.frame();
            assert_eq!(live(window.app.board()), [(index as i64, index as i64)]);
        }
    }
}

#[test]
fn the_keypads_enter_on_macos_does_not_copy() {
    let mut window = window(1.0);
    window.events().key_down_event(KeyCode::KpEnter, PLAIN, false);
    window.events().char_event('\x03', PLAIN, false);
    assert_eq!(window.frame(), [RunOrPause]);
}

/// An empty board after these touches, each in a frame of its own.
fn touched(seconds_apart: f64, touches: &[(TouchPhase, u64, f32, f32)]) -> App {
    let mut window = window(1.0);
    for &(phase, id, x, y) in touches {
        window.now += seconds_apart;
        window.events().touch_event(phase, id, x, y);
        window.frame();
    }
    window.app
}

#[test]
fn a_pinch_zooms_about_the_fingers_and_draws_nothing() {
    let app = touched(
        0.25,
        &[
            (Started, 1, 380.0, 216.0),
            (Moved, 1, 376.0, 216.0),
            (Moved, 1, 366.0, 216.0),
            (Started, 2, 426.0, 216.0),
            (Moved, 1, 336.0, 216.0),
            (Moved, 2, 456.0, 216.0),
            (Ended, 2, 456.0, 216.0),
            (Ended, 1, 336.0, 216.0),
        ],
    );
    assert!(app.board().population() == 0 && !app.timeline.can_undo());
    assert!((app.view.across - 50.0).abs() < 0.01);
    assert!(app.view.corner.abs_diff_eq(vec2(12.5, 12.5), 0.1), "{:?}", app.view);
}

#[test]
fn two_fingers_that_land_together_are_a_pinch_wherever_the_other_one_is() {
    // In the margin, and on the Explain button.
    for (x, y) in [(245.0, 400.0), (120.0, 400.0)] {
        for order in [[0, 1], [1, 0]] {
            let landings = [(Started, 1, 300.0, 400.0), (Started, 2, x, y)];
            let moves =
                [(Moved, 1, 600.0 - x, 400.0), (Ended, 2, x, y), (Ended, 1, 600.0 - x, 400.0)];
            let app = touched(0.1, &[&order.map(|it| landings[it])[..], &moves].concat());
            assert!(!app.timeline.can_undo() && !app.explain, "{x} {order:?}");
            assert!((app.view.across - 50.0).abs() < 0.1, "{x} {order:?}");
        }
    }
    let app = touched(
        0.0,
        &[(Started, 1, 120.0, 400.0), (Started, 2, 1000.0, 700.0), (Ended, 1, 120.0, 400.0)],
    );
    assert!(app.explain, "with neither on the board, a button still works");
}

#[test]
fn only_a_held_button_is_shown_pressed() {
    let mut window = window(1.0);
    let (x, y) = window.button("Step").into();
    window.events().touch_event(Started, 1, x, y);
    assert!(window.input.pointers().pressed() == [Step] && window.input.pointers().any_down());
    window.events().window_minimized_event();
    assert!(window.input.pointers().pressed().is_empty() && !window.input.pointers().any_down());
}

#[test]
fn a_second_finger_does_not_take_back_a_long_stroke() {
    let app = touched(
        0.25,
        &[(Started, 1, 255.0, 75.0), (Moved, 1, 365.0, 75.0), (Started, 2, 600.0, 600.0)],
    );
    assert_eq!(app.timeline.board().population(), 20);
}

#[test]
fn a_tap_that_slips_changes_one_cell_and_a_resting_thumb_blocks_nothing() {
    for thumb in [(1000.0, 700.0), (120.0, 110.0)] {
        let app = touched(
            0.25,
            &[
                (Started, 1, thumb.0, thumb.1),
                (Started, 2, 256.0, 76.0),
                (Moved, 2, 259.0, 79.0),
                (Ended, 2, 259.0, 79.0),
            ],
        );
        assert_eq!(live(app.timeline.board()), [(0, 0)]);
    }
}

#[test]
fn a_cancelled_touch_draws_nothing_and_a_turned_phone_ends_the_stroke() {
    let mut window = window(1.0);
    window.events().touch_event(Started, 1, 400.0, 400.0);
    assert!(matches!(window.frame()[..], [BeginStroke(_)]));
    window.events().touch_event(TouchPhase::Cancelled, 1, 400.0, 400.0);
    assert_eq!(window.frame(), [DropStroke]);

    window.events().touch_event(Started, 1, 400.0, 400.0);
    window.resize(720.0, 1080.0);
    window.events().touch_event(Moved, 1, 500.0, 500.0);
    assert!(matches!(window.frame()[..], [BeginStroke(_), EndStroke]));
}

#[test]
fn what_arrives_in_mid_drag_never_turns_the_stroke_into_an_eraser() {
    for (action, population) in [(Report("hello".into()), 30), (Quit, 10), (Explain, 10)] {
        let mut window = window(1.0);
        window.events().mouse_button_down_event(MouseButton::Left, 255.0, 75.0);
        window.events().mouse_motion_event(307.0, 75.0);
        window.frame();
        window.input.push(action);
        for x in [307.0, 255.0, 422.0] {
            window.events().mouse_motion_event(x, 75.0);
        }
        window.events().mouse_button_up_event(MouseButton::Left, 422.0, 75.0);
        window.frame();
        assert_eq!(window.app.timeline.board().population(), population);
    }
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_other_buttons_pan() {
    for button in [MouseButton::Right, MouseButton::Middle] {
        let mut window = window(1.0);
        window.events().mouse_motion_event(427.0, 477.0); // the cell (30, 70)
        (0..30).for_each(|_| window.events().mouse_wheel_event(0.0, 3.0 * NOTCH));
        window.events().mouse_button_down_event(button, 427.0, 477.0);
        window.events().mouse_motion_event(600.0, 200.0);
        window.events().mouse_button_up_event(button, 600.0, 200.0);
        window.events().mouse_button_down_event(MouseButton::Left, 600.0, 200.0);
        window.frame();
        assert_eq!((live(window.app.board()), window.app.view.across), (vec![(30, 70)], 10.0));
    }
}

#[test]
fn a_notch_zooms_by_a_fifth_and_a_macs_touchpad_is_no_faster() {
    let mut window = window(1.0);
    window.events().mouse_motion_event(540.0, 360.0);
    window.events().mouse_wheel_event(0.0, NOTCH);
    window.frame();
    assert!((window.app.view.magnification() - 1.2).abs() < 0.001);

    let mut wheel = Wheel::default();
    for (time, amount, notches) in [
        (1.0, 10.0, 1.0),
        (1.1, -12.5, -1.25),
        (2.0, 2.0, 0.02),
        (2.1, 20.0, 0.2),
        (3.0, 20.0, 2.0),
        (3.1, 90.0, 3.0),
    ] {
        assert_eq!(wheel.notches(amount, MAC_NOTCH, time), notches, "at {time}");
    }
    assert_eq!(wheel.notches(30.0, 120.0, 4.0), 0.25);
}

#[test]
fn shift_and_an_arrow_pan() {
    let mut window = Window::new(from_query("pattern=glider", 0));
    let start = window.app.view;
    for (key, x, y) in [
        (KeyCode::Right, 0.1, 0.0),
        (KeyCode::Down, 0.1, 0.1),
        (KeyCode::Left, 0.0, 0.1),
        (KeyCode::Up, 0.0, 0.0),
    ] {
        window.events().key_down_event(key, KeyMods { shift: true, ..PLAIN }, false);
        window.frame();
        assert!(
            window.app.view.corner.abs_diff_eq(start.corner + vec2(x, y) * start.across, 0.001)
        );
        assert_eq!((window.app.view.across, window.app.board().generation), (start.across, 0));
    }
    assert!(!conway::ui::help::spoken_keys(false).contains("pinch"), "a desktop has none");
    assert!(conway::ui::help::spoken_keys(true).ends_with("Under More: Zoom, and Move to pan."));
}

#[test]
fn a_double_click_counts_once_if_it_changes_the_buttons_and_twice_if_not() {
    for (width, height) in [(1080.0, 720.0), (390.0, 664.0)] {
        for (sheet, label, times) in [
            (None, "More", 1),
            (None, "Pattern", 1),
            (None, "Step", 2),
            (None, "Clear", 2),
            (Some(Sheet::More), "Save", 1),
            (Some(Sheet::More), "Close", 1),
            (Some(Sheet::More), "Speed +", 2),
            (Some(Sheet::Patterns), "gun", 1),
            (Some(Sheet::Keys), "Close", 1),
        ] {
            let mut app = app("");
            app.sheet = sheet;
            let mut window = Window::sized(app, width, height, 1.0);
            let position = window.button(label);
            let first = window.click(position);
            let second = window.click_after(0.3, position + vec2(3.0, 2.0));
            assert_eq!([first.clone(), second].concat(), vec![first[0].clone(); times], "{label}");
        }
    }
    for (seconds, label) in [(0.6, None), (0.1, Some("glider"))] {
        let mut window = window(1.0);
        let first = window.button("Pattern") + vec2(20.0, 0.0);
        window.click(first);
        let position = label.map_or(first, |label| window.button(label));
        assert_eq!(
            window.click_after(seconds, position).len(),
            1,
            "later, or elsewhere, it counts"
        );
    }
}

#[test]
fn a_tap_beside_a_sheet_only_closes_it() {
    let mut window = window(1.0);
    window.click(window.button("More"));
    window.events().touch_event(Started, 1, 500.0, 400.0);
    window.events().touch_event(Ended, 1, 500.0, 400.0);
    assert_eq!(window.frame(), [CloseSheet]);
}

#[test]
fn thousands_of_random_events_leave_the_app_sound() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut window = Window::new(app(""));
    let keys: Vec<char> = " nzy+-r[]cpbwgef<>h".chars().collect();
    for _ in 0..20_000 {
        let point = (vec2(random.random(), random.random()) * 1.4 - 0.2) * window.layout.window;
        match random.random_range(0..11) {
            0 | 1 => {
                window.events().char_event(keys[random.random_range(0..keys.len())], PLAIN, false)
            }
            2 => window.events().mouse_button_down_event(MouseButton::Left, point.x, point.y),
            3 => window.events().mouse_button_up_event(MouseButton::Left, point.x, point.y),
            4 => window.events().mouse_motion_event(point.x, point.y),
            5 => window.events().mouse_motion_event(point.x * 20.0, point.y * -20.0),
            6 => window.app.update(0.01),
            7 => window.events().mouse_wheel_event(0.0, random.random_range(-3.0..3.0)),
            8 | 9 => {
                let phase = [Started, Moved, Moved, Ended][random.random_range(0..4)];
                window.events().touch_event(phase, random.random_range(0..3), point.x, point.y);
            }
            _ => {
                let mut side = || [0.0, 1.0, 50.0, 390.0, 1080.0][random.random_range(0..5)];
                window.resize(side(), side());
            }
        }
        window.frame();
        let app = &window.app;
        let (view, size) = (app.view, app.board().size());
        assert!(SIZES.contains(&size) && (10.0..=size as f32).contains(&view.across));
        assert!(view.corner.min_element() >= 0.0);
        assert!(view.corner.max_element() + view.across <= size as f32 + 0.001);
        assert!((0.0..=100.0).contains(&app.density) && (1.0..=1000.0).contains(&app.clock.speed));
    }
}

#[test]
fn while_move_is_on_a_click_centres_its_cell_a_drag_pans_and_nothing_is_drawn() {
    let mut window = Window::new(from_query("pattern=pulsar&paused", 0));
    let before = snapshot(&window.app);
    window.app.apply(Move);
    // The view is 25 cells across from (38, 38), and a cell is 23.04 pixels.
    window.click(vec2(252.0 + 3.2 * 23.04, 72.0 + 20.9 * 23.04));
    assert!(window.app.view.middle().distance(vec2(41.5, 58.5)) < 0.001);

    window.events().touch_event(Started, 1, 400.0, 300.0);
    for x in [450.0, 500.0, 544.0] {
        window.events().touch_event(Moved, 1, x, 300.0);
    }
    window.events().touch_event(Ended, 1, 544.0, 300.0);
    window.frame();
    assert!(window.app.view.middle().distance(vec2(41.5 - 6.25, 58.5)) < 0.001);
    assert!(snapshot(&window.app) == before && !window.app.timeline.can_undo());

    window.app.apply(Move);
    window.click(vec2(400.0, 300.0));
    assert_eq!(window.app.board().population(), 49);
}

#[test]
fn moves_button_closes_its_sheet_so_the_first_click_on_the_board_pans() {
    let mut window = Window::new(from_query("pattern=pulsar&paused", 0));
    window.click(window.button("More"));
    window.click(window.button("Move"));
    assert!(window.app.move_is_on && window.app.sheet.is_none());
    window.click(vec2(252.0 + 3.2 * 23.04, 72.0 + 20.9 * 23.04));
    assert!(window.app.view.middle().distance(vec2(41.5, 58.5)) < 0.001);
}
