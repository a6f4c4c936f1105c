//! What can be read in two ways is refused, and each mend that the refusal offers works.
use crate::common::{files::*, *};

/// Words of a refusal, and how someone would follow them.
enum Mend {
    Delete(usize),
    NameColumns,
    NamePattern,
    BreakLinesAt(usize),
    BracketRowsOf(usize),
    KeepLines(usize, usize),
    KeepOne(usize, usize),
    Replace(&'static str, &'static [(&'static str, &'static str)]),
}
use Mend::*;

/// Follows the mend, after checking that the refusal offers it.
fn assert_mends(file: &str, doubt: &str, mend: Mend, meant: &str) {
    let mut lines: Vec<&str> = file.lines().collect();
    let (words, mended) = match mend {
        Delete(number) => {
            lines.remove(number - 1);
            (format!("delete line {number}"), lines.join("\n"))
        }
        NameColumns => ("put x,y above the cells".into(), format!("x,y\n{file}")),
        NamePattern => ("put '!Name: mine' on top".into(), format!("!Name: mine\n{file}")),
        BreakLinesAt(width) => {
            let rows: Vec<_> = file.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
            ("put them back".into(), rows.join("\n"))
        }
        BracketRowsOf(width) => {
            let cells: Vec<_> = file.matches(['0', '1']).collect();
            let rows: Vec<_> =
                cells.chunks(width).map(|row| format!("[{}],", row.join(", "))).collect();
            ("each row in brackets".into(), rows.join("\n"))
        }
        KeepLines(first, last) => ("keep only the rows".into(), lines[first - 1..last].join("\n")),
        KeepOne(first, last) => ("keep one".into(), lines[first - 1..last].join("\n")),
        Replace(words, changes) => (
            words.into(),
            changes.iter().fold(file.into(), |it: String, (from, to)| it.replace(from, to)),
        ),
    };
    assert_refused(file.as_bytes(), &[doubt, &words]);
    assert_eq!(read_text(&mended), Ok(picture(meant)), "{mended}");
}

#[test]
fn every_file_that_is_refused_for_a_line_has_a_mend_that_works() {
    #[rustfmt::skip]
    let cases = [
        ("doubtful/label-before-rle.txt", "line 1", Replace("leave only those", &[("Try this: ", "")]), GLIDER),
        ("doubtful/label-before-row.txt", "line 1", Replace("leave only those", &[("Glider:", "       ")]), GLIDER),
        ("doubtful/underlined-title.txt", "ruled line", Delete(2), GLIDER),
        ("doubtful/underlined-title.txt", "ruled line", NamePattern, "OOOOOO/.O/..O/OOO"),
        ("doubtful/numbered.txt", "line 1", Replace("delete any line that is no row", &[("1.\n", "")]), GLIDER),
        ("doubtful/empty-comment.txt", "ruled line", Delete(2), GLIDER),
        ("doubtful/size-above-pairs.txt", "may be a size", Delete(1), GLIDER),
        ("doubtful/size-above-centred-pairs.txt", "may be a size", Delete(1), GLIDER),
        ("doubtful/pairs-with-end-mark.txt", "end mark", Delete(9), GLIDER),
        ("doubtful/block-with-labels.csv", "labels", Replace("delete their row and column", &[(",0,1\n0,", ""), ("1,1,1", "1,1")]), "OO/OO"),
        ("doubtful/block-with-labels.csv", "labels", Replace("fill the empty field", &[(",0,", "0,0,")]), "..O/.OO/OOO"),
        ("doubtful/block-as-pairs.csv", "x y pair", NameColumns, "OO/OO"),
        ("doubtful/block-as-pairs.csv", "x y pair", Replace("add a column of 0s", &[("\n", ",0\n")]), "O/.O/OO"),
        ("doubtful/third-column.csv", "'alive' on line 1", Replace("delete it", &[(",alive", ""), (",1\n", "\n")]), GLIDER),
        ("doubtful/ones-and-spaces.txt", "line 1", Replace("draw in O and .", &[("1", "O"), (" ", ".")]), "OO.O/.O/OOO"),
        ("doubtful/double-spaced.tsv", "line 2 may part", Replace("take it out", &[("\n\n", "\n")]), GLIDER),
        ("doubtful/board-on-one-line.txt", "line breaks", BreakLinesAt(30), GLIDER),
        ("doubtful/number-and-size-above-pairs.txt", "may be a size", Delete(2), GLIDER),
        ("doubtful/number-and-size-above-pairs.txt", "an x y pair", Replace("put x,y above the cells", &[("8 9", "x,y\n8 9")]), ".O/..O/OOO/////......O"),
        ("doubtful/unknown-column-names.csv", "line 1", Replace("write x,y or row,col", &[("Zeile;Spalte", "row,col")]), GLIDER),
        ("doubtful/unknown-column-names.csv", "line 1", Replace("write x,y or row,col", &[("Zeile;Spalte", "x,y")]), "..O/O.O/.OO"),
        ("doubtful/numbered-lines.rle", "line number", Replace("delete the number before each line", &[("1\t", ""), ("2\t", ""), ("3\t", "")]), GLIDER),
        ("doubtful/short-title.txt", "a title", Delete(1), GLIDER),
        ("doubtful/short-title.txt", "'B' on line 1", Replace("write a live or a dead mark", &[("Box", ".OO")]), ".OO/.O/..O/OOO"),
        ("doubtful/settings-below.txt", "line 5, '10', may be a setting", Replace("delete line 5", &[("10\n1\n", "")]), GLIDER),
        ("refused/board-in-an-object.json", "JSON or code", KeepLines(5, 7), GLIDER),
        ("refused/count-overflow.rle", "line 2", Replace("shorten it", &[("99999999999999999999999", "3")]), "OOO"),
        ("refused/damaged-first-row.cells", "'?' on line 1", Replace("write a live or a dead mark", &[("?", ".")]), GLIDER),
        ("refused/damaged-first-row.cells", "a title", Delete(1), "..O/OOO"),
        ("refused/stray-character.rle", "'?' on line 2", Replace("write b or o", &[("?", "o")]), GLIDER),
        ("refused/spaces-or-separators.txt", "line 1", Replace("such as a dot", &[(" ", ".")]), "O.O/O.O"),
        ("refused/two-live-letters.txt", "line 1", Replace("one of them and dots", &[("O", ".")]), GLIDER),
        ("refused/two-patterns.cells", "line 4", Replace("open one at a time", &[("!Name: two\nOOO", "")]), "OO/OO"),
        ("refused/two-patterns.rle", "line 4", Replace("open one at a time", &[("x = 3, y = 1\n3o!", "")]), GLIDER),
        ("refused/two-generations.txt", "line 4 may part two boards", KeepOne(1, 3), GLIDER),
        ("refused/two-generations-ruled.txt", "line 4 may part two boards", KeepOne(1, 3), GLIDER),
        ("refused/two-generations.csv", "line 6, '2,5,5', has a cell again", Replace("keep one", &[("1,4,5\n1,5,5\n1,6,5\n", "")]), "O/O/O"),
        ("doubtful/double-width.txt", "two characters for each cell", Replace("draw it in O", &[("██", "O"), ("  ", ".")]), GLIDER),
        ("doubtful/numbered-rows.rle", "line 2, '1 bo$'", Replace("delete the number before each line", &[("1 ", ""), ("2 ", ""), ("\n3 ", "\n")]), GLIDER),
        ("doubtful/order-in-a-sentence.txt", "line 1", Replace("just above the pairs", &[("cell", "cell\nrow,col")]), GLIDER),
        ("doubtful/true-and-false.txt", "line 2", Replace("in 0 and 1", &[("False", "0"), ("True", "1")]), GLIDER),
        ("refused/rule-with-a-colon.txt", "the rule B36/S23", Delete(1), "OOO"),
        ("doubtful/oblong-in-one-bracket.txt", "line 1", Replace("each row in brackets", &[("0\n ", "0]\n[")]), GLIDER),
        ("doubtful/flat-list-wrapped.txt", "line 2", BracketRowsOf(8), GLIDER),
        ("refused/walls.rle", "line 2", Replace("write b in their place", &[("F", "b")]), "O.O"),
        ("refused/other-rule-in-comment.cells", "B36/S23", Delete(1), GLIDER),
        ("refused/other-rule-in-prose.txt", "B36/S23", Delete(1), GLIDER),
        ("refused/zero-for-o.rle", "line 2 has the count 0", Replace("write o", &[("b0", "bo")]), GLIDER),
        ("refused/last-line-missing.rle", "no '!' and fewer rows", Replace("end line 2 with '!'", &[("2bo$", "2bo$!")]), "O/.O"),
        ("refused/saved-and-changed.rle", "says 5 cells, and it has 4", Replace("opens without that line", &[("#C generation 0, population 5", "")]), ".O/OOO"),
        ("refused/life-106-three-numbers.lif", "line 2, '0 0 0', is not a pair", Replace("two whole numbers", &[("0 0 0", "0 0"), ("1 1 1", "1 1")]), "O/.O"),
    ];
    // Another rule has no mend in this program, and nor has a text with no cells.
    for name in [cases_in("doubtful"), cases_in("refused")].concat() {
        let refusal = read(&case(&name)).unwrap_err();
        let is_for_a_line = refusal.contains("line ")
            && !refusal.contains("is not supported")
            && !refusal.contains("not a pattern");
        assert!(!is_for_a_line || cases.iter().any(|case| case.0 == name), "{name}: {refusal}");
    }
    for (name, doubt, mend, meant) in cases {
        assert_mends(&decode(&case(name)).unwrap(), doubt, mend, meant);
    }
}

#[test]
fn more_of_the_same_kinds() {
    #[rustfmt::skip]
    let cases = [
        ("0\t1\t0\n\n1\t1\t1", "line 2 may part", Replace("take it out", &[("\n\n", "\n")]), ".O/OOO"),
        ("a,b,c\n0,1,0\n1,1,1", "heading", Delete(1), ".O/OOO"),
        ("010\n001\n111\n50", "a setting", Delete(4), GLIDER),
        (".O.\n..O\nOOO\n100", "a setting", Delete(4), GLIDER),
        (".O.\n..O\n100", "or a row", Replace("the marks of the other rows", &[("100", "O..")]), ".O/..O/O"),
        ("3 3\n0 1 0\n0 0 1\n1 1 1\n1\n1", "line 5, '1'", Replace("delete line 5", &[("\n1\n1", "")]), GLIDER),
        ("0 1 0\n0 0 1\n1 1 1\n100", "line 4", Replace("part its cells", &[("100", "1 0 0")]), ".O/..O/OOO/O"),
        ("i j\n0 1\n1 2", "name the columns", Replace("row,col in its place", &[("i j", "row,col")]), "O/.O"),
        ("Cells (row, col):\n0 1\n0 2", "the row before the column", Replace("just above the pairs", &[(":", ":\nrow,col")]), "OO"),
        ("# row/col\n0 1\n0 2", "the row before the column", Replace("just above the pairs", &[("col", "col\nrow,col")]), "OO"),
        ("# y first, then x\n# by Ann\n0 1\n0 2", "line 1", Replace("just above the pairs", &[("Ann", "Ann\nrow,col")]), "OO"),
        ("Cells as (r, c):\n```\n0 1\n0 2\n```", "line 1", Replace("just above the pairs", &[("0 1", "row,col\n0 1")]), "OO"),
        ("(2, 2)\n[[False  True]\n [ True  True]]", "line", Replace("in 0 and 1", &[("(2, 2)\n", ""), ("False", "0 0"), (" True]", "1]"), ("True", "0 1")]), ".O/OO"),
        ("rows cols\n9 9\n0 1\n0 2", "may be a size", Delete(2), "OO"),
        ("rows cols\n1 2\n0 1\n0 2", "x y pair", Replace("with no s", &[("s", "")]), "OO/.O"),
        ("1 x = 3, y = 3\n2 bo$2bo$3o!", "line number", Replace("delete the number", &[("1 ", ""), ("2 ", "")]), GLIDER),
        ("[[0,1,0],[0,0],[1,1,1]]", "'0,0', is not as long as the other rows", Replace("even the rows up", &[("[0,0]", "[0,0,1]")]), GLIDER),
        ("[0, 1, 1, 1,\n 1, 1, 1, 0]", "not 2 separate numbers", Replace("brackets of its own", &[(",\n ", "],\n[")]), ".OOO/OOO"),
        ("[0, 1, 1, 1,\n 1, 1, 1, 0]", "not 2 separate numbers", Replace("brackets of its own", &[("\n ", "]\n [")]), ".OOO/OOO"),
        ("[0 1 1 1;\n 1 1 1 0];", "not 2 separate numbers", Replace("brackets of its own", &[(";\n ", "];\n[")]), ".OOO/OOO"),
        ("[0 1 1 1;\n 1 1 1 0];", "not 2 separate numbers", Replace("brackets of its own", &[("\n ", "]\n [")]), ".OOO/OOO"),
        ("[\n 0,1,1,1;\n 1,1,1,0\n]", "not 2 separate numbers", Replace("brackets of its own", &[("\n ", "\n ["), (";", "];"), ("0\n", "0]\n")]), ".OOO/OOO"),
        ("[010\n 001\n 111]", "3 lines are not 3 separate numbers", Replace("inside the brackets", &[("[", "[["), ("]", "]]"), ("\n ", "]\n [")]), GLIDER),
        ("[0;1;1;1\n 1;1;1;0]", "not 2 separate numbers", Replace("inside the brackets", &[("[", "[["), ("]", "]]"), ("\n ", "]\n [")]), ".OOO/OOO"),
        ("[0 1 0; 0 0 1; 1 1 1]", "not one evenly spaced row", Replace("each row on its own line", &[("[", ""), ("]", ""), ("; ", "\n")]), GLIDER),
        ("[0,1,1,1;1,1,1,0];", "not one evenly spaced row", Replace("on its own line", &[("[", ""), ("]", ""), (";", "\n")]), ".OOO/OOO"),
        ("[010; 001; 111]", "not one evenly spaced row", Replace("no indent, brackets or ';'", &[("[", ""), ("]", ""), ("; ", "\n")]), GLIDER),
        ("[(3,3),(1,0),(2,1)]", "'3,3', may be a size", Replace("delete it", &[("(3,3),", "")]), "O/.O"),
        ("[(1,1),(2,0),(0,0)]", "end mark", NameColumns, "O.O/.O"),
        ("board = [[0,1,0],[0,0,1],[1,1,1]]", "JSON or code", Replace("keep only the rows", &[("board = ", "")]), GLIDER),
        ("[[0,1,0],[0,0,1],[1,1,1]", "JSON or code", Replace("all their brackets", &[("1,1]", "1,1]]")]), GLIDER),
        ("[[false,true,true],[true,true,false]]", "JSON or code", Replace("in 0 and 1", &[("false", "0"), ("true", "1")]), ".OO/OO"),
        ("\t1\n\n1\t1", "line 2 may part", Replace("make that line a whole row", &[("\n\n", "\n\t\n")]), ".O/./OO"),
        ("010001111", "line breaks", Replace("put them back", &[("001", "\n001\n")]), GLIDER),
        ("010001111", "line breaks", NamePattern, "O...OOOO"),
        ("10\n010\n001\n111", "not as long as line 2", Delete(1), GLIDER),
        ("01\n001\n111", "not as long as line 2", Replace("even the rows up", &[("01\n0", "010\n0")]), GLIDER),
        ("#.O\n.O.", "# and O", Replace("draw in one of them", &[("#", "O")]), "O.O/.O"),
        ("## the top\n.#\n##", "comment or a row", Delete(1), ".O/OO"),
        ("## the top\n.#\n##", "comment or a row", Replace("draw in O and . alone", &[(" the top", ""), ("#", "O")]), "OO/.O/OO"),
        (".O.\n..O\nand then\nOOO", "line 3, 'and then', may part two boards", KeepOne(1, 2), "O/.O"),
        ("Generation 0:\n.O.\n..O\nOOO\n\nGeneration 1:\n...\nO.O\n.OO", "line 6", KeepOne(1, 4), GLIDER),
        ("0 1 0\n0 0 1\n1 1 1\n\n0 0 0\n1 0 1\n0 1 1", "line 4 may part", KeepOne(1, 3), GLIDER),
        ("0 1 0\n0 0 1\n1 1 1\n-----\n0 0 0\n1 0 1", "line 4 may part", KeepOne(1, 3), GLIDER),
        ("[0, 1, 0]\n[0, 0, 1]\n[1, 1, 1]\n\n[1, 0, 1]", "line 4 may part", KeepOne(1, 3), GLIDER),
        ("-x-\n--x\nxxx\n-----\nx-x", "line 4 may part", KeepOne(1, 3), GLIDER),
        (".#.\n..#\n###\n---\n#.#", "line 4 may part", KeepOne(1, 3), GLIDER),
        (".O.\n\n.O.", "line 2 may part", Replace("make that line a whole row", &[("\n\n", "\n...\n")]), "O/./O"),
        ("4 5\n5 5\n6 5\n\n5 4\n5 5\n5 6", "line 6, '5 5', has a cell again", KeepOne(1, 3), "OOO"),
        ("step,x,y\n0,4,5\n0,5,5\n1,5,5", "line 4, '1,5,5', has a cell again", Replace("keep one", &[("\n1,5,5", ""), ("step,", ""), ("0,", "")]), "OO"),
        ("A title\n*******\n *\n**", "ruled line", Delete(2), ".O/OO"),
        ("Hat\n****\n *\n**", "ruled line", NamePattern, "OOOO/.O/OO"),
        ("Glider O\n.O", "may have cells", Replace("leave only those", &[("Glider ", "")]), "O/.O"),
        ("Glider.O.\n..O\nOOO", "may have cells", Replace("leave only those", &[("Glider", "")]), GLIDER),
        ("Row 101\n010\n111", "may have cells", Delete(1), ".O/OOO"),
        ("1.0 0.0\n0.0 1.0", "x y pair", NameColumns, ".O/O"),
        ("1,0,\n0,1,", "x y pair", NameColumns, ".O/O"),
        ("3 2\n2 1\n0 2", "size or an x y pair", NameColumns, "..O/O..O"),
        ("2 1\n3 2\n-1 -1", "end mark", Delete(3), "O/.O"),
        ("2 1\n3 2\n99 99", "end mark", Delete(3), "O/.O"),
        ("1 1\n2 0\n0 0", "end mark", NameColumns, "O.O/.O"),
        ("5\n4 3\n7 4", "half a pair", Delete(1), "O/...O"),
        ("5\n4 3\n7 4", "half a pair", Replace("make it a pair", &[("5", "5 3")]), "OO/...O"),
        ("11 11\n11 1", "x y pair or a row", NameColumns, "O//////////O"),
        ("1,0\n2,1\nNaN,0\n3,3", "'NaN,0', is not a pair", Delete(3), "O/.O//..O"),
        ("x,y\nNaN,0\n1,1", "'NaN,0', is not a pair", Delete(2), "O"),
        ("#Life 1.06\n1 1\nNaN 0", "'NaN 0', is not a pair", Delete(3), "O"),
        ("NaN,0\n1,0\n2,1", "line 1", Delete(1), "O/.O"),
        ("row,col\n1,1\n0,0,1", "is not a pair", Delete(3), "O"),
        ("x,y,on\n1,1,TRUE\n2,2,FALSE", "'on'", Replace("the lines of any dead cells", &[(",on", ""), (",TRUE\n2,2,FALSE", "")]), "O"),
        ("1 2\n#Life 1.06\n0 0", "line 1", Delete(1), "O"),
        ("**\n#P 0 1\n*.", "title or a row", Replace("move it below", &[("**\n#P 0 1", "#P 0 1\n**")]), "OO/O"),
        ("#Life 1.05\n#P -20 8\n.X.\n..X\nXXX", "line 2", Replace("draw it in * and .", &[("X", "*")]), GLIDER),
        ("#Life 1.05\n#P 0 0\n***\n#.#", "comment or a row", Replace("draw in * and .", &[("#.#", "*.*")]), "OOO/O.O"),
        ("#P 0 0\n *\n  *\n***", "out of line", Replace("a dot for each", &[("  *", "..*"), (" *", ".*")]), GLIDER),
        ("Ex 1\nbo$2bo$3o!", "label", Replace("delete the label", &[("Ex 1", "")]), GLIDER),
        ("b o$2bo$3o!", "label", Replace("no spaces", &[(" ", "")]), GLIDER),
        ("x = 3, y = 3\n.O.\n..O\nOOO!", "no '$'", Replace("end each row with one", &[(".\n", ".$"), ("O\n", "O$")]), GLIDER),
        ("bo$2bo$3o", "cut short", Replace("end line 1 with '!'", &[("3o", "3o!")]), GLIDER),
        ("x = 9, y = 1\n3o", "cut short", Replace("end line 2 with '!'", &[("3o", "3o!")]), "OOO"),
        ("bo$2bo$30!", "counts nothing", Replace("put b or o after it", &[("30", "3o")]), GLIDER),
        ("bo$0$2bo$3o!", "count 0", Replace("delete its run", &[("0$", "")]), GLIDER),
        ("bo$2bo$3o! and 3o!", "may have cells", Replace("leave only those", &[(" and 3o!", "")]), GLIDER),
        ("██\n██", "two characters", Replace("draw it in O", &[("█", "O")]), "OO/OO"),
        ("x = 3, y = 3\nbo$2bo$\n3\to!", "line 3", Replace("the space after a count", &[("\t", "")]), GLIDER),
        ("!Rule S23 B36\nOOO", "B36/S23", Delete(1), "OOO"),
        ("!Rule: B3 S234\nOOO", "B3 S234", Delete(1), "OOO"),
        ("!Rule: B3 S23 C4\nOOO", "B3 S23 C4", Delete(1), "OOO"),
        ("#RULE B2:S\nOOO", "B2/S", Delete(1), "OOO"),
        ("In HighLife:\n```\nOOO\n```", "HighLife", Delete(1), "OOO"),
        ("x = 1, y = 1\no!\nthe rule is 23/36", "23/36", Delete(3), "O"),
        ("#N A ship (B36/S23)\nx = 1, y = 1\no!", "B36/S23", Delete(1), "O"),
        ("!Rule: Day & Night\nOOO", "Day & Night", Delete(1), "OOO"),
        ("!Rule: Life without Death\nOOO", "Life without Death", Delete(1), "OOO"),
        ("#C rule: 34 Life\n3o!", "34 Life", Delete(1), "OOO"),
        ("!Rules: Life without Death\nOOO", "Life without Death", Delete(1), "OOO"),
        ("!Rule: Live Free or Die\nOOO", "Live Free or Die", Delete(1), "OOO"),
        ("x = 3, y = 1, rule = Life without Death (LwoD)\n3o!", "Life without Death", Delete(1), "OOO"),
        ("!Rule: High Life\nOOO", "High Life", Delete(1), "OOO"),
        ("!Rule: classic Seeds\nOOO", "classic Seeds", Delete(1), "OOO"),
        ("!Rule: the game\nOOO", "the game", Delete(1), "OOO"),
        ("#Life 1.06\n#D for B2-a/S12\n0 0", "B2-a/S12", Delete(2), "O"),
    ];
    for (file, doubt, mend, meant) in cases {
        assert_mends(file, doubt, mend, meant);
    }
    for second in
        ["3o!", "\nand\n.O.", "\n#N Two\n#C a line\n3o!", "\n#C generation 0, population 3\n3o!"]
    {
        assert_refused(format!("x = 1, y = 1\no!{second}").as_bytes(), &["two patterns"]);
    }
}
