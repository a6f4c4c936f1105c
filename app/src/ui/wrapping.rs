//! Phrases, and how they break into lines.

use crate::ui::layout::CHARACTER;
use macroquad::math::{Vec2, vec2};

/// The spaces between two phrases on a line.
pub const SPACING: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Quiet,
    Running,
    Paused,
    Finding,
    Message,
}

/// A few words that stay on one line if they can.
#[derive(Clone)]
pub struct Phrase {
    pub text: String,
    pub tone: Tone,
    /// How many characters at its start are a label, past which any further lines are indented.
    indent: usize,
}

impl Phrase {
    /// The text may be a `&str` or a `String`.
    pub fn new(text: impl Into<String>, tone: Tone) -> Self {
        Self { text: text.into(), tone, indent: 0 }
    }

    /// A line of a legend.
    pub fn with_sample(sample: char, text: impl Into<String>) -> Self {
        Self { text: format!("{sample} {}", text.into()), tone: Tone::Plain, indent: 2 }
    }

    /// Its text in lines of so many characters.
    fn pieces(&self, columns: usize) -> Vec<String> {
        let mut margin: String = self.text.chars().take(self.indent).collect();
        let words = &self.text[margin.len()..];
        let mut pieces = Vec::new();
        for line in wrap(words, columns.saturating_sub(self.indent)) {
            pieces.push(margin + line);
            margin = " ".repeat(self.indent);
        }
        pieces
    }

    /// In characters.
    pub fn length(&self) -> usize {
        self.text.chars().count()
    }
}

/// Phrases side by side, at so many times the font's smallest size.
pub struct TextLine {
    pub phrases: Vec<Phrase>,
    pub scale: f32,
}

impl TextLine {
    /// In characters.
    fn length(&self) -> usize {
        let length: usize = self.phrases.iter().map(|phrase| phrase.length() + SPACING).sum();
        length.saturating_sub(SPACING) // the last has no spaces after it
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.length() as f32, 1.0) * CHARACTER * self.scale
    }
}

/// The width and height of lines, one under another.
pub fn size(lines: &[TextLine]) -> Vec2 {
    let mut all = Vec2::ZERO;
    for line in lines {
        all.x = all.x.max(line.size().x);
        all.y += line.size().y;
    }
    all
}

/// Fills lines of this width with phrases.
pub fn flow(phrases: &[Phrase], width: f32, scale: f32) -> Vec<TextLine> {
    let columns = (width / (CHARACTER.x * scale)) as usize;
    let mut lines: Vec<TextLine> = Vec::new();
    for phrase in phrases {
        for (index, text) in phrase.pieces(columns).into_iter().enumerate() {
            let piece = Phrase::new(text, phrase.tone);
            // Only the start of a phrase may join the line before.
            if index == 0
                && let Some(line) = lines.last_mut()
                && line.length() + SPACING + piece.length() <= columns
            {
                line.phrases.push(piece);
            } else {
                lines.push(TextLine { phrases: vec![piece], scale });
            }
        }
    }
    lines
}

/// Breaks text into lines of so many characters. (macroquad's `wrap_text` panics in a tiny window.)
pub fn wrap(mut text: &str, columns: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    while let Some((first_too_many, _)) = text.char_indices().nth(columns.max(1)) {
        let (line, rest) = text.split_at(best_break(text, first_too_many));
        lines.push(line);
        text = rest.trim_start();
    }
    if !text.is_empty() {
        lines.push(text);
    }
    lines
}

/// Where to break, no later than `limit`: at the last space that keeps a number with the word
/// before it, or else at the last space, or else within a word.
fn best_break(text: &str, limit: usize) -> usize {
    let mut last_space = None;
    let mut last_before_word = None;
    for (at, _) in text.match_indices(' ') {
        if at > limit {
            break;
        }
        last_space = Some(at);
        if !text[at + 1..].starts_with(|next: char| next.is_ascii_digit()) {
            last_before_word = Some(at);
        }
    }
    match last_before_word.or(last_space) {
        None | Some(0) => limit,
        Some(at) => at,
    }
}
