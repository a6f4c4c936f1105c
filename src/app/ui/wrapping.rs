//! Phrases, and how they break into lines.

use macroquad::math::UVec2;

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

/// Lines for a narrow column, where each phrase starts a new one. If it is too short as well, the
/// blank lines go, and then what would push a message off its end.
pub fn stack(paragraphs: Vec<Vec<Phrase>>, room: UVec2) -> Vec<Vec<Phrase>> {
    let mut lines = Vec::new();
    for paragraph in paragraphs {
        lines.extend(paragraph.chunks(1).flat_map(|phrase| flow(phrase, room.x as usize)));
        lines.push(Vec::new());
    }
    if lines.len() > room.y as usize {
        lines.retain(|line| !line.is_empty());
    }
    while lines.len() > room.y as usize {
        let spare = lines.iter().rposition(|line| line[0].1 != Tone::Message);
        lines.remove(spare.unwrap_or(lines.len() - 1));
    }
    lines
}

/// Fills lines of so many characters with phrases, two spaces apart.
pub fn flow(phrases: &[Phrase], columns: usize) -> Vec<Vec<Phrase>> {
    let mut lines: Vec<Vec<Phrase>> = Vec::new();
    for (text, tone) in phrases {
        for (index, piece) in wrap(text, columns).into_iter().enumerate() {
            let phrase = (piece.to_owned(), *tone);
            match lines.last_mut() {
                Some(line) if index == 0 && length(line) + 2 + piece.chars().count() <= columns => {
                    line.push(phrase);
                }
                _ => lines.push(vec![phrase]),
            }
        }
    }
    lines
}

/// The characters in a line.
pub fn length(line: &[Phrase]) -> usize {
    line.iter().map(|(text, _)| text.chars().count() + 2).sum::<usize>().saturating_sub(2)
}

/// Breaks text at spaces, or within a word that is longer than a line. (macroquad's `wrap_text`
/// panics in a tiny window.)
pub fn wrap(mut text: &str, columns: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    while let Some((end, next)) = text.char_indices().nth(columns.max(1)) {
        let space = if next == ' ' { Some(end) } else { text[..end].rfind(' ') };
        let (line, rest) = text.split_at(space.filter(|&at| at > 0).unwrap_or(end));
        lines.push(line);
        text = rest.trim_start();
    }
    lines.extend((!text.is_empty()).then_some(text));
    lines
}
