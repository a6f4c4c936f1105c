//! The reader's one rule: every line is cells, or part of the format, or the user is told of it.
use crate::common::*;
use conway::formats::reading;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const GLIDER: &str = ".O./..O/OOO";

/// The shape and the warning, or else the refusal.
fn read(file: impl AsRef<[u8]>) -> Result<(Cells, Option<String>), String> {
    let pattern = reading::read(file.as_ref())?;
    Ok((shape(&pattern.place(&Board::new(100, Edges::Dead), None)?), pattern.warning()))
}

fn assert_warns(file: impl AsRef<[u8]>, words: &str) {
    let result = read(&file);
    let is_told = matches!(&result, Ok((_, Some(warning))) if warning.contains(words));
    assert!(is_told, "{words:?} for {:?}: {result:?}", String::from_utf8_lossy(file.as_ref()));
}

#[test]
fn the_doubtful_cases() {
    for (name, words) in [
        ("label-before-rle.txt", "passed over line 1, 'Try this: bo$2bo$'"),
        ("label-before-row.txt", "passed over line 1, 'Glider: .O.'"),
        ("underlined-title.txt", "line 2, '******', was read as a row, and may be a ruled line"),
        ("numbered.txt", "both 1 (line 1) and O (line 2)"),
        ("empty-comment.txt", "line 2, '#', was read as a row"),
        ("size-above-pairs.txt", "line 1, '12 12', was read as a cell, and may be a size"),
        ("board-on-one-line.txt", "lost its line breaks"),
        ("block-with-labels.csv", "line 1, ',0,1', was read as a row, and may be a table's labels"),
        ("block-as-pairs.csv", "may be an x y pair"),
        ("two-patterns.rle", "left out a second pattern, at line 4"),
        ("other-rule-in-prose.txt", "line 1, 'rule: B36/S23', names the rule B36/S23"),
    ] {
        let path = format!("{}/tests/patterns/doubtful/{name}", env!("CARGO_MANIFEST_DIR"));
        assert_warns(std::fs::read(path).unwrap(), words);
    }
}

#[test]
fn more_doubts_of_the_same_kinds() {
    for (text, words) in [
        ("Glider, rule = B3/S23\n.O.\n..O\nOOO", "passed over line 1"),
        ("x = 3, y = 3\n.O.\n..O\nOOO", "passed over line 1"),
        ("Планер\n.O.", "line 1, 'Планер'"),
        ("One\nand two\n======\n.O.\n\nBye", "line 3, '======' and 3 more"),
        ("```\nGlider\n.O.\n```", "line 2, 'Glider'"),
        ("1 2\n2 3\nThe end", "line 3"),
        ("#Life 1.06\n1 2\nand 3 more", "line 3"),
        ("bo$2bo$3o! and 3o!", "line 1, 'and 3o!'"),
        ("Ex 1\nbo$2bo$3o!", "line 1, 'Ex 1', was read as cells"),
        ("x = 3, y = 3\n.O.\n..O\nOOO!", "one long row"),
        ("#.O\n.O.", "both # (line 1) and O (line 1)"),
        ("01\n001\n111", "not as long as line 2"),
        ("10\n010\n001\n111", "line 1, '10'"),
        ("0 0\n0 1\n1 0", "x y pair"),
        ("1.0 0.0\n0.0 1.0", "x y pair"),
        ("3 5\n4 1\n0 2", "may be a size"),
        ("010001111", "line breaks"),
        (&"O.".repeat(32), "line breaks"),
        ("bo$2bo$3o!3o!", "second pattern"),
        ("x = 1, y = 1\no!\nand\n.O.", "second pattern, at line 4"),
        ("In HighLife:\n```\n.O.\n```", "the rule HighLife"),
        ("x = 1, y = 1\no!\nthe rule is 23/36", "the rule 23/36"),
        ("Try rule = B36/S23\nby Bob\nx = 3, y = 3\nbo$2bo$3o!", "names the rule B36/S23"),
        ("In B36/S23\nTry this: bo$2bo$\n3o!", "passed over line 2"),
        ("bo$2bo$3o", "may be cut short"),
        ("3o", "may be cut short"),
    ] {
        assert_warns(text, words);
    }
    assert!(from_query("pattern=bo$2bo$3o", 0).message.contains("may be cut short"));
}

#[test]
fn what_is_accounted_for_loads_quietly() {
    let ten_by_ten =
        format!("10\n10\n0100000000\n0010000000\n1110000000{}", "\n0000000000".repeat(7));
    for text in [
        "3 3\n\n.O.\n..O\nOOO",
        "20 x 20\n5\n# Glider\n.#.\n..#\n###\n# end",
        "10\n10\n.O.\n..O\nOOO",
        "10\n10\n0 1 0\n0 0 1\n1 1 1",
        &ten_by_ten,
        "3 3 5\n0 1 0\n0 0 1\n1 1 1",
        "10,10,\n0,1,0\n0,0,1\n1,1,1",
        "20\n20\nbo$2bo$3o!",
        "3 3\nx = 3, y = 3\nbo$2bo$3o!",
        "\"X\";\"Y\"\n2;2\n\"1\";\"0\"\n2;1\n0;2\n1;2",
        "#Life 1.06\n2 2\n1 0\n2 1\n0 2\n1 2",
        "Posted 3/4\n#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2",
        "########\n# Glider\n########\n-1 0\n0 1\n-2 2\n-1 2\n0 2",
        "0. 1. 0.\n-0.0 .0 +1\n1e0 1.000 10e-1",
        "0,0;1,0;0,0\n0,0;0,0;1,0\n1,0;1,0;1,0",
        "On 3/4 I found:\n```\n.O.\n..O\nOOO\n```\nNice?",
        "Unlike in B36/S23:\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\nThanks, Bob!\n-- \n$5",
        "!It is a ship in B36/S23 too\n.O\n..O\nOOO",
        "My post, rule = B3/S23\nby Bob\n\nx = 3, y = 3\nbo$2bo$3o!",
        "#------\n.O.\n..O\nOOO",
    ] {
        assert_eq!(read(text), Ok((picture(GLIDER), None)), "{text:?}");
    }
    let named_line = format!("!Name: Line\n{}", "O".repeat(70));
    for (text, rows) in [
        ("x,y\n0,0\n1,0", "OO"),
        ("OO\nO.O\n.OO", "OO/O.O/.OO"),
        ("OOO", "OOO"),
        (&named_line, &named_line[12..]),
    ] {
        assert_eq!(read(text), Ok((picture(rows), None)), "{text:?}");
    }
}

/// Each of these is one step short of a doubt.
#[test]
fn what_only_nearly_has_two_readings_is_quiet() {
    for (text, rows) in [
        ("1 1\n2 0\n0 0", "O.O/.O"),
        ("3 3\n-1 3", "O...O"),
        ("10 10\n11 10\n11 11", "OO/.O"),
        ("-1 0\n0 -1\n1 1", ".O/O/..O"),
        ("**\n*.*\n.**", "OO/O.O/.OO"),
        ("O.O\n.O\nOO", "O.O/.O/OO"),
        ("****\n*.*\n.*", "OOOO/O.O/.O"),
        ("!Name: Hat\n****\n*.*\n.**", "OOOO/O.O/.OO"),
        ("x = 3, y = 1\n2o\no!", "OOO"),
        ("01000001", "O.....O"),
        ("1,0,1\n0,1,0", "O.O/.O"),
        ("####\nOO\nO.", "OO/O"),
    ] {
        assert_eq!(read(text), Ok((picture(rows), None)), "{text:?}");
    }
}

#[test]
fn the_references_three_examples_are_the_glider() {
    let section =
        include_str!("../../docs/reference.md").split("## Reading patterns").nth(1).unwrap();
    for example in section.split("```").skip(1).step_by(2).take(3) {
        assert_eq!(read(example.strip_prefix("text").unwrap()), Ok((picture(GLIDER), None)));
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let cases: &[(&[u8], &str)] = &[
        (b"3 3\n.O.\n.?O\nOOO", "'?' on line 3"),
        (b"120\n001\n111", "'2' on line 1"),
        (b"1 2 1\n0 0 1\n1 1 1", "'2' on line 1"),
        (b".O.\n..O\nO,O;?", "line 3"),
        (b"A title\nb?o$2bo$\n3o!", "'?' on line 2"),
        (b"5\n4 3\n5 4", "line 1, '5', is not an x y pair"),
        (b"x = 3, y = 1, and then z = 2\n3o!", "line 1"),
        (b"x,y\n1.0,0.0\n0.0,1.0", "line 2, '1.0,0.0', is not an x y pair"),
        (b"10x10\n4 3\n5 4", "line 1, '10x10'"),
        (b".O.\nand then\nOOO", "line 2, 'and then'"),
        (b"# one\n.O.\n# two\nOOO", "line 3"),
        (b"Hello\n?", "not a pattern (line 2)"),
        (b"\x89PNG\r\n\x1a\n", "an image: copy"),
        (b"\xff\xd8\xff\xe0", "an image"),
        (b"BM6\x10\0\0\0\0\0\0", "an image"),
        (b"RIFF\x10\0\0\0WEBP", "an image"),
        (b"PK\x03\x04..xl/workbook.xml", "a spreadsheet file: copy its cells"),
        (b"PK\x03\x04..application/vnd.oasis.opendocument.spreadsheet", "a spreadsheet"),
        (b"\xd0\xcf\x11\xe0", "a spreadsheet"),
        (b" https://example.org/glider.rle\n", "a web address"),
    ];
    for (file, words) in cases {
        let result = read(file);
        assert!(result.as_ref().is_err_and(|it| it.contains(words)), "{words:?}: {result:?}");
    }
    assert!(from_query("pattern=https://example.org/a.rle", 0).message.contains("web address"));
}

/// The lines of a shape in one of the ways to write it.
fn spell(rows: &[Vec<bool>], random: &mut Xoshiro256PlusPlus) -> Vec<String> {
    let mut pick = |options: &[&'static str]| options[random.random_range(0..options.len())];
    let draw = |dead: &str, alive: &str, separator: &str| -> Vec<String> {
        let cells = |row: &Vec<bool>| {
            row.iter().map(|&it| if it { alive } else { dead }).collect::<Vec<_>>()
        };
        rows.iter().map(|row| cells(row).join(separator)).collect()
    };
    let pairs = |separator: &str| -> Vec<String> {
        picture(&draw(".", "O", "").join("/"))
            .iter()
            .map(|(x, y)| format!("{x}{separator}{y}"))
            .collect()
    };
    let runs = (draw("b", "o", "").join("$") + "!").replace("ooo", "3o").replace("bb", "2b");
    let header = format!("x = {}, y = {}, rule = B3/S23", rows[0].len(), rows.len());
    match pick(&[
        "marks", "marks", "bits", "decimals", "table", "ragged", "rle", "headed", "pairs", "1.06",
        "1.05",
    ]) {
        "marks" => {
            draw(pick(&[".", "-"]), pick(&["O", "o", "X", "x", "*", "#"]), pick(&["", "", " "]))
        }
        "bits" => draw("0", "1", pick(&["", " ", ",", ", ", ";", "\t"])),
        "decimals" => {
            draw(pick(&["0.0", "0.00e+00"]), pick(&["1.0", "1."]), pick(&[" ", ",", "\t"]))
        }
        "table" => draw("", pick(&["x", "1", "#"]), pick(&[",", ";", "\t"])),
        "ragged" => draw(".", pick(&["O", "#"]), "")
            .iter()
            .map(|it| it.trim_end_matches('.').into())
            .collect(),
        "rle" => runs.split_inclusive(pick(&["$", "!"])).map(String::from).collect(),
        "headed" => vec![header, runs],
        "pairs" => pairs(pick(&[" ", ",", "\t"])),
        "1.06" => [vec!["#Life 1.06".into()], pairs(" ")].concat(),
        _ => [vec!["#Life 1.05".into(), "#P 0 0".into()], draw(".", "*", "")].concat(),
    }
}

#[test]
fn whatever_people_put_around_a_picture_it_is_never_misread_in_silence() {
    let above = [
        "",
        "",
        "",
        "Glider",
        "My pattern\n",
        "Bob",
        "Jo",
        "1.",
        "Figure 1",
        "Day 2:",
        "A title\n*******",
        "A title\n-----",
        "# A title",
        "# A title\n#",
        "!Name:\t101",
        "#C rule = B3/S23",
        "rule = B3/S23",
        "Try it, rule = B3/S23",
        "20 20",
        "10x10",
        "10\n10",
        "30\n40\n",
        "12",
        "10 10 100",
        "10,10",
        "x,y",
        "width=20",
        "2026-12-25",
        "```",
        "Look:\n[code]",
    ];
    let before = ["", "", "", "", "", "", "", "Try this: ", "Glider ", "1. ", "a) "];
    let after = ["", "", "", "", "", "", "", " <- here", " # the tail", " (top)"];
    let below = [
        "",
        "",
        "",
        "# end",
        "!end",
        "Thanks",
        "\nCheers\n-- \nAnn",
        "```",
        "200",
        "20 generations",
        ":)",
        "END",
    ];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    let (mut quiet, mut warned) = (0, 0);
    for _ in 0..20_000 {
        let (width, height) = (random.random_range(3..12), random.random_range(3..12));
        let mut rows: Vec<Vec<bool>> =
            (0..height).map(|_| (0..width).map(|_| random.random()).collect()).collect();
        (rows[0][0], rows[1][0], rows[1][1], rows[height - 1][width - 1]) =
            (true, false, true, true);
        (rows[0][2], rows[height - 1][1]) = (true, true); // or `# and words` is just a comment
        let drawn: Vec<String> = rows
            .iter()
            .map(|row| row.iter().map(|&it| if it { 'O' } else { '.' }).collect())
            .collect();
        let expected = picture(&drawn.join("/"));

        let mut lines = spell(&rows, &mut random);
        let bare = lines.join("\n");
        assert_eq!(read(&bare).map(|(cells, _)| cells), Ok(expected.clone()), "{bare}");
        let beside = random.random_range(0..lines.len());
        let mut pick = |options: &[&'static str]| options[random.random_range(0..options.len())];
        lines[0].insert_str(0, pick(&before));
        lines[beside] += pick(&after);
        let file = format!("{}\n{}\n{}", pick(&above), lines.join("\n"), pick(&below));
        match read(&file) {
            Ok((cells, None)) => {
                assert!(cells == expected, "misread in silence:\n{file}");
                quiet += 1;
            }
            Ok((_, Some(warning))) => {
                assert!(warning.contains("line ") && !warning.contains('\n'), "{warning}\n{file}");
                warned += 1;
            }
            Err(refusal) => assert!(refusal.contains("line "), "{refusal}\n{file}"),
        }
    }
    assert!(quiet > 2000 && warned > 2000, "refusing everything is no answer: {quiet}, {warned}");
}
