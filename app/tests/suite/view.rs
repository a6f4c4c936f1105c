//! Which cells are in the square, and the picture of them.
use crate::common::{Action::*, *};
use conway::ui::draw::cells::{Style, paint};
use macroquad::prelude::{Vec2, vec2};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const RED: [u8; 4] = [230, 41, 56, 255];
const BLACK: [u8; 4] = [0, 0, 0, 255];

/// The rows of pixels in the square of a square window.
fn rows(app: &App, window: f32, scale: f32) -> Vec<Vec<[u8; 4]>> {
    let style = Style::new(app, &Layout::new(Vec2::splat(window), scale));
    let pixels = paint(app.board(), &style);
    assert_eq!(pixels.len(), style.side * style.side);
    pixels.chunks(style.side).map(<[_]>::to_vec).collect()
}

fn shows_every_live_cell(app: &App) -> bool {
    live(app.board()).into_iter().all(|cell| app.view.shows(cell.into()))
}

/// Whether the left and top sides, then the right and bottom, are the board's edge.
fn edges(app: &App) -> [[bool; 2]; 2] {
    let edges = app.view.shown_edges();
    [[edges.left, edges.top], [edges.right, edges.bottom]]
}

#[test]
fn cells_tile_the_square_in_whole_physical_pixels() {
    for scale in [1.0, 1.25, 1.5, 2.0, 2.625, 3.0] {
        let row = &rows(&app("--density 100"), 723.0, scale)[0];
        let gaps: Vec<usize> = (0..row.len()).filter(|&x| row[x] != RED).collect();
        assert_eq!(gaps.len(), 100);
        for (index, gap) in gaps.into_iter().enumerate() {
            let border = (index + 1) as f32 * row.len() as f32 / 100.0;
            assert!((gap as f32 + 1.0 - border).abs() <= 0.501, "cell {index} at scale {scale}");
        }
    }
}

#[test]
fn in_a_tiny_window_the_gaps_go_and_the_cells_stay() {
    let full = app("--density 100");
    assert_ne!(rows(&full, 200.0, 2.0)[0], [RED; 320]);
    for window in [200.0, 50.0, 1.0, 0.0] {
        assert!(rows(&full, window, 1.0).concat().iter().all(|&pixel| pixel == RED));
    }
}

#[test]
fn no_live_cell_vanishes_when_cells_are_narrower_than_a_pixel() {
    for index in 0..500 {
        let file = format!("#Life 1.06\n#R B3/S23:P500,500\n{} {}", index - 250, 499 - index - 250);
        let mut app = app_with("", &file);
        app.apply(Fit);
        let pixels = rows(&app, 100.0 + index as f32 % 7.0 * 60.0, 1.0).concat();
        assert_eq!(pixels.iter().filter(|&&pixel| pixel == RED).count(), 1, "{index}");
    }
}

#[test]
fn a_faint_grid_shows_when_gaps_are_on_and_cells_are_large() {
    let has_grid = |options: &str| {
        let app = blank(options);
        rows(&app, 720.0, 1.0).concat().iter().any(|&pixel| pixel != BLACK)
    };
    assert_eq!(["", "--no-grid", "--size 200"].map(has_grid), [true, false, false]);
}

#[test]
fn drawing_hits_the_cell_under_the_pointer_at_any_zoom() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..300 {
        let mut app = blank("--no-grid");
        let mut place = || vec2(random.random(), random.random());
        app.apply(Drag { from: place(), to: place(), zoom: 1.0 + 10.0 * place().x });
        let pixel = (place() * 240.0).floor();
        app.apply(BeginStroke((pixel + 0.5) / 240.0));
        assert_eq!(app.board().population(), 1);
        assert_eq!(rows(&app, 300.0, 1.0)[pixel.y as usize][pixel.x as usize], RED);
    }
}

#[test]
fn the_view_follows_the_live_cells_until_the_user_moves_it() {
    let mut app = from_query("pattern=glider&speed=10", 0);
    assert_eq!((app.view.across, edges(&app)), (25.0, [[false; 2]; 2]));
    for _ in 0..200 {
        app.update(0.1);
        assert!(shows_every_live_cell(&app));
    }
    assert_eq!((app.view.across, edges(&app)), (100.0, [[true; 2]; 2]));

    // A view that has been fitted again follows too, when going back.
    apply(&mut app, &[vec![Pattern(1)], vec![Step; 80], vec![Fit, Fit], vec![Back; 80]].concat());
    assert!(shows_every_live_cell(&app));

    // But not once the user has looked away.
    let away = Drag { from: Vec2::ZERO, to: Vec2::ONE, zoom: 1.0 };
    apply(&mut app, &[Pattern(1), ZoomIn, away, RunOrPause]);
    let chosen = app.view;
    (0..200).for_each(|_| app.update(0.1));
    assert!(app.view == chosen && chosen.across < 25.0);
    app.apply(Fit);
    assert!(app.view.across == 25.0 && shows_every_live_cell(&app));
    assert_eq!(edges(&app), [[false; 2], [true; 2]]);
    app.apply(Random);
    assert!(app.view.is_whole());
}

#[test]
fn the_view_stays_under_a_stroke_and_changes_no_board() {
    let mut app = from_query("pattern=glider", 0);
    let (view, before) = (app.view, saved(&app));
    let zoom = Drag { from: Vec2::ZERO, to: Vec2::ONE, zoom: 2.0 };
    apply(&mut app, &[BeginStroke(vec2(0.9, 0.01)), zoom.clone(), ExtendStroke(vec2(3.0, 0.01))]);
    app.update(0.1);
    app.apply(EndStroke);
    assert!(app.view == view && shows_every_live_cell(&app));
    app.apply(Undo);
    apply(&mut app, &[zoom, ZoomIn, ZoomOut, Fit]);
    assert_eq!(saved(&app), before);
}

#[test]
fn an_empty_board_or_a_small_pattern_has_cells_that_suit_a_finger() {
    for (width, height, across) in
        [(320.0, 448.0, 11.0), (390.0, 664.0, 13.0), (1920.0, 1080.0, 25.0)]
    {
        for (query, actions) in [
            ("", vec![Clear]),
            ("density=0", vec![]),
            ("pattern=blinker", vec![]),
            ("", vec![Pattern(1)]),
        ] {
            let mut window = Window::sized(from_query(query, 0), width, height, 1.0);
            apply(&mut window.app, &actions);
            let view = window.app.view;
            assert!(view.across == across && view.cell_width(window.layout.square.w) >= 23.0);
            assert_eq!(view.cell_at(Vec2::splat(0.5)), (50, 50).into(), "{query} {actions:?}");
        }
    }
    let mut app = app("");
    apply(&mut app, &[vec![ZoomIn; 9], vec![Clear]].concat());
    assert_eq!(app.view.across, 10.0, "a closer view stays");
}

#[test]
fn wheeling_back_out_reaches_the_whole_board() {
    for notches in 1..=12 {
        let mut app = app("");
        let wheel = |zoom| Drag { from: vec2(0.3, 0.6), to: vec2(0.3, 0.6), zoom };
        apply(&mut app, &[vec![wheel(1.2); notches], vec![wheel(1.0 / 1.2); notches - 1]].concat());
        assert!(!app.view.is_whole());
        app.apply(wheel(1.0 / 1.2));
        assert_eq!((app.view.is_whole(), app.view.corner), (true, Vec2::ZERO));
    }
}

#[test]
fn the_grid_is_brighter_where_its_pixels_are_smaller() {
    let brightest =
        |scale| rows(&app("--density 0"), 390.0, scale).concat().iter().map(|it| it[0]).max();
    assert!(brightest(1.0) == Some(42) && brightest(3.0) > Some(90));
}

#[test]
fn each_pixel_shows_the_cell_that_a_click_there_would_change() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for round in 0..300 {
        let size = SIZES[round % SIZES.len()];
        let scale = [1.0, 1.25, 2.0, 2.625][random.random_range(0..4)];
        let (width, height) = (random.random_range(320..500), random.random_range(320..900));
        let app = app(&format!("--paused --no-grid --size {size} --seed {round}"));
        let mut window = Window::sized(app, width as f32, height as f32, scale);
        let side = Style::new(&window.app, &window.layout).side;
        let across = random.random_range(10.0..=size.min(side) as f32);
        // Often only a sliver of the first column or row is in the square.
        let corner = Vec2::from_array([0, 1].map(|_| {
            let part = if random.random_bool(0.5) { 0.995 } else { random.random_range(0.0..1.0) };
            random.random_range(0..size) as f32 + part
        }));
        window.app.view = window.app.view.showing(corner, across);
        window.app.follows = false;
        let pixels = paint(window.app.board(), &Style::new(&window.app, &window.layout));

        let mut anywhere = || random.random_range(0..side);
        let (last, x, y) = (side - 1, anywhere(), anywhere());
        for (x, y) in [(0, y), (x, 0), (last, y), (x, last), (x, y), (1, 1), (y, x)] {
            let before = window.app.board().population();
            let place = (vec2(x as f32, y as f32) + 0.5) * window.layout.pixel;
            window.click(window.layout.square.point() + place);
            let expected = if pixels[y * side + x] == RED { before - 1 } else { before + 1 };
            assert_eq!(window.app.board().population(), expected, "round {round}, at {x}, {y}");
            window.app.apply(Undo);
        }
    }
}
