//! The text that a browser's tab keeps: a whole timeline, and a line of settings. This is format 2,
//! after Clear, a stroke and three steps:
//!
//! ```text
//! kept 2 CHECKSUM
//! SETTINGS
//! 1 3
//! stock 0 0 - 38,38,25,1 - P100,0,= - -
//! drawn 0 0 - 38,38,25,1 - P100,0,=547O10O10O - -
//! ```
//!
//! The third line says which edit is on show, and at what moment. Then each edit has a line: its
//! origin, whether it is pinned, its link's steps, its density, its view, its board from before a
//! cut, its board, the moment that Back can go back to, and the one at which it was left. `-` stands
//! for none.
//! A *moment* is a time and, unless it is to be worked out again, a colon and the board at that time.

use super::packed_board;
use crate::life::run::{Moment, Origin, Run, Seen, first_to_forget};
use crate::life::timeline::Timeline;
use macroquad::math::Rect;

const START: &str = "kept 2 ";
const NONE: &str = "-";
/// The most characters for the edits. That leaves a page under a million, of the five million that
/// it shares with other frames and with their lesson.
const ROOM: usize = 900_000;
/// A moment's board is written to save working it out again. That is not worth it after a few
/// steps, nor if it is so long that a hundred would not fit, unless the steps would take too long.
const FEW_STEPS: u64 = 100;
const LONG_BOARD: usize = 6000;
const MOST_STEPS: u64 = 10_000;
const ORIGINS: [(Origin, &str); 5] = [
    (Origin::Stock, "stock"),
    (Origin::Loaded, "loaded"),
    (Origin::Drawn { is_saved: false }, "drawn"),
    (Origin::Drawn { is_saved: true }, "saved"),
    (Origin::Reshaped, "reshaped"),
];

pub struct Kept<'a> {
    pub timeline: Timeline,
    pub settings: &'a str,
}

/// If there is no room for every edit, some are left out, in the order in which Undo forgets them.
pub fn write(timeline: &Timeline, settings: &str) -> String {
    let mut runs: Vec<&Run> = timeline.runs().iter().collect();
    let mut current = timeline.current();
    let mut lines: Vec<String> = (0..runs.len()).map(|index| write_run(&runs, index)).collect();
    while lines.iter().map(String::len).sum::<usize>() > ROOM {
        let index = first_to_forget(&runs, current);
        runs.remove(index);
        lines.remove(index);
        if index < current {
            current -= 1;
        }
        // The next line may have been written as changes to the board that has gone.
        if index < runs.len() && lines[index].contains('+') {
            lines[index] = write_run(&runs, index);
        }
    }
    let now = write_moment(&Moment::new(timeline.time(), timeline.board()), timeline.run());
    let body = format!("{settings}\n{current} {now}\n{}", lines.concat());
    format!("{START}{}\n{body}", checksum(&body))
}

/// `None` if the text is damaged, or of another format.
pub fn read(text: &str) -> Option<Kept<'_>> {
    let (sum, body) = text.strip_prefix(START)?.split_once('\n')?;
    if sum.parse() != Ok(checksum(body)) {
        return None;
    }
    let mut lines = body.lines();
    let settings = lines.next()?;
    let (current, now) = lines.next()?.split_once(' ')?;
    let mut runs = Vec::new();
    for line in lines {
        runs.push(read_run(line, runs.last())?);
    }
    let current: usize = current.parse().ok()?;
    let now = read_moment(now, runs.get(current)?)?;
    Some(Kept { timeline: Timeline::from_parts(runs, current, &now), settings })
}

/// A number that changes if any character does.
fn checksum(text: &str) -> u64 {
    let mut sum: u64 = 0;
    for byte in text.bytes() {
        sum = sum.rotate_left(7).wrapping_add(byte.into());
    }
    sum
}

fn write_run(runs: &[&Run], index: usize) -> String {
    let run = runs[index];
    let before = if index > 0 { Some(&runs[index - 1].end().snapshot) } else { None };
    let (_, origin) = ORIGINS.iter().find(|(origin, _)| *origin == run.origin).expect("it has all");
    let fields = [
        origin.to_string(),
        u8::from(run.is_pinned).to_string(),
        run.linked_steps.to_string(),
        run.density.map_or(NONE.into(), |density| density.to_string()),
        run.seen.map_or(NONE.into(), write_view),
        run.uncut.as_ref().map_or(NONE.into(), |uncut| packed_board::write(uncut, before)),
        packed_board::write(&run.start.snapshot, before),
        run.furthest_back().map_or(NONE.into(), |moment| write_moment(moment, run)),
        run.left.as_ref().map_or(NONE.into(), |moment| write_moment(moment, run)),
    ];
    fields.join(" ") + "\n"
}

fn read_run(line: &str, run_before: Option<&Run>) -> Option<Run> {
    let before = run_before.map(|run| &run.end().snapshot);
    let fields: Vec<&str> = line.split(' ').collect();
    let [origin, pinned, steps, density, view, uncut, start, furthest_back, left] = fields[..]
    else {
        return None;
    };
    let (origin, _) = ORIGINS.into_iter().find(|(_, name)| *name == origin)?;
    let mut run = Run::new(&packed_board::read(start, before)?.board(), origin);
    run.is_pinned = pinned == "1";
    run.linked_steps = steps.parse().ok()?;
    // The checksum was right, so a field that these cannot read is `NONE`.
    run.density = density.parse().ok();
    run.seen = read_view(view);
    run.uncut = packed_board::read(uncut, before);
    run.left = read_moment(left, &run);
    if let Some(moment) = read_moment(furthest_back, &run) {
        run.keep(moment);
    }
    Some(run)
}

fn write_moment(moment: &Moment, run: &Run) -> String {
    let time = moment.time;
    if time > FEW_STEPS {
        let board = packed_board::write(&moment.snapshot, Some(&run.start.snapshot));
        if board.len() < LONG_BOARD || time > MOST_STEPS {
            return format!("{time}:{board}");
        }
    }
    time.to_string()
}

fn read_moment(text: &str, run: &Run) -> Option<Moment> {
    let (time, board) = text.split_once(':').unwrap_or((text, ""));
    let time = time.parse().ok()?;
    if !board.is_empty() {
        let snapshot = packed_board::read(board, Some(&run.start.snapshot))?;
        return Some(Moment { time, snapshot });
    }
    let mut snapshot = run.start.snapshot.clone();
    for _ in 0..time {
        snapshot.step();
    }
    Some(Moment { time, snapshot })
}

/// Its left, top and width, and 1 if it follows the cells.
pub fn write_view(Seen { area, follows }: Seen) -> String {
    format!("{},{},{},{}", area.x, area.y, area.w, u8::from(follows))
}

pub fn read_view(text: &str) -> Option<Seen> {
    let mut numbers = Vec::new();
    for number in text.split(',') {
        numbers.push(number.parse::<f64>().ok()? as f32);
    }
    let [left, top, across, follows] = numbers[..] else { return None };
    Some(Seen { area: Rect::new(left, top, across, across), follows: follows == 1.0 })
}
