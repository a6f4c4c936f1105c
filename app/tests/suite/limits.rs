//! Each limit at its exact value, and one step past it.
use crate::common::{Action::*, *};
use conway::ui::fitting;
use macroquad::math::vec2;
use macroquad::miniquad::EventHandler;
use macroquad::miniquad::TouchPhase::{Moved, Started};

/// What the app says after loading a text.
fn said(text: &str) -> String {
    let mut app = blank("");
    app.apply(load(text));
    app.message
}

#[test]
fn the_limits_of_the_readers() {
    let spaced = |spaces| format!("O{0}.\n.{0}O", " ".repeat(spaces));
    for (within, past, words) in [
        ("500o!".into(), "501o!".into(), "too large"),
        ("o499$o!".into(), "o500$o!".into(), "too large"),
        ("4294967295bo!".into(), "4294967296bo!".into(), "count is too large"),
        ("2147483647 5".into(), "2147483648 5".into(), "too large for coordinates"),
        ("5 -2147483648".into(), "5 -2147483649".into(), "too large for coordinates"),
        ("2 3 4 5\n.O.".into(), "2 3 4 5 6\n.O.".into(), "line 1"),
        ("2\n3\n4\n5\n.O.".into(), "2\n3\n4\n5\n6\n.O.".into(), "line"),
        ("01000001".into(), "010000010".into(), "line breaks"),
        ("O".repeat(63), "O".repeat(64), "line breaks"),
        ("bo".repeat(10) + "\n$o!", "bo".repeat(9) + "o\n$o!", "may start with a label"),
        (spaced(8), spaced(9), "line 1"),
    ] {
        let (within, past): (String, String) = (said(&within), said(&past));
        assert!(within.starts_with("loaded a pattern: "), "{words}: {within}");
        assert!(past.contains(words), "{words}: {past}");
    }
}

#[test]
fn a_name_keeps_60_characters_and_a_quotation_32() {
    let named = |length| said(&format!("#N {}\n3o!", "n".repeat(length)));
    let sixty = format!("loaded {}: 3 cells", "n".repeat(60));
    assert_eq!([named(60), named(61)], [sixty.clone(), sixty]);
    let quoted = |length| said(&format!("x,y\n{}", "9".repeat(length)));
    assert!(quoted(32).contains(&format!("'{}'", "9".repeat(32))));
    assert!(quoted(33).contains(&format!("'{}...'", "9".repeat(29))));
}

#[test]
fn the_limits_of_the_options() {
    for (within, past) in [
        ("--speed 1", "--speed 0.999"),
        ("--speed 1000", "--speed 1000.001"),
        ("--density 0", "--density -0.001"),
        ("--density 100", "--density 100.001"),
        ("--seed 18446744073709551615", "--seed 18446744073709551616"),
        ("--color 123456", "--color 1234567"),
        ("--color 123456", "--color 12345"),
    ] {
        assert!(try_app(within, None).is_ok() && try_app(past, None).is_err(), "{past}");
    }
}

#[test]
fn a_saved_line_is_filled_to_70_characters() {
    let text = saved(&app_with("--size 100", &format!("!Name: Dots\n{}", "O.".repeat(40))));
    assert_eq!(text.lines().nth(2).unwrap().len(), 70);
}

#[test]
fn back_replays_20000_steps_and_no_more() {
    for (time, goes_back) in [(6250 + 20_001, true), (6250 + 20_002, false)] {
        // A second run from the start replaces every kept board. The last is that of step 6,250.
        let mut timeline = from_query("pattern=blinker&size=25", 0).timeline;
        (0..time).for_each(|_| timeline.step());
        timeline.undo().unwrap();
        (0..6250).for_each(|_| timeline.step());
        timeline.redo().unwrap();
        assert_eq!((timeline.time(), timeline.back().is_ok()), (time, goes_back));
    }
}

#[test]
fn words_need_a_square_of_100_pixels_and_counts_a_cell_of_12() {
    let words = |app: &App, side: f32| {
        let layout = Layout::new(vec2(1200.0, side / 0.8), 1.0);
        assert_eq!(layout.square.w, side);
        texts(&fitting::status_lines(app, &layout)).join(" ")
    };
    let app = app("--size 25 --explain");
    assert!(!words(&app, 100.0).is_empty() && words(&app, 99.0).is_empty());
    assert!(!words(&app, 300.0).contains("zoom in") && words(&app, 299.0).contains("zoom in"));
}

#[test]
fn a_tap_may_slip_4_pixels_and_a_pinch_may_begin_with_47() {
    let drawn_after = |distance: f32, second_finger: bool| {
        let mut window = Window::new(blank(""));
        window.events().touch_event(Started, 1, 256.0, 300.0);
        window.events().touch_event(Moved, 1, 256.0 + distance, 300.0);
        if second_finger {
            window.now += 1.0;
            window.events().touch_event(Started, 2, 600.0, 600.0);
        }
        window.frame();
        window.app.board().population()
    };
    assert_eq!([drawn_after(4.0, false), drawn_after(5.0, false)], [1, 2]);
    assert_eq!([drawn_after(47.0, true), drawn_after(48.0, true)], [0, 10]);
}

#[test]
fn fingers_land_together_within_a_fifth_of_a_second() {
    for (seconds, pressed) in [(0.199, vec![]), (0.2, vec![Step])] {
        let mut window = Window::new(blank(""));
        let button = window.button("Step");
        window.events().touch_event(Started, 1, button.x, button.y);
        window.now = seconds;
        window.events().touch_event(Started, 2, 600.0, 600.0);
        assert_eq!(window.input.pointers().pressed(), pressed);
    }
}

#[test]
fn a_double_click_is_within_half_a_second_and_24_pixels() {
    for (seconds, pixels, counts) in [(0.499, 23.0, false), (0.5, 0.0, true), (0.1, 24.0, true)] {
        let mut window = Window::new(app("--paused"));
        window.app.sheet = Some(Sheet::More);
        window.frame();
        window.now = 0.0;
        let on_board = vec2(500.0, 300.0);
        assert_eq!(window.click_after(0.0, on_board), [CloseSheet]);
        window.now = 0.0;
        let second = window.click_after(seconds, on_board + vec2(pixels, 0.0));
        assert_eq!(!second.is_empty(), counts, "{seconds} s, {pixels} pixels");
    }
}
