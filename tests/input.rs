//! From keys, clicks and touches to actions.
mod common;
use common::{Action::*, *};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use macroquad::prelude::vec2;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
const CTRL: KeyMods = KeyMods { ctrl: true, ..PLAIN };

fn input(dpi_scale: f32) -> Input {
    let mut input = Input::default();
    input.layout = Layout::new(vec2(1080.0, 720.0), dpi_scale);
    input
}

fn typed(text: &str, modifiers: KeyMods) -> Vec<Action> {
    let mut input = input(1.0);
    for character in text.chars() {
        input.char_event(character, modifiers, false);
        input.key_up_event(KeyCode::Unknown, modifiers);
    }
    input.take_actions()
}

#[test]
fn characters() {
    let letters = [Step, Undo, Random, Clear, NextPattern, NextSize, Wrap, Gaps, Explain, Save];
    assert_eq!(typed("nzrcpbwges", PLAIN), letters);
    assert_eq!(typed("NZRCPBWGES", PLAIN), letters);
    assert_eq!(typed(" +=-[]", PLAIN), [RunOrPause, Faster, Faster, Slower, Sparser, Denser]);
    assert_eq!(typed("q\r\té", PLAIN), []);
}

#[test]
fn shortcuts() {
    assert_eq!(typed("zcvr", CTRL), [Undo, Copy, Paste]);
    assert_eq!(typed("zcvr", KeyMods { logo: true, ..PLAIN }), [Undo, Copy, Paste]);
    assert_eq!(typed("\x1a\x03\x16", PLAIN), [Undo, Copy, Paste]);
    assert_eq!(typed("[", KeyMods { alt: true, ..CTRL }), [Sparser]);
}

#[test]
fn named_keys_and_other_alphabets() {
    let mut input = input(1.0);
    for key in [KeyCode::Enter, KeyCode::Right, KeyCode::Left] {
        input.key_down_event(key, PLAIN, false);
    }
    input.char_event('к', PLAIN, false);
    input.key_down_event(KeyCode::R, PLAIN, false);
    assert_eq!(input.take_actions(), [RunOrPause, Step, Undo, Random]);
}

#[test]
fn a_held_key_repeats_steps_but_not_saves() {
    let mut input = input(1.0);
    "sssnnn".chars().for_each(|character| input.char_event(character, PLAIN, false));
    assert_eq!(input.take_actions(), [Save, Step, Step, Step]);
}

#[test]
fn a_button_acts_when_released_where_it_was_pressed() {
    let mut input = input(2.0);
    for (index, (action, ..)) in CONTROLS.into_iter().take(BUTTONS).enumerate() {
        let (x, y) = (input.layout.button(index).center() * 2.0).into();
        input.mouse_button_down_event(MouseButton::Left, x, y);
        input.mouse_button_up_event(MouseButton::Left, 0.0, 0.0);
        input.mouse_button_down_event(MouseButton::Right, x, y);
        input.mouse_button_up_event(MouseButton::Right, x, y);
        assert_eq!(input.take_actions(), []);
        input.touch_event(TouchPhase::Started, 7, x, y);
        input.touch_event(TouchPhase::Ended, 7, x, y);
        assert_eq!(input.take_actions(), [action]);
    }
}

#[test]
fn a_click_within_one_frame_hits_the_cell_drawn_there() {
    for scale in [1.0, 1.5, 2.0] {
        for index in 0..100 {
            let (mut input, mut app) = (input(scale), app("--density 0"));
            let cell = input.layout.cells(100, index, index, 1);
            let corner = (cell.point() * scale).round();
            input.mouse_button_down_event(MouseButton::Left, corner.x, corner.y);
            input.mouse_button_up_event(MouseButton::Left, corner.x, corner.y);
            input.mouse_motion_event(500.0, 500.0);
            input.take_actions().into_iter().for_each(|action| app.apply(action));
            assert_eq!(live(&*app.state.board), [(index as i64, index as i64)]);
        }
    }
}

#[test]
fn a_second_finger_is_ignored_and_a_cancelled_touch_ends() {
    let mut input = input(1.0);
    input.touch_event(TouchPhase::Started, 1, 400.0, 400.0);
    for phase in [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended] {
        input.touch_event(phase, 2, 600.0, 600.0);
    }
    assert!(matches!(input.take_actions()[..], [Draw(_)]));
    input.touch_event(TouchPhase::Cancelled, 1, 400.0, 400.0);
    assert_eq!(input.take_actions(), [EndStroke]);
}

#[test]
fn thousands_of_random_events_leave_the_app_sound() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut input, mut app) = (input(1.0), app(""));
    let keys: Vec<char> = " nz+-r[]cpbwge".chars().collect();
    for _ in 0..20_000 {
        let point = (vec2(random.random(), random.random()) * 1.4 - 0.2) * input.layout.window;
        match random.random_range(0..8) {
            0 | 1 => input.char_event(keys[random.random_range(0..keys.len())], PLAIN, false),
            2 => input.mouse_button_down_event(MouseButton::Left, point.x, point.y),
            3 => input.mouse_button_up_event(MouseButton::Left, point.x, point.y),
            4 => input.mouse_motion_event(point.x, point.y),
            5 => input.mouse_motion_event(point.x * 20.0, point.y * -20.0),
            6 => app.state.update(0.01),
            _ => {
                let mut side = || [0.0, 1.0, 50.0, 390.0, 1080.0][random.random_range(0..5)];
                input.layout = Layout::new(vec2(side(), side()), 1.0);
            }
        }
        // Saving and pasting reach outside the program.
        let actions = input.take_actions().into_iter().filter(|a| !matches!(a, Save | Paste));
        actions.for_each(|action| app.apply(action));
        assert!(SIZES.contains(&app.state.board.size()) && app.history.len() <= 100);
        assert!((0.0..=100.0).contains(&app.density) && (1.0..=1000.0).contains(&app.state.speed));
    }
}
