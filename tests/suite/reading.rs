//! Pattern files: what is read, where it lands, and what is refused.
use crate::common::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::fs;

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/patterns");
const GLIDER: &str = ".O./..O/OOO";

fn case(name: &str) -> Vec<u8> {
    fs::read(format!("{CASES}/{name}")).unwrap()
}

fn glider_cases() -> Vec<String> {
    let files = fs::read_dir(format!("{CASES}/glider")).unwrap();
    let mut names: Vec<_> =
        files.map(|file| format!("glider/{}", file.unwrap().file_name().display())).collect();
    names.sort();
    names
}

fn read(file: &[u8]) -> Result<Cells, String> {
    try_app("", Some(file)).map(|app| shape(app.board()))
}

/// Checks that the file is refused in one short line with these words, and changes nothing.
fn assert_refused(file: &[u8], words: &[&str]) {
    let mut app = app("--paused --size 25");
    let before = snapshot(&app);
    app.apply(load(file));
    let message = &app.message;
    assert!(words.iter().all(|word| message.contains(word)), "{words:?} in {message:?}");
    assert!(message.chars().count() <= 110 && !message.contains(char::is_control), "{message:?}");
    assert!(
        snapshot(&app) == before && !app.timeline.can_undo(),
        "{}",
        String::from_utf8_lossy(file)
    );
}

#[test]
fn every_glider_case_is_the_glider() {
    assert_eq!(glider_cases().len(), 54);
    for name in glider_cases() {
        assert_eq!(read(&case(&name)), Ok(picture(GLIDER)), "{name}");
    }
}

#[test]
fn more_ways_to_write_the_glider() {
    for text in [
        "x = 3, y = 3 bo$2bo$3o!",
        "x = 3, y = 3,\nrule = B3/S23\nbo$2bo$3o!",
        "rule = B3/S23, x = 3, y = 3\nbo$2bo$3o!",
        "x = 99999999999999999999999, y = 3\nbo$2bo$3o!",
        "x = 3, y = 3\n#C between\nbo$2bo$\n#C rows\n3o\n!\n4o!",
        "#R -1 -1\n#P 0 0\nx\t=\u{a0}3, y = 3\nbo$2bo$3o! where x = 5",
        "4000000000$4000000000bbo$4000000000b2bo$4000000000b3o!",
        "\n\n\t.o.\n\t..o\n\t!a remark\n\tooo\n\n",
        "x = 3, y = 3, rule = s32b3:T0, gen = 4, author = Bob b, v = 0\nbo$2bo$3o!",
        "x=3,y=3,rule=B3/S23:P25,25,h=0\nbo$2bo$3o!",
        "x = 3, y = 3, rule = B3/S23:P25,25,\nbo$2bo$3o!",
        "Hi!\n-----\n:) $5 at a.org/?b=c\nx = 3, y = 3\nbo$2bo$3o!\nBye",
        "Look: x = 3, y = 3\nbo$2bo$3o!",
        "#Life 1.05\n#P\n.*\n..*\n***",
        "0\nbo$2bo$3o! and some words",
        "Bob\nbo$2bo$3o!",
        "On 3 May, Bob <b@a.org> wrote:\n> > .O.\n> > ..O\n> > OOO\n\nThanks!\n\n-- \nAnn",
        "```text\n.O.\n..O\nOOO\n```\nNice, no?",
        "[CODE]x = 3, y = 3\nbo$2bo$3o![/CODE]",
        "`bo$2bo$3o!`",
        "b\u{200b}o$2bo$\u{200d}3o!",
        "Планер\n#C a comment\n.#.\n..#\n###",
        "My grid;;\n;;\n\"0\";\"1\";\"0\"\n0;0;1\n1;1;1\n;;",
        "Figure 1\n0.0,1.0,0.0\n0.0,0.0,1.0\n1.00e+00,1.0,1.0",
        ",#,\n,,#\n#,#,#",
        "\t\t1\n\t\t\t1\n\t1\t1\t1",
        ".  O  .\n.  .  O\nO  O  O",
        "0, 1, 0\n0, 0, 1\n1, 1, 1",
        "The cells:\n1,0\n2,1\n0,2\n1, 2\n2,2\n2,2",
        "#P 0 0\n.*\n..*\n#P 0 2\n***",
        "#N Glider\r\r\n.O.\r\r\n..O\r\r\nOOO\r\r\n",
    ] {
        assert_eq!(read(text.as_bytes()), Ok(picture(GLIDER)), "{text:?}");
    }
    let big_endian: Vec<u8> =
        "\u{feff}bo$2bo$3o!".encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(read(&big_endian), Ok(picture(GLIDER)));
}

#[test]
fn the_shape_cases() {
    for text in ["###\n.#.\n\nCheers\nJo", "#C rule = B3/S23\n###\n.#.", "```\n###\n.#.\n```\n:)"] {
        assert_eq!(read(text.as_bytes()), Ok(picture("OOO/.O.")), "{text:?}");
    }
    assert_eq!(read(b"1,0\n,\n1,1"), Ok(picture("O/./OO")));
    assert_eq!(read(b"1 1\n1 1"), Ok(picture("OO/OO")));
    for (name, rows) in [
        ("counted-rows.rle", "O/././O"),
        ("count-split-over-lines.rle", "O............O"),
        ("single-run.rle", "OOOO"),
        ("blank-line-is-a-row.cells", "O/./O"),
        ("empty-board.rle", ""),
        ("hashes-first.txt", "OO/OO"),
        ("comment-of-hashes.cells", "OO/O."),
        ("size-above-hashes.txt", "OOO/O.O/O.O"),
        ("life-105.lif", "OO/OO////////.........OOO"),
        ("life-106.lif", "OOO"),
    ] {
        assert_eq!(read(&case(&format!("shapes/{name}"))), Ok(picture(rows)), "{name}");
    }
}

#[test]
fn the_refused_cases() {
    for (name, words) in [
        ("other-rule.rle", &["rule B36/S23"][..]),
        ("rule-digits-swapped.rle", &["rule 3/23"]),
        ("rule-in-comment.rle", &["rule 23/36"]),
        ("cylinder.rle", &["grid T0,7"]),
        ("too-wide.rle", &["600 x 1", "largest board is 500 x 500"]),
        ("count-overflow.rle", &["too large"]),
        ("stray-character.rle", &["'?'", "line 2"]),
        ("prose.txt", &["not a pattern", "RLE", "Life 1.05"]),
        ("empty.rle", &["no pattern in it"]),
        ("compressed.rle.gz", &["compressed", "unpacked"]),
        ("saved-and-cut-short.rle", &["cut short", "no '!'", "2 of its 5 cells"]),
        ("two-live-letters.txt", &["O and X", "alive"]),
        ("spaces-for-dead.txt", &["dead cells need a mark"]),
        ("two-patterns.cells", &["two patterns", "line 4"]),
        ("only-counts.txt", &["not a pattern"]),
        ("life-105-other-rule.lif", &["rule 23/36"]),
        ("bare-105-other-rule.lif", &["rule 23/36"]),
        ("walls.rle", &["LifeHistory", "walls"]),
        ("damaged-first-row.cells", &["'?'", "line 1"]),
        ("macrocell.mc", &["macrocell", "RLE", ".cells"]),
    ] {
        assert_refused(&case(&format!("refused/{name}")), words);
    }
}

#[test]
fn what_could_be_misread_is_refused() {
    for (text, words) in [
        ("x = 3, y = 3, rule = LifeHistory\n2AF!", "'F' on line 2"),
        ("x = 3, y = 3, rule = B3/S23:T100, 100\n3o!", "grid T100,"),
        ("x = 3, y = 3, rule = B3/S23:T100,50\n3o!", "grid T100,50"),
        ("x = 3, y = 3, rule = B3/S23:é\n3o!", "grid"),
        ("x = 3, y = 3, rul = B36/S23\n3o!", "line 1"),
        ("x = three, y = 3\n3o!", "x = three"),
        ("x = 3, y = 3\n", "only a header"),
        ("x = 3, y = 3\nbo$2bo$3", "cut short"),
        ("x = 3, y = 1\n3o\nx = 3, y = 1\n3o!", "'=' on line 3"),
        ("x = 1, y = 1, rule = B3/S23:P25,25\n26o!", "26 x 1"),
        ("o4000000000$4000000000o!", "4000000000 x 4000000001"),
        (".O.\n..0\nOOO", "'0' on line 2"),
        (" O\n  O\n OOO", "' ' on line 2"),
        (" O\nOOO", "' ' on line 1: dead cells need a mark"),
        ("O O\nO O", "dead cells need a mark"),
        ("O O .\nO   O", "dead cells need a mark"),
        ("# #\n###", "dead cells need a mark"),
        ("oOo\nooO\nOOO", "o and O"),
        ("O,X\nX,X", "O and X"),
        (".0.\n..0\n000", "'0' on line 1"),
        ("0,1,0\n0,2,1", "'2' on line 2"),
        ("0,1,0\n0,01,1", "line 2"),
        ("5 5\n6 5\n7", "line 3"),
        ("5 5\n6 5 1", "line 2"),
        ("0 0\n2000000000 -2000000000", "2000000001 x 2000000001"),
        ("#Life 1.06\n99999999999999999999 0", "too large"),
        ("#Life 1.05\n#R HighLife\n**", "rule HighLife"),
        ("#P 0 0\n**\n#P 9\n**", "line 3"),
        ("#Life 1.05\n*?*", "'?' on line 2"),
        ("Try x = 3, y = 1, rule = B36/S23\n3o!", "rule B36/S23"),
        ("x = 3, y = 1, type = B36/S23\n3o!", "rule B36/S23"),
        (".O. the nose\n..O\nOOO", "line 1"),
        (".O.\nand then\nOOO", "line 2"),
        ("!one\nOO.\n\n!two\nOOO", "two patterns"),
        ("```\n.O.\n```\nand\n```\nOOO\n```", "two patterns"),
        (".O.\n\nand this\n\n***", "two patterns"),
        (".O.\n\nx = 1, y = 1\no!", "two patterns"),
        ("x = 3, y = 1, a = b, rule B36/S23\n3o!", "line 1"),
        ("NaN,1,0\n0,0,1", "'N' on line 1"),
        ("n/a 1 0\n0 0 1", "line 1"),
        ("0,1,0\n \n0,0,1", "blank line 2"),
        (" = 3, y = 1, rule = B36/S23\n3o!", "rule B36/S23"),
        ("#DIV/0!,1,0\n0,0,1", "line"),
        ("#N/A\tx\nx\tx", "line 1"),
        ("PK\x03\x04", "zip"),
        ("#C only a comment", "no pattern"),
    ] {
        assert_refused(text.as_bytes(), &[words]);
    }
    let shouting = format!("x = 1, y = 1, rule = {}\no!", "\x1b[1m".repeat(999));
    assert_refused(shouting.as_bytes(), &["the rule \\u{1b}"]);
}

#[test]
fn the_limit_is_4_mib() {
    let mut file = b"o!".to_vec();
    file.resize(4 << 20, b' ');
    assert_eq!(read(&file), Ok(picture("O")));
    file.push(b' ');
    assert_refused(&file, &["4 MiB"]);
}

#[test]
fn the_board_grows_to_leave_ten_free_cells() {
    for (width, size) in [(1, 100), (80, 100), (81, 200), (180, 200), (181, 500), (500, 500)] {
        let board = app_with("", &format!("{width}o!")).board().clone();
        assert_eq!((board.size(), board.population()), (size, width));
    }
    assert_eq!(app_with("--size 25", "25o!").board().size(), 25);
    assert!(try_app("--size 25", Some(b"26o!")).err().unwrap().contains("25 x 25"));
}

#[test]
fn a_pattern_lands_where_golly_puts_it_if_it_fits_there() {
    for (options, file, first_cell) in [
        ("", "x = 4, y = 3\n4o!", (48, 49)),
        ("--size 25", "x = 4, y = 3\n4o!", (10, 11)),
        ("", "#Life 1.06\n-7 3\n0 4", (43, 53)),
        ("", "#Life 1.05\n#P 5 -9\n*", (55, 41)),
        ("", "-7 3\n0 4", (46, 49)),
        ("", "x = 20, y = 20\no!", (40, 40)),
        ("--size 100", "x = 100, y = 100\no!", (0, 0)),
        ("", "x = 100, y = 100\no!", (50, 50)),
        ("", "x = 9000, y = 9000\n700$700b3o!", (49, 50)),
        ("", "#CXRLE Pos=-9,-9\nx = 1, y = 1\no!", (50, 50)),
        ("", "x = 50, y = 50, rule = B3/S23:T50,50\no!", (0, 0)),
        ("", "x = 0, y = 0, rule = B3/S23:p50\no!", (0, 0)),
        ("", "#CXRLE Pos=-20,7\nx = 1, y = 1, rule = B3/S23:T50,50\no!", (5, 32)),
        ("--size 100", "x = 50, y = 50, rule = B3/S23:T50,50\no!", (25, 25)),
    ] {
        assert_eq!(live(app_with(options, file).board())[0], first_cell, "{file:?}");
    }
}

#[test]
fn a_grid_sets_size_and_edges_unless_options_do() {
    let file = "#CXRLE Pos=0,0 Gen=9\nx = 1, y = 1, rule = B3/S23:T50,50\no!";
    assert_eq!(snapshot(&app_with("", file)), (50, vec![(25, 25)], Edges::Wrap, 9));
    let overridden = app_with("--size 25 --wrap=false", file);
    assert_eq!(snapshot(&overridden), (25, vec![(12, 12)], Edges::Dead, 9));
}

#[test]
fn mutated_files_load_or_are_refused() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut files: Vec<_> = glider_cases().iter().map(|name| case(name)).collect();
    files.push(b"#CXRLE Pos=-9,9 Gen=3\nx = 9, y = 9, rule = B3/S23:T25,25\n9o$9bo!".into());
    let likely = b"0123456789999$$!=,:-#ob.O \r\n\xc3\xff";
    for file in files.iter().cycle().take(20_000) {
        let mut file = file.clone();
        for _ in 0..random.random_range(1..6) {
            let place = random.random_range(0..file.len());
            match random.random_range(0..4) {
                0 => file[place] = random.random(),
                1 => drop(file.remove(place)),
                _ => file.insert(place, likely[random.random_range(0..likely.len())]),
            }
        }
        match try_app("", Some(&file)) {
            Ok(app) => assert_eq!(snapshot(&app_with("", &saved(&app))), snapshot(&app)),
            Err(_) => assert_refused(&file, &[" "]),
        }
    }
}

#[test]
fn a_second_cxrle_line_adds_to_the_first() {
    let file = "#CXRLE Pos=-3,4\n#CXRLE Gen=9\n#CXRLE\nx = 1, y = 1, rule = B3/S23:T50,50\no!";
    assert_eq!(snapshot(&app_with("", file)), (50, vec![(22, 29)], Edges::Wrap, 9));
}

#[test]
fn a_doubtful_pattern_loads_with_a_warning() {
    for (file, population, words) in [
        (case("warned/no-live-cells.cells"), 0, "no live cells"),
        (case("warned/last-line-missing.rle"), 2, "fewer rows"),
        (b"x = 9, y = 1\n3o".into(), 3, "may be cut short"),
        (case("glider/no-bang.rle"), 5, "loaded a pattern: 5 cells"),
    ] {
        let mut app = app("");
        app.apply(load(file));
        assert!(app.message.contains(words) && app.board().population() == population, "{words}");
    }
}

/// A random shape, written with random marks and separators and wrapped in random ways, comes back
/// whole. With one character damaged, it is refused.
#[test]
fn pictures_as_people_write_them() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    for _ in 0..3000 {
        let mut pick = |options: &[&'static str]| options[random.random_range(0..options.len())];
        let (alive, separator) =
            (pick(&["O", "x", "*", "#", "1"]), pick(&["", " ", ",", ";", "\t"]));
        let dead = if separator.len() == 1 && separator != " " { pick(&["", "0"]) } else { "." };
        let (quote, above) = (pick(&["", "> ", "    "]), pick(&["", "A title\n\n", "See:\n```\n"]));
        let (width, height) = (random.random_range(3..9), random.random_range(2..9));
        let mut rows: Vec<Vec<bool>> =
            (0..height).map(|_| (0..width).map(|_| random.random()).collect()).collect();
        (rows[0][0], rows[0][1]) = (true, false);

        let write = |marks: [&str; 2], separator: &str, end: &str| {
            let row =
                |row: &Vec<bool>| row.iter().map(|&it| marks[it as usize]).collect::<Vec<_>>();
            rows.iter().map(|it| row(it).join(separator)).collect::<Vec<_>>().join(end)
        };
        let cells = write([dead, alive], separator, &format!("\r\n{quote}"));
        let file = format!("{above}{quote}{cells}");
        assert_eq!(read(file.as_bytes()), Ok(picture(&write([".", "O"], "", "/"))), "{file}");

        let marks: Vec<_> = cells.match_indices(alive).map(|(at, _)| at).collect();
        let (mut damaged, at) = (cells.clone(), marks[random.random_range(0..marks.len())]);
        damaged.replace_range(at..=at, ["?", "q", "é"][random.random_range(0..3)]);
        assert_refused(format!("{above}{quote}{damaged}").as_bytes(), &[]);
    }
}
