//! What can be read in two ways is refused, and each mend that the refusal offers works.
use crate::common::{files::*, *};

/// Words of a refusal, and how someone would follow them.
enum Mend {
    Delete(usize),
    NameColumns,
    NamePattern,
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
        Replace(words, changes) => (
            words.into(),
            changes.iter().fold(file.into(), |it: String, (from, to)| it.replace(from, to)),
        ),
    };
    assert_refused(file.as_bytes(), &[doubt, &words]);
    assert_eq!(read_text(&mended), Ok(picture(meant)), "{mended}");
}

#[test]
fn the_doubtful_cases() {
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
        ("refused/other-rule-in-comment.cells", "B36/S23", Delete(1), GLIDER),
        ("refused/other-rule-in-prose.txt", "B36/S23", Delete(1), GLIDER),
        ("refused/zero-for-o.rle", "line 2 has the count 0", Replace("write o", &[("b0", "bo")]), GLIDER),
        ("refused/last-line-missing.rle", "no '!' and fewer rows", Replace("end line 2 with '!'", &[("2bo$", "2bo$!")]), "O/.O"),
        ("refused/saved-and-changed.rle", "says 5 cells, and it has 4", Replace("opens without that line", &[("#C generation 0, population 5", "")]), ".O/OOO"),
        ("refused/life-106-three-numbers.lif", "line 2, '0 0 0', is not a pair", Replace("two whole numbers", &[("0 0 0", "0 0"), ("1 1 1", "1 1")]), "O/.O"),
    ];
    for (name, doubt, mend, meant) in cases {
        assert_mends(&decode(&case(name)).unwrap(), doubt, mend, meant);
    }
    assert_refused(&case("doubtful/double-spaced.tsv"), &["blank line 2"]);
    assert_refused(&case("doubtful/board-on-one-line.txt"), &["line 1", "line breaks"]);
    assert_refused(&case("refused/two-patterns.rle"), &["two patterns", "line 4"]);
}

#[test]
fn more_of_the_same_kinds() {
    #[rustfmt::skip]
    let cases = [
        ("0\t1\t0\n\n1\t1\t1", "blank line 2", Delete(2), ".O/OOO"),
        ("\t1\n\n1\t1", "blank line 2", Replace("fill it with dead cells", &[("\n\n", "\n\t\n")]), ".O/./OO"),
        ("010001111", "line breaks", Replace("put them back", &[("001", "\n001\n")]), GLIDER),
        ("010001111", "line breaks", NamePattern, "O...OOOO"),
        ("10\n010\n001\n111", "not as long as line 2", Delete(1), GLIDER),
        ("01\n001\n111", "not as long as line 2", Replace("even the rows up", &[("01\n0", "010\n0")]), GLIDER),
        ("#.O\n.O.", "# and O", Replace("draw in one of them", &[("#", "O")]), "O.O/.O"),
        ("## the top\n.#\n##", "comment or a row", Delete(1), ".O/OO"),
        ("## the top\n.#\n##", "comment or a row", Replace("draw in O and . alone", &[(" the top", ""), ("#", "O")]), "OO/.O/OO"),
        (".O.\n..O\nand then\nOOO", "two patterns", Delete(3), GLIDER),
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
        ("In HighLife:\n```\nOOO\n```", "HighLife", Delete(1), "OOO"),
        ("x = 1, y = 1\no!\nthe rule is 23/36", "23/36", Delete(3), "O"),
        ("#N A ship (B36/S23)\nx = 1, y = 1\no!", "B36/S23", Delete(1), "O"),
        ("!Rule: Day & Night\nOOO", "Day & Night", Delete(1), "OOO"),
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
