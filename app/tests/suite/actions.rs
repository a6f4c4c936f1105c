//! What each action does to the app, and how undo takes it back.
use crate::common::{Action::*, *};

const BLINKER: &str = "OOO";

#[test]
fn step_pauses_and_moves_one_generation() {
    let mut app = app_with("", BLINKER);
    app.apply(Step);
    assert!(!app.running);
    assert_eq!(snapshot(&app), (100, vec![(50, 49), (50, 50), (50, 51)], Edges::Dead, 1));
}

#[test]
fn speed_runs_from_1_to_1000_by_way_of_the_default() {
    let mut app = app("--speed 7");
    app.apply(Faster);
    assert_eq!(app.clock.speed, 1.0 / 0.075);
    apply(&mut app, &vec![Faster; 20]);
    assert_eq!(app.clock.speed, 1000.0);
    apply(&mut app, &vec![Slower; 20]);
    assert_eq!(app.clock.speed, 1.0);
}

#[test]
fn density_moves_by_ten_points_and_refills() {
    let mut app = app("");
    let first = snapshot(&app);
    app.apply(Random);
    assert_ne!(snapshot(&app), first);
    app.apply(Sparser);
    assert!((3800..4200).contains(&app.board().population()));
    apply(&mut app, &vec![Denser; 9]);
    assert_eq!((app.density, app.board().population()), (100.0, 10_000));
    apply(&mut app, &vec![Sparser; 12]);
    assert_eq!((app.density, app.board().population()), (0.0, 0));
}

#[test]
fn a_new_size_keeps_the_cells_centred() {
    let mut app = app_with("", BLINKER);
    for (action, size) in
        [(Smaller, 50), (Smaller, 25), (Larger, 50), (Larger, 100), (Larger, 200), (Larger, 500)]
    {
        app.apply(action);
        let middle = size as i64 / 2;
        assert_eq!(app.board().size(), size);
        assert_eq!(live(app.board()), moved(&picture(BLINKER), middle - 1, middle));
        assert_eq!(app.notice(), "");
    }
}

#[test]
fn a_smaller_size_says_when_it_cuts_cells_off() {
    let mut app = app("--size 500 --density 100");
    apply(&mut app, &vec![Smaller; 4]);
    assert_eq!(app.board().population(), 625);
    assert!(app.notice().contains("cut off"));
}

#[test]
fn patterns_come_in_turn_on_a_board_with_room() {
    let mut app = app("--size 25");
    for name in ["gun", "glider", "pulsar", "lwss", "r-pentomino", "acorn"].into_iter().chain([
        "block",
        "blinker",
        "toad",
        "beacon",
        "diehard",
        "gun-eater",
        "gun",
    ]) {
        app.apply(NextPattern);
        assert_eq!(app.message.split(';').next().unwrap(), format!("pattern: {name}"));
    }
    assert_eq!((app.board().size(), app.board().population()), (100, 36));
}

#[test]
fn a_fast_stroke_has_no_holes_and_retracing_flips_nothing() {
    let mut app = blank("");
    apply(&mut app, &[at(0, 0), to(4, 4), to(0, 0), to(2, 0)]);
    assert_eq!(live(app.board()), picture("OOO/.O/..O/...O/....O"));
}

#[test]
fn a_stroke_that_starts_on_a_live_cell_erases() {
    let mut app = app_with("", "OO.OO");
    apply(&mut app, &[Fit, at(49, 50), to(51, 50)]);
    assert_eq!(live(app.board()), [(48, 50), (52, 50)]);
}

#[test]
fn a_stroke_stops_at_the_edge_and_holds_the_run() {
    let mut app = blank("--wrap");
    apply(&mut app, &[at(98, 3), to(150, 3), to(150, -20)]);
    assert_eq!(live(app.board()), [(98, 3), (99, 3)]);
    assert!(!app.is_moving());
    app.apply(EndStroke);
    assert!(app.is_moving());
}

#[test]
fn undo_takes_back_each_kind_of_change() {
    let stroke = vec![at(1, 1), to(9, 9), to(1, 9), EndStroke];
    let load = load("x = 1, y = 1, rule = B3/S23:T25,25\no!");
    let others = [Smaller, Clear, Random, Denser, Sparser, NextPattern, Larger, Wrap, load];
    for actions in others.map(|action| vec![action]).into_iter().chain([stroke]) {
        let mut app = app("");
        app.update(0.1);
        let before = snapshot(&app);
        apply(&mut app, &actions);
        assert_ne!(snapshot(&app), before, "{actions:?}");
        app.apply(Undo);
        assert_eq!(snapshot(&app), before, "{actions:?}");
        assert!(!app.running);
    }
}

#[test]
fn undo_returns_to_the_launch_and_no_further() {
    let mut app = app("--speed 100");
    let launch = snapshot(&app);
    app.update(0.1);
    apply(&mut app, &[RunOrPause, RunOrPause]);
    app.update(0.1);
    apply(&mut app, &[Faster, Gaps, Explain, Undo, Undo]);
    assert_eq!(snapshot(&app), launch);
    assert_eq!(app.message, "nothing to undo");
}

#[test]
fn undo_is_100_edits_deep() {
    let mut app = blank("");
    (0..130).for_each(|index| drop(apply(&mut app, &[at(index % 100, index / 100), EndStroke])));
    apply(&mut app, &vec![Undo; 130]);
    assert_eq!(app.board().population(), 30);
}

#[test]
fn a_load_names_the_pattern_or_else_its_file() {
    for (file, expected) in [
        ("#N Bob's  <b>line\x07\n3o!", "loaded Bob's  <b>line: 3 cells"),
        ("!Name: Line\nOOO", "loaded Line: 3 cells"),
        ("#Life 1.05\n#N\n***", "loaded a.rle: 3 cells"),
    ] {
        let mut app = app("");
        app.apply(Load { file: file.into(), name: Some("a.rle".into()) });
        assert_eq!(app.message, expected);
    }
}

#[test]
fn the_outside_world_is_reached_by_effects() {
    let mut app = app_with("", BLINKER);
    let text =
        "#C generation 0, population 3\nx = 100, y = 100, rule = B3/S23:P100,100\n50$49b3o!\n";
    let expected =
        [Effect::Save(text.into()), Effect::Copy(text.into()), Effect::Paste, Effect::Open];
    assert_eq!(apply(&mut app, &[Save, Copy, Paste, Open]), expected);
    assert_eq!(app.message, "");
}

#[test]
fn the_counts_that_explain_shows() {
    let counts = |edges| {
        let mut board = board_with::<4>(&picture("OOO"));
        board.edges = edges;
        board.neighbours().iter().map(u8::to_string).collect::<String>()
    };
    assert_eq!(counts(Edges::Dead), ["1211", "2321", "0000", "0000"].concat());
    assert_eq!(counts(Edges::Wrap), ["1212", "2322", "0000", "2322"].concat());
}

#[test]
fn a_stepper_is_dimmed_at_its_limit_and_then_leaves_a_drawing_alone() {
    use conway::ui::controls::Face;
    for (action, presses) in [
        (Slower, 3),
        (Faster, 6),
        (ZoomOut, 0),
        (ZoomIn, 6),
        (Smaller, 2),
        (Larger, 2),
        (Sparser, 5),
        (Denser, 5),
    ] {
        let mut app = app("");
        for _ in 0..presses {
            assert!(Face::of(&app, "", &action).is_of_use, "{action:?}");
            app.apply(action.clone());
        }
        assert!(!Face::of(&app, "", &action).is_of_use, "{action:?}");
        apply(&mut app, &[at(50, 50), EndStroke]);
        let before = (app.link_to_last_edit(), app.timeline.edit_number());
        app.apply(action.clone());
        assert_eq!((app.link_to_last_edit(), app.timeline.edit_number()), before, "{action:?}");
    }
}

#[test]
fn the_density_goes_back_and_forth_with_its_board() {
    let mut app = app("");
    for (action, density) in
        [(Denser, 60), (Denser, 70), (Wrap, 70), (Undo, 70), (Undo, 60), (Undo, 50), (Redo, 60)]
    {
        app.apply(action);
        assert_eq!(app.density, f64::from(density));
        assert!(app.board().population().abs_diff(100 * density as usize) < 200);
    }
}

#[test]
fn a_pattern_that_needs_a_larger_board_says_so() {
    for (action, message) in [
        (Pattern(1), "pattern: glider"),
        (Pattern(10), "pattern: diehard; the board is now 50 x 50"),
        (load("40o!"), "loaded a pattern: 40 cells; the board is now 100 x 100"),
    ] {
        let mut app = app("--size 25");
        app.apply(action);
        assert_eq!(app.message, message);
    }
}
