//! Files that are read, and as which cells.
use crate::common::{files::*, *};

#[test]
fn every_glider_case_is_the_glider() {
    assert_eq!(glider_cases().len(), 84);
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
        "x = 3, y = 3\n#C between\nbo$2bo$\n#C rows\n3o\n!\n#C Later it meets this:\nx = 4, y = 1\n4o!",
        "x = 3, y = 3, rule = B3/S23:P100, 100\nbo$2bo$3o!",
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
        "bo$2bo$3o!\0\0",
        "My glider\n_________\n010\n001\n111",
        "My glider\n_________\n\n_@_\n__@\n@@@",
        "# My glider\n___\n0,1,0\n0,0,1\n1,1,1",
        "My glider\n___\n1 0\n2 1\n0 2\n1 2\n2 2",
        "My glider\n___\nbo$2bo$3o!",
        "_ O _\n_ _ O\nO O O",
        "o_O\nx = 3, y = 3\nbo$2bo$3o!\n@_@",
        "by a_b_c@d.org\n.O.\n..O\nOOO",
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
        "The cells:\n1,0\n2,1\n0,2\n1, 2\n2,2",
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
fn a_sentence_that_looks_like_a_header_is_only_words() {
    for sentence in [
        "Put it at x = 10, y = 20 and run it!",
        "Put it at x = 10, y = 20.",
        "Why not x = 10, y = 20?",
        "It goes at x = 10, y = 20, ok",
        "x = 10, y = 20 is a good place!",
        "Set rule = B3/S23 first.",
        "Set rule = B3/S23!",
        "With x = 1, y = 2 it costs $5!",
    ] {
        for pattern in
            [".O.\n..O\nOOO", "bo$2bo$3o!", "1 0\n2 1\n0 2\n1 2\n2 2", "x = 3, y = 3\nbo$2bo$3o!"]
        {
            for file in [format!("{sentence}\n{pattern}"), format!("{pattern}\n\n{sentence}")] {
                assert_eq!(read(file.as_bytes()), Ok(picture(GLIDER)), "{file}");
            }
        }
    }
}

#[test]
fn the_shape_cases() {
    for text in ["###\n.#.\n\nCheers\nJo", "#C rule = B3/S23\n###\n.#.", "```\n###\n.#.\n```\n:)"] {
        assert_eq!(read(text.as_bytes()), Ok(picture("OOO/.O.")), "{text:?}");
    }
    assert_eq!(read(b"1,0,0\n,,\n1,1,0"), Ok(picture("O/./OO")));
    assert_eq!(read(b"1 1\n1 1"), Ok(picture("OO/OO")));
    for (name, rows) in [
        ("counted-rows.rle", "O/././O"),
        ("count-split-over-lines.rle", "O............O"),
        ("single-run.rle", "OOOO"),
        ("blank-line-is-a-row.cells", "O/./O"),
        ("empty-board.rle", ""),
        ("no-live-cells.cells", ""),
        ("ones-and-blanks.tsv", ".OO/O..O/.OO"),
        ("block-of-ones.tsv", "OO/OO"),
        ("hashes-first.txt", "OO/OO"),
        ("comment-of-hashes.cells", "OO/O."),
        ("size-above-hashes.txt", "OOO/O.O/O.O"),
        ("toad-with-solid-row.txt", ".OOO/OOO"),
        ("t-with-solid-row.txt", "OOO/.O"),
        ("life-105.lif", "OO/OO////////.........OOO"),
        ("life-106.lif", "OOO"),
    ] {
        assert_eq!(read(&case(&format!("shapes/{name}"))), Ok(picture(rows)), "{name}");
    }
}

#[test]
fn what_is_ordinary_loads() {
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
        "#C It is a ship in B36/S23 too\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!",
        "#Life 1.05\n#D It is a ship in B36/S23 too\n#N\n.*\n..*\n***",
        "!www.example.org/B36/S23 https://a.org/?rule=HighLife a.org/b36s23\n.O\n..O\nOOO",
        "!Rule: Conway's Life\n!Rule: B3/S23\n!Rule: a cell is born with 3\n.O\n..O\nOOO",
        "One\nand two\n======\n.O.\n..O\nOOO\n\nBye",
        "Figure 1\n010\n001\n111\nMade in 2010",
        "Figure 1,,\n,1,\n,,1\n1,1,1",
        "A 10 x 10 board\n.x.\n..x\nxxx",
        "Glider x y\n1 0\n2 1\n0 2\n1 2\n2 2\nThe end",
        "across,down\n1,0\n2,1\n0,2\n1,2\n2,2",
        "Column;ROW\n1;0\n2;1\n0;2\n1;2\n2;2\n\nThanks",
        "# row col\n0 1\n1 2\n2 0\n2 1\n2 2",
        "#Life 1.06\ny x\n0 1\n1 2\n2 0\n2 1\n2 2",
        ",y,x\n0,0,1\n1,1,2\n2,2,0\n3,2,1\n4,2,2",
        "note,x,y\n\"5,6\",1,0\n,2,1\n,0,2\n,1,2\nend,2,2",
        "x y note\n1 0 the top\n2 1\n0 2\n1 2\n2 2",
        "x , y\n1 , 0\n2 ,1\n0,\t2\n1 ; 2\n2, 2",
        "x,y\n1,-2\n2,-1\n1,0\n2,0\n0,0",
        "5\n1,-2\n2,-1\n1,0\n2,0\n0,0",
        "My post, rule = B3/S23\nby Bob\n\nx = 3, y = 3\nbo$2bo$3o!",
        "30\n5\n1 0\n2 1\n0 2\n1 2\n2 2",
        "5\n2 2\n1 0\n2 1\n0 2\n1 2",
        "30 20\n5\n1 0\n2 1\n0 2\n1 2\n2 2",
        "# a glider\n10\n10\n100\n5\n\n1,0\n2,1\n0,2\n1,2\n2,2",
        "10 x 10\nx,y\n1,0\n2,1\n0,2\n1,2\n2,2",
        "30 20 5\n1 0\n2 1\n0 2\n1 2\n2 2",
        "x;y;\n1;0;\n2;1;\n0;2;\n1;2;\n2;2;",
        "1\t0\t\t\n2\t1\t\t\n0\t2\t\t\n1\t2\t\t\n2\t2\t\t",
        "1,0;0,0\n2,0;1,0\n0,0;2,0\n1,0;2,0\n2,0;2,0",
        "1.0e+01 9.0e+00\n1.1e+01 1.0e+01\n9.0e+00 1.1e+01\n1.0e+01 1.1e+01\n1.1e+01 1.1e+01",
        "1E+00,0E-01\n2E+00,1E+00\n0E-01,2E+00\n1E+00,2E+00\n2E+00,2E+00",
        "\"1\",\"0\",\"\"\n\"2\",\"1\",\"\"\n0,2,\"\"\n1,2,\"\"\n2,2,\"\"",
        "-0.0,-1.0\n1.0,0.0\n-1.0,1.0\n0.0,1.0\n1.0,1.0",
        " #\n  #\n###",
        "     *\n      *\n    ***",
        ">  O\n>   O\n> OOO",
        "> O\n>  O\n>OOO",
        "[code] @\n  @\n@@@[/code]",
        "3 3\n X \n  X\nXXX",
        " 1\n  1\n111",
        "#------\n.O.\n..O\nOOO",
        "ypos,xpos\n0,1\n1,2\n2,0\n2,1\n2,2",
        "Row_Index;Col_Index\n0;1\n1;2\n2;0\n2;1\n2;2",
        "My glider\n1 0\n2 1\n0 2\n1 2\n2 2",
        "Small ship\n\n1 0\n2 1\n0 2\n1 2\n2 2",
        "1\n2\n3\n4\n6\n5\n1 0\n2 1\n0 2\n1 2\n2 2",
        "#rB3/S23\n#Rotor\nbo$2bo$3o!",
        "!In B3/S23/C4_1\n.O.\n..O\nOOO",
        "!Rule: B3:S23\n.O.\n..O\nOOO",
        "Rule = s23, b3\n.O.\n..O\nOOO",
        "!Rule: B3 / S23\n.O.\n..O\nOOO",
        "!Rule: Conway's Game of Life\n!Rule: classic rules\n!Rule: Game of Life\n.O.\n..O\nOOO",
        "!Rule: John Conway’s Life.\n!Rule: LifeHistory\n!Rule: Life (standard)\n.O.\n..O\nOOO",
        "!Rule: Life (B3 S23)\n!Rule: plain old 23/3\n!Rule: 23 / 3\n.O.\n..O\nOOO",
        "!Rule: born 3, survives 23\n!Rules: the usual Life rules\n!Rules:\n.O.\n..O\nOOO",
        "#r b3:s23\nbo$2bo$3o!",
        "#r 23/3 as ever\n#r Life (Conway's)\nbo$2bo$3o!",
        "x = 3, y = 3, rule = B3:S23:T25,25\nbo$2bo$3o!",
        ".0.\n..0\n000",
        "_0_\n__0\n000",
        "- 0 -\n- - 0\n0 0 0",
        " █\n  █\n███",
        "Life in C++\n.O.\n..O\nOOO",
        "[[0,1,0],[0,0,1],[1,1,1]];",
        "[[0. 1. 0.]\n [0. 0. 1.]\n\n [1. 1. 1.]]",
        "[0,1,0]\n[0,0,1]\n[1,1,1]",
        "[[1,0],[2,1],[0,2],[1,2],[2,2]]",
        "(1, 0), (2, 1),\n(0, 2), (1, 2), (2, 2)",
        "(row, col)\n(0, 1)\n(1, 2)\n(2, 0)\n(2, 1)\n(2, 2)",
        "The glider (1970)\n.O.\n..O\nOOO\n\nFrom a book [1]",
    ] {
        assert_eq!(read_text(text), Ok(picture(GLIDER)), "{text:?}");
    }
    let named_line = format!("!Name: Line\n{}", "O".repeat(70));
    for (text, rows) in [
        ("x,y\n0,0\n1,0", "OO"),
        ("OO\nO.O\n.OO", "OO/O.O/.OO"),
        ("OOO", "OOO"),
        ("O O\n\nOO  O", "O.O/./OO..O"),
        ("# #\n ## #", "O.O/.OO.O"),
        ("_O_\n!a remark\n___\nOOO", ".O/./OOO"),
        (&named_line, &named_line[12..]),
    ] {
        assert_eq!(read_text(text), Ok(picture(rows)), "{text:?}");
    }
}

/// Each of these is one step short of a refusal.
#[test]
fn what_only_nearly_has_two_readings_loads() {
    for (text, rows) in [
        ("1 1\n0 0\n2 0", "O.O/.O"),
        ("3 3\n-1 3\n0 3", "OO..O"),
        ("10\n10\n1 1\n2 2", "O/.O"),
        ("10.0,11.0\n11.0,11.0", "OO"),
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
        assert_eq!(read_text(text), Ok(picture(rows)), "{text:?}");
    }
}

#[test]
fn the_references_three_examples_are_the_glider() {
    let section =
        include_str!("../../../docs/reference.md").split("## Reading patterns").nth(1).unwrap();
    for example in section.split("```").skip(1).step_by(2).take(3) {
        assert_eq!(read_text(example.strip_prefix("text").unwrap()), Ok(picture(GLIDER)));
    }
}
