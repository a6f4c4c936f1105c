//! Finds the user's own work among the edits. A *drawing* is the last of the strokes that were made
//! on one board, before something replaced that board.

use crate::life::run::{Origin, Run};
use crate::life::timeline::Timeline;

fn replaces_board(run: &Run) -> bool {
    matches!(run.origin, Origin::Stock | Origin::Loaded)
}

/// The drawings that Undo leads to, the latest first. One that was wholly erased does not count.
fn all(timeline: &Timeline) -> Vec<&Run> {
    let mut drawings = Vec::new();
    let mut has_later_stroke = false;
    for run in timeline.runs_so_far().iter().rev() {
        if run.is_stroke() && !has_later_stroke && !run.start.snapshot.is_empty() {
            drawings.push(run);
        }
        if run.origin != Origin::Reshaped {
            has_later_stroke = run.is_stroke();
        }
    }
    drawings
}

/// The edit that made the cells on show: the last one, but for changes of size and edges.
pub fn source(timeline: &Timeline) -> &Run {
    let runs = timeline.runs_so_far();
    runs.iter().rfind(|run| run.origin != Origin::Reshaped).unwrap_or(&runs[0])
}

/// Has the board on show lost cells to a smaller size, which a larger one no longer brings back?
pub fn lacks_cut_cells(timeline: &Timeline) -> bool {
    if timeline.run().has_cut() && timeline.time() > 0 {
        return true;
    }
    for pair in timeline.runs_so_far().windows(2).rev() {
        let (earlier, later) = (&pair[0], &pair[1]);
        if replaces_board(later) {
            return false;
        }
        if earlier.has_cut() && (later.is_stroke() || earlier.left.is_some()) {
            return true;
        }
    }
    false
}

/// The generation at which the user first drew on the board that is on show, if they have.
pub fn first_drawn_at(timeline: &Timeline) -> Option<u64> {
    let mut generation = None;
    for run in timeline.runs_so_far().iter().rev().take_while(|run| !replaces_board(run)) {
        if run.is_stroke() {
            generation = Some(run.start.snapshot.generation);
        }
    }
    generation
}

pub fn any_unsaved(timeline: &Timeline) -> bool {
    all(timeline).iter().any(|drawing| drawing.origin == Origin::Drawn { is_saved: false })
}

/// What the board on show has taken the place of: a drawing, or else a pattern that was loaded.
pub fn replaced(timeline: &Timeline) -> Option<&Run> {
    if source(timeline).is_stroke() {
        return None; // they have drawn again, and so have moved on
    }
    if let Some(drawing) = all(timeline).first() {
        return Some(drawing);
    }
    if timeline.run().linked_steps > 0 {
        return None; // what Undo leads to first is the start of that link, and we say so instead
    }
    let runs = timeline.runs_so_far();
    let earlier = &runs[..runs.iter().rposition(replaces_board)?];
    earlier.iter().rfind(|run| run.origin == Origin::Loaded && !run.start.snapshot.is_empty())
}
