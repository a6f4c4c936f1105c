//! The step on bits, held to a plain one.
use crate::common::*;
use conway::life::snapshot::Snapshot;

fn compare<const N: usize>(start: &Board, generations: u64) {
    for edges in [Edges::Dead, Edges::Wrap] {
        let mut plain = Board::of::<N>(edges);
        plain.cells_mut().copy_from_slice(start.cells());
        let mut bits = Snapshot::of(&plain);
        for generation in 1..=generations {
            let next = plain_step::<N>(plain.cells(), edges);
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

fn compare_soups<const N: usize>() {
    for (seed, density) in [(1, 15.0), (2, 45.0), (3, 85.0), (4, 100.0)] {
        let mut soup = Board::of::<N>(Edges::Dead);
        soup.randomize(seed, density);
        compare::<N>(&soup, 6);
    }
}

#[test]
fn soups_of_each_of_our_sizes() {
    assert_eq!(SIZES, [25, 50, 100, 200, 500]);
    compare_soups::<25>();
    compare_soups::<50>();
    compare_soups::<100>();
    compare_soups::<200>();
    compare_soups::<500>();
}

#[test]
fn soups_that_are_tiny_or_end_near_the_end_of_a_word() {
    compare_soups::<1>();
    compare_soups::<2>();
    compare_soups::<3>();
    compare_soups::<63>();
    compare_soups::<64>();
    compare_soups::<65>();
    compare_soups::<128>();
    compare_soups::<129>();
}

#[test]
fn a_glider_crosses_from_word_to_word_and_over_each_edge() {
    for rows in [".O./..O/OOO", "OOO/O../.O."] {
        compare::<100>(&board_with::<100>(&moved(&picture(rows), 40, 50)), 400);
    }
}
