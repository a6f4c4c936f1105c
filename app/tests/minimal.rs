//! Holds the app to the minimal program. Nothing else of the app's looks at that file, so whatever a
//! learner does to it, only these tests can fail.

#[path = "../../src/main.rs"]
#[allow(dead_code)] // its drawing and `main`
mod minimal;

use conway::formats::address::Address;
use conway::life::board::{Board, Edges};
use conway::life::snapshot::Snapshot;
use conway::state::startup::at_address;

fn compare_soups<const N: usize>() {
    for (seed, density) in [(1, 15.0), (2, 50.0), (u64::MAX, 85.0)] {
        let mut plain = minimal::Conway::<N>::empty();
        let mut board = Board::new(N, Edges::Dead);
        plain.randomize(seed, density / 100.0);
        board.randomize(seed, density);
        let mut bits = Snapshot::of(&board);
        for generation in 0..20 {
            let expected = plain.cells.as_flattened();
            assert!(board.cells() == expected, "{N}, seed {seed}, generation {generation}");
            assert!(bits.board().cells() == expected, "bits: {N}, seed {seed}, {generation}");
            plain.step();
            board.step();
            bits.step();
        }
    }
}

#[test]
fn a_seed_gives_the_same_board_and_the_same_steps() {
    compare_soups::<25>();
    compare_soups::<100>();
    compare_soups::<500>();
}

#[test]
fn the_app_opens_on_the_same_board_and_keeps_the_same_pace() {
    let (mut minimal, mut app) = (minimal::State::new(7), at_address(&Address::default(), 7));
    // These times never add up to a whole number of steps, where rounding could part the two.
    for frame_time in [0.01713, 0.0333, 5.0, 0.0071].into_iter().cycle().take(100) {
        minimal.update(frame_time);
        app.update(frame_time);
        assert!(app.board().cells() == minimal.board.cells.as_flattened());
    }
    assert_eq!(app.board().generation, 52, "25 x 0.15753 s / 0.075 s");
}
