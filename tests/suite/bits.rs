//! The step on bits, held to the minimal program's plain one.
use crate::common::*;
use conway::life::snapshot::Snapshot;

/// `M` is `N + 2`.
fn compare<const N: usize, const M: usize>(start: &Board, generations: u64) {
    for edges in [Edges::Dead, Edges::Wrap] {
        let mut plain = Board::of::<N>(edges);
        plain.cells_mut().copy_from_slice(start.cells());
        let mut bits = Snapshot::of(&plain);
        for generation in 1..=generations {
            let next = plain_step::<N, M>(plain.cells(), edges);
            plain.cells_mut().copy_from_slice(&next);
            plain.generation = generation;
            bits.step();
            assert!(bits == Snapshot::of(&plain), "{N}, {edges:?}, generation {generation}");
            assert_eq!(bits.population(), plain.population());
            if SIZES.contains(&N) {
                assert_eq!(bits.board().cells(), next);
            }
        }
    }
}

fn compare_soups<const N: usize, const M: usize>() {
    for (seed, density) in [(1, 15.0), (2, 45.0), (3, 85.0), (4, 100.0)] {
        let mut soup = Board::of::<N>(Edges::Dead);
        soup.randomize(seed, density);
        compare::<N, M>(&soup, 6);
    }
}

#[test]
fn soups_of_each_of_our_sizes() {
    assert_eq!(SIZES, [25, 50, 100, 200, 500]);
    compare_soups::<25, 27>();
    compare_soups::<50, 52>();
    compare_soups::<100, 102>();
    compare_soups::<200, 202>();
    compare_soups::<500, 502>();
}

#[test]
fn soups_that_are_tiny_or_end_near_the_end_of_a_word() {
    compare_soups::<1, 3>();
    compare_soups::<2, 4>();
    compare_soups::<3, 5>();
    compare_soups::<63, 65>();
    compare_soups::<64, 66>();
    compare_soups::<65, 67>();
    compare_soups::<128, 130>();
    compare_soups::<129, 131>();
}

#[test]
fn a_glider_crosses_from_word_to_word_and_over_each_edge() {
    for rows in [".O./..O/OOO", "OOO/O../.O."] {
        compare::<100, 102>(&board_with::<100>(&moved(&picture(rows), 40, 50)), 400);
    }
}
