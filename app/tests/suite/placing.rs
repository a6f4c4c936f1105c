//! Which board a pattern gets, and where on it the cells land.
use crate::common::*;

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
fn a_second_cxrle_line_adds_to_the_first() {
    let file = "#CXRLE Pos=-3,4\n#CXRLE Gen=9\n#CXRLE\nx = 1, y = 1, rule = B3/S23:T50,50\no!";
    assert_eq!(snapshot(&app_with("", file)), (50, vec![(22, 29)], Edges::Wrap, 9));
}

#[test]
fn what_a_file_declares_wins_over_what_its_lines_look_like() {
    let placed = moved(&picture(".O./..O/OOO"), 30, 58);
    for rows in [".*.\n..*\n***", "-*-\n--*\n***"] {
        for below in ["", "\n---", "\n---\n-----\n---", "\n\n-- \nAnn"] {
            let file = format!("#Life 1.05\n#P -20 8\n{rows}{below}");
            assert_eq!(live(app_with("", &file).board()), placed, "{file}");
        }
    }
}
