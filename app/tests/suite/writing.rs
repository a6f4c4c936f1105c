//! Saved boards.
use crate::common::*;

/// The format as first released. Every later release must open it whole.
const SAVED: &str = "\
#C generation 12, population 6
x = 25, y = 25, rule = B3/S23:T25,25
$bo$2bo$3o21$24bo!
";

fn set_generation(app: &mut App, generation: u64) {
    let mut board = app.board().clone();
    board.generation = generation;
    app.timeline.edit(board, conway::life::run::Origin::Stock);
}

#[test]
fn a_saved_board_opens_whole_and_is_written_the_same() {
    let app = app_with("", SAVED);
    let cells = vec![(1, 1), (2, 2), (0, 3), (1, 3), (2, 3), (24, 24)];
    assert_eq!(snapshot(&app), (25, cells, Edges::Wrap, 12));
    assert_eq!(saved(&app), SAVED);
}

#[test]
fn random_boards_come_back_as_they_were_written() {
    for size in SIZES {
        for (seed, density) in [0.0, 0.1, 5.0, 50.0, 99.0, 100.0].into_iter().enumerate() {
            let wrap = seed % 2;
            let mut app =
                app(&format!("--size {size} --density {density} --seed {seed} --wrap={wrap}"));
            set_generation(&mut app, seed as u64);
            let text = saved(&app);
            assert!(text.lines().all(|line| line.len() <= 70));
            assert_eq!(snapshot(&app_with("", &text)), snapshot(&app));
        }
    }
}

#[test]
fn the_highest_generation_neither_overflows_nor_makes_a_long_line() {
    let mut app = app("--size 500");
    set_generation(&mut app, u64::MAX);
    app.apply(Action::Step);
    let text = saved(&app);
    assert!(text.lines().all(|line| line.len() <= 70));
    assert_eq!(app_with("", &text).board().generation, u64::MAX);
}

#[test]
fn a_save_that_is_cut_short_opens_whole_or_not_at_all() {
    let one_cell = "#C generation 0, population 1\nx = 50, y = 50, rule = B3/S23:P50,50\n$bo!\n";
    for whole in [saved(&app("--size 25 --seed 3")), SAVED.into(), one_cell.into()] {
        let every_cell = whole.rfind('!').unwrap();
        for length in 0..whole.len() {
            match try_app("", Some(&whole.as_bytes()[..length])) {
                Ok(app) => assert!(length >= every_cell && saved(&app) == whole, "{length}"),
                Err(_) => assert!(length < every_cell),
            }
        }
    }
}
