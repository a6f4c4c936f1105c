//! What the app says: the status, with the verdicts and the rule.

use crate::life::board::{Edges, counts_for_life};
use crate::life::ending::Finding;
use crate::minimal::TITLE;
use crate::state::app::App;
use crate::ui::controls::Setting;
use crate::ui::layout::Layout;
use crate::ui::wrapping::{Phrase, TextLine, Tone, flow, size};

/// Characters that are drawn as sample cells.
pub const BORN: char = '□';
pub const SURVIVES: char = '■';
pub const DIES: char = '▣';
/// The narrowest cell, in logical pixels, that has room for its count.
pub const SMALLEST_COUNTED_CELL: f32 = 12.0;
/// In a window so tiny, words would only hide the board.
const SMALLEST_SQUARE_FOR_WORDS: f32 = 100.0;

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

/// The parts of the status, in the order in which they give way where room is short.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Title,
    Message,
    Legend,
    Quiet,
    Verdict,
    Counts,
}

/// The lines beside or above the square, each part as large as there is room for.
pub fn status(app: &App, layout: &Layout) -> Vec<TextLine> {
    if layout.square.w < SMALLEST_SQUARE_FOR_WORDS {
        return Vec::new();
    }
    let (room, paragraphs) = (layout.words_area().size(), paragraphs(app, layout));
    let (large, small) = (layout.large_scale(), layout.text_scale.min(layout.large_scale()));
    // Both lists have an entry for each `Part`, in its order. A scale of 0 leaves that part out.
    let title = if layout.is_wide() { 0.0 } else { small };
    let mut scales = [title, large, large, small, large, large];
    let least = [0.0, 1.0, 1.0, 0.0, 1.0, 1.0];
    loop {
        let lines = set(&paragraphs, scales, layout);
        if size(&lines).y <= room.y {
            return lines;
        }
        let Some(part) = (0..scales.len()).find(|&part| scales[part] > least[part]) else {
            // Above the square, words may run on over it. Beside it, they have nowhere to go.
            return if layout.is_wide() { cut_to_height(lines, room.y) } else { lines };
        };
        scales[part] = if scales[part] > 1.0 { layout.smaller_scale(scales[part]) } else { 0.0 };
    }
}

/// Drops lines from the bottom, those of the message last.
fn cut_to_height(mut lines: Vec<TextLine>, height: f32) -> Vec<TextLine> {
    let is_spare = |line: &TextLine| line.phrases.iter().all(|it| it.1 != Tone::Message);
    while size(&lines).y > height {
        lines.remove(lines.iter().rposition(is_spare).unwrap_or(lines.len() - 1));
    }
    lines
}

fn paragraphs(app: &App, layout: &Layout) -> Vec<(Part, Vec<Phrase>)> {
    let mut paragraphs = vec![
        (Part::Title, vec![(TITLE.into(), Tone::Plain)]),
        (Part::Counts, counts(app)),
        (Part::Quiet, settings(app)),
    ];
    for (verdict, remark) in verdicts(&findings(app)) {
        paragraphs.push((Part::Verdict, vec![(verdict, Tone::Finding)]));
        paragraphs.extend(remark.map(|remark| (Part::Quiet, vec![(remark.into(), Tone::Finding)])));
    }
    paragraphs.push((Part::Message, vec![(app.notice(), Tone::Message)]));
    if app.explain {
        paragraphs.push((Part::Legend, rule()));
        if app.view.cell_width(layout.square.w) < SMALLEST_COUNTED_CELL {
            paragraphs
                .push((Part::Legend, vec![("zoom in to see the counts".into(), Tone::Quiet)]));
        }
    }
    paragraphs
}

/// Breaks paragraphs into lines. In a column each phrase starts a new line, and each paragraph
/// but a quiet one has a little space above it.
fn set(paragraphs: &[(Part, Vec<Phrase>)], scales: [f32; 6], layout: &Layout) -> Vec<TextLine> {
    let (mut lines, width) = (Vec::new(), layout.words_area().w);
    for (part, phrases) in paragraphs {
        let scale = scales[*part as usize];
        if scale > 0.0 && !phrases[0].0.is_empty() {
            if layout.is_wide() && !lines.is_empty() && *part != Part::Quiet {
                lines.push(TextLine { phrases: Vec::new(), scale: scale / 3.0 });
            }
            let together = if layout.is_wide() { 1 } else { phrases.len() };
            lines.extend(phrases.chunks(together).flat_map(|phrases| flow(phrases, width, scale)));
        }
    }
    lines
}

/// The status for a screen reader. It leaves out the counts while they keep changing.
pub fn spoken_status(app: &App) -> String {
    let mut phrases = counts(app);
    phrases.truncate(if app.running { 1 } else { phrases.len() });
    phrases.extend(whole_verdicts(&findings(app)).into_iter().map(|it| (it, Tone::Finding)));
    phrases.extend(settings(app));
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

fn findings(app: &App) -> Vec<Finding> {
    if app.timeline.edited_board().is_empty() { Vec::new() } else { app.timeline.findings() }
}

pub fn whole_verdicts(findings: &[Finding]) -> Vec<String> {
    let whole = |(verdict, remark): (String, Option<&str>)| {
        remark.map_or(verdict.clone(), |it| format!("{verdict}, {it}"))
    };
    verdicts(findings).into_iter().map(whole).collect()
}

/// Findings in words, each perhaps with a remark. What follows a touch of the edge, or a ship's
/// flight, is only this board's.
fn verdicts(findings: &[Finding]) -> Vec<(String, Option<&'static str>)> {
    let verdict = |(index, &finding): (usize, &Finding)| {
        let whose = if index > 0 { "on this board, " } else { "" };
        let words = match finding {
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
            Finding::TouchedEdge { at } => format!("touched the edge at {at}"),
            Finding::Cycle { period: 1, since } => format!("{whose}still since {since}"),
            Finding::Cycle { period, since } => format!("{whose}period {period} since {since}"),
            Finding::DiedOut { at } => format!("{whose}died out at {at}"),
        };
        let is_touch = matches!(finding, Finding::TouchedEdge { .. });
        (words, is_touch.then_some("so an endless board may differ"))
    };
    findings.iter().enumerate().map(verdict).collect()
}

/// The rule in words, which are also the legend.
fn rule() -> Vec<Phrase> {
    let with = |alive: bool| {
        let counts: Vec<String> =
            counts_for_life(alive).iter().map(|count| count.to_string()).collect();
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
