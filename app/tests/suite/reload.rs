//! What a tab keeps through a reload, and how a page starts from that.
use crate::common::{Action::*, *};
use crate::links::{FORMAT_2, GLIDER_LINK};
use conway::formats::address::Address;
use conway::life::run::{Moment, Origin};
use conway::state::addresses::Addresses;
use conway::state::reload::{Page, start};
use macroquad::math::vec2;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

fn restored(kept: &str) -> App {
    start(&Page { kept, is_surely_return: true, ..Page::default() }, 0)
}

fn reloaded(app: &App) -> App {
    restored(&app.text_to_keep())
}

/// A page that is reached by this address. A frame has a `scene`.
fn page(address: &str, scene: Option<&str>, kept: &str) -> App {
    let (address, scene) = (Address::of(address), scene.map(Address::of));
    start(&Page { address, scene, kept, ..Page::default() }, 0)
}

/// The board, and all that says how it is shown.
fn seen(app: &App) -> impl PartialEq + std::fmt::Debug + use<> {
    let settings = (app.clock.speed, app.density, app.explain, app.gaps, app.next_seed);
    (
        snapshot(app),
        app.view,
        app.follows,
        settings,
        app.timeline.can_undo(),
        app.timeline.can_redo(),
    )
}

/// The population of each board that Undo leads through, from the one on show.
fn populations(mut app: App) -> Vec<usize> {
    let mut populations = vec![app.board().population()];
    while app.timeline.can_undo() {
        app.apply(Undo);
        populations.push(app.board().population());
    }
    populations
}

fn run(app: &mut App, steps: usize) {
    (0..steps).for_each(|_| app.timeline.step());
}

#[test]
fn after_any_actions_a_restored_app_goes_on_as_one_that_never_was() {
    let pinch = Drag { from: vec2(0.3, 0.6), to: vec2(0.4, 0.5), zoom: 1.37 };
    #[rustfmt::skip]
    let actions = [
        Step, Step, Back, Undo, Undo, Redo, Random, Denser, Sparser, Clear, Wrap, Smaller, Smaller,
        Larger, Explain, Gaps, Faster, Fit, ZoomIn, ZoomOut, pinch, Pattern(1), Pattern(0),
        load("3o!"), Follow(FORMAT_2.into()), at(3, 90), at(50, 50), at(51, 50), at(70, 20),
    ];
    let afterwards = [Undo, Undo, Undo, Redo, Redo, Back, Back, Step, Larger];
    for seed in 0..40 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut app = page("?size=25&seed=1", (seed % 2 == 0).then_some("?pattern=glider"), "");
        for _ in 0..random.random_range(0..400) {
            apply(&mut app, &[actions[random.random_range(0..actions.len())].clone(), EndStroke]);
            if random.random_bool(0.03) && app.board().size() <= 100 {
                run(&mut app, random.random_range(0..1200));
            }
            if app.board().size() == 500 {
                app.apply(Smaller); // to keep the test quick
            }
        }
        let mut again = reloaded(&reloaded(&app));
        assert!(!again.running);
        for turn in 0..150 {
            assert_eq!(seen(&again), seen(&app), "seed {seed}, turn {turn}");
            let (view, size) = (app.view, app.board().size() as f32);
            assert!(view.size == size && view.corner.max_element() + view.across <= size);
            // Larger ends the test of Redo, so it comes late.
            let choices = if turn < 140 { afterwards.len() - 1 } else { afterwards.len() };
            let action = &afterwards[random.random_range(0..choices)];
            app.apply(action.clone());
            again.apply(action.clone());
        }
    }
}

#[test]
fn after_a_long_run_back_goes_as_far_as_it_did() {
    for actions in [vec![], vec![Clear], vec![Undo]] {
        let mut app = from_query("pattern=glider&size=25&wrap", 0);
        run(&mut app, 50_001);
        apply(&mut app, &actions);
        let mut again = reloaded(&app);
        for app in [&mut app, &mut again] {
            apply(app, &[if actions == [Clear] { Undo } else { Redo }]);
            apply(app, &vec![Back; 7000]);
        }
        assert_eq!(snapshot(&again), snapshot(&app));
        assert!((43_002..45_000).contains(&again.board().generation));
    }
}

#[test]
fn what_was_found_is_found_again_even_if_the_cycle_began_before_the_reload() {
    // The R-pentomino repeats from generation 1046. On a wrapping board, a glider's lap is 400.
    for (query, before, after) in
        [("pattern=r-pentomino", 5000, 0), ("pattern=glider&wrap", 300, 200)]
    {
        let mut app = from_query(query, 0);
        run(&mut app, before);
        let mut again = reloaded(&app);
        run(&mut app, after);
        run(&mut again, after);
        while again.timeline.is_watch_behind() {
            again.update(0.0);
        }
        assert!(app.timeline.ending().is_some());
        assert_eq!(again.timeline.findings(), app.timeline.findings());
    }
}

#[test]
fn a_hundred_edits_fit_at_the_default_size_and_so_do_strokes_on_the_largest_soup() {
    let stroke = |index| vec![at(index, 0), to(99 - index, 99), EndStroke];
    for (size, steps, is_drawn) in [(100, 501, false), (500, 0, true), (500, 250, true)] {
        let mut app = app(&format!("--size {size} --seed 1"));
        let first = snapshot(&app);
        for index in 0..100 {
            run(&mut app, steps);
            apply(&mut app, &if is_drawn { stroke(index) } else { vec![Random] });
        }
        let mut again = reloaded(&app);
        apply(&mut again, &vec![Undo; 200]);
        assert_eq!((again.timeline.runs().len(), snapshot(&again)), (101, first));
    }
}

#[test]
fn past_a_million_characters_soups_are_left_out_before_any_work() {
    let mut app = page("?pattern=glider&size=500", Some("?pattern=glider&size=500"), "");
    apply(&mut app, &[Random, at(1, 1), EndStroke]);
    let drawing = snapshot(&app);
    apply(&mut app, &[vec![Random; 60], vec![Undo; 25]].concat());
    let text = app.text_to_keep();
    assert!((800_000..1_000_000).contains(&text.len()));
    let mut again = restored(&text);
    assert_eq!(snapshot(&again), snapshot(&app));
    apply(&mut again, &vec![Undo; 11]);
    assert_eq!(snapshot(&again), drawing);
    again.apply(Undo);
    assert_eq!((again.board().population(), again.timeline.can_undo()), (5, false));
}

#[test]
fn the_kept_text_fits_even_if_the_last_ten_edits_do_not() {
    let soup = |seed| from_query(&format!("size=500&seed={seed}"), 0).board().clone();
    let mut app = page("?pattern=glider", Some("?pattern=glider"), "");
    // No real run is so dense so late. Each of these has two boards that cannot be packed.
    for seed in 0..12 {
        app.timeline.edit(soup(seed), Origin::Stock);
        app.timeline.run_mut().keep(Moment::new(20_000, &soup(100 + seed)));
    }
    let mut runs = Vec::new();
    for run in app.timeline.runs() {
        runs.push(run.start.snapshot.population());
    }
    let text = app.text_to_keep();
    assert!(text.len() < 1_000_000);
    let again = restored(&text);
    let kept: Vec<_> =
        again.timeline.runs().iter().map(|run| run.start.snapshot.population()).collect();
    assert!(
        (3..12).contains(&kept.len()) && kept[0] == 5 && runs.ends_with(&kept[1..]),
        "{kept:?}"
    );
}

#[test]
fn a_link_opens_on_top_of_what_was_kept_and_so_does_a_bad_one() {
    let mut app = drawn();
    apply(&mut app, &[Faster, Explain]);
    let kept = app.text_to_keep();
    for (address, population) in [("?pattern=gun", 36), (GLIDER_LINK, 5), ("#board=P1", 0)] {
        let (mut app, alone) = (page(address, None, &kept), page(address, None, ""));
        assert_eq!(app.board().population(), population);
        assert_eq!((app.running, app.clock.speed), (alone.running, alone.clock.speed));
        assert!(app.notice().ends_with("Undo leads back to an earlier drawing") && !app.explain);
        app.apply(Undo);
        assert_eq!(snapshot(&app), glider());
    }
}

/// The page after a reload, or Back, that comes to this address.
fn reloaded_at(address: &str, app: &App) -> App {
    let addresses = Addresses { checksums: app.addresses.checksums.clone() };
    let (address, kept) = (Address::of(address), &app.text_to_keep());
    start(&Page { address, kept, addresses, ..Page::default() }, 0)
}

#[test]
fn a_reload_is_a_return_only_at_an_address_that_the_page_has_had_since_its_last_link() {
    let mut app = page("?pattern=gun", None, "");
    app.apply(Follow("?pattern=block".into()));
    let mut own = vec!["?pattern=block".to_string()];
    for action in [at(1, 1), at(2, 2), Undo] {
        apply(&mut app, &[action, EndStroke]);
        own.push(format!("#{}", app.next_address()));
    }
    app.apply(Follow("#chapter-2".into()));
    own.push("#chapter-2".into());
    for (first, second) in own.iter().zip(own.iter().rev()) {
        let again = reloaded_at(second, &reloaded_at(first, &app));
        assert_eq!((snapshot(&again), again.timeline.can_redo()), (snapshot(&app), true));
    }
    for (other, population) in [("?pattern=gun", 36), ("?pattern=blinker", 3), ("#", 0)] {
        assert_eq!(populations(reloaded_at(other, &app))[..2], [population, 5]);
    }
}

#[test]
fn a_bad_link_gives_its_reason_after_each_reload_until_there_is_an_edit() {
    for link in ["index.html#", "index.html#boa", "index.html#board=v2-P100-0"] {
        let mut app = drawn();
        app.apply(Follow(link.into()));
        for _ in 0..3 {
            assert!(app.message.contains("cut short") && app.board().population() == 0, "{link}");
            assert!(!app.has_left_bad_link());
            app = reloaded_at(link, &app);
        }
        apply(&mut app, &[at(1, 1), EndStroke]);
        assert!(app.has_left_bad_link());
        let address = app.next_address();
        assert!(!app.has_left_bad_link());
        assert_eq!(reloaded_at(&address, &app).message, "this is the board that you left here");
    }
    assert_eq!(page("?pattern=gun#", None, "").board().population(), 36);
}

#[test]
fn damaged_text_is_passed_over() {
    let mut app = drawn();
    apply(&mut app, &[Step, Smaller]);
    let text = app.text_to_keep();
    for at in 0..text.len() {
        let (before, after) = (&text[..at], &text[at + 1..]);
        let other = if text[at..].starts_with('7') { '8' } else { '7' };
        for kept in [before.into(), format!("{before}{other}{after}"), format!("{before}é{after}")]
        {
            let address = Address::of("?pattern=gun");
            let app =
                start(&Page { address, kept: &kept, is_surely_return: true, ..Page::default() }, 0);
            assert_eq!(populations(app), [36], "{kept}");
        }
    }
}

#[test]
fn a_frames_own_scene_is_where_undo_ends() {
    for scene in [GLIDER_LINK, "?pattern=glider"] {
        let strokes = (0..120).flat_map(|_| [at(1, 1), EndStroke]).collect();
        for actions in [vec![Clear], vec![Random; 120], strokes] {
            for address in [scene, "?pattern=gun"] {
                let mut app = reloaded(&page(address, Some(scene), ""));
                apply(&mut app, &actions);
                let mut app = reloaded(&app);
                apply(&mut app, &vec![Undo; 200]);
                assert_eq!(snapshot(&app), glider());
            }
        }
    }
    assert_eq!(populations(page(GLIDER_LINK, Some(GLIDER_LINK), "")), [5]);
}

#[test]
fn a_page_that_comes_back_alive_pauses_and_loses_nothing_that_another_has_kept() {
    let mut app = drawn();
    apply(&mut app, &[vec![Step; 5], vec![RunOrPause]].concat());
    let before = seen(&app);
    app.apply(ComeBack { newer: String::new() });
    assert!(seen(&app) == before && !app.running);

    let mut other = page("?pattern=gun", None, &app.text_to_keep());
    apply(&mut other, &[at(1, 1), EndStroke]);
    app.apply(ComeBack { newer: other.text_to_keep() });
    assert_eq!(app.board().generation, 5);
    assert_eq!(populations(app)[..6], [5, 5, 37, 36, 5, 5]);
}

#[test]
fn only_a_link_is_said_to_be_one() {
    assert_eq!(
        reloaded(&page(GLIDER_LINK, None, "")).message,
        "this is the board that you left here"
    );
    let address = Address::of(GLIDER_LINK);
    let without_storage = start(&Page { address, has_own_address: true, ..Page::default() }, 0);
    assert_eq!(without_storage.message, "this is the board of your last edit");
}

#[test]
fn a_remark_leaves_the_message_and_like_a_report_is_no_touch() {
    let mut app = app("");
    apply(&mut app, &[Report("one".into()), Remark("two".into())]);
    assert_eq!((app.message.as_str(), app.touches), ("one; two", 0));
    app.apply(RunOrPause);
    assert_eq!(app.touches, 1);
}

/// As 2236779 kept it: a glider, and then the same after a step and a stray tap.
const KEPT_FORMAT_1: &str = "\
board=v2-P100-0-5-49r50bor51bor49b3o-13.333333-e62938-0-0-0-100-0-1-end
board=v2-P100-1-6-rbo49r49bobor50b2or50bo-13.333333-e62938-0-0-0-100-0-1-end
";

#[test]
fn kept_format_1_opens_whole() {
    let mut app = page("?pattern=gun", None, KEPT_FORMAT_1);
    assert_eq!(app.notice(), "Undo leads back to an earlier drawing");
    apply(&mut app, &[Undo, Undo]);
    assert_eq!((snapshot(&app), app.timeline.can_undo()), (glider(), false));
    let frame = page("?pattern=gun", Some("?pattern=blinker"), KEPT_FORMAT_1);
    assert_eq!(populations(reloaded(&frame)), [36, 6, 5, 3]);
}

/// Format 2 as it was first released: a soup, Clear, a blinker, a long run, Wrap, and Undo.
const KEPT_FORMAT_2: &str = r"kept 2 17744001108919425076
4,4,17,0 false true paused&speed=2&density=2&seed=2&explain=true&no-grid=false&color=e62938
2 1001:P25,1001,=133_B
stock 0 0 2 0,0,25,1 - P25,0,=36O32_96@13@9@20_O9A31O - -
stock 0 0 - 0,0,25,1 - P25,0,= - -
drawn 0 0 - 4,4,17,0 - P25,0,=123@10@10@ - -
reshaped 0 0 - 0,0,25,1 P25,1001,=133_B T25,1001,=133_B - -
";

#[test]
fn kept_format_2_opens_whole() {
    let mut app = restored(KEPT_FORMAT_2);
    assert_eq!(snapshot(&app), (25, vec![(12, 11), (12, 12), (12, 13)], Edges::Dead, 1001));
    assert_eq!(
        (app.view.across, app.follows, app.explain, app.clock.speed),
        (17.0, false, true, 2.0)
    );
    app.apply(Redo);
    assert_eq!(app.board().edges, Edges::Wrap);
    apply(&mut app, &vec![Undo; 9]);
    assert_eq!(
        (snapshot(&app), app.density),
        (snapshot(&from_query("size=25&seed=1&density=2", 0)), 2.0)
    );
}

#[test]
fn after_clear_and_a_reload_a_frame_says_that_undo_leads_to_its_scene() {
    for scene in [GLIDER_LINK, "?pattern=gun"] {
        let mut app = page(scene, Some(scene), "");
        app.apply(Clear);
        assert!(
            reloaded(&app).notice().ends_with("Undo leads back to an earlier pattern"),
            "{scene}"
        );
    }
}
