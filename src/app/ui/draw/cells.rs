//! The cells in view as a picture, with one dot for each physical pixel of the square.

use crate::life::board::Board;
use crate::minimal::rule;
use crate::state::app::App;
use crate::state::view::{Strip, View};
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

    /// Its inside and its rim. What is about to change is marked by a bright rim, not by
    /// darkness, which a dim projector would lose.
    pub fn colors(self, live: Color) -> [Color; 2] {
        match self {
            Self::Dead => [BLACK, BLACK],
            Self::Born => [BLACK, SKYBLUE],
            Self::Alive => [live, live],
            Self::Dying => [Color::new(live.r * 0.6, live.g * 0.6, live.b * 0.6, 1.0), GOLD],
        }
    }
}

/// The part of a cell that a pixel is in. If its column and its row differ, the later one wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Zone {
    Inside,
    Rim,
    Gap,
}

const ZONES: [Zone; 3] = [Zone::Inside, Zone::Rim, Zone::Gap];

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
        Self {
            side: (layout.square.w / layout.pixel).round().max(1.0) as usize,
            view: app.view,
            color: app.color,
            explain: app.explain,
            gaps: (app.gaps && cell >= 3.0 * layout.pixel).then_some(gap_color),
        }
    }

    /// For each pixel along a side, the first cell of its strip and its zone there.
    fn zones(&self, strips: &[Strip]) -> Vec<(usize, Zone)> {
        let gap = usize::from(self.gaps.is_some());
        let rim = (self.view.cell_width(self.side as f32) / 10.0).round().max(1.0) as usize;
        let mut zones = Vec::with_capacity(self.side);
        for strip in strips {
            let (cell, width) = (strip.cells.start, strip.pixels.len() - gap);
            zones.extend((0..strip.pixels.len()).map(|pixel| match pixel {
                _ if pixel >= width => (cell, Zone::Gap),
                _ if pixel < rim || pixel + rim >= width => (cell, Zone::Rim),
                _ => (cell, Zone::Inside),
            }));
        }
        zones
    }

    /// The colour of each zone of each look.
    fn palette(&self) -> [[[u8; 4]; 3]; 4] {
        [Look::Dead, Look::Born, Look::Alive, Look::Dying].map(|look| {
            let [inside, rim] = look.colors(self.color);
            let bytes =
                |color: Color| color.to_vec().to_array().map(|it| (it * 255.0).round() as u8);
            [inside, rim, self.gaps.unwrap_or(BLACK)].map(bytes)
        })
    }
}

/// Fills `picture` with RGBA pixels, row after row.
pub fn paint(board: &Board, style: &Style, picture: &mut Vec<[u8; 4]>) {
    let looks: Vec<Look> = if style.explain {
        let cells = board.cells().iter().zip(board.neighbours());
        cells.map(|(&alive, neighbours)| Look::of(alive, neighbours)).collect()
    } else {
        board.cells().iter().map(|&alive| if alive { Look::Alive } else { Look::Dead }).collect()
    };
    let (size, [columns, rows]) = (board.size(), style.view.strips(style.side));
    let (across, down, palette) = (style.zones(&columns), style.zones(&rows), style.palette());
    let crowded: Vec<&Strip> = columns.iter().filter(|column| column.cells.len() > 1).collect();

    picture.clear();
    let mut line = Vec::new();
    for row in &rows {
        merge(&mut line, &looks[row.cells.start * size..row.cells.end * size], size, &crowded);
        for y in row.pixels.clone() {
            if y > 0 && down[y - 1] == down[y] {
                picture.extend_from_within(picture.len() - style.side..);
                continue;
            }
            let colors = palette.map(|look| ZONES.map(|zone| look[zone.max(down[y].1) as usize]));
            picture.extend(across.iter().map(|&(x, zone)| colors[line[x] as usize][zone as usize]));
        }
    }
}

/// Where several cells share a pixel, finds the one look that stands for them: the greatest, so
/// that no live cell vanishes. The `rows` are merged into one `line`, and then each `crowded`
/// column is merged into its first cell.
fn merge(line: &mut Vec<Look>, rows: &[Look], size: usize, crowded: &[&Strip]) {
    rows[..size].clone_into(line);
    for row in rows.chunks(size).skip(1) {
        line.iter_mut().zip(row).for_each(|(look, &other)| *look = other.max(*look));
    }
    for Strip { cells, .. } in crowded {
        line[cells.start] = line[cells.clone()].iter().copied().fold(Look::Dead, Look::max);
    }
}
