//! The names above a list of pairs that give their order, such as `x,y`, `row,col` or `id,y,x,note`.

use super::marks_and_words::{fields, pair, whole_number};

pub struct Columns<'a> {
    pub separator: char,
    pub names: Vec<&'a str>,
    /// Which of the columns has the `x` of a cell.
    pub x: usize,
    pub y: usize,
}

impl<'a> Columns<'a> {
    pub fn named_in(line: &'a str) -> Option<Self> {
        if !line.contains(['y', 'Y', 'w', 'W']) {
            return None; // which saves cutting up every line of a large picture
        }
        let text = line.trim_start_matches(['#', '!']);
        let separator = separator_in(text);
        let names = filled_fields(text, separator);
        let is =
            |name: &str, wanted| name.trim_matches(['(', ')', ':']).eq_ignore_ascii_case(wanted);
        for (across, down) in [("x", "y"), ("col", "row"), ("column", "row")] {
            if let Some(x) = names.iter().position(|name| is(name, across))
                && let Some(y) = names.iter().position(|name| is(name, down))
            {
                return Some(Self { separator, names, x, y });
            }
        }
        None
    }

    /// The `x` and `y` of a line.
    pub fn pair_in(&self, line: &str) -> Option<[f64; 2]> {
        if self.names.len() == 2 {
            let numbers = pair(line)?;
            return Some([numbers[self.x], numbers[self.y]]);
        }
        let fields = filled_fields(line, self.separator);
        // Only a note at the end may have more fields than it has names.
        if fields.len() > self.names.len() && self.x.max(self.y) + 1 == self.names.len() {
            return None;
        }
        Some([whole_number(fields.get(self.x)?)?, whole_number(fields.get(self.y)?)?])
    }
}

fn separator_in(text: &str) -> char {
    [';', '\t', ','].into_iter().find(|&it| text.contains(it)).unwrap_or(' ')
}

/// A line's fields, without any empty ones at its end.
fn filled_fields(text: &str, separator: char) -> Vec<&str> {
    let mut fields = fields(text, separator);
    while fields.last() == Some(&"") {
        fields.pop();
    }
    fields
}
