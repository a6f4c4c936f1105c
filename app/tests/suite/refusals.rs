//! Files that are refused, with their cause named and the board left as it was.
use crate::common::{files::*, *};

#[test]
fn the_refused_cases() {
    for (name, words) in [
        ("other-rule.rle", &["rule B36/S23"][..]),
        ("rule-digits-swapped.rle", &["rule 3/23"]),
        ("rule-in-comment.rle", &["rule 23/36"]),
        ("rule-with-no-space.rle", &["rule 23/36"]),
        ("cylinder.rle", &["grid T0,7"]),
        ("too-wide.rle", &["600 x 1", "largest board is 500 x 500"]),
        ("count-overflow.rle", &["too large"]),
        ("stray-character.rle", &["'?'", "line 2"]),
        ("prose.txt", &["not a pattern", "RLE", "Life 1.05"]),
        ("empty.rle", &["no pattern in it"]),
        ("compressed.rle.gz", &["not text", "unpacked"]),
        ("saved-and-cut-short.rle", &["cut short", "no '!'", "2 of its 5 cells"]),
        ("two-live-letters.txt", &["O and X", "alive"]),
        ("spaces-or-separators.txt", &["dead cells need a mark"]),
        ("two-patterns.cells", &["two patterns", "line 4"]),
        ("only-counts.txt", &["not a pattern"]),
        ("life-105-other-rule.lif", &["rule 23/36"]),
        ("bare-105-other-rule.lif", &["rule 23/36"]),
        ("rule-with-a-colon.txt", &["rule B36/S23"]),
        ("rule-with-no-survivors.lif", &["rule /2"]),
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
        ("x = 3, y = 3, rule = B3/S23:T100,50\n3o!", "grid T100,50"),
        ("x = 3, y = 3, rule = B3/S23:é\n3o!", "grid"),
        ("x = 3, y = 3, rul = B36/S23\n3o!", "line 1"),
        ("x = three, y = 3\n3o!", "x = three"),
        ("  x = three\n  y = 1\n  3o!", "x = three"),
        ("x = 3, y = 3\n", "only a header"),
        ("x = 3, y = 3\nbo$2bo$3", "cut short"),
        ("x = 3, y = 1\n3o\nx = 3, y = 1\n3o!", "two patterns, the second from line 3"),
        ("x = 1, y = 1, rule = B3/S23:P25,25\n26o!", "26 x 1"),
        ("o4000000000$4000000000o!", "4000000000 x 4000000001"),
        (".O.\n..0\nOOO", "'0' on line 2"),
        (" O\n  O\n O.O", "' ' on line 2"),
        (" O\nO", "' ' on line 1: dead cells need a mark"),
        (" O\nXXX", "' ' on line 1: dead cells need a mark"),
        (" O\n  ?\nOOO", "'?' on line 2"),
        ("O O\nO O", "dead cells need a mark"),
        ("O O .\nO   O", "dead cells need a mark"),
        ("# #\n #", "dead cells need a mark"),
        ("oOo\nooO\nOOO", "o and O"),
        ("O,X\nX,X", "O and X"),
        ("0,1,0\n0,2,1", "'2' on line 2"),
        ("0,1,0\n0,01,1", "line 2"),
        ("5 5\n6 5\n7", "line 3"),
        ("5 5\n6 5 1", "line 2"),
        ("x y\n0 0\n2000000000 -2000000000", "2000000001 x 2000000001"),
        ("#Life 1.06\n99999999999999999999 0", "too large"),
        ("#Life 1.05\n#R HighLife\n**", "rule HighLife"),
        ("#Life 1.05\n#R Life without Death\n**", "rule Life without Death"),
        ("#r Life without Death\n3o!", "rule Life without Death"),
        ("x = 3, y = 1, rule = Life without Death\n3o!", "rule Life without Death"),
        ("x=3,y=1,rule=Life without Death\n3o!", "rule Life without Death"),
        ("#P 0 0\n**\n#P 9\n**", "line 3"),
        ("#Life 1.05\n*?*", "'?' on line 2"),
        ("Try x = 3, y = 1, rule = B36/S23\n3o!", "rule B36/S23"),
        ("x = 3, y = 1, rule = Day & Night\n3o!", "rule Day"),
        ("x = 3, y = 1, rule = B36/S23 (HighLife)\n3o!", "rule B36/S23"),
        ("x = 3, y = 1, type = B36/S23\n3o!", "rule B36/S23"),
        (".O. the nose\n..O\nOOO", "line 1"),
        ("!one\nOO.\n\n!two\nOOO", "two patterns"),
        ("```\n.O.\n```\nand\n```\nOOO\n```", "two patterns"),
        (".O.\n\nand this\n\n***", "may part two boards"),
        (".O.\n\nx = 1, y = 1\no!", "two patterns"),
        ("x = 3, y = 1, a = b, rule B36/S23\n3o!", "line 1"),
        ("NaN,1,0\n0,0,1", "'N' on line 1"),
        ("n/a 1 0\n0 0 1", "line 1"),
        ("0,1,0\n \n0,0,1", "line 2 may part two boards"),
        (" = 3, y = 1, rule = B36/S23\n3o!", "rule B36/S23"),
        ("#DIV/0!,1,0\n0,0,1", "line"),
        ("#N/A\tx\nx\tx", "line 1"),
        ("#C only a comment", "no pattern"),
        ("\t\t\n\t\t\n", "no pattern"),
        ("#R23/36\nx = 3, y = 1\n3o!", "rule 23/36"),
        ("#RB36/S23\n3o!", "rule B36/S23"),
        ("!B3/S23/C4\nOOO", "rule B3/S23/C4"),
        ("!B3/S23/C1,B2-a/S12\nOOO", "rule B2-a/S12"),
        ("1: x = 3, y = 3\n2: bo$2bo$3o!", "line number"),
        ("1\tbo$2bo$\n2\t3o!", "line 1"),
        ("Zeile Spalte\n0 1\n1 2", "name the columns"),
        ("# i j\n0 1\n1 2", "name the columns"),
        ("[[0,1,0],[0,2,1],[1,1,1]]", "'2' on line 1"),
        ("[[0,1,0],[1,1,1]]\n[[0,1,0],[1,1,1]]", "one board"),
        ("[[[0,1,0],[0,0,1]],[[1,1,1],[0,0,0]]]", "one board"),
        ("[[0,1,0], # the top\n[0,0,1],\n[1,1,1]]", "JSON or code"),
        ("{\"board\": [[0,1,0],[0,0,1],[1,1,1]]}", "JSON or code"),
        ("+-+\n.O.\n..O\nOOO\n+-+", "+ and O"),
    ] {
        assert_refused(text.as_bytes(), &[words]);
    }
    let shouting = format!("x = 1, y = 1, rule = {}\no!", "\x1b[1m".repeat(999));
    assert_refused(shouting.as_bytes(), &["the rule \\u{1b}"]);
}

#[test]
fn a_refusal_names_its_cause() {
    let cases: &[(&[u8], &str)] = &[
        (b"3 3\n.O.\n.?O\nOOO", "'?' on line 3"),
        (b"120\n001\n111", "'2' on line 1"),
        (b"1 2 1\n0 0 1\n1 1 1", "'2' on line 1"),
        (b".O.\n..O\nO,O;?", "line 3"),
        (b"A title\nb?o$2bo$\n3o!", "'?' on line 2"),
        (b"4 3\n5\n5 4", "line 2, '5', is not a pair"),
        (b"x = 3, y = 1, and then z = 2\n3o!", "line 1"),
        (b"x,y\n1.5,0.0\n0.5,1.0", "line 2, '1.5,0.0', is not a pair"),
        (b"x,y\n0 1 0\n0 0 1", "line 2, '0 1 0', is not a pair"),
        (b"4,3\n5,4\n6,5,0", "line 3, '6,5,0', is not a pair"),
        (b"4,3,\n5,4,\n6,,5", "line 3, '6,,5', is not a pair"),
        (b"2\n3\n4\n5\n6\n4 3\n5 4", "line 5, '6', is not a pair"),
        (b".O.\nand then\nOOO", "line 2, 'and then'"),
        (b"# one\n.O.\n# two\nOOO", "line 3"),
        (b"Hello\n?", "not a pattern (line 2)"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "it is not text"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "it is not text"),
        (b"PK\x03\x04\x14\0xl/workbook.xml", "a spreadsheet's cells copied or saved as CSV"),
        (b"PK\x03\x04\x0a\0a.rle\nx = 1, y = 1\no!", "an archive must be unpacked"),
        (b" https://example.org/glider.rle\n", "a web address"),
    ];
    for (file, words) in cases {
        assert_refused(file, &[words]);
    }
    assert!(from_query("pattern=https://example.org/a.rle", 0).message.contains("web address"));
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
fn a_full_list_is_within_the_limit_on_lines_and_more_are_refused() {
    let list: String =
        (0..250_000).map(|cell| format!("{},{}\r\n\r\n", cell % 500, cell / 500)).collect();
    assert_eq!(read_text(format!("x,y\r\n{list}")).unwrap().len(), 250_000);
    for piece in ["O\n", "=\r", "[1],"] {
        assert_refused(piece.repeat(260_001).as_bytes(), &["too large", "260,000 lines"]);
    }
}

#[test]
fn what_python_and_numpy_print_is_one_board_or_is_refused() {
    let (zero, one) = ("0.0e+00", "1.0e+00");
    assert_eq!(read_text(format!("{zero} {zero} {zero}\n{zero} {zero} {zero}")), Ok(vec![]));
    let two_boards = format!("{zero} {one} {zero}\n{zero} {zero} {zero}\n\n{one} {one} {one}");
    // A long list that is only broken into lines has lost its rows.
    let (numpy_line, python_line) = (["0. 1."; 12].join(" "), ["0, 1"; 13].join(", "));
    for (text, words) in [
        (two_boards.as_str(), "line 3 may part two boards"),
        (&format!("[{numpy_line}\n {numpy_line}]"), "one long list"),
        (&format!("[{python_line},\n {python_line}]"), "one long list"),
        ("[\n0,\n1,\n0,\n0,\n0,\n1,\n1,\n1,\n1\n]", "one long list"),
        ("[[0 1 1 1\n 1 1 1 0]]", "one long list"),
        ("3 3\narray([[0, 1, 0],\n       [1, 1, 1]])", "JSON or code"),
        ("[\n  0, 1, 0, 0, 0,\n  1, 1, 1, 1\n]", "one long list"),
        ("1 0\n2 1\nGeneration 12\n4 3\n5 4", "keep one board"),
        ("110\n..0\n000", "line 2"),
        ("down, then across:\n0 1\n0 2", "the row before the column"),
        ("x,y,alive\n1,0,T\n2,1,F", "which cells live"),
        ("_X_\n___\n---\nXXX", "line 3 may part two boards"),
        ("x   x\nx x x", "line 2, 'x x x', is not spaced like the other rows"),
    ] {
        assert_refused(text.as_bytes(), &[words]);
    }
    for (text, rows) in [
        ("[0 1 0;\n 0 0 1;\n 1 1 1]", GLIDER),
        ("[[0 1 0\n 0 0 1\n 1 1 1]]", GLIDER),
        ("[\n [0, 1, 1, 1]\n]", "OOO"),
        ("[\n [1, 2],\n]", "O"),
        ("[1 0\n 2 1\n 0 2\n 1 2\n 2 2]", GLIDER),
        ("[\n  0, 1, 0,\n  0, 0, 1,\n  1, 1, 1\n]", GLIDER),
        ("10 10\n.0.\n..0\n000", GLIDER),
        ("-x-\n---\nxxx", ".O/./OOO"),
        (".O\n\nOOO.", ".O/./OOO"),
        ("██ █\n ██", "OO.O/.OO"),
        ("#Life 1.06\n1 1\n1 1", "O"),
        ("#RULE B3:S23\nOOO\ntrue", "OOO"),
        ("!Rules: B3, S2-3\n!Rules: B3, S2/3\n!Rule B3, S2 or S3\n!glider_b1_s42.txt\nOOO", "OOO"),
        ("# x first, then y\n0 1\n0 2", "O/O"),
    ] {
        assert_eq!(read_text(text), Ok(picture(rows)), "{text}");
    }
}

#[test]
fn a_flat_list_is_its_own_board_or_is_refused_wherever_its_lines_break() {
    for side in 3..=12 {
        let mut cells = vec!["0"; side * side];
        for (x, y) in [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)] {
            cells[y * side + x] = "1";
        }
        for (start, between, end) in [("[", ", ", "]"), ("[\n ", ", ", ",\n]"), ("[", " ", "]")] {
            for width in 1..side * side {
                let lines: Vec<_> = cells.chunks(width).map(|line| line.join(between)).collect();
                let text = format!("{start}{}{end}", lines.join(&format!("{between}\n ")));
                let expected = if width == side { Some(picture(GLIDER)) } else { None };
                assert_eq!(read_text(&text).ok(), expected, "{text}");
            }
        }
    }
}
