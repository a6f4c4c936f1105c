//! What the app says: the status, the rule and the keys.

use crate::life::board::{Edges, counts_for_life};
use crate::life::ending::Finding;
use crate::minimal::TITLE;
use crate::state::app::App;
use crate::ui::WEB;
use crate::ui::controls::{Setting, Shortcut};
use crate::ui::layout::Layout;
use crate::ui::wrapping::{Phrase, Tone, flow, stack};

/// Characters that are drawn as sample cells.
pub const BORN: char = '□';
pub const SURVIVES: char = '■';
pub const DIES: char = '▣';
/// The narrowest cell, in logical pixels, that has room for its count.
pub const SMALLEST_COUNTED_CELL: f32 = 12.0;
/// In a window so tiny, words would only hide the board.
const SMALLEST_SQUARE_FOR_WORDS: f32 = 100.0;
/// A desktop never tells the app of fingers.
const POINTER_HELP: [&str; 3] = [
    "Drag to draw or erase.",
    if WEB { "Wheel or pinch to zoom." } else { "Scroll to zoom." },
    if WEB {
        "Pan: two fingers, right-drag, Shift+arrows."
    } else {
        "Right-drag or Shift+arrows to pan."
    },
];

pub fn value(app: &App, setting: Setting) -> String {
    match setting {
        Setting::Speed => format!("{}/s", app.clock.speed.round()),
        Setting::Zoom if app.view.is_whole() => "1x".into(),
        Setting::Zoom => format!("{}x", (app.view.magnification() * 10.0).round().max(11.0) / 10.0),
        Setting::Size => app.board().size().to_string(),
        Setting::Density => format!("{}%", app.density.round()),
    }
}

/// Is the board empty because it was made so, rather than by dying out?
pub fn invites_drawing(app: &App) -> bool {
    app.timeline.edited_board().is_empty() && !app.board().cells().contains(&true)
}

/// The lines beside or above the square. The title and the settings give way where room is short.
pub fn status(app: &App, layout: &Layout) -> Vec<Vec<Phrase>> {
    let room = (layout.words_area().size() / layout.character()).as_uvec2();
    if layout.square.w < SMALLEST_SQUARE_FOR_WORDS {
        return Vec::new();
    }
    let roomy = room.y >= 7;
    let mut paragraphs = Vec::new();
    if room.y >= 10 && !layout.is_wide() {
        paragraphs.push(vec![(TITLE.into(), Tone::Plain)]);
    }
    paragraphs.push(counts(app));
    if roomy && (!layout.is_wide() || room.y >= 24) {
        paragraphs.push(settings(app));
    }
    paragraphs.push(findings(app, roomy));
    paragraphs.push(vec![(app.notice(), Tone::Message)]);
    if app.explain {
        paragraphs.push(explanation(app, layout));
    }

    paragraphs.retain(|paragraph| paragraph.iter().any(|(text, _)| !text.is_empty()));
    if layout.is_wide() {
        stack(paragraphs, room)
    } else {
        paragraphs.iter().flat_map(|paragraph| flow(paragraph, room.x as usize)).collect()
    }
}

/// The status for a screen reader. It leaves out the counts while they keep changing.
pub fn spoken_status(app: &App) -> String {
    let mut phrases = counts(app);
    phrases.truncate(if app.running { 1 } else { phrases.len() });
    phrases.extend(findings(app, true).into_iter().chain(settings(app)));
    if app.explain {
        phrases.extend(rule());
    }
    let texts =
        phrases.iter().map(|(text, _)| text.trim_start_matches([BORN, SURVIVES, DIES, ' ']));
    texts.collect::<Vec<_>>().join(", ")
}

fn counts(app: &App) -> Vec<Phrase> {
    let (state, tone) =
        if app.running { ("running", Tone::Running) } else { ("paused", Tone::Paused) };
    vec![
        (state.into(), tone),
        (format!("generation {}", app.board().generation), Tone::Plain),
        (format!("population {}", app.board().population()), Tone::Plain),
    ]
}

fn settings(app: &App) -> Vec<Phrase> {
    let edges = if app.board().edges == Edges::Wrap { "wrapping" } else { "dead edges" };
    let board = format!("{0} x {0}, {edges}", app.board().size());
    let zoom = (!app.view.is_whole()).then(|| format!("zoom {}", value(app, Setting::Zoom)));
    let texts = [board, format!("speed {}", value(app, Setting::Speed))].into_iter().chain(zoom);
    texts.map(|text| (text, Tone::Quiet)).collect()
}

fn findings(app: &App, roomy: bool) -> Vec<Phrase> {
    let found =
        if app.timeline.edited_board().is_empty() { Vec::new() } else { app.timeline.findings() };
    verdicts(&found, roomy).into_iter().map(|text| (text, Tone::Finding)).collect()
}

/// Findings in words. What follows a touch of the edge, or a ship's flight, is only this board's.
pub fn verdicts(findings: &[Finding], roomy: bool) -> Vec<String> {
    let so = if roomy { ", so an endless board may differ" } else { "" };
    let verdict = |(index, &finding): (usize, &Finding)| {
        let whose = if index > 0 { "on this board, " } else { "" };
        match finding {
            Finding::Ship { shift, period, since } => {
                let ways =
                    [(shift.x, "right"), (-shift.x, "left"), (shift.y, "down"), (-shift.y, "up")];
                let ways =
                    ways.iter().filter(|it| it.0 > 0).map(|(cells, way)| format!("{cells} {way}"));
                let since = since.map_or(String::new(), |since| format!(" since {since}"));
                format!(
                    "{whose}moves {} every {period}{since}",
                    ways.collect::<Vec<_>>().join(" and ")
                )
            }
            Finding::TouchedEdge { at } => format!("touched the edge at {at}{so}"),
            Finding::Cycle { period: 1, since } => format!("{whose}still since {since}"),
            Finding::Cycle { period, since } => format!("{whose}period {period} since {since}"),
            Finding::DiedOut { at } => format!("{whose}died out at {at}"),
        }
    };
    findings.iter().enumerate().map(verdict).collect()
}

fn explanation(app: &App, layout: &Layout) -> Vec<Phrase> {
    let mut phrases = rule();
    if app.view.cell_width(layout.square.w) < SMALLEST_COUNTED_CELL {
        phrases.push(("zoom in to see the counts".into(), Tone::Quiet));
    }
    phrases
}

/// The rule in words, which are also the legend.
fn rule() -> Vec<Phrase> {
    let with = |alive: bool| {
        let counts: Vec<String> = counts_for_life(alive).map(|count| count.to_string()).collect();
        match counts.split_last() {
            None => "no number of".into(),
            Some((only, [])) => only.clone(),
            Some((last, others)) => format!("{} or {last}", others.join(", ")),
        }
    };
    let born = format!("{BORN} born with {} neighbours", with(false));
    let survives = format!("{SURVIVES} survives with {}", with(true));
    [born, survives, format!("{DIES} otherwise dies")].map(|text| (text, Tone::Plain)).into()
}

/// The keys, as a table of up to three columns. An action shows only as many keys as fit.
pub fn keys(columns: usize) -> Vec<Vec<Phrase>> {
    let entry = |shortcut: &Shortcut| {
        let mut keys = shortcut.key_names();
        while keys.join(" ").len() > 9 {
            keys.pop();
        }
        let keys = keys.join(" ");
        [(format!("{:<9}", shortcut.name), Tone::Quiet), (format!("{keys:<9}"), Tone::Plain)]
    };
    let entries: Vec<[Phrase; 2]> = Shortcut::all().map(entry).collect();
    let across = (columns / 22).clamp(1, 3);
    let mut lines: Vec<_> = entries.chunks(across).map(<[_]>::concat).collect();
    let columns = columns.min(across * 24);
    lines.extend(flow(&POINTER_HELP.map(|text| (text.into(), Tone::Finding)), columns));
    lines
}

pub fn spoken_keys() -> String {
    let entry = |it: &Shortcut| format!("{}: {}.", it.name, it.key_names().join(" or "));
    Shortcut::all().map(entry).chain(POINTER_HELP.map(String::from)).collect::<Vec<_>>().join(" ")
}
