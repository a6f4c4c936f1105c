//! The cells in view as a picture, with one dot for each physical pixel of the square.

use super::strips::{self, Strip};
use crate::life::board::Board;
use crate::life::conway::rule;
use crate::state::app::App;
use crate::state::view::View;
use crate::ui::layout::Layout;
use macroquad::color::{BLACK, Color, GOLD, SKYBLUE};

/// The narrowest cell, in logical pixels, at which the gaps show as a faint grid.
const SMALLEST_GRIDDED_CELL: f32 = 4.5;

/// How a cell looks. Of several cells in one pixel, the last in this order shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    Dead,
    Born,
    Alive,
    Dying,
}

impl Look {
    pub fn of(alive: bool, neighbours: u8) -> Self {
        match (alive, rule(alive, neighbours)) {
            (false, false) => Self::Dead,
            (false, true) => Self::Born,
            (true, true) => Self::Alive,
            (true, false) => Self::Dying,
        }
    }

    /// What is about to change is marked by a bright rim, not by darkness, which a dim projector
    /// would lose.
    pub fn colors(self, live: Color) -> Colors {
        let dimmed = Color::new(live.r * 0.6, live.g * 0.6, live.b * 0.6, 1.0);
        match self {
            Self::Dead => Colors { inside: BLACK, rim: BLACK },
            Self::Born => Colors { inside: BLACK, rim: SKYBLUE },
            Self::Alive => Colors { inside: live, rim: live },
            Self::Dying => Colors { inside: dimmed, rim: GOLD },
        }
    }
}

pub struct Colors {
    pub inside: Color,
    pub rim: Color,
}

/// The part of a cell that a pixel is in. If its column and its row differ, the later one wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Zone {
    Inside,
    Rim,
    Gap,
}

/// Where a column or a row of pixels lies: in which cell, and in which zone of it.
#[derive(Clone, Copy, PartialEq)]
struct Spot {
    cell: usize,
    zone: Zone,
}

/// Red, green, blue and opacity.
pub type Pixel = [u8; 4];

/// The pixel for each look and zone, as `palette[look as usize][zone as usize]`.
type Palette = [[Pixel; 3]; 4];

/// Everything that the picture depends on, apart from the board.
#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    /// The picture's width and height.
    pub side: usize,
    view: View,
    color: Color,
    explain: bool,
    /// The colour of the gaps, if there are any.
    gaps: Option<Color>,
}

impl Style {
    pub fn new(app: &App, layout: &Layout) -> Self {
        let cell = app.view.cell_width(layout.square.w);
        // The grid is one physical pixel thick, so on a denser screen it has to be brighter.
        let grey =
            if cell >= SMALLEST_GRIDDED_CELL { 0.045 + 0.12 / layout.pixel.max(0.33) } else { 0.0 };
        let gap_color = Color::new(grey, grey, grey, 1.0);
        let has_gaps = app.gaps && cell >= 3.0 * layout.pixel;
        Self {
            side: (layout.square.w / layout.pixel).round().max(1.0) as usize,
            view: app.view,
            color: app.color,
            explain: app.explain,
            gaps: if has_gaps { Some(gap_color) } else { None },
        }
    }

    /// The spot of each pixel along a side.
    fn spots(&self, strips: &[Strip]) -> Vec<Spot> {
        let gap = if self.gaps.is_some() { 1 } else { 0 };
        let rim = (self.view.cell_width(self.side as f32) / 10.0).round().max(1.0) as usize;
        let mut spots = Vec::with_capacity(self.side);
        for strip in strips {
            let width = strip.pixels.len() - gap;
            for pixel in 0..strip.pixels.len() {
                let zone = if pixel >= width {
                    Zone::Gap
                } else if pixel < rim || pixel + rim >= width {
                    Zone::Rim
                } else {
                    Zone::Inside
                };
                spots.push(Spot { cell: strip.cells.start, zone });
            }
        }
        spots
    }

    /// The palette for a row of pixels that lies in this zone of its cells.
    fn palette(&self, row_zone: Zone) -> Palette {
        let mut palette = Palette::default();
        for look in [Look::Dead, Look::Born, Look::Alive, Look::Dying] {
            for column_zone in [Zone::Inside, Zone::Rim, Zone::Gap] {
                let color = match column_zone.max(row_zone) {
                    Zone::Inside => look.colors(self.color).inside,
                    Zone::Rim => look.colors(self.color).rim,
                    Zone::Gap => self.gaps.unwrap_or(BLACK),
                };
                let parts = [color.r, color.g, color.b, color.a];
                palette[look as usize][column_zone as usize] =
                    parts.map(|part| (part * 255.0).round() as u8);
            }
        }
        palette
    }
}

/// The picture's pixels, row after row.
pub fn paint(board: &Board, style: &Style) -> Vec<Pixel> {
    let size = board.size();
    let looks = looks_of(board, style.explain);
    let columns = strips::columns(&style.view, style.side);
    let rows = strips::rows(&style.view, style.side);
    let crowded: Vec<&Strip> = columns.iter().filter(|column| column.cells.len() > 1).collect();
    let across = style.spots(&columns);
    let down = style.spots(&rows);
    let palettes = [Zone::Inside, Zone::Rim, Zone::Gap].map(|zone| style.palette(zone));

    let mut picture = Vec::with_capacity(style.side * style.side);
    for row in &rows {
        let line = merge(&looks[row.cells.start * size..row.cells.end * size], size, &crowded);
        for y in row.pixels.clone() {
            if y > 0 && down[y - 1] == down[y] {
                picture.extend_from_within(picture.len() - style.side..); // copies the row above
                continue;
            }
            let palette = &palettes[down[y].zone as usize];
            picture.extend(
                across.iter().map(|spot| palette[line[spot.cell] as usize][spot.zone as usize]),
            );
        }
    }
    picture
}

fn looks_of(board: &Board, explain: bool) -> Vec<Look> {
    let cells = board.cells().iter();
    if !explain {
        return cells.map(|&alive| if alive { Look::Alive } else { Look::Dead }).collect();
    }
    cells.zip(board.neighbours()).map(|(&alive, neighbours)| Look::of(alive, neighbours)).collect()
}

/// Where several cells share a pixel, finds the one look that stands for them: the greatest, so
/// that no live cell vanishes. The `rows` are merged into one line, and then each `crowded` column
/// is merged into its first cell.
fn merge(rows: &[Look], size: usize, crowded: &[&Strip]) -> Vec<Look> {
    let mut line = rows[..size].to_vec();
    for row in rows.chunks(size).skip(1) {
        for (look, &other) in line.iter_mut().zip(row) {
            *look = other.max(*look);
        }
    }
    for column in crowded {
        let first = column.cells.start;
        for x in column.cells.clone() {
            line[first] = line[first].max(line[x]);
        }
    }
    line
}
