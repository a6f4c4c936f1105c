//! What the app says: the status, with the verdicts and the rule.

use crate::life::board::{Edges, counts_for_life};
use crate::life::ending::Finding;
use crate::minimal::TITLE;
use crate::state::app::App;
use crate::ui::controls::Setting;
use crate::ui::layout::Layout;
use crate::ui::verdicts::{verdicts, whole_verdicts};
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
        // To one decimal. "1x" is kept for the whole board.
        Setting::Zoom => format!("{}x", (app.view.magnification().max(1.1) * 10.0).round() / 10.0),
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

const PARTS: [Part; 6] =
    [Part::Title, Part::Message, Part::Legend, Part::Quiet, Part::Verdict, Part::Counts];

struct Paragraph {
    part: Part,
    phrases: Vec<Phrase>,
    scale: f32,
}

/// The lines beside or above the square, each part as large as there is room for.
pub fn status(app: &App, layout: &Layout) -> Vec<TextLine> {
    if layout.square.w < SMALLEST_SQUARE_FOR_WORDS {
        return Vec::new();
    }
    let height = layout.words_area().h;
    let mut paragraphs = paragraphs(app, layout);
    for part in PARTS {
        // Shrink this part a size at a time, for as long as the words are too tall.
        while size(&lines_of(&paragraphs, layout)).y > height {
            if !shrink(&mut paragraphs, part, layout) {
                break;
            }
        }
    }
    let lines = lines_of(&paragraphs, layout);
    // Above the square, words may run on over it. Beside it, they have nowhere to go.
    if layout.is_wide() { cut_to_height(lines, height) } else { lines }
}

/// Makes one part of the status a size smaller, and says whether that could be done. At the
/// smallest size, the title and the quiet words are left out.
fn shrink(paragraphs: &mut Vec<Paragraph>, part: Part, layout: &Layout) -> bool {
    let mut has_shrunk = false;
    for paragraph in paragraphs.iter_mut() {
        if paragraph.part == part && paragraph.scale > 1.0 {
            paragraph.scale = layout.smaller_scale(paragraph.scale);
            has_shrunk = true;
        }
    }
    if !has_shrunk && matches!(part, Part::Title | Part::Quiet) {
        paragraphs.retain(|paragraph| paragraph.part != part);
    }
    has_shrunk
}

/// Drops lines from the bottom, those of the message last.
fn cut_to_height(mut lines: Vec<TextLine>, height: f32) -> Vec<TextLine> {
    while size(&lines).y > height {
        let last_spare = lines.iter().rposition(|line| !is_message(line));
        lines.remove(last_spare.unwrap_or(lines.len() - 1));
    }
    lines
}

fn is_message(line: &TextLine) -> bool {
    line.phrases.iter().any(|phrase| phrase.tone == Tone::Message)
}

/// All that there is to say, at its largest.
fn paragraphs(app: &App, layout: &Layout) -> Vec<Paragraph> {
    let mut paragraphs = Vec::new();
    if !layout.is_wide() {
        paragraphs.push(paragraph(Part::Title, vec![Phrase::new(TITLE, Tone::Plain)], layout));
    }
    paragraphs.push(paragraph(Part::Counts, counts(app), layout));
    paragraphs.push(paragraph(Part::Quiet, settings(app), layout));
    for verdict in verdicts(&findings(app)) {
        let words = Phrase::new(verdict.words, Tone::Finding);
        paragraphs.push(paragraph(Part::Verdict, vec![words], layout));
        if let Some(remark) = verdict.remark {
            paragraphs.push(paragraph(
                Part::Quiet,
                vec![Phrase::new(remark, Tone::Finding)],
                layout,
            ));
        }
    }
    let notice = app.notice();
    if !notice.is_empty() {
        paragraphs.push(paragraph(Part::Message, vec![Phrase::new(notice, Tone::Message)], layout));
    }
    if app.explain {
        paragraphs.push(paragraph(Part::Legend, rule(), layout));
        if app.view.cell_width(layout.square.w) < SMALLEST_COUNTED_CELL {
            let advice = Phrase::new("zoom in to see the counts", Tone::Quiet);
            paragraphs.push(paragraph(Part::Legend, vec![advice], layout));
        }
    }
    paragraphs
}

fn paragraph(part: Part, phrases: Vec<Phrase>, layout: &Layout) -> Paragraph {
    let scale = match part {
        Part::Title | Part::Quiet => layout.large_scale().min(layout.text_scale),
        _ => layout.large_scale(),
    };
    Paragraph { part, phrases, scale }
}

/// Breaks paragraphs into lines. In a column each phrase starts a new line, and each paragraph
/// but a quiet one has a little space above it.
fn lines_of(paragraphs: &[Paragraph], layout: &Layout) -> Vec<TextLine> {
    let width = layout.words_area().w;
    let mut lines = Vec::new();
    for paragraph in paragraphs {
        if !layout.is_wide() {
            lines.extend(flow(&paragraph.phrases, width, paragraph.scale));
            continue;
        }
        if !lines.is_empty() && paragraph.part != Part::Quiet {
            lines.push(TextLine { phrases: Vec::new(), scale: paragraph.scale / 3.0 });
        }
        for one_phrase in paragraph.phrases.chunks(1) {
            lines.extend(flow(one_phrase, width, paragraph.scale));
        }
    }
    lines
}

/// The status for a screen reader.
pub fn spoken_status(app: &App) -> String {
    let mut phrases = counts(app);
    if app.running {
        phrases.truncate(1); // the numbers would be read out without end
    }
    for verdict in whole_verdicts(&findings(app)) {
        phrases.push(Phrase::new(verdict, Tone::Finding));
    }
    phrases.extend(settings(app));
    if app.explain {
        phrases.extend(rule());
    }
    let mut texts = Vec::new();
    for phrase in &phrases {
        texts.push(phrase.text.trim_start_matches([BORN, SURVIVES, DIES, ' ']));
    }
    texts.join(", ")
}

fn counts(app: &App) -> Vec<Phrase> {
    let state = if app.running {
        Phrase::new("running", Tone::Running)
    } else {
        Phrase::new("paused", Tone::Paused)
    };
    vec![
        state,
        Phrase::new(format!("generation {}", app.board().generation), Tone::Plain),
        Phrase::new(format!("population {}", app.board().population()), Tone::Plain),
    ]
}

fn settings(app: &App) -> Vec<Phrase> {
    let size = app.board().size();
    let edges = if app.board().edges == Edges::Wrap { "wrapping" } else { "dead edges" };
    let mut phrases = vec![
        Phrase::new(format!("{size} x {size}, {edges}"), Tone::Quiet),
        Phrase::new(format!("speed {}", value(app, Setting::Speed)), Tone::Quiet),
    ];
    if !app.view.is_whole() {
        phrases.push(Phrase::new(format!("zoom {}", value(app, Setting::Zoom)), Tone::Quiet));
    }
    phrases
}

/// A board that was made empty has not died out.
fn findings(app: &App) -> Vec<Finding> {
    if app.timeline.edited_board().is_empty() { Vec::new() } else { app.timeline.findings() }
}

/// The rule in words, which are also the legend.
fn rule() -> Vec<Phrase> {
    let born = choice_of(&counts_for_life(false));
    let survives = choice_of(&counts_for_life(true));
    vec![
        Phrase::new(format!("{BORN} born with {born} neighbours"), Tone::Plain),
        Phrase::new(format!("{SURVIVES} survives with {survives}"), Tone::Plain),
        Phrase::new(format!("{DIES} otherwise dies"), Tone::Plain),
    ]
}

/// Such as "3" or "2, 3 or 6".
fn choice_of(counts: &[u8]) -> String {
    let mut others: Vec<String> = counts.iter().map(|count| count.to_string()).collect();
    let Some(last) = others.pop() else { return "no number of".into() };
    if others.is_empty() { last } else { format!("{} or {last}", others.join(", ")) }
}
