//! Where a list of pairs is.

use crate::formats::text::column_names::Columns;
use crate::formats::text::lines::Line;
use std::ops::Range;

/// Which line has the names of the columns, if any has.
pub fn find_names(lines: &[Line]) -> Option<usize> {
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.can_be.names) {
        let columns = Columns::named_in(&line.text)?;
        let mut below = lines[index + 1..].iter().take(20).filter(|line| !line.can_be.comment);
        let next = below.next();
        // Above a size and a picture, `rows cols` is only words.
        if columns.are_plural && below.take(2).any(|line| !line.can_be.pair && !line.can_be.words) {
            continue;
        }
        // Among other words, or in a comment, `x` and `y` are names only if a pair lies under them.
        let are_alone = columns.names.len() == 2 && !line.can_be.comment;
        let are_names = match next {
            Some(next) => are_alone || columns.pair_in(&next.text).is_some(),
            None => are_alone && index == 0, // an empty list
        };
        if are_names {
            return Some(index);
        }
    }
    None
}

pub fn says_life_106(line: &Line) -> bool {
    line.can_be.life_line && line.text.contains("1.06")
}

/// A list that this line declares. Only a fence ends it, or last words that are nothing like a pair.
pub fn list_from(start: usize, lines: &[Line]) -> Range<usize> {
    let mut end = start + 1;
    for (index, line) in lines.iter().enumerate().skip(end).take_while(|(_, line)| !line.is_fence) {
        if !line.can_be.words || line.text.contains(char::is_numeric) {
            end = index + 1;
        }
    }
    start..end
}

/// Where the first pair is, if sizes are all that comes before it in the list, and otherwise 0.
pub fn end_of_sizes(lines: &[Line], list: Range<usize>) -> usize {
    for index in list {
        let can_be = lines[index].can_be;
        if can_be.pair {
            return index;
        }
        if !can_be.comment && !can_be.sizes {
            break;
        }
    }
    0
}
