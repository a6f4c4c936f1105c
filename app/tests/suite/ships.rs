//! Spaceships are named as such, with their published speeds, and nothing else is.
use crate::common::*;
use conway::life::ending::{Finding, settle};
use conway::life::shape::Shape;
use conway::ui::verdicts::whole_verdicts;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const GLIDER: &str = ".O./..O/OOO";
const COPPERHEAD: &str =
    ".OO..OO./...OO.../...OO.../O.O..O.O/O......O//O......O/.OO..OO./..OOOO..//...OO.../...OO...";
const LOAFER: &str = ".OO..O.OO/O..O..OO./.O.O/..O/........O/......OOO/.....O/......O/.......OO";

/// A 50 x 50 board with these cells, which go round its edges.
fn board(cells: &[(i64, i64)], edges: Edges) -> Board {
    let mut board =
        board_with::<50>(&cells.iter().map(|(x, y)| (x % 50, y % 50)).collect::<Cells>());
    board.edges = edges;
    board
}

fn said(mut board: Board, steps: u64) -> Vec<String> {
    whole_verdicts(&settle(&mut board, steps).findings)
}

#[test]
fn the_published_speeds_with_either_edge_and_across_the_seam() {
    for (rows, period, words) in [
        (GLIDER, 4, "moves 1 right and 1 down every 4"),
        ("OOO/O../.O.", 4, "moves 1 left and 1 up every 4"),
        (".O..O/O..../O...O/OOOO.", 4, "moves 2 left every 4"),
        (COPPERHEAD, 10, "moves 1 up every 10"),
        (LOAFER, 7, "moves 1 left every 7"),
    ] {
        let on_seam = (38..=50).map(|at| (at, Edges::Wrap));
        for (at, edges) in on_seam.chain([(20, Edges::Dead), (20, Edges::Wrap)]) {
            let start = board(&moved(&picture(rows), at, at), edges);
            // One that starts just short of the seam touches it first.
            let all = said(start.clone(), period);
            let touches = at > 20 && all[0].starts_with("touched the edge");
            let expected = if touches { format!("on this board, {words}") } else { words.into() };
            assert_eq!(all[usize::from(touches)..], [expected], "{at}, {edges:?}");
            assert!(!said(start, period - 1).concat().contains("moves"));
        }
    }
    assert_eq!(said(board(&picture(GLIDER), Edges::Dead), 4).len(), 1, "even from the corner");
}

#[test]
fn a_ship_that_forms_later_says_since_when() {
    // The lone cell is gone after one step.
    let mut start = board(&moved(&picture(".O......O/..O/OOO"), 20, 20), Edges::Dead);
    start.generation = 100;
    assert_eq!(said(start, 9), ["moves 1 right and 1 down every 4 since 101"]);
}

#[test]
fn findings_come_in_order_and_later_ones_are_this_boards() {
    let ship = "moves 1 right and 1 down every 4";
    let lap = said(board(&picture(GLIDER), Edges::Wrap), 999);
    assert_eq!(lap, [ship, "on this board, period 200 since 0"]);
    assert_eq!(said(board(&moved(&picture(GLIDER), 20, 20), Edges::Wrap), 999), lap);
    let gun = said(from_query("pattern=gun", 0).board().clone(), 999);
    assert!(gun[0].starts_with("touched the edge at "), "{gun:?}");
    assert_eq!(gun[1..], ["on this board, period 60 since 163"]);
}

#[test]
fn oscillators_that_trade_looks_are_no_ship() {
    // Half a wrapping board apart and out of step, each blinker becomes what the other was.
    let blinkers = [moved(&picture(".../OOO"), 5, 5), moved(&picture(".O/.O/.O"), 30, 5)].concat();
    assert_eq!(said(board(&blinkers, Edges::Wrap), 99), ["period 2 since 0"]);
}

#[test]
fn a_ship_is_found_once_a_dead_edge_has_killed_the_blinker_beside_it() {
    for edge in 0..4 {
        let turn = |(x, y)| [(x + 20, y), (x + 20, 49 - y), (y, x + 20), (49 - y, x + 20)][edge];
        let with_blinker = [moved(&picture(GLIDER), 0, 6), picture(".........OOO")].concat();
        let cells: Cells = with_blinker.into_iter().map(turn).collect();
        let said = said(board(&cells, Edges::Dead), 9);
        assert!(said.len() == 1 && said[0].ends_with("every 4 since 2"), "{said:?}");
    }
}

fn is_free(cells: &[(i64, i64)], edges: Edges) -> bool {
    let board = board(cells, edges);
    Shape::of(&board).is_free_on(&board)
}

#[test]
fn a_dead_edge_gets_in_the_way_of_three_in_a_row_on_each_side() {
    for side in 0..4 {
        let turn = |(x, y)| [(x, y), (x, 49 - y), (y, x), (49 - y, x)][side];
        for (rows, from, expected) in [
            ("OOO", 0, false),
            ("OOO", 20, false),
            ("OOO", 47, false),
            ("OO.OO", 20, true),
            (".../OOO", 20, true),
        ] {
            let cells: Cells = moved(&picture(rows), from, 0).into_iter().map(turn).collect();
            assert_eq!(is_free(&cells, Edges::Dead), expected, "{rows} from {from}, side {side}");
        }
    }
}

#[test]
fn on_a_wrapping_board_a_shape_needs_two_free_rows_and_columns() {
    for (length, expected) in [(48, true), (49, false)] {
        let row: Cells = (0..length).map(|x| (x + 9, 5)).collect();
        let column: Cells = (0..length).map(|y| (5, y + 9)).collect();
        assert_eq!([is_free(&row, Edges::Wrap), is_free(&column, Edges::Wrap)], [expected; 2]);
    }
}

/// A ship is what a plain comparison of every generation with every earlier one finds.
#[test]
fn small_soups_agree_with_a_naive_search() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut ships = 0;
    for _ in 0..1500 {
        let cells: Cells =
            (0..9).map(|_| (random.random_range(23..27), random.random_range(23..27))).collect();
        let mut plain = board(&cells, Edges::Dead);
        let (mut past, mut expected) = (Vec::<(Cells, (i64, i64))>::new(), None);
        while past.len() <= 20 && expected.is_none() && plain.population() > 0 {
            let (now, first) = (shape(&plain), live(&plain)[0]);
            if let Some(start) = past.iter().position(|(it, at)| *it == now && *at != first) {
                let shift = (first.0 - past[start].1.0, first.1 - past[start].1.1).into();
                let (period, since) =
                    ((past.len() - start) as u64, (start > 0).then_some(start as u64));
                expected = Some(Finding::Ship { shift, period, since });
            }
            past.push((now, first));
            plain.step();
        }
        for (offset, edges) in [(0, Edges::Dead), (25, Edges::Wrap)] {
            let findings = settle(&mut board(&moved(&cells, offset, offset), edges), 20).findings;
            let ship = findings.into_iter().find(|it| matches!(it, Finding::Ship { .. }));
            assert_eq!(ship, expected, "{cells:?}, {edges:?}");
        }
        ships += usize::from(expected.is_some());
    }
    assert!(ships > 20, "{ships}");
}
