//! The app: start-up, and its one frame loop. docs/design.md has a map of the rest.
//!
//! This library is there for the binary, the tests and the benches. It is no API, and anything in
//! it may change.
#![doc(hidden)]

pub mod formats;
pub mod life;
pub mod platform;
pub mod state;
pub mod ui;

use macroquad::conf::Conf;
use macroquad::prelude::*;
use platform::host::{self, Platform};
use state::{actions::Action, app::App};
use ui::input::{Input, Listener};
use ui::{TITLE, WEB, draw::Screen, layout::Layout};

pub fn start() {
    if let Some(app) = host::launch() {
        macroquad::Window::from_config(window(), run(app));
    }
}

pub fn window() -> Conf {
    let mut window = Conf::from(miniquad::conf::Conf {
        window_title: TITLE.to_string(),
        window_width: 1080,
        window_height: 720,
        high_dpi: true,
        ..Default::default()
    });
    window.miniquad_conf.platform.blocking_event_loop = WEB;
    window.default_filter_mode = FilterMode::Nearest;
    // A rectangle takes 4 vertices and 6 indices. Buffers in that proportion waste no memory.
    window.draw_call_vertex_capacity = 4000;
    window.draw_call_index_capacity = 6000;
    window
}

/// The frame loop: read input, do what it asks, let time pass, and draw.
async fn run(mut app: App) {
    let mut platform = Platform::connect(&app);
    let mut input = Input::default();
    let mut screen = Screen::default();
    let subscriber = utils::register_input_subscriber();
    simulate_mouse_with_touch(false); // or every finger would be the left button
    let mut layout = window_layout(platform.pixel_ratio());
    let mut panel = layout.panel(app.sheet);
    app.suit_square(layout.square.w);
    loop {
        platform.receive(&mut input, &mut app);
        Listener { input: &mut input, layout: &layout, panel: &panel, now: get_time() }
            .poll(subscriber);
        let new_layout = window_layout(platform.pixel_ratio());
        let resized = new_layout != layout;
        if resized {
            layout = new_layout;
            input.interrupt(); // things have moved from under the pointers
            app.suit_square(layout.square.w);
        }
        for action in input.take_actions() {
            perform(action, &mut app, &mut platform);
        }
        app.update(get_frame_time());

        if resized || panel.sheet != app.sheet {
            panel = layout.panel(app.sheet);
        }
        screen.draw(&app, &layout, &panel, &input);
        platform.end_frame(&mut app, &input);
        clear_input_queue(); // macroquad's own list of typed characters would grow for ever
        next_frame().await;
    }
}

pub fn window_layout(pixel_ratio: f32) -> Layout {
    Layout::new(Vec2::from(miniquad::window::screen_size()) / pixel_ratio, pixel_ratio)
}

/// Does an action, and any that come back as answers from the outside world.
fn perform(action: Action, app: &mut App, platform: &mut Platform) {
    if let Some(effect) = app.apply(action)
        && let Some(answer) = platform.carry_out(effect)
    {
        perform(answer, app, platform);
    }
}
