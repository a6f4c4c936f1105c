//! From state to pixels. Nothing here changes the app.

mod buttons;
pub mod cells;
mod pen;

use crate::life::board::Edges;
use crate::life::snapshot::Snapshot;
use crate::minimal::TITLE;
use crate::state::actions::Action;
use crate::state::app::App;
use crate::ui::layout::{Layout, inset};
use crate::ui::panel::Panel;
use crate::ui::status::{self, SMALLEST_COUNTED_CELL};
use crate::ui::wrapping::Tone;
use cells::{Look, Style};
use macroquad::prelude::*;
use pen::{Pen, color_of, fill};

const EDGE: Color = Color::from_hex(0xb4b4b4);
/// A side of the square beyond which the board goes on.
const NO_EDGE: Color = Color::from_hex(0x2a2a2a);

/// Keeps the picture of the board, which is painted again only when it would differ.
#[derive(Default)]
pub struct Screen {
    pixels: Vec<[u8; 4]>,
    texture: Option<Texture2D>,
    painted: Option<(Snapshot, Style)>,
    /// The pixel ratio for which macroquad has stored the font's letters.
    font_scale: f32,
}

impl Screen {
    /// `pressed` holds the action of each button that is held down.
    pub fn draw(&mut self, app: &App, layout: &Layout, panel: &Panel, pressed: &[Action]) {
        if std::mem::replace(&mut self.font_scale, screen_dpi_scale()) != screen_dpi_scale() {
            Pen::prepare();
        }
        let pen = Pen { layout, live: app.color };
        // macroquad's own units may be those of a screen that the window has since left.
        set_camera(&Camera2D {
            target: layout.window / 2.0,
            zoom: 2.0 / layout.window,
            ..Default::default()
        });
        clear_background(BLACK);
        self.draw_cells(app, layout);
        draw_sides(app, layout);
        if app.explain {
            draw_counts(app, &pen);
        }
        if status::invites_drawing(app) {
            let (centre, color) = (layout.square.center(), color_of(Tone::Quiet));
            pen.write_centred(
                "drag or tap here to draw",
                centre,
                layout.crisp_scale(layout.square.w / 200.0),
                color,
            );
        }
        if layout.is_wide() && !panel.covered.is_some_and(|it| it.overlaps(&layout.square)) {
            draw_title(&pen);
        }
        let corner = layout.words_area().point();
        pen.write_lines(&status::status(app, layout), corner, Some(layout.square));
        buttons::draw(app, panel, pressed, &pen);
    }

    fn draw_cells(&mut self, app: &App, layout: &Layout) {
        let style = Style::new(app, layout);
        let wanted = Some((Snapshot::of(app.board()), style));
        if self.painted != wanted {
            self.painted = wanted;
            cells::paint(app.board(), &style, &mut self.pixels);
            let (side, bytes) = (style.side as u16, self.pixels.as_flattened());
            match &self.texture {
                Some(texture) if texture.width() == side.into() => {
                    texture.update_from_bytes(side.into(), side.into(), bytes);
                }
                _ => self.texture = Some(Texture2D::from_rgba8(side, side, bytes)),
            }
        }
        if let Some(texture) = &self.texture {
            let size =
                DrawTextureParams { dest_size: Some(layout.square.size()), ..Default::default() };
            draw_texture_ex(texture, layout.square.x, layout.square.y, WHITE, size);
        }
    }
}

/// Draws a bright line along each side of the square that is the board's edge, dashed if cells
/// pass through it.
fn draw_sides(app: &App, layout: &Layout) {
    let square = layout.square;
    let depth = layout.snap(2.0 * layout.text_scale);
    let outer = inset(square, -depth);
    let is_edge = app.view.shows_edges();
    let [left, right] = [outer.x, square.right()].map(|x| Rect { x, w: depth, ..outer });
    let [top, bottom] = [outer.y, square.bottom()].map(|y| Rect { y, h: depth, ..outer });
    let sides = [left, top, right, bottom];
    sides.into_iter().for_each(|side| fill(side, NO_EDGE));

    let pieces: u8 = if app.board().edges == Edges::Wrap { 49 } else { 1 };
    for (side, _) in sides.into_iter().zip(is_edge.as_flattened()).filter(|(_, is_edge)| **is_edge)
    {
        let along = if side.w > side.h { Vec2::X } else { Vec2::Y };
        let stride = along * side.size() / f32::from(pieces);
        let size = side.size() * (1.0 - along) + stride;
        for piece in (0..pieces).step_by(2) {
            let corner = side.point() + stride * f32::from(piece);
            draw_rectangle(corner.x, corner.y, size.x, size.y, EDGE);
        }
    }
}

/// Writes its number of live neighbours on each cell that is alive or has any.
fn draw_counts(app: &App, pen: &Pen) {
    let (layout, board) = (pen.layout, app.board());
    let cell = app.view.cell_width(layout.square.w);
    if cell < SMALLEST_COUNTED_CELL {
        return;
    }
    let (scale, neighbours) = (layout.crisp_scale(cell / 13.5), board.neighbours());
    // A cell that the square's side cuts may have no room for its count.
    let [columns, rows] = app.view.strips(Style::new(app, layout).side).map(|strips| {
        let roomy =
            strips.into_iter().filter(|it| it.pixels.len() as f32 * layout.pixel > 0.8 * cell);
        let middle = |pixels: std::ops::Range<usize>| (pixels.start + pixels.end - 1) as f32 / 2.0;
        roomy.map(|it| (it.cells.start, middle(it.pixels) * layout.pixel)).collect::<Vec<_>>()
    });
    let on_live =
        if app.color.to_vec().dot(vec4(0.3, 0.6, 0.1, 0.0)) > 0.5 { BLACK } else { WHITE };
    for &(y, down) in &rows {
        for &(x, across) in &columns {
            let index = y * board.size() + x;
            let color = match Look::of(board.cells()[index], neighbours[index]) {
                Look::Dead if neighbours[index] == 0 => continue,
                Look::Dead => color_of(Tone::Quiet),
                Look::Alive => on_live,
                Look::Born | Look::Dying => WHITE,
            };
            let centre = layout.square.point() + vec2(across, down);
            pen.write_centred(&neighbours[index].to_string(), centre, scale, color);
        }
    }
}

fn draw_title(pen: &Pen) {
    let square = pen.layout.square;
    let scale = pen.layout.crisp_scale(square.y / 30.0);
    pen.write_centred(TITLE, vec2(square.center().x, square.y / 2.0), scale, color_of(Tone::Plain));
}
