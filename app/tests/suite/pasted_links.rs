//! Links in text that is pasted or given on the command line.
use crate::common::{files::*, *};
use crate::links::{FORMAT_2, GLIDER_LINK};
use macroquad::color::Color;

#[test]
fn our_own_links_can_be_pasted() {
    for text in [
        format!("https://example.org/life/?pattern=gun#{GLIDER_LINK}\n"),
        format!("Look at <http://localhost:8000/#{GLIDER_LINK}>."),
        GLIDER_LINK.into(),
        format!("#{GLIDER_LINK}"),
        "https://example.org/?pattern=glider&paused".into(),
        "index.html?pattern=bo$2bo$3o!#chapter-2".into(),
        "<https://example.org/?pattern=glider>".into(),
        "Hello,\n\ntry this (https://example.org/?pattern=glider).\n\nThanks".into(),
        "[A glider](https://example.org/?pattern=glider)".into(),
        format!("On 3 May, Bob wrote:\r\n> <https://example.org/#{GLIDER_LINK}>\r\n\r\n-- \r\nAnn"),
        format!("https://example.org/#{GLIDER_LINK}\n{0}\n{0}\nSecret\n{0}", "* ".repeat(9)),
        format!("Mine is https://example.org/#{GLIDER_LINK}\nxxx"),
        "https://example.org/?pattern=glider <https://example.org/?pattern=glider>".into(),
    ] {
        let mut app = app("--size 25 --wrap");
        app.apply(load(&text));
        assert_eq!((snapshot(&app), app.running), (glider(), false), "{text}");
        assert!(app.timeline.can_undo() && app.message == "loaded the board from the link");
        assert_eq!(snapshot(&app_with("", &text)), glider(), "{text}");
    }
}

#[test]
fn a_bad_link_names_its_fault_and_a_pattern_beside_one_wins() {
    for (text, words, loads) in [
        (format!("https://example.org/#{}", &GLIDER_LINK[..30]), "cut short", false),
        (format!("#C from #{GLIDER_LINK}\n3o?!"), "'?' on line 2", false),
        (format!("From #{GLIDER_LINK}\nx = 3, y = 1\n3o?!"), "'?' on line 3", false),
        (format!("From #{GLIDER_LINK}\n.O.\n.?O\nOOO"), "'?' on line 3", false),
        (format!("From #{GLIDER_LINK}\nOO\nOO"), "loaded a pattern: 4 cells", true),
        ("https://example.org/?pattern=gunn".into(), "'gunn' is not a pattern", false),
        ("https://example.org/?pattern=gun&size=30".into(), "size must be one of", false),
        ("https://example.org/?pattern=gun&size=25&explain".into(), "too large", false),
        ("https://example.org/?page=2".into(), "web address", false),
        (
            format!("https://example.org/{}glider", "?pattern=".repeat(9999)),
            "link's pattern",
            false,
        ),
        ("https://example.org/?pattern=bo$2bo$3o".into(), "cut short", false),
        ("a.org/?pattern=gun or a.org/?pattern=lwss".into(), "two links", false),
        ("b.org/?pattern=loafer or a.org/?pattern=lwss".into(), "two links", false),
    ] {
        let mut app = app("");
        app.apply(load(text));
        assert!(app.message.contains(words) && app.timeline.can_undo() == loads, "{}", app.message);
        assert!(!app.explain);
    }
}

#[test]
fn a_pasted_link_changes_only_the_settings_that_it_names() {
    let mut app = app("--speed 2 --color 010203 --no-grid --density 5");
    app.apply(load("http://localhost/?pattern=gun&explain"));
    assert_eq!(snapshot(&app), snapshot(&from_query("pattern=gun", 0)));
    assert_eq!((app.explain, app.gaps, app.clock.speed), (true, false, 2.0));
    assert_eq!(app.color, Color::from_hex(0x010203));

    app.apply(load("http://localhost/?seed=4&explain=0&no-grid=0&speed=5&color=#00ff00"));
    assert_eq!(snapshot(&app), snapshot(&from_query("seed=4", 0)));
    assert_eq!((app.explain, app.gaps, app.clock.speed, app.density), (false, true, 5.0, 5.0));
    assert_eq!(app.color, Color::from_hex(0x00ff00));
}

#[test]
fn size_and_edges_on_the_command_line_leave_a_links_other_settings() {
    let link = FORMAT_2.replace("13.333333-e62938", "2-010203");
    for (options, size, edges) in [
        ("--size 50", 50, Edges::Dead),
        ("--wrap", 100, Edges::Wrap),
        ("--size 25 --wrap", 25, Edges::Wrap),
    ] {
        let mut app = app_with(options, &link);
        let corner = size as i64 / 2 + 1; // two cells on from where it began
        assert_eq!(snapshot(&app), (size, moved(&picture(GLIDER), corner, corner), edges, 8));
        assert_eq!((app.clock.speed, app.color), (2.0, Color::from_hex(0x010203)));
        assert!(app.explain && !app.gaps && !app.running);
        apply(&mut app, &[Action::Undo, Action::Undo]);
        assert_eq!(snapshot(&app), glider());
    }
    assert_eq!(app_with("--speed 5", &link).clock.speed, 5.0);
    assert!(try_app("--size 25", Some(b"?pattern=gun")).is_err_and(|it| it.contains("36 x 9")));
}

#[test]
fn a_mistyped_or_mangled_link_gives_the_board_that_was_meant() {
    use conway::formats::address::Address;
    let gun = snapshot(&from_query("pattern=gun&size=200&wrap", 0));
    for (address, expected) in [
        ("?Pattern=gun&SIZE=200&Wrap".into(), &gun),
        ("#pattern=gun&size=200&wrap".into(), &gun),
        ("?utm_source=a&page_size=7#pattern=gun&size=200&wrap".into(), &gun),
        ("?pattern=gun&amp;size=200&amp;amp;wrap".into(), &gun),
        ("?pattern=gun&amp%3Bsize=200&#38;wrap=1".into(), &gun),
        ("?pattern%3Dgun%26size%3D200&wrap?utm_source=a".into(), &gun),
        (format!("?{GLIDER_LINK}&fbclid=1"), &glider()),
        (format!("#{}", GLIDER_LINK.replace('=', "%3D")), &glider()),
        (format!("?pattern=gun#{}", GLIDER_LINK.replace("board", "Board")), &glider()),
    ] {
        let Address { query, fragment, .. } = Address::of(&address);
        assert_eq!(&snapshot(&from_address(query, fragment, 0)), expected, "{address}");
        assert_eq!(&snapshot(&app_with("", &format!("https://a.org/{address}"))), expected);
    }
    let mut open_page = app("");
    open_page.apply(Action::Follow("#pattern=glider".into()));
    assert_eq!(snapshot(&open_page), glider());
    assert!(from_query("board=P100-0", 0).message.contains("cut short"));
}
