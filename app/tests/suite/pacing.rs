//! `update`: frame time in, generations out.
use crate::common::*;

#[test]
fn the_pace_is_the_same_at_any_frame_rate() {
    for hertz in [10, 30, 60, 144] {
        let mut app = app("");
        for _ in 0..10 * hertz {
            app.update(1.0 / hertz as f32);
        }
        assert_eq!(app.board().generation, 133, "10 s / 0.075 s, at {hertz} Hz");
    }
}

#[test]
fn a_stall_is_not_followed_by_a_burst() {
    let mut app = app("");
    app.update(5.0);
    app.update(1.0 / 60.0);
    assert_eq!(app.board().generation, 1);
}

#[test]
fn top_speed_takes_many_steps_a_frame_but_not_without_limit() {
    let mut app = app("--speed 1000");
    for _ in 0..64 {
        app.update(1.0 / 64.0);
    }
    assert_eq!(app.board().generation, 1000);
    app.update(60.0);
    assert_eq!(app.board().generation, 1100);
}

#[test]
fn speeding_up_after_a_slow_wait_gives_no_burst() {
    let mut app = app("--speed 1");
    for _ in 0..9 {
        app.update(0.1);
    }
    app.clock.speed = 1000.0;
    app.update(0.001);
    assert_eq!(app.board().generation, 1);
}
