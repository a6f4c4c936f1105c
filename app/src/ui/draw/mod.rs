//! From state to pixels. Nothing here changes the app.

mod buttons;
pub mod cells;
mod pen;
mod strips;

use crate::life::board::Edges;
use crate::life::snapshot::Snapshot;
use crate::state::app::App;
use crate::ui::TITLE;
use crate::ui::fitting;
use crate::ui::input::Input;
use crate::ui::layout::{Layout, inset};
use crate::ui::panel::Panel;
use crate::ui::status::{self, SMALLEST_COUNTED_CELL};
use crate::ui::wrapping::Tone;
use cells::{Look, Style};
use macroquad::prelude::*;
use pen::{Pen, color_of, fill};
use strips::Strip;

const EDGE: Color = Color::from_hex(0xb4b4b4);
/// A side of the square beyond which the board goes on.
const NO_EDGE: Color = Color::from_hex(0x2a2a2a);
/// The dashes and spaces along a wrapping edge. It is odd, so that both ends are dashes.
const DASHES_AND_SPACES: u8 = 49;

/// Keeps the picture of the board, which is painted again only when it would differ.
#[derive(Default)]
pub struct Screen {
    texture: Option<Texture2D>,
    painted: Option<Subject>,
    /// The pixel ratio for which macroquad has stored the font's letters.
    font_scale: f32,
}

/// All that a picture of the board depends on.
#[derive(PartialEq)]
struct Subject {
    board: Snapshot,
    style: Style,
}

impl Screen {
    pub fn draw(&mut self, app: &App, layout: &Layout, panel: &Panel, input: &Input) {
        if self.font_scale != screen_dpi_scale() {
            self.font_scale = screen_dpi_scale();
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
            draw_invitation(&pen, status::invitation(app, input.is_asleep));
        }
        if layout.is_wide() && !panel.covered.is_some_and(|sheet| sheet.overlaps(&layout.square)) {
            draw_title(&pen);
        }
        let corner = layout.words_area().point();
        pen.write_lines(&fitting::status_lines(app, layout), corner, Some(layout.square));
        buttons::draw(app, panel, &input.pointers().pressed(), &pen);
    }

    fn draw_cells(&mut self, app: &App, layout: &Layout) {
        let style = Style::new(app, layout);
        let wanted = Some(Subject { board: Snapshot::of(app.board()), style });
        if self.painted != wanted {
            self.painted = wanted;
            let pixels = cells::paint(app.board(), &style);
            let bytes = pixels.as_flattened();
            let side = style.side as u16;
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
    let edges = app.view.shown_edges();
    let sides = [
        Side { line: Rect { w: depth, ..outer }, is_edge: edges.left },
        Side { line: Rect { h: depth, ..outer }, is_edge: edges.top },
        Side { line: Rect { x: square.right(), w: depth, ..outer }, is_edge: edges.right },
        Side { line: Rect { y: square.bottom(), h: depth, ..outer }, is_edge: edges.bottom },
    ];
    // The dim lines all come first, so that a bright one is on top where two meet.
    for side in &sides {
        fill(side.line, NO_EDGE);
    }
    for side in sides.iter().filter(|side| side.is_edge) {
        match app.board().edges {
            Edges::Dead => fill(side.line, EDGE),
            Edges::Wrap => draw_dashes(side.line),
        }
    }
}

struct Side {
    line: Rect,
    is_edge: bool,
}

fn draw_dashes(line: Rect) {
    let length = line.w.max(line.h) / f32::from(DASHES_AND_SPACES);
    for piece in (0..DASHES_AND_SPACES).step_by(2) {
        let along = length * f32::from(piece);
        if line.w > line.h {
            fill(Rect { x: line.x + along, w: length, ..line }, EDGE);
        } else {
            fill(Rect { y: line.y + along, h: length, ..line }, EDGE);
        }
    }
}

/// Writes its number of live neighbours on each cell that is alive or has any.
fn draw_counts(app: &App, pen: &Pen) {
    let layout = pen.layout;
    let cell = app.view.cell_width(layout.square.w);
    if cell < SMALLEST_COUNTED_CELL {
        return;
    }
    // A cell that the square's side cuts may have no room for its count.
    let side = Style::new(app, layout).side;
    let mut columns = strips::columns(&app.view, side);
    let mut rows = strips::rows(&app.view, side);
    columns.retain(|column| column.pixels.len() as f32 * layout.pixel > 0.8 * cell);
    rows.retain(|row| row.pixels.len() as f32 * layout.pixel > 0.8 * cell);

    let board = app.board();
    let neighbours = board.neighbours();
    let scale = layout.crisp_scale(cell / 13.5);
    let brightness = 0.3 * app.color.r + 0.6 * app.color.g + 0.1 * app.color.b;
    for row in &rows {
        for column in &columns {
            let index = row.cells.start * board.size() + column.cells.start;
            let color = match Look::of(board.cells()[index], neighbours[index]) {
                Look::Dead if neighbours[index] == 0 => continue,
                Look::Dead => color_of(Tone::Quiet),
                Look::Alive if brightness > 0.5 => BLACK,
                Look::Alive | Look::Born | Look::Dying => WHITE,
            };
            let centre = layout.square.point() + vec2(middle(column), middle(row)) * layout.pixel;
            pen.write_centred(&neighbours[index].to_string(), centre, scale, color);
        }
    }
}

/// The middle of a strip's pixels, leaving out the last, which is its gap.
fn middle(strip: &Strip) -> f32 {
    (strip.pixels.start + strip.pixels.end - 1) as f32 / 2.0
}

fn draw_invitation(pen: &Pen, words: &str) {
    let square = pen.layout.square;
    let scale = pen.layout.crisp_scale(square.w / 200.0);
    pen.write_centred(words, square.center(), scale, color_of(Tone::Quiet));
}

fn draw_title(pen: &Pen) {
    let square = pen.layout.square;
    let scale = pen.layout.crisp_scale(square.y / 30.0);
    pen.write_centred(TITLE, vec2(square.center().x, square.y / 2.0), scale, color_of(Tone::Plain));
}
