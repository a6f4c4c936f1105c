//! The view follows the cells until the user zooms or pans.
use crate::common::{Action::*, *};
use macroquad::prelude::{Vec2, vec2};

enum Expect {
    /// The view is as it was before the last actions.
    Stays,
    /// The view is as it was after the first actions.
    Returns,
    /// It has all the live cells, with this many cells across.
    HasAll(f32),
}
use Expect::*;

const OUT_OF_VIEW: &str = "live cells are out of view: Fit, under More, shows them";

fn tap(x: f32, y: f32) -> Vec<Action> {
    vec![BeginStroke(vec2(x, y)), EndStroke]
}

/// A glider, drawn off the middle of a cleared board, which is 25 cells across.
fn draw_glider() -> Vec<Action> {
    let mut actions = vec![Clear];
    for (x, y) in picture(".O./..O/OOO") {
        actions.extend(tap((x as f32 + 4.5) / 25.0, (y as f32 + 6.5) / 25.0));
    }
    actions
}

fn steps(count: usize) -> Vec<Action> {
    vec![Step; count]
}

fn look_away() -> Vec<Action> {
    vec![Drag { from: Vec2::ZERO, to: Vec2::ONE, zoom: 1.0 }; 2]
}

/// Where a view is, from the middle of the board.
fn place(app: &App) -> (Vec2, f32) {
    (app.view.corner - (app.board().size() / 2) as f32, app.view.across)
}

fn has_all(app: &App) -> bool {
    live(app.board()).into_iter().all(|cell| app.view.shows(cell.into()))
}

#[test]
fn the_rule() {
    let zoom = || vec![ZoomIn; 3];
    let none = Vec::new;
    let and = |first: Vec<Action>, second: Vec<Action>| [first, second].concat();
    #[rustfmt::skip]
    let table = [
        // The address, the first actions, the next, the last, and what becomes of the view.
        ("", zoom(), tap(0.5, 0.5), vec![Undo], Stays),
        ("", zoom(), tap(0.5, 0.5), vec![Undo, Redo], Stays),
        ("", and(steps(9), zoom()), tap(0.5, 0.5), vec![Undo, Undo, Redo], Stays),
        ("", and(steps(9), tap(0.5, 0.5)), zoom(), vec![Undo, Undo], Stays),
        ("", and(steps(9), zoom()), none(), vec![Clear, Undo], Returns),
        ("", zoom(), none(), vec![Wrap, Undo, Redo, Larger, Undo], Stays),
        ("", zoom(), none(), vec![Random], HasAll(100.0)),
        ("", none(), vec![Smaller, Smaller], vec![Larger, Larger], HasAll(100.0)),
        ("", draw_glider(), steps(150), vec![Undo], Returns),
        ("", draw_glider(), steps(150), vec![Undo, Redo], Stays),
        ("", draw_glider(), steps(150), vec![Random, Undo], Stays),
        ("", draw_glider(), and(steps(150), tap(0.1, 0.1)), vec![Undo, Undo], Returns),
        ("", draw_glider(), vec![Random], vec![Undo], Returns),
        ("", draw_glider(), vec![Pattern(0), Undo, Redo], vec![Undo], Returns),
        ("", draw_glider(), look_away(), vec![Undo], HasAll(25.0)),
        ("", draw_glider(), look_away(), vec![Clear, Undo], Stays),
        ("", zoom(), and(tap(0.5, 0.5), and(look_away(), vec![Undo])), vec![Random, Undo], Stays),
        ("pattern=glider", vec![ZoomOut], none(), and(steps(150), vec![Explain, Back, Undo, Redo]), Stays),
        ("pattern=glider", look_away(), steps(9), vec![Fit], HasAll(25.0)),
        ("pattern=glider", zoom(), vec![Fit], steps(70), HasAll(43.0)),
        ("pattern=glider", zoom(), vec![Pattern(1)], steps(70), HasAll(43.0)),
        ("", and(draw_glider(), vec![ZoomOut, Undo]), steps(3), vec![Undo], Returns),
        ("", vec![Clear], none(), vec![Smaller, Larger], Stays),
        ("", vec![Clear], vec![Smaller, Smaller], vec![Larger, Larger], HasAll(25.0)),
        ("pattern=blinker", none(), none(), vec![Larger, Larger], Stays),
        ("pattern=blinker", none(), none(), vec![Explain, Step, Back, Gaps, Faster], Stays),
        ("pattern=blinker", none(), look_away(), vec![Step, Back, Larger, Explain], Stays),
        ("pattern=glider", steps(1), vec![ZoomIn], vec![Undo], Stays),
        ("pattern=glider", steps(1), look_away(), vec![Undo], Stays),
        ("pattern=glider", steps(48), vec![Fit, Fit], vec![Undo], HasAll(25.0)),
        ("pattern=glider", steps(110), none(), zoom(), HasAll(22.0)),
        ("pattern=glider", steps(110), none(), vec![ZoomIn; 9], HasAll(10.0)),
    ];
    for (row, (query, first, next, last, expected)) in table.into_iter().enumerate() {
        let mut app = from_query(query, 0);
        apply(&mut app, &first);
        let after_first = place(&app);
        apply(&mut app, &next);
        let before_last = place(&app);
        apply(&mut app, &last);
        match expected {
            Stays => assert_eq!(place(&app), before_last, "row {row}"),
            Returns => assert_eq!(place(&app), after_first, "row {row}"),
            HasAll(across) => {
                assert_eq!((has_all(&app), app.view.across), (true, across), "row {row}")
            }
        }
    }
}

#[test]
fn a_window_that_changes_fits_only_a_board_that_is_as_new() {
    for (actions, is_refitted) in [
        (vec![], true),
        (vec![Clear], true),
        (draw_glider(), false),
        ([draw_glider(), vec![Wrap]].concat(), false),
        (vec![Clear, BeginStroke(vec2(0.1, 0.1))], false),
        (steps(20), false),
        (vec![ZoomIn], false),
    ] {
        let mut window = Window::new(from_query("pattern=glider", 0));
        apply(&mut window.app, &actions);
        let before = place(&window.app);
        window.resize(390.0, 664.0);
        assert_eq!(place(&window.app) != before, is_refitted, "{actions:?}");
    }
}

#[test]
fn with_explain_every_birth_and_death_is_in_sight() {
    for explain_from in [0, 40] {
        let mut app = from_query("pattern=glider", 0);
        apply(&mut app, &steps(explain_from));
        app.apply(Explain);
        for _ in 0..150 {
            let mut next = app.board().clone();
            next.step();
            assert!(
                has_all(&app) && live(&next).into_iter().all(|cell| app.view.shows(cell.into()))
            );
            app.apply(Step);
        }
    }
}

#[test]
fn zoom_goes_to_the_cells_until_the_user_has_moved_the_view_and_then_keeps_the_middle() {
    let mut drawn = blank("");
    apply(&mut drawn, &[at(60, 40), EndStroke]);
    apply(&mut drawn, &vec![ZoomIn; 9]);
    assert!(drawn.view.across == 10.0 && drawn.view.shows((60, 40).into()));
    let mut soup = app("--seed 1");
    soup.apply(ZoomIn);
    assert_eq!((soup.view.corner, soup.view.across), (Vec2::splat(17.0), 67.0));

    let mut pulsar = from_query("pattern=pulsar", 0);
    pulsar.apply(Drag { from: vec2(0.27, 0.3), to: vec2(0.5, 0.5), zoom: 1.0 });
    let middle = pulsar.view.middle();
    for zoom in [ZoomIn, ZoomIn, ZoomIn, ZoomOut, ZoomOut] {
        pulsar.apply(zoom);
        assert!(pulsar.view.middle().distance(middle) < 0.001);
    }
}

#[test]
fn a_cut_is_said_before_the_view_is_and_undo_of_a_size_gives_the_view_back() {
    let mut app = blank("");
    apply(&mut app, &[at(5, 5), EndStroke, at(70, 70), EndStroke]);
    app.apply(Drag { from: vec2(0.05, 0.05), to: vec2(0.5, 0.5), zoom: 8.0 });
    let before = app.view;
    app.apply(Smaller);
    let cut = "live cells were cut off: a larger size brings them back";
    assert_eq!(app.notice(), format!("{cut}; {OUT_OF_VIEW}"));
    let smaller = app.view;
    app.apply(Undo);
    assert_eq!(app.view, before);
    app.apply(Redo);
    assert_eq!(app.view, smaller);
}

#[test]
fn the_words_for_lost_cells_stay_while_a_pulsars_tip_comes_and_goes() {
    let mut app = from_query("pattern=pulsar", 0);
    // Its rows are 44 to 56, and in one generation of three also 43 and 57.
    app.view = app.view.showing(vec2(45.0, 34.0), 10.0);
    app.follows = false;
    let mut times_in_view = 0;
    for _ in 0..30 {
        assert_eq!(app.notice(), OUT_OF_VIEW);
        app.apply(Step);
        times_in_view += usize::from(!app.view.has_lost(app.board()));
    }
    assert_eq!(times_in_view, 10);
    app.apply(Drag { from: vec2(0.5, 0.9), to: vec2(0.5, 0.1), zoom: 1.0 });
    assert_eq!(app.notice(), "");
}

#[test]
fn a_run_never_undoes_a_zoom_in_progress() {
    let pointer = vec2(0.27, 0.27);
    for pattern in ["pulsar", "pulsar&explain", "glider&explain", "gun-eater&explain"] {
        let mut app = from_query(&format!("pattern={pattern}&speed=10"), 0);
        let under_pointer = |app: &App| app.view.corner + pointer * app.view.across;
        let start = under_pointer(&app);
        for turn in 0..100 {
            let before = app.view.across;
            app.apply(Drag { from: pointer, to: pointer, zoom: 1.02 });
            app.update(0.1);
            assert!(app.view.across < before || before == 10.0, "{pattern}, turn {turn}");
            assert!(under_pointer(&app).distance(start) < 0.01, "{pattern}, turn {turn}");
        }
        assert_eq!((app.view.across, app.board().generation), (10.0, 100));
    }
}

#[test]
fn when_every_live_cell_has_left_the_users_view_the_status_names_fit() {
    let mut app = from_query("pattern=glider", 0);
    app.apply(ZoomIn);
    let mut is_lost = false;
    for _ in 0..60 {
        app.apply(Step);
        is_lost |= !live(app.board()).into_iter().any(|cell| app.view.shows(cell.into()));
        assert_eq!(app.notice(), if is_lost { OUT_OF_VIEW } else { "" });
    }
    assert!(!app.notice().is_empty());
    app.apply(Fit);
    assert!(has_all(&app) && app.view.across == 25.0 && app.notice().is_empty());
    let mut empty = blank("");
    empty.apply(ZoomIn);
    assert_eq!(empty.notice(), "");
}

#[test]
fn a_links_view_follows_if_it_has_all_the_live_cells() {
    for (actions, follows) in [(vec![ZoomIn], true), (look_away(), false)] {
        let mut sender = from_query("pattern=glider", 0);
        apply(&mut sender, &actions);
        let mut app = from_address("", &sender.link_to_last_edit(), 0);
        apply(&mut app, &steps(100));
        assert_eq!((has_all(&app), place(&app) != place(&sender)), (follows, follows));
    }
}
