//! Ways in which a pupil could lose a drawing, and does not.
use crate::common::{Action::*, *};

#[test]
fn clicks_on_a_cleared_board_stay() {
    assert_eq!(snapshot(&drawn()), glider());
}

#[test]
fn a_saved_board_opens_paused_and_undo_returns_to_it() {
    let mut app = app("");
    app.apply(load(saved(&drawn())));
    app.update(0.1);
    assert_eq!(snapshot(&app), glider());
    apply(&mut app, &[Step, Undo]);
    assert_eq!(snapshot(&app), glider());
}

#[test]
fn undo_after_a_run_gives_the_pattern_at_its_start() {
    let mut app = app("");
    app.apply(NextPattern);
    let gun = snapshot(&app);
    (0..9).for_each(|_| app.update(0.1));
    assert_ne!(snapshot(&app), gun);
    apply(&mut app, &[RunOrPause, Undo]);
    assert_eq!((snapshot(&app), app.board().population()), (gun, 36));
}

#[test]
fn holding_back_stops_at_the_drawing() {
    let mut app = drawn();
    apply(&mut app, &[vec![Step; 3], vec![Back; 30]].concat());
    assert_eq!(snapshot(&app), glider());
}

#[test]
fn steps_use_up_no_undo_and_redo_returns() {
    let mut app = drawn();
    apply(&mut app, &vec![Step; 120]);
    let last = snapshot(&app);
    app.apply(Undo);
    assert_eq!(snapshot(&app), glider());
    apply(&mut app, &[vec![Undo; 200], vec![Redo; 200]].concat());
    assert_eq!(snapshot(&app), last);
}

#[test]
fn only_an_edit_discards_what_redo_would_bring_back() {
    for (actions, generation) in [(vec![Step, Back], 9), (vec![Step], 9), (vec![Wrap], 0)] {
        let mut app = drawn();
        apply(&mut app, &[vec![Step; 9], vec![Undo], actions, vec![Redo]].concat());
        assert_eq!(app.board().generation, generation);
    }
}

#[test]
fn a_clear_that_clears_nothing_is_no_edit() {
    let mut app = drawn();
    apply(&mut app, &[Clear, Clear, Undo]);
    assert_eq!(snapshot(&app), glider());

    for steps in [0, 3] {
        apply(&mut app, &[vec![Undo; 5], vec![Step; steps], vec![RunOrPause, Clear]].concat());
        assert_eq!((app.running, app.board().generation), (false, 0));
        apply(&mut app, &vec![Redo; 5]);
        assert_eq!(snapshot(&app), glider());
    }
}

#[test]
fn clear_on_an_empty_board_still_resets_the_generation_and_drops_cut_cells() {
    for actions in [vec![at(1, 1), Step, Step], vec![Step, Step, Wrap]] {
        let mut app = blank("");
        apply(&mut app, &[actions, vec![Clear]].concat());
        assert_eq!(app.board().generation, 0);
        app.apply(Undo);
        assert_eq!(app.board().generation, 2);
    }

    let mut app = blank("");
    apply(&mut app, &[at(1, 1), EndStroke, Smaller, Clear, Larger]);
    assert_eq!(app.board().population(), 0);
    apply(&mut app, &[Undo, Undo, Larger]);
    assert_eq!(live(app.board()), [(1, 1)]);
}

#[test]
fn a_line_survives_the_way_through_a_small_size() {
    for running in [false, true] {
        let mut app = app("");
        apply(&mut app, &[Clear, Fit, at(30, 50), to(69, 50), EndStroke, Smaller]);
        app.running = running;
        app.apply(Smaller);
        app.update(0.1);
        assert!(app.board().population() == 25 && app.notice().contains("cut off"));
        app.apply(Wrap);
        assert!(app.notice().contains("a larger size brings them back"));
        app.apply(Larger);
        assert_eq!(live(app.board()), (5..45).map(|x| (x, 25)).collect::<Cells>());
        assert_eq!((app.notice(), app.board().edges), ("".into(), Edges::Wrap));
        apply(&mut app, &[Smaller, Step]);
        assert_eq!(app.notice(), "Undo leads back to the cells that were cut off");
    }
}

#[test]
fn a_cut_is_still_reported_at_the_end_of_a_series() {
    let mut app = app("--density 100");
    apply(&mut app, &[Smaller, Smaller, Smaller, Larger]);
    assert!(app.board().population() == 2500 && app.notice().contains("cut off"));
}

#[test]
fn the_way_back_to_a_drawing_is_shown_for_as_long_as_it_is_true() {
    // The hint goes once Undo has reached a board that comes from the drawing.
    for (actions, presses, presses_with_no_hint) in [
        (vec![Random], 1, 0),
        (vec![Clear], 1, 0),
        (vec![Random, Step], 2, 0),
        (vec![Denser, Denser, Sparser], 3, 0),
        (vec![Larger, Wrap, Denser], 3, 2),
        (vec![Step, Wrap, Step, Pattern(0), Step, Larger, Explain], 6, 3),
        (vec![load("o!"), Random, Random, Undo], 2, 0),
    ] {
        let mut app = drawn();
        apply(&mut app, &actions);
        for left in (1..=presses).rev() {
            let hint = "Undo leads back to an earlier drawing";
            let expected = if left > presses_with_no_hint { hint } else { "" };
            assert_eq!(app.notice(), expected, "{actions:?}");
            assert_ne!(snapshot(&app), glider());
            app.apply(Undo);
        }
        assert_eq!((snapshot(&app), app.notice()), (glider(), "".into()));
    }
    for (actions, notice) in [
        (vec![Pattern(1)], "pattern: glider; Undo leads back to an earlier pattern"),
        (vec![Step, Wrap], ""),
        (vec![Clear, at(1, 1), EndStroke], ""),
    ] {
        let mut app = app_with("", "OOO");
        apply(&mut app, &actions);
        assert_eq!(app.notice(), notice);
    }
}

#[test]
fn a_soup_is_not_offered_back_as_the_users_pattern() {
    let mut app = app("");
    apply(&mut app, &[Random, Pattern(1)]);
    assert_eq!(app.notice(), "pattern: glider");
}

#[test]
fn saving_anything_but_the_drawing_itself_says_so() {
    for (actions, message) in [
        (vec![Wrap, Larger], "saved"),
        (vec![Step, Step], "saved, which is generation 2: Undo leads back to your drawing"),
        (
            vec![at(1, 1), Smaller],
            "saved, without the cells that were cut off: Undo leads back to your drawing",
        ),
        (vec![Random, Step], "saved"),
    ] {
        let mut app = drawn();
        apply(&mut app, &[actions, vec![Saved("saved".into())]].concat());
        assert_eq!(app.message, message);
    }
}

#[test]
fn the_first_close_warns_whenever_a_drawing_is_in_no_file() {
    let mut app = drawn();
    assert_eq!(app.apply(Quit), None);
    assert_eq!(app.notice(), "a drawing is not saved: S saves it, and closing again quits");
    assert_eq!(app.apply(Quit), Some(Effect::Quit));
    apply(&mut app, &[at(2, 2), Step, Quit]);
    assert!(app.notice().ends_with("to your drawing, then S saves it, and closing again quits"));
    apply(&mut app, &[at(1, 1), Random, Quit]);
    assert!(app.notice().ends_with("an earlier drawing, then S saves it, and closing again quits"));

    let saved = || Saved("saved".into());
    for (actions, quits) in [
        (vec![saved(), Step, Wrap, Random], true),
        (vec![Larger, saved()], true),
        (vec![Step, saved(), Undo, saved()], true),
        (vec![Undo; 5], true),
        (vec![at(50, 49), to(51, 50), to(51, 51), to(49, 51), EndStroke], true), // all erased
        (vec![saved(), at(1, 1), EndStroke], false),
        (vec![Save, Report("cannot save".into())], false),
        (vec![Random], false),
        (vec![load("o!"), saved()], false),
        (vec![Step, saved()], false),
        (vec![Step, Quit, saved()], false),
        (vec![at(1, 1), Smaller, saved()], false),
        (vec![Clear, at(1, 1), saved()], false),
    ] {
        let mut app = drawn();
        apply(&mut app, &actions);
        assert_eq!(app.apply(Quit) == Some(Effect::Quit), quits, "{actions:?}");
    }
}

#[test]
fn a_run_pauses_when_its_last_cell_dies_and_goes_on_if_asked() {
    let mut app = from_query("pattern=diehard&speed=1000", 0);
    for _ in 0..2 {
        (0..5).for_each(|_| app.update(0.1));
        assert_eq!((app.running, app.board().generation), (false, 130));
        app.apply(RunOrPause);
        app.update(0.1);
        assert_eq!((app.running, app.board().generation), (true, 230));
        apply(&mut app, &[Undo, RunOrPause]);
    }
    for actions in [vec![Clear, RunOrPause], vec![Pattern(6)]] {
        apply(&mut app, &actions);
        app.update(0.1);
        assert_eq!((app.running, app.board().generation), (true, 100), "{actions:?}");
    }
}

#[test]
fn when_undo_is_full_edits_that_hold_no_work_go_first() {
    for filler in [[Random, Random], [Pattern(1), Clear], [Wrap, Wrap], [Pattern(1), Pattern(1)]] {
        let mut app = blank("");
        let mut work = Vec::new();
        for actions in [vec![at(1, 1), EndStroke], vec![at(5, 5), EndStroke], vec![load("3o!")]] {
            apply(&mut app, &actions);
            work.push(snapshot(&app));
        }
        apply(&mut app, &vec![filler.clone(); 75].concat());
        apply(&mut app, &vec![Undo; 97]);
        while let Some(board) = work.pop() {
            app.apply(Undo);
            assert_eq!(snapshot(&app), board, "{filler:?}");
        }
        assert!(!app.timeline.can_undo());
    }
}

#[test]
fn when_undo_is_full_it_skips_none_of_the_last_ten_edits() {
    for stock in [Clear, Random, Wrap, Pattern(1)] {
        for later_taps in 1..=10 {
            let mut app = blank("");
            for index in 0..104 {
                apply(&mut app, &[at(index % 50, index / 50), EndStroke]);
            }
            app.apply(stock.clone());
            let mut boards = Vec::new();
            for x in 0..later_taps {
                boards.push((snapshot(&app), app.board().edges));
                apply(&mut app, &[at(45 + x, 45), EndStroke]);
            }
            while let Some(board) = boards.pop() {
                app.apply(Undo);
                assert_eq!((snapshot(&app), app.board().edges), board, "{stock:?}, {later_taps}");
            }
        }
    }
}

#[test]
fn once_a_larger_size_cannot_bring_cut_cells_back_the_status_names_undo() {
    let hint = "Undo leads back to the cells that were cut off";
    for (actions, notice) in [
        (vec![at(1, 1), EndStroke], hint),
        (vec![at(1, 1), EndStroke, Larger, Step], hint),
        (vec![Step], hint),
        (vec![Step, Larger], hint),
        (vec![Larger, at(1, 1), EndStroke], ""),
        (vec![at(1, 1), EndStroke, Undo, Undo], ""),
        (vec![Step, Larger, Random], "Undo leads back to an earlier pattern"),
    ] {
        let mut app = from_query("pattern=gun", 0);
        apply(&mut app, &[vec![Smaller, Smaller], actions].concat());
        assert_eq!(app.notice(), notice);
    }
}

#[test]
fn the_hint_is_the_same_whatever_redo_has() {
    let mut app = drawn();
    apply(&mut app, &[Clear, at(1, 1), EndStroke, Undo]);
    assert_eq!(app.notice(), "Undo leads back to an earlier drawing");
    app.apply(Undo);
    assert_eq!((snapshot(&app), app.notice()), (glider(), "".into()));
}

#[test]
fn one_hint_does_not_hide_another() {
    let mut soup = drawn();
    apply(&mut soup, &[Random, Smaller]);
    let cut = "live cells were cut off: a larger size brings them back";
    assert_eq!(soup.notice(), format!("{cut}; Undo leads back to an earlier drawing"));

    let mut app = drawn();
    apply(&mut app, &[vec![Pattern(1), ZoomIn], vec![Step; 80]].concat());
    let to_cells = "live cells are out of view: Fit, under More, shows them";
    assert_eq!(app.notice(), format!("Undo leads back to an earlier drawing; {to_cells}"));
}
