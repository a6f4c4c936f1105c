//! What the status says, in windows of each shape and to a screen reader.
mod common;
use common::{Action::*, *};
use conway::ui::status;
use conway::ui::wrapping::{Tone, flow, length, stack};
use macroquad::math::{uvec2, vec2};

/// The lines, with `|` between them.
fn joined(lines: &[Vec<(String, Tone)>]) -> String {
    let line = |line: &Vec<(String, Tone)>| {
        line.iter().map(|it| it.0.clone()).collect::<Vec<_>>().join("  ")
    };
    lines.iter().map(line).collect::<Vec<_>>().join("|")
}

fn shown(app: &App, width: f32, height: f32) -> String {
    joined(&status::status(app, &Layout::new(vec2(width, height), 1.0)))
}

fn blinker_after_two_steps() -> App {
    let mut app = from_query("pattern=blinker", 0);
    apply(&mut app, &[Step, Step, Report("hello".into())]);
    app
}

#[test]
fn the_status_in_each_shape_of_window() {
    let app = blinker_after_two_steps();
    for (width, height, expected) in [
        (
            1080.0,
            720.0,
            "paused|generation 2|population 3||100 x 100, dead edges|speed 13/s|zoom 4x||period 2 since 0||hello|",
        ),
        (844.0, 390.0, "paused|generation 2|population 3||period 2 since 0||hello|"),
        (
            390.0,
            844.0,
            "Conway's Game of Life|paused  generation 2  population 3|100 x 100, dead edges  speed 13/s  zoom 4x|period 2 since 0|hello",
        ),
        (
            390.0,
            560.0,
            "paused  generation 2  population 3|100 x 100, dead edges  speed 13/s  zoom 4x|period 2 since 0|hello",
        ),
        (600.0, 600.0, "paused  generation 2  population 3|period 2 since 0|hello"),
        (120.0, 120.0, ""),
    ] {
        assert_eq!(shown(&app, width, height), expected, "{width} x {height}");
    }
}

#[test]
fn a_screen_reader_gets_the_counts_only_while_they_stand_still() {
    let mut app = blinker_after_two_steps();
    let rest = "period 2 since 0, 100 x 100, dead edges, speed 13/s, zoom 4x";
    assert_eq!(status::spoken_status(&app), format!("paused, generation 2, population 3, {rest}"));
    app.apply(RunOrPause);
    assert_eq!(status::spoken_status(&app), format!("running, {rest}"));
}

#[test]
fn only_a_board_that_was_made_empty_invites_drawing() {
    for (actions, invites, died_out) in [
        (vec![], false, false),
        (vec![Step], false, true),
        (vec![Clear, Step], true, false),
        (vec![Clear, at(50, 50)], false, false),
    ] {
        let mut app = app_with("", "OO");
        apply(&mut app, &actions);
        assert_eq!(status::invites_drawing(&app), invites, "{actions:?}");
        assert_eq!(status::spoken_status(&app).contains("died out"), died_out, "{actions:?}");
    }
}

#[test]
fn phrases_share_a_line_only_if_they_fit_it() {
    let phrases = ["one", "two", "three four"].map(|text| (text.to_owned(), Tone::Plain));
    for (columns, expected) in [
        (20, "one  two  three four"),
        (19, "one  two|three four"),
        (8, "one  two|three|four"),
        (7, "one|two|three|four"),
    ] {
        assert_eq!(joined(&flow(&phrases, columns)), expected);
    }
    assert_eq!(length(&phrases), 20);
}

#[test]
fn a_short_column_gives_up_its_blank_lines_and_then_all_but_the_message() {
    let paragraphs = [("one", Tone::Plain), ("two", Tone::Message), ("three", Tone::Plain)];
    for (rows, expected) in
        [(6, "one||two||three|"), (5, "one|two|three"), (2, "one|two"), (1, "two"), (0, "")]
    {
        let paragraphs = paragraphs.map(|(text, tone)| vec![(text.to_owned(), tone)]);
        assert_eq!(joined(&stack(paragraphs.into(), uvec2(9, rows))), expected);
    }
}
