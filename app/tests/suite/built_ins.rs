//! The built-in patterns behave as they are known to.
use crate::common::*;

fn board(name: &str) -> Board {
    from_query(&format!("pattern={name}&size=200"), 0).board().clone()
}

#[test]
fn periods_and_displacements() {
    for (name, period, right, down) in [
        ("glider", 4, 1, 1),
        ("LWSS", 4, -2, 0),
        ("pulsar", 3, 0, 0),
        ("block", 1, 0, 0),
        ("blinker", 2, 0, 0),
        ("toad", 2, 0, 0),
        ("beacon", 2, 0, 0),
        ("gun-eater", 30, 0, 0),
    ] {
        let mut board = board(name);
        assert!((3..60).contains(&board.population()), "{name}");
        let expected = moved(&live(&board), right, down);
        for generation in 1..=period {
            board.step();
            assert_eq!(live(&board) == expected, generation == period, "{name} at {generation}");
        }
    }
}

#[test]
fn the_gun_makes_a_glider_every_30_generations() {
    let mut board = board("gun");
    let gun = live(&board);
    for gliders in 1..=6 {
        run_for(30, &mut board);
        assert!(live(&board).starts_with(&gun));
        assert_eq!(board.population(), 36 + 5 * gliders);
    }
}

/// The populations are Golly's, for `b2o$2o$bo!` and `bo$3bo$2o2b3o!`.
#[test]
fn the_methuselahs_grow() {
    for (name, population) in [("r-pentomino", 120), ("acorn", 169)] {
        let mut board = board(name);
        run_for(200, &mut board);
        assert_eq!(board.population(), population, "{name}");
    }
}
