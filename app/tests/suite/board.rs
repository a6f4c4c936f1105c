//! The board: edges, sizes and the random fill.
use crate::common::*;

#[test]
fn a_blinker_on_the_edge_is_cut_or_wraps() {
    for (edges, expected) in [(Edges::Dead, "..O/..O"), (Edges::Wrap, "..O/..O///..O")] {
        let mut board = board_with::<5>(&picture(".OOO."));
        board.edges = edges;
        board.step();
        assert_eq!(live(&board), picture(expected));
    }
}

#[test]
fn a_glider_comes_round_a_torus() {
    let glider = picture(".O./..O/OOO");
    let mut board = board_with::<8>(&glider);
    board.edges = Edges::Wrap;
    run_for(4 * 8, &mut board);
    assert_eq!(live(&board), glider);
}

fn compare_with_the_plain_loop<const N: usize>() {
    for edges in [Edges::Dead, Edges::Wrap] {
        for seed in 0..12 {
            let mut board = Board::of::<N>(edges);
            board.randomize(seed, 45.0);
            for generation in 1..=20 {
                let expected = plain_step::<N>(board.cells(), edges);
                board.step();
                assert_eq!(board.cells(), expected, "{N}, {edges:?}, seed {seed}, {generation}");
            }
        }
    }
}

#[test]
fn soups_match_the_plain_loop() {
    compare_with_the_plain_loop::<1>();
    compare_with_the_plain_loop::<2>();
    compare_with_the_plain_loop::<3>();
    compare_with_the_plain_loop::<7>();
    compare_with_the_plain_loop::<16>();
    compare_with_the_plain_loop::<33>();
    compare_with_the_plain_loop::<101>();
}

#[test]
fn the_r_pentomino_ends_as_in_golly() {
    for (edges, population) in [(Edges::Dead, 115), (Edges::Wrap, 183)] {
        let mut board = board_with::<100>(&moved(&picture(".OO/OO./.O."), 49, 49));
        board.edges = edges;
        run_for(1103, &mut board);
        assert_eq!(board.population(), population);
    }
}

#[test]
fn the_box_around_the_live_cells() {
    let bounds = |cells| {
        board_with::<9>(cells).bounds().map(|bounds| (bounds.low.into(), bounds.high.into()))
    };
    assert_eq!(bounds(&[(3, 2), (6, 4), (1, 5)]), Some(((1, 2), (7, 6))));
    assert_eq!(bounds(&[]), None);
}

#[test]
fn the_fill_follows_seed_and_density() {
    let soup = |seed, density| {
        let mut board = Board::of::<100>(Edges::Dead);
        board.randomize(seed, density);
        live(&board)
    };
    assert_eq!(soup(1, 50.0), soup(1, 50.0));
    assert_ne!(soup(1, 50.0), soup(2, 50.0));
    assert_eq!(soup(1, 0.0).len(), 0);
    assert_eq!(soup(1, 100.0).len(), 10_000);
    assert!((2800..3200).contains(&soup(1, 30.0).len()));
}

/// Links and scripts hold seeds, so a new version of `rand` must not change their boards. The
/// picture comes from a separate implementation of SplitMix64 and xoshiro256++.
#[test]
fn a_seed_keeps_its_board() {
    let mut board = Board::of::<6>(Edges::Dead);
    board.randomize(7, 50.0);
    assert_eq!(live(&board), picture("OO.O.O/.O.OOO/.OOOOO/O..O../.OOOOO/.O..O."));
}

#[test]
fn a_huge_board_works_on_a_small_stack() {
    let thread = std::thread::Builder::new().stack_size(1 << 20).spawn(|| {
        let mut board = Board::of::<2000>(Edges::Dead);
        board.randomize(1, 100.0);
        board.step();
        live(&board)
    });
    // On a full board, only the corners have as few as three neighbours.
    assert_eq!(thread.unwrap().join().unwrap(), [(0, 0), (1999, 0), (0, 1999), (1999, 1999)]);
}
