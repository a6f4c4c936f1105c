//! Files that load with a warning, which names the line and the doubt.
use crate::common::{files::*, *};

fn assert_warns(file: impl AsRef<[u8]>, words: &str) {
    let result = read_with_warning(&file);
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
        assert_warns(case(&format!("doubtful/{name}")), words);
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
        ("#Life 1.05\n#P -20 8\n.X.\n..X\nXXX", "line 2, '#P -20 8', was left out"),
        ("#Life 1.05\n3 3\n###\n#.#", "line 4, '#.#', was taken for a comment"),
        ("5\n4 3\n7 4", "line 1, '5', was taken for a size, and may be half a pair"),
        ("111\n11 1\n1 11", "line 1, '111', was taken for a size, and may be a row"),
        ("2\n9 9\n4 3\n5 4", "line 2, '9 9', was read as a cell, and may be a size"),
        ("1,0,\n0,1,", "may be an x y pair"),
        ("#P 0 0\n *\n  *\n***", "line 2, '*', lost its spaces"),
        ("3o", "may be cut short"),
    ] {
        assert_warns(text, words);
    }
    assert!(from_query("pattern=bo$2bo$3o", 0).message.contains("may be cut short"));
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
