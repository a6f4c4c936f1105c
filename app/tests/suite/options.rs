//! The command line and the link say the same things.
use crate::common::*;
use macroquad::prelude::{Color, RED};

#[test]
fn the_defaults() {
    let app = app("");
    assert_eq!((app.board().size(), app.board().edges), (100, Edges::Dead));
    assert_eq!((app.density, app.color), (50.0, RED));
    assert!(app.running && app.gaps && !app.explain);
    assert_ne!(snapshot(&from_query("", 1)), snapshot(&from_query("", 2)));
}

#[test]
fn every_option_in_both_forms() {
    let command = app(
        "--size=50 --wrap --density 10 --seed 4 --speed 2.5 --paused --no-grid --color #00FF80 --explain",
    );
    let link = from_query(
        "size=50&wrap&density=10&seed=4&speed=2.5&paused=1&no-grid&explain&color=00ff80",
        9,
    );
    assert_eq!(snapshot(&command), snapshot(&link));
    for app in [command, link] {
        assert_eq!((app.board().size(), app.board().edges), (50, Edges::Wrap));
        assert_eq!((app.density, app.clock.speed), (10.0, 2.5));
        assert_eq!(app.color, Color::from_rgba(0, 255, 128, 255));
        assert!(!app.running && !app.gaps && app.explain);
    }
}

#[test]
fn a_link_carries_pattern_text_and_ignores_trackers() {
    let query = "utm_source=a%zz&steps=x&help&&pattern=%23C+100%+é%0Ax+%3D+3,y=3%0Abo%242bo$3o!";
    let app = from_query(query, 0);
    assert_eq!(app.message, "");
    assert_eq!(shape(app.board()), picture(".O./..O/OOO"));
}

#[test]
fn a_bad_link_says_why_over_an_empty_board() {
    for (query, words) in [
        ("size=7", "size must be"),
        ("wrap=maybe", "'maybe'"),
        ("density=NaN", "from 0 to 100"),
        ("color=%2Babcde", "RRGGBB"),
        ("pattern=gun&size=25", "too large"),
        ("pattern=glider.rle", "not a pattern"),
        ("pattern=glidder", "gun, glider, pulsar"),
    ] {
        let app = from_query(query, 0);
        assert!(app.message.contains(words), "{query}: {}", app.message);
        assert!(app.message.contains("link") && !app.message.contains("--"), "{}", app.message);
        assert!(!app.running && app.board().population() == 0);
    }
}

#[test]
fn colours_ignore_case_and_may_start_with_a_hash() {
    assert_eq!(app("--color GREEN").color, Color::from_rgba(0x90, 0xee, 0x90, 255));
    let escaped = from_query("color=%2300ff80&paused", 0);
    let bare = from_address("color=", "00ff80&paused", 0);
    for app in [escaped, bare] {
        assert_eq!((app.color, app.running), (Color::from_rgba(0, 255, 128, 255), false));
    }
}

#[test]
fn a_switch_takes_any_letter_case() {
    assert!(!from_query("paused=True", 0).running && from_query("paused=FALSE", 0).running);
    assert_eq!(app("--wrap=TRUE").board().edges, Edges::Wrap);
}
