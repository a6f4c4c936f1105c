//! A run in the fragment of an address. This is format 2:
//!
//! `board=v2-P100-0-5-49r50bor51bor49b3o-13.333333-e62938-9-38-38-25-1-1-end`
//!
//! After `v2` come edges and size, generation, population, RLE with `r` for `$`, speed and colour.
//! Format 1 has only those six. Then come the steps to take from that board, the view's left, top
//! and width, Explain and gaps. No character needs escaping or ends a link in a chat, and `end`
//! shows that all of it came.

use super::{header, reading, writing};
use crate::formats::values::{read_between, read_color, read_speed};
use crate::life::board::{Board, DEFAULT_SIZE, Edges};
use macroquad::{color::Color, math::Vec2};

pub const START: &str = "board=";
const END: &str = "-end";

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
pub struct Scene {
    pub corner: Vec2,
    pub across: f32,
    pub explain: bool,
    pub gaps: bool,
}

pub fn write(board: &Board, steps: u64, speed: f32, color: Color, scene: &Scene) -> String {
    let edges = header::grid_letter(board.edges);
    let (size, generation, population) = (board.size(), board.generation, board.population());
    // An empty board is one dead cell, as some chats would turn `--` into a dash.
    let cells = if population == 0 { "b".into() } else { writing::runs(board).replace('$', "r") };
    let [red, green, blue] = [color.r, color.g, color.b].map(|part| (part * 255.0).round() as u8);
    let run = format!(
        "{edges}{size}-{generation}-{population}-{cells}-{speed}-{red:02x}{green:02x}{blue:02x}"
    );
    let Vec2 { x, y } = scene.corner.abs(); // or it could be written as -0
    let [explain, gaps] = [scene.explain, scene.gaps].map(u8::from);
    format!("{START}v2-{run}-{steps}-{x}-{y}-{}-{explain}-{gaps}{END}", scene.across)
}

/// `None` for a fragment that is not ours. What follows `end`, such as a full stop, is ignored.
pub fn read(fragment: &str) -> Result<Option<Link>, String> {
    let cut_short = || "the link is cut short, so its board was not loaded".to_owned();
    let Some(rest) = fragment.strip_prefix(START) else {
        let is_a_start = !fragment.is_empty() && START.starts_with(fragment);
        return if is_a_start { Err(cut_short()) } else { Ok(None) };
    };
    let (fields, _) = rest.split_once(END).ok_or_else(cut_short)?;
    let link = match fields.split('-').collect::<Vec<_>>()[..] {
        ["v2", ref run @ .., steps, x, y, across, explain, gaps] => {
            read_run(run).and_then(|link| {
                let scene = Some(read_scene([x, y, across], [explain, gaps], link.board.size())?);
                Some(Link { steps: steps.parse().ok()?, scene, ..link })
            })
        }
        ref run => read_run(run),
    };
    match link.ok_or("the link is damaged, so its board was not loaded")? {
        Link { steps, .. } if steps > MOST_STEPS => {
            Err(format!("the link asks for {steps} steps, and the most is {MOST_STEPS}"))
        }
        link => Ok(Some(link)),
    }
}

fn read_scene(view: [&str; 3], switches: [&str; 2], size: usize) -> Option<Scene> {
    let [x, y, across] = view.map(|it| read_between(it, 0.0, size as f64).ok().map(|it| it as f32));
    let [explain, gaps] = switches.map(|it| ["0", "1"].contains(&it).then_some(it == "1"));
    Some(Scene { corner: Vec2::new(x?, y?), across: across?, explain: explain?, gaps: gaps? })
}

fn read_run(fields: &[&str]) -> Option<Link> {
    let [grid, generation, population, cells, speed, color] = <[&str; 6]>::try_from(fields).ok()?;
    let is_plain = |text: &str| text.chars().all(|c| c.is_ascii_digit() || "PTbor".contains(c));
    let size = grid.get(1..).filter(|_| is_plain(grid) && is_plain(cells))?;
    let (rule, cells) = (header::our_rule(), cells.replace('r', "$"));
    let file = format!("x = {size}, y = {size}, rule = {rule}:{grid}\n{cells}!");

    let pattern = reading::read(file.as_bytes()).ok().filter(|pattern| pattern.grid.is_some())?;
    let mut board = pattern.place(&Board::new(DEFAULT_SIZE, Edges::Dead), None).ok()?;
    board.generation = generation.parse().ok()?;
    let is_whole = population.parse() == Ok(board.population())
        && writing::runs(&board) == cells.trim_end_matches('b');
    let (speed, color) = (read_speed(speed).ok()?, read_color(color).ok()?);
    is_whole.then_some(Link { board, steps: 0, speed, color, scene: None })
}
