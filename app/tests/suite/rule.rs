//! The rule, and the well-known patterns that follow from it.
use crate::common::*;

fn after(generations: usize, rows: &str) -> Cells {
    let mut board = board_with::<12>(&moved(&picture(rows), 3, 3));
    run_for(generations, &mut board);
    moved(&live(&board), -3, -3)
}

#[test]
fn all_512_neighbourhoods() {
    for bits in 0..512_u32 {
        let mut board = Board::of::<3>(Edges::Dead);
        for (index, cell) in board.cells_mut().iter_mut().enumerate() {
            *cell = (bits >> index) & 1 == 1;
        }
        let alive = board.cells()[4];
        let expected = match bits.count_ones() - u32::from(alive) {
            2 => alive,
            3 => true,
            _ => false,
        };
        let plain = plain_step::<3>(board.cells(), Edges::Dead);
        board.step();
        assert_eq!([plain[4], board.cells()[4]], [expected; 2], "{bits:09b}");
    }
}

#[test]
fn still_lifes_stay() {
    for rows in ["OO/OO", ".OO./O..O/.OO.", "OO./O.O/.O.", ".OO./O..O/.O.O/..O."] {
        assert_eq!(after(1, rows), picture(rows));
    }
}

#[test]
fn oscillators_alternate() {
    let blinker = (".../OOO/...", ".O./.O./.O.");
    let toad = ("..../.OOO/OOO./....", "..O./O..O/O..O/.O..");
    let beacon = ("OO../OO../..OO/..OO", "OO../O.../...O/..OO");
    for (first, second) in [blinker, toad, beacon] {
        assert_eq!(after(1, first), picture(second));
        assert_eq!(after(2, first), picture(first));
    }
}

#[test]
fn a_glider_moves_one_cell_diagonally_in_four_generations() {
    assert_eq!(after(4, ".O./..O/OOO"), picture("..../..O./...O/.OOO"));
}
