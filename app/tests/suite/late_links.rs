//! A link holds the start of its run if it can, and says where it starts.
use crate::common::{Action::*, *};
use crate::links::link_of;

/// A picture, clicked in near the middle of an empty board.
fn drawing_of(rows: &str, options: &str) -> App {
    let mut app = blank(&format!("--paused {options}"));
    for (x, y) in moved(&picture(rows), 40, 45) {
        apply(&mut app, &[at(x as i32, y as i32), EndStroke]);
    }
    app
}

fn run(app: &mut App, steps: usize) {
    (0..steps).for_each(|_| app.timeline.step());
}

#[test]
fn a_late_link_of_a_run_that_has_ended_opens_on_the_same_cells_and_verdict() {
    for (rows, options, steps, generation) in [
        ("......O./OO....../.O...OOO", "", 3001, 130),
        ("OOO", "", 3001, 3),
        ("OOO", "", 3002, 2),
        (".O./..O/OOO", "--wrap", 4010, 410),
    ] {
        let mut sender = drawing_of(rows, options);
        let drawing = snapshot(&sender);
        run(&mut sender, steps);
        let (fragment, what) = link_of(&mut sender);
        let same =
            format!("a link to this board, at generation {generation}, which has the same cells");
        assert_eq!(what, same);
        let mut receiver = from_address("", &fragment, 0);
        assert_eq!(live(receiver.board()), live(sender.board()));
        assert_eq!(receiver.timeline.findings(), sender.timeline.findings());

        // The receiver can pass it on as late, too.
        run(&mut receiver, 4000);
        let mut third = from_address("", &link_of(&mut receiver).0, 0);
        third.apply(Undo);
        assert_eq!(snapshot(&third), drawing);
    }
}

#[test]
fn with_a_long_period_a_late_link_still_has_the_same_cells() {
    let mut sender = drawing_of(".O./..O/OOO", "--wrap");
    apply(&mut sender, &[Larger, Larger]); // so that a lap is 2,000 generations
    run(&mut sender, 3500);
    let receiver = from_address("", &link_of(&mut sender).0, 0);
    assert_eq!((live(receiver.board()), receiver.timeline.time()), (live(sender.board()), 1500));
}

#[test]
fn a_late_link_of_a_run_that_goes_on_holds_the_drawing() {
    let mut sender = drawing_of(".O...../...O.../OO..OOO", ""); // the acorn lasts for 5,206
    apply(&mut sender, &[Larger, Larger]);
    let drawing = snapshot(&sender);
    run(&mut sender, 3001);
    let (fragment, what) = link_of(&mut sender);
    assert_eq!(what, "a link to your last edit, without its long run: Save keeps generation 3001");
    assert_eq!(snapshot(&from_address("", &fragment, 0)), drawing);
}

#[test]
fn a_soups_late_link_holds_the_board_as_shown_even_if_it_has_settled() {
    let mut sender = app("--size 25 --seed 1");
    run(&mut sender, 3001);
    assert!(sender.timeline.ending().is_some());
    assert_eq!(snapshot(&from_address("", &link_of(&mut sender).0, 0)), snapshot(&sender));
}

#[test]
fn a_link_that_starts_after_generation_0_says_so() {
    let tap = |x| vec![at(x, 1), EndStroke];
    let starts = |at| format!("a link to this board; it starts at generation {at}");
    for (rows, actions, generation) in [
        ("OOO", [vec![Step; 4], tap(1)].concat(), 4),
        ("OOO", [vec![Step], tap(1), vec![Step], tap(5), vec![Step]].concat(), 2),
        ("OOO", vec![Step, Step, Wrap], 2),
        ("OO", [vec![Step], tap(1), tap(1)].concat(), 1), // it has died, and the board is empty
    ] {
        let mut app = drawing_of(rows, "");
        apply(&mut app, &actions);
        let advice =
            ", so your drawing is not in it: Undo back to generation 0, and press Link again";
        assert_eq!(link_of(&mut app).1, starts(generation) + advice);
        // Whoever starts from this board has nothing to undo.
        let mut saved = app_with("", &saved(&app));
        assert_eq!(link_of(&mut saved).1, starts(app.board().generation));
        while app.board().generation > 0 {
            app.apply(Undo);
        }
        assert_eq!(shape(from_address("", &link_of(&mut app).0, 0).board()), picture(rows));
    }
    for actions in [vec![Wrap, Larger, Step], vec![Step, Undo, at(1, 1), EndStroke]] {
        let mut app = drawn();
        apply(&mut app, &actions);
        assert_eq!(link_of(&mut app).1, "a link to this board");
    }
}
