//! Where things are in the window.
mod common;
use common::*;
use macroquad::prelude::{Rect, vec2};

#[test]
fn the_board_is_a_centred_square_of_80_percent() {
    let board = |width, height| Layout::new(vec2(width, height), 1.0).board;
    assert_eq!(board(1080.0, 720.0), Rect::new(252.0, 72.0, 576.0, 576.0));
    assert_eq!(board(390.0, 844.0), Rect::new(39.0, 266.0, 312.0, 312.0));
    assert_eq!(board(20.0, 10.0), Rect::new(6.0, 1.0, 8.0, 8.0));
}

#[test]
fn cells_tile_the_board_in_whole_physical_pixels() {
    for scale in [1.0, 1.25, 1.5, 2.0, 2.625, 3.0] {
        let layout = Layout::new(vec2(1081.0, 723.0), scale);
        let mut edge = layout.board.x;
        for x in 0..100 {
            let cell = layout.cells(100, x, 0, 1);
            assert!((cell.x - edge).abs() < 0.01, "cell {x} at scale {scale}");
            assert!((cell.x * scale - (cell.x * scale).round()).abs() < 0.01);
            edge = cell.right();
        }
        assert!((edge - layout.board.right()).abs() < 0.01);
    }
}

#[test]
fn in_a_tiny_window_the_gaps_go_and_the_cells_stay() {
    let state = State::default();
    assert_eq!(Layout::new(vec2(1080.0, 720.0), 1.0).gap(&state), 1.0);
    assert_eq!(Layout::new(vec2(200.0, 200.0), 2.0).gap(&state), 0.5);
    for side in [200.0, 50.0, 1.0, 0.0] {
        let layout = Layout::new(vec2(side, side), 1.0);
        assert_eq!(layout.gap(&state), 0.0);
        assert!((0..100).all(|i| layout.cells(100, i, i, 1).size().min_element() >= 1.0));
    }
}

#[test]
fn buttons_suit_a_finger_and_cover_nothing() {
    for (width, height) in
        [(1080, 720), (1920, 1080), (800, 600), (390, 844), (844, 390), (390, 664)]
    {
        let layout = Layout::new(vec2(width as f32, height as f32), 1.0);
        for index in 0..BUTTONS {
            let (button, place) = (layout.button(index), format!("{index} in {width} x {height}"));
            assert!(button.w >= 80.0 && button.h >= 44.0, "{place}: {button:?}");
            assert!(button.x >= 0.0 && button.right() <= layout.window.x, "{place}");
            assert!(button.y >= 0.0 && button.bottom() <= layout.window.y, "{place}");
            assert!(!button.overlaps(&layout.board), "{place}");
            assert!((0..index).all(|other| !button.overlaps(&layout.button(other))), "{place}");
            assert_eq!(layout.button_at(button.center()), Some(index));
        }
    }
}

#[test]
fn a_long_message_breaks_at_a_space() {
    assert_eq!(two_lines("nothing to undo", 15), ["nothing to undo", ""]);
    assert_eq!(two_lines("nothing to undo", 14), ["nothing to", "undo"]);
    assert_eq!(two_lines("nothing to undo", 0), ["nothing to undo", ""]);
}
