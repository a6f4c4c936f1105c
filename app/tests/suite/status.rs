//! What the status says, in windows of each shape and to a screen reader.
use crate::common::{Action::*, *};
use conway::ui::wrapping::{Phrase, TextLine, Tone, flow, size};
use conway::ui::{fitting, status};
use macroquad::math::vec2;

/// The lines that have words, with `|` between them. Those over 16 pixels start with their height.
fn joined(lines: &[TextLine]) -> String {
    let line = |line: &TextLine| {
        let height =
            if line.scale > 1.0 { format!("{}:", line.size().y.round()) } else { "".into() };
        height + &line.phrases.iter().map(|it| it.text.clone()).collect::<Vec<_>>().join("  ")
    };
    lines.iter().filter(|it| !it.phrases.is_empty()).map(line).collect::<Vec<_>>().join("|")
}

fn shown(app: &App, width: f32, height: f32) -> String {
    joined(&fitting::status_lines(app, &Layout::new(vec2(width, height), 1.0)))
}

fn blinker_after_two_steps() -> App {
    let mut app = from_query("pattern=blinker", 0);
    apply(&mut app, &[Step, Step, Report("hello".into())]);
    app
}

#[test]
fn the_status_in_each_shape_of_window() {
    let app = blinker_after_two_steps();
    let column = "32:paused|32:generation 2|32:population 3|100 x 100, dead edges|speed 13/s|zoom 4x|32:period 2 since 0|32:hello";
    let counts = "32:paused  generation 2|32:population 3";
    let settings = "100 x 100, dead edges  speed 13/s  zoom 4x";
    for (width, height, expected) in [
        (1080.0, 720.0, column.into()),
        (1366.0, 650.0, column.into()),
        (1920.0, 890.0, column.into()),
        (844.0, 390.0, column.into()),
        (390.0, 844.0, format!("Conway's Game of Life|{counts}|{settings}|32:period 2 since 0|32:hello")),
        (390.0, 664.0, format!("Conway's Game of Life|{counts}|{settings}|32:period 2 since 0|32:hello")),
        (390.0, 630.0, format!("{counts}|{settings}|32:period 2 since 0|32:hello")),
        (390.0, 590.0, format!("{counts}|{settings}|32:period 2 since 0|hello")),
        (390.0, 560.0, format!("{counts}|32:period 2 since 0|hello")),
        (320.0, 448.0, "Conway's Game of Life|paused  generation 2  population 3|100 x 100, dead edges  speed 13/s  zoom 4x|period 2 since 0|hello".into()),
        (120.0, 120.0, String::new()),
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
    let phrases = ["one", "two", "three four"].map(|text| Phrase::new(text, Tone::Plain));
    for (columns, expected) in [
        (20, "one  two  three four"),
        (19, "one  two|three four"),
        (8, "one  two|three|four"),
        (7, "one|two|three|four"),
    ] {
        assert_eq!(joined(&flow(&phrases, columns as f32 * 7.0, 1.0)), expected);
    }
    assert_eq!(size(&flow(&phrases, 14.0 * 19.0, 2.0)), vec2(140.0, 64.0));
}

#[test]
fn on_a_projector_a_whole_lesson_is_large_and_clear_of_the_board() {
    let mut app = from_query("pattern=gun&explain", 0);
    apply(&mut app, &vec![Step; 300]);
    for (width, height) in [(1080.0, 720.0), (1366.0, 650.0), (1920.0, 890.0), (1024.0, 768.0)] {
        for ratio in [1.0, 2.0] {
            let layout = Layout::new(vec2(width, height), ratio);
            let lines = fitting::status_lines(&app, &layout);
            let text = joined(&lines);
            for words in [
                "32:generation",
                "32:population",
                "32:touched",
                "32:on this",
                "speed 13/s",
                "endless",
            ] {
                assert!(text.contains(words), "{words} at {width} x {height}: {text}");
            }
            let area = layout.words_area();
            assert!(area.x > layout.square.right() && size(&lines).cmple(area.size()).all());
        }
    }
}
