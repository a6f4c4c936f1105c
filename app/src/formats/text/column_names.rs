//! A list of pairs under names that give their order, such as `x,y`, `row,col` or `id,y,x,note`.

use crate::formats::coordinates::point::point_of;
use crate::formats::text::lines::{Line, excerpt};
use crate::formats::text::marks_and_words::{decimal_bit, pair, whole_number};
use crate::life::board::Point;

struct Columns<'a> {
    /// A space stands for any run of them.
    separator: char,
    names: Vec<&'a str>,
    x: usize,
    y: usize,
}

/// Which line has the names, if any has.
pub fn find(lines: &[Line]) -> Option<usize> {
    for (index, line) in lines.iter().enumerate() {
        let Some(columns) = Columns::named_in(line) else { continue };
        let next = lines[index + 1..].iter().take(20).find(|line| !line.is_comment());
        // Among other words, or in a comment, `x` and `y` are names only if a pair lies under them.
        let are_alone = columns.names.len() == 2 && !line.is_comment();
        let are_names = match next {
            Some(next) => are_alone || columns.pair_in(next).is_some(),
            None => are_alone && index == 0, // an empty list
        };
        if are_names {
            return Some(index);
        }
    }
    None
}

pub fn read(names: &Line, lines: &[&Line]) -> Result<Vec<Point>, String> {
    let columns = Columns::named_in(names).expect("`find` has found them");
    let mut points = Vec::new();
    let mut other_columns = vec![Vec::new(); columns.names.len()];
    for line in lines {
        points.push(point_of(columns.pair_in(line), line)?);
        for (index, field) in fields(line.text, columns.separator).into_iter().enumerate() {
            if index < other_columns.len()
                && index != columns.x
                && index != columns.y
                && !field.is_empty()
            {
                other_columns[index].push(field);
            }
        }
    }
    for (values, name) in other_columns.iter().zip(&columns.names) {
        if !values.is_empty() && values.iter().all(|value| is_yes_or_no(value)) {
            let column = format!("the column '{}' on line {}", excerpt(name), names.number);
            let mend = "delete it, and the lines of any dead cells";
            return Err(format!("{column} may say which cells live: {mend}"));
        }
    }
    Ok(points)
}

fn is_yes_or_no(value: &str) -> bool {
    let words = ["0", "1", "true", "false", "yes", "no", "alive", "live", "dead"];
    decimal_bit(value).is_some() || words.iter().any(|word| value.eq_ignore_ascii_case(word))
}

impl<'a> Columns<'a> {
    fn named_in(line: &Line<'a>) -> Option<Self> {
        if !line.text.contains(['y', 'Y', 'w', 'W']) {
            return None; // which saves cutting up every line of a large picture
        }
        let text = line.text.trim_start_matches(['#', '!']);
        let separator = [';', '\t', ','].into_iter().find(|&it| text.contains(it)).unwrap_or(' ');
        let names = fields(text, separator);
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
    fn pair_in(&self, line: &Line) -> Option<[f64; 2]> {
        if self.names.len() == 2 {
            let numbers = pair(line.text)?;
            return Some([numbers[self.x], numbers[self.y]]);
        }
        let fields = fields(line.text, self.separator);
        // Only a note at the end may have more fields than it has names.
        if fields.len() > self.names.len() && self.x.max(self.y) + 1 == self.names.len() {
            return None;
        }
        Some([whole_number(fields.get(self.x)?)?, whole_number(fields.get(self.y)?)?])
    }
}

/// Cuts a line at each separator that is not between quotes, and drops empty fields at its end.
fn fields(text: &str, separator: char) -> Vec<&str> {
    let mut fields = Vec::new();
    let mut is_quoted = false;
    let mut start = 0;
    for (at, symbol) in text.char_indices().chain([(text.len(), separator)]) {
        if symbol == '"' {
            is_quoted = !is_quoted;
        } else if symbol == separator && (!is_quoted || at == text.len()) {
            let field = text[start..at].trim().trim_matches('"');
            if separator != ' ' || !field.is_empty() {
                fields.push(field);
            }
            start = at + 1;
        }
    }
    while fields.last() == Some(&"") {
        fields.pop();
    }
    fields
}
