//! Pattern files: what is read, where it lands, and what is refused.
mod common;
use common::*;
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
    try_app("", Some(file)).map(|app| shape(&*app.state.board))
}

/// Checks that the file is refused in one short line with these words, and changes nothing.
fn assert_refused(file: &[u8], words: &[&str]) {
    let mut app = app("--paused --size 25");
    let before = snapshot(&app);
    app.apply(Action::Load(file.into()));
    let message = &app.message;
    assert!(words.iter().all(|word| message.contains(word)), "{words:?} in {message:?}");
    assert!(message.len() <= 105 && !message.contains(char::is_control), "{message:?}");
    assert_eq!((snapshot(&app), app.history.len()), (before, 0));
}

#[test]
fn every_glider_case_is_the_glider() {
    assert_eq!(glider_cases().len(), 28);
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
    for (name, rows) in [
        ("counted-rows.rle", "O/././O"),
        ("count-split-over-lines.rle", "O............O"),
        ("single-run.rle", "OOOO"),
        ("blank-line-is-a-row.cells", "O/./O"),
        ("empty-board.rle", ""),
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
        ("prose.txt", &["not a pattern"]),
        ("empty.rle", &["no pattern in it"]),
        ("life-105.lif", &["Life 1.05", "RLE", ".cells"]),
        ("life-106.lif", &["Life 1.06", "RLE", ".cells"]),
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
        (" O\n  O\nOOO", "' ' on line 2"),
        (" O\nOOO", "line 2 is indented less"),
        ("#P 0 0\n**\n#P 9 9\n**", "'#' on line 3"),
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
        let board = app_with("", &format!("{width}o!")).state.board;
        assert_eq!((board.size(), board.population()), (size, width));
    }
    assert_eq!(app_with("--size 25", "25o!").state.board.size(), 25);
    assert!(try_app("--size 25", Some(b"26o!")).err().unwrap().contains("25 x 25"));
}

#[test]
fn a_pattern_lands_where_golly_puts_it_if_it_fits_there() {
    for (options, file, first_cell) in [
        ("", "x = 4, y = 3\n4o!", (48, 49)),
        ("--size 25", "x = 4, y = 3\n4o!", (10, 11)),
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
        assert_eq!(live(&*app_with(options, file).state.board)[0], first_cell, "{file:?}");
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
            Ok(app) => assert!(SIZES.contains(&app.state.board.size())),
            Err(_) => assert_refused(&file, &[" "]),
        }
    }
}
