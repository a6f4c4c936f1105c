//! What the app says: the status, with the verdicts and the rule.

use crate::life::board::Edges;
use crate::life::ending::Finding;
use crate::state::app::App;
use crate::ui::TITLE;
use crate::ui::controls::Setting;
use crate::ui::layout::Layout;
use crate::ui::verdicts::{verdicts, whole_verdicts};
use crate::ui::wrapping::{Phrase, Tone};

/// Characters that are drawn as sample cells.
pub const BORN: char = '□';
pub const SURVIVES: char = '■';
pub const DIES: char = '▣';
/// The narrowest cell, in logical pixels, that has room for its count.
pub const SMALLEST_COUNTED_CELL: f32 = 12.0;
const MOVE_IS_ON: &str = "Move is on: turn it off under More";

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

/// The words on a board that is there to be drawn on. In a frame, a swipe is the lesson's.
pub fn invitation(app: &App, is_asleep: bool) -> &'static str {
    if is_asleep {
        "tap or click to start"
    } else if app.move_is_on {
        "turn Move off to draw"
    } else if app.is_framed {
        "tap or click here to draw"
    } else {
        "drag or tap here to draw"
    }
}

/// Is the board empty because it was made so, rather than by dying out?
pub fn invites_drawing(app: &App) -> bool {
    app.timeline.edited_board().is_empty() && !app.board().cells().contains(&true)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Title,
    Counts,
    /// That Move is on. It is never left out, as nothing else says why a tap does not draw.
    Mode,
    /// The settings, and remarks on a verdict.
    Quiet,
    EarlierVerdict,
    Verdict,
    Legend,
    Advice,
    /// The way to a drawing or to the cells, which stays for as long as it works.
    Hint,
    FurtherHint,
    /// It passes with the next action.
    Message,
}

pub struct Paragraph {
    pub part: Part,
    pub phrases: Vec<Phrase>,
    /// The same in fewer letters. Only the parts that `fitting` shortens have this.
    pub in_short: Vec<Phrase>,
    pub scale: f32,
}

impl Paragraph {
    fn new(part: Part, phrases: Vec<Phrase>, layout: &Layout) -> Self {
        let scale = match part {
            Part::Title | Part::Quiet => layout.large_scale().min(layout.text_scale),
            _ => layout.large_scale(),
        };
        Self { part, phrases, in_short: Vec::new(), scale }
    }

    fn of_text(part: Part, text: &str, tone: Tone, layout: &Layout) -> Self {
        Self::new(part, vec![Phrase::new(text, tone)], layout)
    }
}

/// All that there is to say, at its largest.
pub fn paragraphs(app: &App, layout: &Layout) -> Vec<Paragraph> {
    let mut paragraphs = Vec::new();
    if !layout.is_wide() {
        paragraphs.push(Paragraph::of_text(Part::Title, TITLE, Tone::Plain, layout));
    }
    let mut numbers = Paragraph::new(Part::Counts, counts(app, "generation", "population"), layout);
    numbers.in_short = counts(app, "gen", "pop");
    paragraphs.push(numbers);
    paragraphs.push(Paragraph::new(Part::Quiet, settings(app), layout));

    if app.move_is_on {
        let advice = "a tap or click brings its cell to the middle, and draws nothing";
        let mut mode = Paragraph::of_text(Part::Mode, MOVE_IS_ON, Tone::Message, layout);
        mode.in_short = vec![Phrase::new("Move is on (see More)", Tone::Message)];
        paragraphs.push(mode);
        paragraphs.push(Paragraph::of_text(Part::Advice, advice, Tone::Quiet, layout));
    }

    let verdicts = verdicts(&findings(app));
    for (index, verdict) in verdicts.iter().enumerate() {
        let part = if index + 1 < verdicts.len() { Part::EarlierVerdict } else { Part::Verdict };
        paragraphs.push(Paragraph::of_text(part, &verdict.words, Tone::Finding, layout));
        if let Some(remark) = verdict.remark {
            paragraphs.push(Paragraph::of_text(Part::Quiet, remark, Tone::Finding, layout));
        }
    }
    if app.explain {
        let mut legend = Paragraph::new(Part::Legend, rule(), layout);
        legend.in_short = short_rule();
        paragraphs.push(legend);
        if app.view.cell_width(layout.square.w) < SMALLEST_COUNTED_CELL {
            let advice = "zoom in to see the counts";
            paragraphs.push(Paragraph::of_text(Part::Advice, advice, Tone::Quiet, layout));
        }
    }
    if app.message.is_empty() {
        for (index, hint) in app.hints().into_iter().enumerate() {
            let part = if index == 0 { Part::Hint } else { Part::FurtherHint };
            let mut paragraph = Paragraph::of_text(part, hint.words, Tone::Message, layout);
            paragraph.in_short = vec![Phrase::new(hint.in_short, Tone::Message)];
            paragraphs.push(paragraph);
        }
    } else {
        paragraphs.push(Paragraph::of_text(Part::Message, &app.notice(), Tone::Message, layout));
    }
    paragraphs
}

/// The status for a screen reader.
pub fn spoken_status(app: &App) -> String {
    let mut phrases = counts(app, "generation", "population");
    if app.running {
        phrases.truncate(1); // the numbers would be read out without end
    }
    for verdict in whole_verdicts(&findings(app)) {
        phrases.push(Phrase::new(verdict, Tone::Finding));
    }
    phrases.extend(settings(app));
    if app.move_is_on {
        phrases.push(Phrase::new(MOVE_IS_ON, Tone::Message));
    }
    if app.explain {
        phrases.extend(rule());
    }
    let mut texts = Vec::new();
    for phrase in &phrases {
        texts.push(phrase.text.trim_start_matches([BORN, SURVIVES, DIES, ' ']));
    }
    texts.join(", ")
}

/// The last two arguments are what to call the numbers.
fn counts(app: &App, generation: &str, population: &str) -> Vec<Phrase> {
    let state = if app.running {
        Phrase::new("running", Tone::Running)
    } else {
        Phrase::new("paused", Tone::Paused)
    };
    vec![
        state,
        Phrase::new(format!("{generation} {}", app.board().generation), Tone::Plain),
        Phrase::new(format!("{population} {}", app.board().population()), Tone::Plain),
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
    vec![
        Phrase::with_sample(BORN, "born with 3 neighbours"),
        Phrase::with_sample(SURVIVES, "survives with 2 or 3"),
        Phrase::with_sample(DIES, "otherwise dies"),
    ]
}

fn short_rule() -> Vec<Phrase> {
    vec![
        Phrase::with_sample(BORN, "born: 3"),
        Phrase::with_sample(SURVIVES, "survives: 2 or 3"),
        Phrase::with_sample(DIES, "dies"),
    ]
}
