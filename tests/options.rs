//! The command line and the link say the same things.
mod common;
use common::*;
use macroquad::prelude::{Color, RED};

#[test]
fn the_defaults() {
    let app = app("");
    assert_eq!((app.state.board.size(), app.state.edges), (100, Edges::Dead));
    assert_eq!((app.density, app.state.color), (50.0, RED));
    assert!(app.running && app.state.gaps);
    assert_ne!(snapshot(&App::from_link("", 1)), snapshot(&App::from_link("", 2)));
}

#[test]
fn every_option_in_both_forms() {
    let command =
        app("--size=50 --wrap --density 10 --seed 4 --speed 2.5 --paused --no-grid --color 00FF80");
    let link =
        App::from_link("size=50&wrap&density=10&seed=4&speed=2.5&paused=1&no-grid&color=00ff80", 9);
    assert_eq!(snapshot(&command), snapshot(&link));
    for app in [command, link] {
        assert_eq!((app.state.board.size(), app.state.edges), (50, Edges::Wrap));
        assert_eq!((app.density, app.state.speed), (10.0, 2.5));
        assert_eq!(app.state.color, Color::from_rgba(0, 255, 128, 255));
        assert!(!app.running && !app.state.gaps);
    }
}

#[test]
fn a_link_carries_pattern_text_and_ignores_trackers() {
    let query = "utm_source=a%zz&steps=x&help&&pattern=%23C+100%+é%0Ax+%3D+3,y=3%0Abo%242bo$3o!";
    let app = App::from_link(query, 0);
    assert_eq!(app.message, "");
    assert_eq!(shape(&*app.state.board), picture(".O./..O/OOO"));
}

#[test]
fn a_bad_link_says_why_and_still_runs() {
    for (query, words) in [
        ("size=7", "size must be"),
        ("wrap=maybe", "'maybe'"),
        ("density=NaN", "from 0 to 100"),
        ("color=%2Babcde", "RRGGBB"),
        ("pattern=gun&size=25", "too large"),
        ("pattern=glider.rle", "not a pattern"),
    ] {
        let app = App::from_link(query, 0);
        assert!(app.message.contains(words), "{query}: {}", app.message);
        assert!(app.running && app.state.board.population() > 0);
    }
}
