//! A board in the fragment of an address:
//!
//! `board=P100-0-5-49r50bor51bor49b3o-13.333333-e62938-end`
//!
//! That is edges and size, generation, population, RLE with `r` for `$`, speed and colour. No
//! character in it needs escaping or ends a link in a chat, and `end` shows that all of it came.

use super::{header, reading, writing};
use crate::formats::values::{read_color, read_speed};
use crate::life::board::{Board, DEFAULT_SIZE, Edges};
use macroquad::color::Color;

pub const START: &str = "board=";
const END: &str = "-end";

pub struct Link {
    pub board: Board,
    pub speed: f32,
    pub color: Color,
}

pub fn write(board: &Board, speed: f32, color: Color) -> String {
    let edges = header::grid_letter(board.edges);
    let (size, generation, population) = (board.size(), board.generation, board.population());
    let cells = writing::runs(board).replace('$', "r");
    let [red, green, blue] = [color.r, color.g, color.b].map(|part| (part * 255.0).round() as u8);
    let color = format!("{red:02x}{green:02x}{blue:02x}");
    format!("{START}{edges}{size}-{generation}-{population}-{cells}-{speed}-{color}{END}")
}

/// `None` for a fragment that is not ours. What follows `end`, such as a full stop, is ignored.
pub fn read(fragment: &str) -> Result<Option<Link>, String> {
    let cut_short = || "the link is cut short, so its board was not loaded".to_owned();
    let Some(rest) = fragment.strip_prefix(START) else {
        let is_a_start = !fragment.is_empty() && START.starts_with(fragment);
        return if is_a_start { Err(cut_short()) } else { Ok(None) };
    };
    let (fields, _) = rest.split_once(END).ok_or_else(cut_short)?;
    let link = read_fields(fields).ok_or("the link is damaged, so its board was not loaded")?;
    Ok(Some(link))
}

fn read_fields(fields: &str) -> Option<Link> {
    let fields: Vec<&str> = fields.split('-').collect();
    let [grid, generation, population, cells, speed, color] = fields.try_into().ok()?;
    let is_plain = |text: &str| text.chars().all(|c| c.is_ascii_digit() || "PTbor".contains(c));
    let size = grid.get(1..).filter(|_| is_plain(grid) && is_plain(cells))?;
    let (rule, cells) = (header::our_rule(), cells.replace('r', "$"));
    let file = format!("x = {size}, y = {size}, rule = {rule}:{grid}\n{cells}!");

    let pattern = reading::read(file.as_bytes()).ok().filter(|pattern| pattern.grid.is_some())?;
    let mut board = pattern.place(&Board::new(DEFAULT_SIZE, Edges::Dead), None).ok()?;
    board.generation = generation.parse().ok()?;
    let is_whole = population.parse() == Ok(board.population()) && writing::runs(&board) == cells;
    is_whole.then_some(Link {
        board,
        speed: read_speed(speed).ok()?,
        color: read_color(color).ok()?,
    })
}
