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
fn zoom_keeps_the_middle_if_that_has_cells_and_otherwise_takes_the_nearest() {
    for (cells, kept) in
        [(vec![(2, 2), (52, 52), (97, 97)], (52, 52)), (vec![(2, 2), (90, 90)], (90, 90))]
    {
        let mut app = blank("");
        for &(x, y) in &cells {
            apply(&mut app, &[at(x, y), EndStroke]);
        }
        apply(&mut app, &vec![ZoomIn; 9]);
        assert!(app.view.across == 10.0 && app.view.shows(kept.into()), "{cells:?}");
    }
    let mut soup = app("--seed 1");
    soup.apply(ZoomIn);
    assert_eq!((soup.view.corner, soup.view.across), (Vec2::splat(17.0), 67.0));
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
    for _ in 0..60 {
        app.apply(Step);
        let is_lost = !live(app.board()).into_iter().any(|cell| app.view.shows(cell.into()));
        assert_eq!(
            app.notice(),
            if is_lost { "no live cell is in view: Fit shows them" } else { "" }
        );
    }
    assert!(!app.notice().is_empty());
    app.apply(Fit);
    assert!(has_all(&app) && app.view.across == 25.0 && app.notice().is_empty());
    apply(&mut app, &[Clear, ZoomIn]);
    assert_eq!(app.notice(), "");
}

#[test]
fn a_links_view_follows_if_it_has_all_the_live_cells() {
    for (actions, follows) in [(vec![ZoomIn], true), (look_away(), false)] {
        let mut sender = from_query("pattern=glider", 0);
        apply(&mut sender, &actions);
        let mut app = conway::state::startup::from_address("", &sender.link_to_last_edit(), 0);
        apply(&mut app, &steps(100));
        assert_eq!((has_all(&app), place(&app) != place(&sender)), (follows, follows));
    }
}
