//! `update`: frame time in, generations out.
mod common;
use common::*;

#[test]
fn the_pace_is_the_same_at_any_frame_rate() {
    for hertz in [10, 30, 60, 144] {
        let mut state = State::default();
        for _ in 0..10 * hertz {
            state.update(1.0 / hertz as f32);
        }
        assert_eq!(state.generation, 133, "10 s / 0.075 s, at {hertz} Hz");
    }
}

#[test]
fn a_stall_is_not_followed_by_a_burst() {
    let mut state = State::default();
    state.update(5.0);
    state.update(1.0 / 60.0);
    assert_eq!(state.generation, 1);
}

#[test]
fn top_speed_takes_many_steps_a_frame_but_not_without_limit() {
    let mut state = State { speed: 1000.0, ..State::default() };
    for _ in 0..64 {
        state.update(1.0 / 64.0);
    }
    assert_eq!(state.generation, 1000);
    state.update(60.0);
    assert_eq!(state.generation, 1100);
}

#[test]
fn speeding_up_does_not_cash_in_the_slow_wait() {
    let mut state = State { speed: 1.0, ..State::default() };
    for _ in 0..9 {
        state.update(0.1);
    }
    state.speed = 1000.0;
    state.update(0.001);
    assert_eq!(state.generation, 1);
}
