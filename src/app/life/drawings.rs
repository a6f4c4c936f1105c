//! Finds the user's own work among the edits. A *drawing* is the last of the strokes that were made
//! on one board, before something replaced that board.

use crate::life::timeline::{Origin, Past, Timeline};

fn replaces_board(edit: &Past) -> bool {
    matches!(edit.origin, Origin::Stock | Origin::Loaded)
}

/// The drawings, the latest first. One that was wholly erased does not count.
fn all(timeline: &Timeline) -> impl Iterator<Item = Past<'_>> {
    let mut has_later_stroke = false;
    timeline.past().filter(move |edit| {
        let is_stroke = matches!(edit.origin, Origin::Drawn { .. });
        let is_last_stroke = is_stroke && !has_later_stroke;
        has_later_stroke = (has_later_stroke || is_stroke) && !replaces_board(edit);
        is_last_stroke && !edit.board.is_empty()
    })
}

/// The drawing that the board on show comes from, if it comes from one.
pub fn current(timeline: &Timeline) -> Option<Past<'_>> {
    let own_edits = timeline.past().take_while(|edit| !replaces_board(edit)).count();
    all(timeline).next().filter(|drawing| drawing.age < own_edits)
}

/// The latest drawing that is in no file.
pub fn unsaved(timeline: &Timeline) -> Option<Past<'_>> {
    all(timeline).find(|drawing| drawing.origin == Origin::Drawn { is_saved: false })
}

/// What the board on show has taken the place of: a drawing, or else a pattern that was loaded.
/// Once the user draws again, they have moved on.
pub fn replaced(timeline: &Timeline) -> Option<Past<'_>> {
    let mut earlier = timeline.past().skip_while(|edit| !replaces_board(edit)).skip(1);
    let loaded = || earlier.find(|edit| edit.origin == Origin::Loaded && !edit.board.is_empty());
    all(timeline).next().or_else(loaded).filter(|_| current(timeline).is_none())
}
