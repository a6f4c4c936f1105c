//! Cell for cell against Golly. Needs `bgolly`: `cargo test golly:: -- --ignored`.
use crate::common::*;
use conway::life::snapshot::Snapshot;
use std::{fs, process::Command};

/// What Golly makes of a file after so many generations. It crops to the live cells.
fn golly(name: &str, file: &str, generations: usize) -> Cells {
    let path = |end| format!("{}/golly-{name}-{end}.rle", env!("CARGO_TARGET_TMPDIR"));
    fs::write(path("in"), file).unwrap();
    let arguments = ["-q", "-q", "-m", &generations.to_string(), "-o", &path("out"), &path("in")];
    assert!(Command::new("bgolly").args(arguments).output().expect("bgolly").status.success());

    // Decoded here, so that a fault in the program's reader cannot hide itself.
    let (mut rows, mut digits) = (String::new(), String::new());
    for symbol in fs::read_to_string(path("out")).unwrap().lines().skip(1).flat_map(str::chars) {
        if symbol.is_ascii_digit() {
            digits.push(symbol);
        } else {
            rows += &symbol.to_string().repeat(std::mem::take(&mut digits).parse().unwrap_or(1));
        }
    }
    picture(&rows.replace('o', "O").replace('$', "/"))
}

#[test]
#[ignore = "needs bgolly"]
fn soups_on_every_size_and_both_edges() {
    for size in SIZES {
        for (wrap, generations) in [(false, 1), (true, 1), (false, 500), (true, 500)] {
            let app = app(&format!("--size {size} --wrap={wrap} --seed {size}"));
            let (expected, mut board) =
                (golly("soup", &saved(&app), generations), app.board().clone());
            let mut bits = Snapshot::of(&board);
            for _ in 0..generations {
                board.step();
                bits.step();
            }
            assert!(!expected.is_empty() && shape(&board) == expected, "{size}, {wrap}");
            assert!(shape(&bits.board()) == expected, "on bits: {size}, {wrap}");
        }
    }
}

/// The R-pentomino soon hits the edges, so its fate shows exactly where it was put.
#[test]
#[ignore = "needs bgolly"]
fn patterns_are_placed_as_golly_places_them() {
    for size in [25, 50] {
        for header in ["x = 3, y = 3", "x = 8, y = 5", "x = 0, y = 0", "x = 99, y = 3"] {
            for comment in ["", "#CXRLE Pos=-7,2\n"] {
                let file = format!("{comment}{header}, rule = B3/S23:P{size},{size}\nb2o$2o$bo!\n");
                let mut board = app_with("", &file).board().clone();
                run_for(90, &mut board);
                assert_eq!(shape(&board), golly("place", &file, 90), "{file}");
            }
        }
    }
}

#[test]
#[ignore = "needs bgolly"]
fn life_105_and_106_are_read_and_placed_as_by_golly() {
    for cells in [
        "#P -9 3\n.**\n**\n\n.*\n#D a block\n#P 4 -7\n**\n**\n",
        ".**\n**\n.*\n#P 0 0\n...*\n#P 0 0\n.\n-3 3\n",
        "8 -9\n9 -9\n7 -8\n8 -8\n8 -8\n8 -7\n",
    ] {
        for generations in [0, 90] {
            let file = format!("#Life 1.05\n#R B3/S23:P25,25\n{cells}");
            let mut board = app_with("", &file).board().clone();
            run_for(generations, &mut board);
            assert_eq!(shape(&board), golly("life", &file, generations), "{file}");
        }
    }
}
