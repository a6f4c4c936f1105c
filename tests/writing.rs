//! Saved boards.
mod common;
use common::*;

/// The format as first released. Every later release must open it whole.
const SAVED: &str = "\
#C generation 12, population 6
x = 25, y = 25, rule = B3/S23:T25,25
$bo$2bo$3o21$24bo!
";

#[test]
fn a_saved_board_opens_whole_and_is_written_the_same() {
    let app = app_with("", SAVED);
    let cells = vec![(1, 1), (2, 2), (0, 3), (1, 3), (2, 3), (24, 24)];
    assert_eq!(snapshot(&app), (25, cells, Edges::Wrap, 12));
    assert_eq!(write_rle(&app.state), SAVED);
}

#[test]
fn random_boards_come_back_as_they_were_written() {
    for size in SIZES {
        for (seed, density) in [0.0, 0.1, 5.0, 50.0, 99.0, 100.0].into_iter().enumerate() {
            let wrap = seed % 2;
            let mut app =
                app(&format!("--size {size} --density {density} --seed {seed} --wrap={wrap}"));
            app.state.generation = seed as u64;
            let text = write_rle(&app.state);
            assert!(text.lines().all(|line| line.len() <= 70));
            assert_eq!(snapshot(&app_with("", &text)), snapshot(&app));
        }
    }
}

#[test]
fn the_highest_generation_neither_overflows_nor_makes_a_long_line() {
    let mut app = app("--size 500");
    app.state.generation = u64::MAX;
    app.state.step();
    let text = write_rle(&app.state);
    assert!(text.lines().all(|line| line.len() <= 70));
    assert_eq!(app_with("", &text).state.generation, u64::MAX);
}
