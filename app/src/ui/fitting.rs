//! Fits the status into its room, beside or above the square. Words that stay never cover the
//! square: they get smaller, then shorter, and then the least needed are left out.

use crate::state::app::App;
use crate::ui::layout::Layout;
use crate::ui::status::{self, Paragraph, Part};
use crate::ui::wrapping::{TextLine, flow, size};

/// In a window so tiny, even a passing message would only hide the board.
const SMALLEST_SQUARE_FOR_WORDS: f32 = 100.0;

/// A way to save room.
#[derive(Clone, Copy)]
enum Saving {
    Shrink(Part),
    Shorten(Part),
    LeaveOut(Part),
    /// Let a paragraph start on the last line of the one before.
    ShareLines,
}

/// These lose little, so they are made for a passing message too. The first is tried first.
const SMALL_SAVINGS: [Saving; 19] = [
    Saving::Shrink(Part::Title),
    Saving::LeaveOut(Part::Title),
    Saving::Shrink(Part::Message),
    Saving::Shrink(Part::FurtherHint),
    Saving::Shrink(Part::Hint),
    Saving::Shrink(Part::Advice),
    Saving::Shrink(Part::Legend),
    Saving::Shrink(Part::Quiet),
    Saving::LeaveOut(Part::Quiet),
    Saving::Shrink(Part::EarlierVerdict),
    Saving::Shrink(Part::Verdict),
    Saving::Shrink(Part::Mode),
    Saving::Shrink(Part::Counts),
    Saving::ShareLines,
    Saving::Shorten(Part::Legend),
    Saving::Shorten(Part::Counts),
    Saving::Shorten(Part::Mode),
    Saving::Shorten(Part::FurtherHint),
    Saving::Shorten(Part::Hint),
];

/// If those are not enough, these parts go, in this order.
const LEAST_NEEDED: [Part; 7] = [
    Part::Advice,
    Part::EarlierVerdict,
    Part::Legend,
    Part::FurtherHint,
    Part::Hint,
    Part::Counts,
    Part::Verdict,
];

/// The lines of the status, each part as large as there is room for.
pub fn status_lines(app: &App, layout: &Layout) -> Vec<TextLine> {
    if layout.square.w < SMALLEST_SQUARE_FOR_WORDS {
        return Vec::new();
    }
    let paragraphs = status::paragraphs(app, layout);
    let mut words = Words { paragraphs, shares_lines: false, layout };
    for saving in SMALL_SAVINGS {
        words.save(saving);
    }

    // Above the square, a message may run on over it. So the rest must fit without the message.
    let message = if layout.is_wide() { None } else { words.take_message() };
    for part in LEAST_NEEDED {
        words.save(Saving::LeaveOut(part));
    }
    words.paragraphs.extend(message);
    words.lines()
}

struct Words<'a> {
    paragraphs: Vec<Paragraph>,
    shares_lines: bool,
    layout: &'a Layout,
}

impl Words<'_> {
    fn is_too_tall(&self) -> bool {
        size(&self.lines()).y > self.layout.words_area().h
    }

    /// Makes a saving, if one is still needed.
    fn save(&mut self, saving: Saving) {
        if !self.is_too_tall() {
            return;
        }
        match saving {
            Saving::Shrink(part) => self.shrink(part),
            Saving::Shorten(part) => {
                for paragraph in &mut self.paragraphs {
                    if paragraph.part == part {
                        std::mem::swap(&mut paragraph.phrases, &mut paragraph.in_short);
                    }
                }
            }
            Saving::LeaveOut(part) => self.paragraphs.retain(|paragraph| paragraph.part != part),
            Saving::ShareLines => self.shares_lines = true,
        }
    }

    /// Makes a part smaller, one size at a time, until the words fit or it is at the smallest.
    fn shrink(&mut self, part: Part) {
        let mut has_shrunk = true;
        while has_shrunk && self.is_too_tall() {
            has_shrunk = false;
            for paragraph in &mut self.paragraphs {
                if paragraph.part == part && paragraph.scale > 1.0 {
                    paragraph.scale = self.layout.smaller_scale(paragraph.scale);
                    has_shrunk = true;
                }
            }
        }
    }

    /// If there is one, it is the last paragraph.
    fn take_message(&mut self) -> Option<Paragraph> {
        self.paragraphs.pop_if(|paragraph| paragraph.part == Part::Message)
    }

    fn lines(&self) -> Vec<TextLine> {
        let width = self.layout.words_area().w;
        if self.shares_lines {
            let mut phrases = Vec::new();
            for paragraph in &self.paragraphs {
                phrases.extend_from_slice(&paragraph.phrases);
            }
            return flow(&phrases, width, 1.0); // by now all are at the smallest size
        }
        let mut lines = Vec::new();
        for paragraph in &self.paragraphs {
            if !self.layout.is_wide() {
                lines.extend(flow(&paragraph.phrases, width, paragraph.scale));
                continue;
            }
            // In a column, each phrase starts a new line, and most paragraphs have a space above.
            if !lines.is_empty() && paragraph.part != Part::Quiet {
                lines.push(TextLine { phrases: Vec::new(), scale: paragraph.scale / 3.0 });
            }
            for one_phrase in paragraph.phrases.chunks(1) {
                lines.extend(flow(one_phrase, width, paragraph.scale));
            }
        }
        lines
    }
}
