//! Tests for the five parts that you write, in the order of the work. `cargo test part_1` runs
//! those of the first. You need not read this file, and should not change it.

#[path = "../src/main.rs"]
#[allow(dead_code)] // no test draws
mod life;

use life::{Conway, LONGEST_FRAME, SIZE, STEP_TIME, State, rule};
use std::panic::catch_unwind;

// ---- Part 1: rule ----

#[test]
fn part_1_a_live_cell_survives_with_2_or_3_neighbours() {
    let fates = ["die", "die", "survive", "survive", "die", "die", "die", "die", "die"];
    for (neighbours, fate) in (0..).zip(fates) {
        if rule(true, neighbours) != (fate == "survive") {
            panic!("a live cell with {} should {fate}", in_words(neighbours));
        }
    }
}

#[test]
fn part_1_a_dead_cell_is_born_with_3_neighbours() {
    for neighbours in 0..=8 {
        let fate = if neighbours == 3 { "be born" } else { "stay dead" };
        if rule(false, neighbours) != (fate == "be born") {
            panic!("a dead cell with {} should {fate}", in_words(neighbours));
        }
    }
}

// ---- Part 2: is_alive ----

#[test]
fn part_2_x_is_the_column_and_y_is_the_row() {
    let board = board(["O..O", "..O.", "O...", ".O.O"]);
    for y in 0..4 {
        for x in 0..4 {
            let expected = board.cells[y][x];
            if board.is_alive(x as i32, y as i32) != expected {
                let picture = draw(&board).join("\n");
                panic!(
                    "is_alive({x}, {y}) should be {expected}: column {x} of row {y} in\n{picture}"
                );
            }
        }
    }
}

#[test]
fn part_2_dead_edges_have_nothing_alive_beyond_them() {
    let board = board(["OOO", "OOO", "OOO"]);
    for (x, y) in [(-1, 1), (3, 1), (1, -1), (1, 3), (-1, -1), (3, 3), (100, 0), (0, -100)] {
        let came = match catch_unwind(|| board.is_alive(x, y)) {
            Ok(false) => continue,
            Ok(true) => "it was true",
            Err(_) => "it panicked",
        };
        panic!("is_alive({x}, {y}) is off this 3 x 3 board, so it should be false, but {came}");
    }
}

// ---- Part 3: live_neighbours ----

#[test]
fn part_3_a_cell_is_not_its_own_neighbour() {
    assert_count(&board(["...", ".O.", "..."]), 1, 1, 0);
}

#[test]
fn part_3_each_of_the_eight_neighbours_counts_once() {
    for (x, y) in [(0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2)] {
        let mut board = Conway::<3>::empty();
        board.cells[y][x] = true;
        assert_count(&board, 1, 1, 1);
    }
    assert_count(&board(["OOOOO", "OOOOO", "OO.OO", "OOOOO", "OOOOO"]), 2, 2, 8);
}

#[test]
fn part_3_x_is_the_column_and_y_is_the_row() {
    let board = board(["..OOO", ".....", ".....", ".....", "....."]);
    assert_count(&board, 3, 1, 3);
    assert_count(&board, 1, 3, 0);
}

#[test]
fn part_3_dead_edges_leave_a_cell_fewer_neighbours() {
    let board = board(["OOO", "OOO", "OOO"]);
    for (x, y, expected) in [(0, 0, 3), (1, 0, 5), (2, 0, 3), (0, 1, 5), (1, 2, 5), (2, 2, 3)] {
        assert_count(&board, x, y, expected);
    }
}

// ---- Part 4: step ----

#[test]
fn part_4_the_new_generation_ends_up_in_cells() {
    let mut board = board(["...", ".O.", "..."]);
    assert_step(&mut board, ["...", "...", "..."]);
}

#[test]
fn part_4_all_the_cells_change_at_the_same_instant() {
    let mut board = board([".....", ".....", ".OOO.", ".....", "....."]);
    assert_step(&mut board, [".....", "..O..", "..O..", "..O..", "....."]);
}

#[test]
fn part_4_a_glider_glides() {
    let mut board = board(["......", "..O...", "...O..", ".OOO..", "......", "......"]);
    assert_step(&mut board, ["......", "......", ".O.O..", "..OO..", "..O...", "......"]);
    assert_step(&mut board, ["......", "......", "...O..", ".O.O..", "..OO..", "......"]);
    assert_step(&mut board, ["......", "......", "..O...", "...OO.", "..OO..", "......"]);
    assert_step(&mut board, ["......", "......", "...O..", "....O.", "..OOO.", "......"]);
}

#[test]
fn part_4_dead_edges_have_cells_that_live_and_die_too() {
    let mut board = board(["OO..O", "O...O", "....O", ".....", "OOO.."]);
    assert_step(&mut board, ["OO...", "OO.OO", ".....", ".O...", ".O..."]);
}

// ---- Part 5: update ----

#[test]
fn part_5_a_step_waits_until_its_time_has_passed() {
    assert_steps(&[0.04], 0, "that is less than STEP_TIME");
    assert_steps(&[0.04, 0.04], 1, "together they are more than STEP_TIME");
}

#[test]
fn part_5_the_time_that_is_left_over_is_kept() {
    assert_steps(
        &[0.06, 0.06, 0.04],
        2,
        "the 0.045 that is left after the first step still counts",
    );
}

#[test]
fn part_5_one_frame_can_take_two_steps() {
    assert_steps(&[0.07, 0.09], 2, "both are due in the second frame");
}

#[test]
fn part_5_a_long_frame_counts_for_no_more_than_the_limit() {
    assert_steps(&[0.5], 1, "it counts as LONGEST_FRAME, 0.1");
    assert_steps(&[0.5, 0.01], 1, "the first counts as LONGEST_FRAME, 0.1");
}

// ---- What the tests share ----

fn in_words(neighbours: u8) -> String {
    if neighbours == 1 { "1 neighbour".into() } else { format!("{neighbours} neighbours") }
}

/// A board from its rows, with `O` for a live cell.
fn board<const N: usize>(rows: [&str; N]) -> Conway<N> {
    let mut board = Conway::empty();
    for (y, row) in rows.iter().enumerate() {
        for (x, mark) in row.chars().enumerate() {
            board.cells[y][x] = mark == 'O';
        }
    }
    board
}

fn draw<const N: usize>(board: &Conway<N>) -> Vec<String> {
    let mut rows = Vec::new();
    for row in board.cells.iter() {
        rows.push(row.iter().map(|&alive| if alive { 'O' } else { '.' }).collect());
    }
    rows
}

#[track_caller] // so that a failure gives the line of the test, and not this one
fn assert_count<const N: usize>(board: &Conway<N>, x: usize, y: usize, expected: u8) {
    let came = match catch_unwind(|| board.live_neighbours(x, y)) {
        Ok(count) if count == expected => return,
        Ok(count) => format!("you counted {count}"),
        Err(_) => "your count panicked".into(),
    };
    let (expected, picture) = (in_words(expected), draw(board).join("\n"));
    panic!("the cell in column {x} of row {y} has {expected} alive, but {came}:\n{picture}");
}

#[track_caller]
fn assert_step<const N: usize>(board: &mut Conway<N>, expected: [&str; N]) {
    let before = draw(board);
    board.step();
    let came = draw(board);
    if came != expected {
        let mut table = String::from("before    expected  came");
        for y in 0..N {
            table += &format!("\n{:10}{:10}{}", before[y], expected[y], came[y]);
        }
        panic!("this step went wrong:\n{table}");
    }
}

/// Gives `update` these frames. To count its steps, we see how far a glider has come.
#[track_caller]
fn assert_steps(frames: &[f32], expected: usize, reason: &str) {
    if (STEP_TIME, LONGEST_FRAME) != (0.075, 0.1) || SIZE < 10 {
        panic!("these tests need STEP_TIME = 0.075, LONGEST_FRAME = 0.1, and a SIZE of 10 or more");
    }
    let mut state = State::new(1);
    state.board = glider();
    for &frame_time in frames {
        state.update(frame_time);
    }
    let mut counted = glider();
    let mut steps = 0;
    while counted.cells != state.board.cells && steps < 10 {
        counted.step();
        steps += 1;
    }
    if steps != expected {
        let came = if steps < 10 { steps.to_string() } else { "10 or more".into() };
        panic!("frames of {frames:?} seconds should take {expected} step(s), not {came}: {reason}");
    }
}

fn glider() -> Conway<SIZE> {
    let mut board = Conway::empty();
    for (x, y) in [(2, 1), (3, 2), (1, 3), (2, 3), (3, 3)] {
        board.cells[y][x] = true;
    }
    board
}
