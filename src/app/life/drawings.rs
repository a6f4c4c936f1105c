//! Finds the user's own work among the edits. A *drawing* is the last of the strokes that were made
//! on one board, before something replaced that board.

use crate::life::run::Origin;
use crate::life::snapshot::Snapshot;
use crate::life::timeline::{Past, Timeline};

fn replaces_board(edit: &Past) -> bool {
    matches!(edit.origin, Origin::Stock | Origin::Loaded)
}

/// The drawings, the latest first. One that was wholly erased does not count.
fn all(timeline: &Timeline) -> Vec<Past<'_>> {
    let mut drawings = Vec::new();
    let mut has_later_stroke = false;
    for edit in timeline.edits_so_far() {
        if replaces_board(&edit) {
            has_later_stroke = false; // any earlier strokes were on another board
        } else if let Origin::Drawn { .. } = edit.origin {
            if !has_later_stroke && !edit.board.is_empty() {
                drawings.push(edit);
            }
            has_later_stroke = true;
        }
    }
    drawings
}

/// The drawing that the board on show comes from, if it comes from one.
pub fn current(timeline: &Timeline) -> Option<Past<'_>> {
    let latest = *all(timeline).first()?;
    let later_edits = &timeline.edits_so_far()[..latest.age];
    if later_edits.iter().any(replaces_board) {
        return None;
    }
    Some(latest)
}

/// A stroke in the middle of a run makes a drawing too, but often it is only a stray tap. This
/// gives the drawing from before that run, or else the same one.
pub fn before_its_run<'a>(timeline: &'a Timeline, drawing: Past<'a>) -> Past<'a> {
    let mut earliest = drawing;
    for &edit in &timeline.edits_so_far()[drawing.age + 1..] {
        if replaces_board(&edit) || edit.ended_empty {
            break;
        }
        let is_stroke = matches!(edit.origin, Origin::Drawn { .. });
        if is_stroke && edit.board.generation < earliest.board.generation {
            earliest = edit;
        }
    }
    earliest
}

/// Does a board that comes from this drawing still hold it? It does if no time has passed, and no
/// cell has been cut off.
pub fn is_whole_on(drawing: &Past, board: &Snapshot) -> bool {
    board.generation == drawing.board.generation && board.population() == drawing.board.population()
}

/// The last drawing and, before it, what that was before its run.
pub fn worth_keeping(timeline: &Timeline) -> Vec<&Snapshot> {
    let Some(&last) = all(timeline).first() else { return Vec::new() };
    let mut boards = Vec::new();
    let earliest = before_its_run(timeline, last);
    if earliest.age != last.age {
        boards.push(earliest.board);
    }
    // On a board of another size, or with other edges, it is still the same drawing.
    if current(timeline).is_some() && is_whole_on(&last, timeline.edited_board()) {
        boards.push(timeline.edited_board());
    } else {
        boards.push(last.board);
    }
    boards
}

/// Did the board on show begin as a pattern that was loaded?
pub fn is_loaded(timeline: &Timeline) -> bool {
    let past = timeline.edits_so_far();
    past.into_iter().find(replaces_board).is_some_and(|edit| edit.origin == Origin::Loaded)
}

/// The latest drawing that is in no file.
pub fn unsaved(timeline: &Timeline) -> Option<Past<'_>> {
    all(timeline).into_iter().find(|drawing| drawing.origin == Origin::Drawn { is_saved: false })
}

/// What the board on show has taken the place of: a drawing, or else a pattern that was loaded.
pub fn replaced(timeline: &Timeline) -> Option<Past<'_>> {
    if current(timeline).is_some() {
        return None; // they have drawn again, and so have moved on
    }
    if let Some(&drawing) = all(timeline).first() {
        return Some(drawing);
    }
    if timeline.run().linked_steps > 0 {
        return None; // what Undo leads to first is the start of that link, and we say so instead
    }
    let past = timeline.edits_so_far();
    let replacement = past.iter().position(replaces_board)?;
    let earlier = &past[replacement + 1..];
    earlier.iter().find(|edit| edit.origin == Origin::Loaded && !edit.board.is_empty()).copied()
}
