//! What a browser's tab keeps, so that Undo still leads to the last drawing after a reload. The
//! page only stores text. What goes into it, and what comes of it, is decided here.

use crate::formats::link;
use crate::life::drawings;
use crate::life::run::Origin;
use crate::life::snapshot::Snapshot;
use crate::life::timeline::Timeline;
use crate::state::app::App;
use crate::state::startup::from_address;
use crate::state::view::View;

/// What the page knows as it starts. Whatever it does not have is empty.
#[derive(Default)]
pub struct Page<'a> {
    /// The two parts of the address. In a frame, it is the one that the lesson gave: its *scene*.
    pub query: &'a str,
    pub fragment: &'a str,
    pub is_frame: bool,
    /// Whether a link has just been followed to this frame.
    pub was_followed: bool,
    /// The last `App::link_to_last_edit` of this frame. A reload of the lesson sets the real one back.
    pub kept_address: &'a str,
    /// The last `App::drawings_to_keep`.
    pub kept_drawings: &'a str,
}

impl App {
    /// A line for each, in the form of a link, the oldest first.
    pub fn drawings_to_keep(&self) -> String {
        let mut text = String::new();
        for drawing in drawings::worth_keeping(&self.timeline) {
            let board = drawing.board();
            text += &self.fragment(&board, 0, View::whole(board.size()));
            text += "\n";
        }
        text
    }

    /// Puts the drawings where Undo reaches them. The board on show stays.
    fn restore_drawings(&mut self, text: &str) {
        for line in text.lines().rev() {
            let Ok(Some(link)) = link::read(line) else { continue };
            let origin = Origin::Drawn { is_saved: false };
            if Snapshot::of(&link.board) == *self.timeline.edited_board() {
                self.timeline.run_mut().origin = origin; // it is on show already
            } else {
                self.timeline.put_before(Timeline::new(link.board, origin));
            }
        }
    }
}

/// The app as a page starts it.
pub fn launch(page: &Page, clock_seed: u64) -> App {
    let mut linked = from_address(page.query, page.fragment, clock_seed);
    if page.is_frame {
        linked.timeline.run_mut().is_pinned = true;
    }
    // What was kept never wins over a link that has just been opened.
    let has_kept_board = matches!(link::read(page.kept_address), Ok(Some(_)));
    if page.was_followed || !has_kept_board {
        linked.restore_drawings(page.kept_drawings);
        return linked;
    }

    let mut kept = from_address(page.query, page.kept_address, clock_seed);
    let is_scene = kept.timeline.edited_board() == linked.timeline.edited_board();
    if is_scene && page.kept_drawings.is_empty() {
        kept.timeline = linked.timeline; // only the view or a setting was changed
        kept.message = linked.message;
        return kept;
    }
    kept.restore_drawings(page.kept_drawings);
    kept.timeline.put_before(linked.timeline);
    kept.message = "this is the board that you left here".into();
    kept
}
