//! `cargo bench -p conway --bench frame`: our time in a frame, and peak memory, at 500 x 500 with undo
//! full and a new generation in every frame. It needs a display, and Linux for the memory.
use conway::formats::address::Address;
use conway::state::actions::Action;
use conway::state::app::App;
use conway::state::startup;
use conway::ui::draw::Screen;
use conway::ui::input::Input;
use macroquad::prelude::*;
use std::time::Instant;

const FRAMES: usize = 200;

fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    peak.unwrap_or("unknown").trim().into()
}

async fn measure(name: &str, app: &mut App, screen: &mut Screen) {
    let (mut ours, start) = (Vec::new(), Instant::now());
    let layout = conway::window_layout(screen_dpi_scale());
    let panel = layout.panel(None);
    for _ in 0..FRAMES {
        let start = Instant::now();
        app.apply(Action::Step);
        screen.draw(app, &layout, &panel, &Input::default());
        ours.push(start.elapsed());
        next_frame().await;
    }
    ours.sort();
    let (ours, whole) = (ours[FRAMES / 2], start.elapsed() / FRAMES as u32);
    println!("{name}: our time {ours:.1?}, whole frame {whole:.1?}, peak {}", peak_memory());
}

async fn run() {
    for _ in 0..FRAMES {
        next_frame().await;
    }
    println!("an empty window: peak {}", peak_memory());
    let (mut app, mut screen) =
        (startup::at_address(&Address::of("?size=500"), 1), Screen::default());
    for _ in 0..100 {
        app.apply(Action::Step);
        app.apply(Action::Random);
    }
    measure("Explain off", &mut app, &mut screen).await;
    app.apply(Action::Explain);
    measure("Explain on", &mut app, &mut screen).await;
    app.apply(Action::Random);
    app.view.zoom(500.0 / 48.0);
    measure("Explain on, zoomed in to counts", &mut app, &mut screen).await;
    for _ in 0..100 {
        app.apply(Action::Random);
        (0..6000).for_each(|_| app.timeline.step());
    }
    measure("the same, after 6,000 generations of each edit", &mut app, &mut screen).await;
}

fn main() {
    macroquad::Window::from_config(conway::window(), run());
}
