//! What a tab keeps through a reload, and what the app makes of it.
use crate::common::{Action::*, *};
use crate::links::{FORMAT_2, GLIDER_LINK};
use conway::state::reload::{Page, launch};

fn reloaded(app: &App) -> App {
    let (fragment, kept_drawings) = (&app.link_to_last_edit(), &app.drawings_to_keep());
    launch(&Page { fragment, kept_drawings, ..Page::default() }, 0)
}

/// A frame after a reload of its lesson, or after a link has been followed to it again.
fn frame_again(app: &App, query: &str, fragment: &str, was_followed: bool) -> App {
    let (kept_address, kept_drawings) = (&app.link_to_last_edit(), &app.drawings_to_keep());
    launch(&Page { query, fragment, is_frame: true, was_followed, kept_address, kept_drawings }, 0)
}

fn frame(query: &str, fragment: &str) -> App {
    launch(&Page { query, fragment, is_frame: true, ..Page::default() }, 0)
}

#[test]
fn after_any_number_of_reloads_undo_leads_to_the_drawing() {
    for actions in [
        vec![Random],
        vec![Denser, Step],
        vec![Clear],
        vec![Larger, Random],
        vec![Step, Step, Wrap],
        vec![Random; 150],
        vec![load("3o!")],
    ] {
        let mut app = reloaded(&drawn());
        assert!(snapshot(&app) == glider() && !app.timeline.can_undo());
        apply(&mut app, &actions);
        let last_edit = app.timeline.edited_board().clone();
        let mut app = reloaded(&reloaded(&app));
        assert!(*app.timeline.edited_board() == last_edit);
        assert!(app.notice().ends_with("; Undo brings your drawing back"), "{actions:?}");
        app.apply(Undo);
        assert_eq!((snapshot(&app), app.notice()), (glider(), "".into()), "{actions:?}");
    }
}

#[test]
fn cells_that_a_size_cut_off_come_back_and_a_larger_size_is_the_same_drawing() {
    let mut app = drawn();
    apply(&mut app, &[at(1, 1), EndStroke]);
    let drawing = snapshot(&app);
    app.apply(Larger);
    assert!(!reloaded(&app).timeline.can_undo());
    apply(&mut app, &[Smaller, Smaller]);
    let mut app = reloaded(&app);
    app.apply(Undo);
    assert_eq!(snapshot(&app), drawing);
}

#[test]
fn a_tap_in_mid_run_does_not_push_the_drawing_out() {
    let mut app = drawn();
    apply(&mut app, &[Step, Step, at(1, 1), EndStroke]);
    let tapped = snapshot(&app);
    app.apply(Random);
    let mut app = reloaded(&reloaded(&app));
    for expected in [tapped, glider()] {
        app.apply(Undo);
        assert_eq!(snapshot(&app), expected);
    }
}

#[test]
fn a_link_wins_over_what_was_kept_and_damaged_text_is_ignored() {
    let mut app = drawn();
    apply(&mut app, &[at(1, 1), EndStroke]);
    let kept = app.drawings_to_keep();
    for (query, fragment, population) in [("pattern=gun", "", 36), ("", FORMAT_2, 5)] {
        for (kept_drawings, first) in [(&kept[..], 6), (&kept[..40], population), ("", population)]
        {
            let mut app = launch(&Page { query, fragment, kept_drawings, ..Page::default() }, 0);
            assert_eq!(app.board().population(), population);
            apply(&mut app, &vec![Undo; 3]);
            assert_eq!(app.board().population(), first);
        }
    }
}

#[test]
fn a_frames_own_scene_is_where_undo_ends() {
    for (query, fragment) in [("", GLIDER_LINK), ("pattern=glider", "")] {
        let strokes = (0..120).flat_map(|_| [at(1, 1), EndStroke]).collect();
        for actions in [vec![Clear], vec![Clear, at(50, 50), EndStroke, Random], strokes] {
            let mut app = frame(query, fragment);
            apply(&mut app, &actions);
            let again = frame_again(&app, query, fragment, false);
            assert!(again.timeline.edited_board() == app.timeline.edited_board());
            assert_eq!(again.message, "this is the board that you left here");
            for mut app in [app, again] {
                apply(&mut app, &vec![Undo; 200]);
                assert_eq!(snapshot(&app), glider());
            }
        }
    }
}

#[test]
fn a_frame_in_which_only_the_view_changed_has_nothing_to_undo() {
    let mut app = frame("", GLIDER_LINK);
    apply(&mut app, &[ZoomIn, Explain]);
    let again = frame_again(&app, "", GLIDER_LINK, false);
    assert_eq!((again.view.across, again.explain), (app.view.across, true));
    assert!(!again.timeline.can_undo() && again.message == "loaded the board from the link");
}

#[test]
fn a_link_that_is_followed_to_a_frame_shows_its_pattern_with_the_drawing_behind_it() {
    let mut app = frame_again(&drawn(), "pattern=gun", "", true);
    assert_eq!(
        (app.board().population(), app.notice()),
        (36, "Undo brings your drawing back".into())
    );
    app.apply(Undo);
    assert_eq!(snapshot(&app), glider());
}

#[test]
fn the_view_suits_each_board_that_undo_and_redo_reach_after_a_reload() {
    let query = "pattern=glider&size=25";
    let mut app = frame(query, "");
    apply(&mut app, &[Larger, Larger, Larger, Clear, at(50, 50), EndStroke, Larger, Random]);
    let mut app = frame_again(&app, query, "", false);
    for (action, size) in [(Undo, 200), (Undo, 25), (Redo, 200), (Redo, 500)] {
        app.apply(action);
        assert_eq!((app.board().size(), app.view.size), (size, size as f32));
        assert!(app.view.shows_all_of(app.board()));
    }
}

#[test]
fn whatever_is_done_the_view_lies_on_the_board_and_what_is_kept_can_be_read() {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let actions = [
        Step,
        Step,
        Back,
        Undo,
        Undo,
        Undo,
        Redo,
        Redo,
        Random,
        Clear,
        Wrap,
        Smaller,
        Smaller,
        Larger,
        Explain,
        Fit,
        ZoomIn,
        ZoomIn,
        ZoomOut,
        NextPattern,
        at(3, 90),
        at(50, 50),
    ];
    let mut app = frame("pattern=glider", "");
    for turn in 0..1000 {
        if random.random_bool(0.02) {
            app = frame_again(&app, "pattern=glider", "", false);
        }
        apply(&mut app, &[actions[random.random_range(0..actions.len())].clone(), EndStroke]);
        let (view, size) = (app.view, app.board().size() as f32);
        assert!(view.size == size && view.corner.max_element() + view.across <= size, "{turn}");
        for line in (app.drawings_to_keep() + &app.link_to_last_edit()).lines() {
            assert!(matches!(conway::formats::link::read(line), Ok(Some(_))), "{turn}: {line}");
        }
    }
}
