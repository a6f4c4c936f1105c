//! Links and the page's address: both formats, and what each brings back.
use crate::common::{Action::*, *};
use macroquad::math::vec2;

/// Each format as it was first released. Every later release must open both whole.
pub const GLIDER_LINK: &str = "board=P100-0-5-49r50bor51bor49b3o-13.333333-e62938-end";
pub const FORMAT_2: &str =
    "board=v2-P100-0-5-49r50bor51bor49b3o-13.333333-e62938-8-42.5-42-15-1-0-end";

pub fn link_of(app: &mut App) -> (String, String) {
    match app.apply(Link) {
        Some(Effect::CopyLink { fragment, what }) => (fragment, what),
        other => panic!("{other:?}"),
    }
}

/// All that the user sees.
fn seen(app: &App) -> impl PartialEq + std::fmt::Debug + use<> {
    (
        snapshot(app),
        app.view.corner,
        app.view.across,
        app.explain,
        app.gaps,
        app.timeline.findings(),
    )
}

#[test]
fn format_2_opens_whole_and_is_written_the_same() {
    for query in ["", "pattern=gun&size=25&wrap&speed=2&color=green"] {
        let mut app = from_address(query, &format!("{FORMAT_2}."), 0);
        assert_eq!(snapshot(&app), (100, moved(&glider().1, 2, 2), Edges::Dead, 8));
        assert_eq!((app.view.corner, app.view.across), (vec2(42.5, 42.0), 15.0));
        app.suit_square(100.0);
        assert!(app.explain && !app.gaps && !app.running);
        assert_eq!([link_of(&mut app).0, app.link_to_last_edit()], [FORMAT_2; 2]);
    }
    let plain = from_address("explain&no-grid", &FORMAT_2.replace("-1-0-end", "-0-1-end"), 0);
    assert!(!plain.explain && plain.gaps);
}

#[test]
fn a_link_opens_what_the_sender_sees_and_leads_back_to_the_drawing() {
    let mut sender = drawn();
    let pinch = Drag { from: vec2(0.51, 0.52), to: vec2(0.4, 0.45), zoom: 3.7 };
    apply(&mut sender, &[vec![Step; 9], vec![pinch, Explain, Gaps]].concat());
    let (fragment, what) = link_of(&mut sender);
    assert!(fragment.len() < 119 && what == "a link to this board", "{fragment}");
    assert!(
        fragment.chars().all(|c| c.is_ascii_alphanumeric() || "=-.".contains(c))
            && !fragment.contains("--")
    );
    for way_back in [vec![Undo], vec![Back; 9]] {
        let (mut followed, mut pasted) = (app(""), app(""));
        followed.apply(Follow(fragment.clone()));
        pasted.apply(load(format!("https://example.org/#{fragment}")));
        for mut receiver in [from_address("", &fragment, 0), followed, pasted] {
            assert_eq!(seen(&receiver), seen(&sender));
            apply(&mut receiver, &way_back);
            assert_eq!(snapshot(&receiver), glider());
        }
    }
    let mut launched = from_address("", &fragment, 0);
    apply(&mut launched, &[Undo, Undo]);
    assert_eq!(launched.message, "nothing to undo");
}

#[test]
fn past_3000_steps_a_link_holds_the_board_as_shown_and_one_that_asks_for_more_is_refused() {
    let mut sender = from_query("size=25&wrap", 0);
    sender.apply(Pattern(1));
    (0..2999).for_each(|_| sender.timeline.step());
    for has_way_back in [true, false] {
        sender.apply(Step);
        let (fragment, what) = link_of(&mut sender);
        let receiver = from_address("", &fragment, 0);
        assert_eq!(snapshot(&receiver), snapshot(&sender));
        assert_eq!(
            [
                receiver.timeline.can_undo(),
                !what.contains("it starts at generation 3001, and your own Undo")
            ],
            [has_way_back; 2]
        );
    }
    for steps in ["3001", "18446744073709551615"] {
        let app = from_address("", &FORMAT_2.replace("-8-", &format!("-{steps}-")), 0);
        assert_eq!(app.message, format!("the link asks for {steps} steps, and the most is 3000"));
    }
}

#[test]
fn the_address_follows_edits_and_the_scene_but_not_time() {
    let mut app = app("");
    apply(&mut app, &[Step, Faster, Slower, ZoomOut, Undo, at(1, 1)]);
    assert!(!app.addressed);
    let pinch = Drag { from: vec2(0.5, 0.5), to: vec2(0.5, 0.5), zoom: 1.2 };
    for action in [Wrap, Explain, Gaps, ZoomIn, Fit, pinch] {
        let mut app = from_query("pattern=glider", 0);
        app.apply(action);
        assert!(app.addressed);
        assert_eq!(seen(&from_address("", &app.link_to_last_edit(), 0)), seen(&app));
    }
}

#[test]
fn the_address_shows_the_drawing_wherever_the_run_has_gone() {
    let mut app = drawn();
    assert_eq!(apply(&mut app, &vec![Step; 150]), []);
    app.apply(Fit);
    let reloaded = from_address("", &app.link_to_last_edit(), 0);
    assert!(snapshot(&reloaded) == glider() && reloaded.view.shows_all_of(reloaded.board()));

    // A link's own generation lasts until the next edit.
    let mut app = from_address("", FORMAT_2, 0);
    for (actions, steps) in [(vec![Step, Explain], 8), (vec![Wrap], 0), (vec![Undo], 8)] {
        apply(&mut app, &actions);
        assert_eq!(from_address("", &app.link_to_last_edit(), 0).timeline.time(), steps);
    }
}

#[test]
fn a_link_opens_paused_whatever_comes_before_or_after_it() {
    for query in ["", "pattern=gun&size=25&wrap&speed=2", "size=7", "explain"] {
        for after in ["", ".", ").", "%E2%80%9D"] {
            let app = from_address(query, &format!("{GLIDER_LINK}{after}"), 0);
            assert_eq!((snapshot(&app), app.running), (glider(), false));
            assert_eq!(
                (app.clock.speed, app.view.across, app.explain),
                (13.333333, 25.0, query == "explain")
            );
        }
    }
}

#[test]
fn any_board_comes_back_from_its_address() {
    for (size, density) in SIZES.into_iter().zip([0, 100, 1, 20, 50]) {
        let mut app = app(&format!("--size {size} --density {density} --speed 2.5 --color 01fe80"));
        apply(&mut app, &[Step, Wrap]);
        assert!(!app.link_to_last_edit().contains("--"));
        let mut other = from_query("", 1);
        other.apply(Follow(app.link_to_last_edit()));
        for again in [other, from_address("", &app.link_to_last_edit(), 1)] {
            assert_eq!(snapshot(&again), snapshot(&app));
            assert_eq!((again.clock.speed, again.color, again.running), (2.5, app.color, false));
        }
    }
}

#[test]
fn a_cut_or_damaged_link_says_so_over_an_empty_board() {
    let empty = (100, vec![], Edges::Dead, 0);
    let cuts = (1..GLIDER_LINK.len()).map(|length| (GLIDER_LINK[..length].to_owned(), "cut short"));
    let harm =
        [("49b3o", "49b2o"), ("49r", "499r"), ("P100", "P0"), ("51bo", "5...o"), ("-0-", "-")];
    let damaged = harm.map(|(from, to)| (GLIDER_LINK.replace(from, to), "damaged"));
    let cuts_2 = (1..FORMAT_2.len()).map(|length| (FORMAT_2[..length].to_owned(), "cut short"));
    let harm = [
        ("-8-", "-x-"),
        ("-42-", "-NaN-"),
        ("-15-", "-101-"),
        ("-1-0-", "-2-0-"),
        ("-1-0-", "-1-"),
        ("v2", "v3"),
    ];
    let damaged_2 = harm.map(|(from, to)| (FORMAT_2.replace(from, to), "damaged"));
    for (fragment, words) in cuts.chain(damaged).chain(cuts_2).chain(damaged_2) {
        let app = from_address("pattern=gun", &fragment, 0);
        assert!(app.message.contains(words) && snapshot(&app) == empty, "{fragment}");
    }
    assert_eq!(from_address("", "chapter-2", 0).message, "");
}

#[test]
fn the_receiver_of_a_link_with_steps_is_told_of_undo() {
    let told = "loaded the board from the link: Undo shows how it began";
    assert_eq!(from_address("", FORMAT_2, 0).notice(), told);
    for action in [Follow(FORMAT_2.into()), load(FORMAT_2)] {
        let mut after_a_link = from_address("", GLIDER_LINK, 0);
        assert_eq!(after_a_link.notice(), "loaded the board from the link");
        after_a_link.apply(action.clone());
        assert_eq!(after_a_link.notice(), told);
        let mut after_a_drawing = drawn();
        after_a_drawing.apply(action);
        assert_eq!(
            after_a_drawing.notice(),
            format!("{told}; Undo leads back to an earlier drawing")
        );
    }
}

#[test]
fn a_bad_link_in_a_used_tab_shows_an_empty_board_and_stays_in_the_address() {
    for fragment in [&GLIDER_LINK[..30], "pattern=no-such-name"] {
        let mut app = drawn();
        app.apply(Follow(format!("#{fragment}")));
        assert_eq!(app.message, from_address("", fragment, 0).message);
        app.apply(Step);
        assert!(app.board().population() == 0 && !app.addressed);
        apply(&mut app, &[Undo, Undo]);
        assert!(snapshot(&app) == glider() && app.addressed);
    }
}
