//! Phrases, and how they break into lines.

use crate::ui::layout::CHARACTER;
use macroquad::math::{Vec2, vec2};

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
pub type Phrase = (String, Tone);

/// Phrases side by side, at so many times the font's smallest size.
pub struct TextLine {
    pub phrases: Vec<Phrase>,
    pub scale: f32,
}

impl TextLine {
    pub fn size(&self) -> Vec2 {
        let characters: usize = self.phrases.iter().map(|(text, _)| text.chars().count() + 2).sum();
        vec2(characters.saturating_sub(2) as f32, 1.0) * CHARACTER * self.scale
    }
}

/// The width and height of lines, one under another.
pub fn size(lines: &[TextLine]) -> Vec2 {
    lines
        .iter()
        .map(TextLine::size)
        .fold(Vec2::ZERO, |all, line| vec2(all.x.max(line.x), all.y + line.y))
}

/// Fills lines of this width with phrases, two spaces apart.
pub fn flow(phrases: &[Phrase], width: f32, scale: f32) -> Vec<TextLine> {
    let (mut lines, character) = (Vec::<TextLine>::new(), CHARACTER.x * scale);
    for (text, tone) in phrases {
        for (index, piece) in wrap(text, (width / character) as usize).into_iter().enumerate() {
            let (phrase, more) = ((piece.to_owned(), *tone), piece.chars().count() as f32 + 2.0);
            match lines.last_mut() {
                Some(line) if index == 0 && line.size().x + more * character <= width => {
                    line.phrases.push(phrase)
                }
                _ => lines.push(TextLine { phrases: vec![phrase], scale }),
            }
        }
    }
    lines
}

/// Breaks text at spaces, or within a word that is longer than a line. If it can, it keeps a
/// number with the word before it. (macroquad's `wrap_text` panics in a tiny window.)
pub fn wrap(mut text: &str, columns: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    while let Some((end, next)) = text.char_indices().nth(columns.max(1)) {
        let spaces = || text[..end + next.len_utf8()].rmatch_indices(' ').map(|(at, _)| at);
        let is_before_word = |at: &usize| !text[at + 1..].starts_with(|c: char| c.is_ascii_digit());
        let space = spaces().find(is_before_word).or(spaces().next());
        let (line, rest) = text.split_at(space.filter(|&at| at > 0).unwrap_or(end));
        lines.push(line);
        text = rest.trim_start();
    }
    lines.extend((!text.is_empty()).then_some(text));
    lines
}
