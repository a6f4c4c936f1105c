//! A run in the fragment of an address. This is format 2:
//!
//! `board=v2-P100-0-5-49r50bor51bor49b3o-13.333333-e62938-9-38-38-25-1-1-end`
//!
//! After `v2` come edges and size, generation, population, RLE with `r` for `$`, speed and colour.
//! Format 1 has only those six. Then come the steps to take from that board, the view's left, top
//! and width, Explain and gaps. No character needs escaping or ends a link in a chat, and `end`
//! shows that all of it came.

use super::placement::Chosen;
use super::reading;
use super::rle::writing;
use super::text::rules;
use crate::formats::option_values::{read_between, read_color, read_speed, write_color};
use crate::life::board::{Board, DEFAULT_SIZE, Edges};
use macroquad::{color::Color, math::Vec2};

pub const START: &str = "board=";
const END: &str = "-end";
pub const CUT_SHORT: &str = "the link is cut short, so its board was not loaded";
const DAMAGED: &str = "the link is damaged, so its board was not loaded";

/// The most steps that opening a link may take. It keeps that under a second on the largest board.
pub const MOST_STEPS: u64 = 3000;

pub struct Link {
    /// The board that the run began with, and how many steps it has taken since.
    pub board: Board,
    pub steps: u64,
    pub speed: f32,
    pub color: Color,
    /// Format 1 has none.
    pub scene: Option<Scene>,
}

/// How the board is shown.
#[derive(Clone, Copy, PartialEq)]
pub struct Scene {
    pub corner: Vec2,
    pub across: f32,
    pub explain: bool,
    pub gaps: bool,
}

pub fn write(board: &Board, steps: u64, speed: f32, color: Color, scene: &Scene) -> String {
    let mut cells = writing::runs(board).replace('$', "r");
    if cells.is_empty() {
        cells = "b".into(); // one dead cell, as some chats would turn `--` into a dash
    }
    let fields = [
        "v2".to_string(),
        format!("{}{}", rules::grid_letter(board.edges), board.size()),
        board.generation.to_string(),
        board.population().to_string(),
        cells,
        speed.to_string(),
        write_color(color),
        steps.to_string(),
        scene.corner.x.abs().to_string(), // without `abs`, it could be written as -0
        scene.corner.y.abs().to_string(),
        scene.across.to_string(),
        u8::from(scene.explain).to_string(),
        u8::from(scene.gaps).to_string(),
    ];
    format!("{START}{}{END}", fields.join("-"))
}

/// `None` for a fragment that is not ours. What follows `end`, such as a full stop, is ignored.
pub fn read(fragment: &str) -> Result<Option<Link>, String> {
    let Some(rest) = fragment.strip_prefix(START) else {
        let is_cut_in_start = !fragment.is_empty() && START.starts_with(fragment);
        return if is_cut_in_start { Err(CUT_SHORT.into()) } else { Ok(None) };
    };
    let Some((fields, _)) = rest.split_once(END) else { return Err(CUT_SHORT.into()) };
    let fields: Vec<&str> = fields.split('-').collect();
    let link = if fields[0] == "v2" { read_format_2(&fields[1..]) } else { read_format_1(&fields) };
    let Some(link) = link else { return Err(DAMAGED.into()) };
    if link.steps > MOST_STEPS {
        return Err(format!(
            "the link asks for {} steps, and the most is {MOST_STEPS}",
            link.steps
        ));
    }
    Ok(Some(link))
}

fn read_format_1(fields: &[&str]) -> Option<Link> {
    let [grid, generation, population, cells, speed, color] = *fields else { return None };
    let mut board = read_board(grid, cells)?;
    board.generation = generation.parse().ok()?;
    if population.parse() != Ok(board.population()) {
        return None;
    }
    let speed = read_speed(speed).ok()?;
    let color = read_color(color).ok()?;
    Some(Link { board, steps: 0, speed, color, scene: None })
}

fn read_format_2(fields: &[&str]) -> Option<Link> {
    let (first_six, others) = fields.split_at_checked(6)?;
    let [steps, left, top, across, explain, gaps] = *others else { return None };
    let mut link = read_format_1(first_six)?;
    let size = link.board.size();
    link.steps = steps.parse().ok()?;
    link.scene = Some(Scene {
        corner: Vec2::new(read_length(left, size)?, read_length(top, size)?),
        across: read_length(across, size)?,
        explain: read_bit(explain)?,
        gaps: read_bit(gaps)?,
    });
    Some(link)
}

/// Makes an RLE file of the two fields, and reads that.
fn read_board(grid: &str, cells: &str) -> Option<Board> {
    if !is_plain(grid) || !is_plain(cells) {
        return None;
    }
    let size = grid.get(1..)?;
    let cells = cells.replace('r', "$");
    let file = format!("x = {size}, y = {size}, rule = {}:{grid}\n{cells}!", rules::LIFE);
    let pattern = reading::read(&file).ok()?;
    let board = pattern.place(&Board::new(DEFAULT_SIZE, Edges::Dead), Chosen::default()).ok()?;
    // If we would write this board in any other way, the link has been changed.
    let is_whole = pattern.grid.is_some() && writing::runs(&board) == cells.trim_end_matches('b');
    if is_whole { Some(board) } else { None }
}

fn is_plain(field: &str) -> bool {
    field.chars().all(|c| c.is_ascii_digit() || "PTbor".contains(c))
}

/// A number of cells, which need not be whole, on a board of this size.
fn read_length(field: &str, size: usize) -> Option<f32> {
    Some(read_between(field, 0.0, size as f64).ok()? as f32)
}

fn read_bit(field: &str) -> Option<bool> {
    match field {
        "0" => Some(false),
        "1" => Some(true),
        _ => None,
    }
}
