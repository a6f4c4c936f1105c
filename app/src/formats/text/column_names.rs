//! The names above a list of pairs that give their order, such as `x,y`, `row,col` or `id,y,x,note`.

use super::marks_and_words::{fields, pair, whole_number};

/// The names for the column of `x` and for that of `y`.
const NAMES: [(&str, &str); 8] = [
    ("x", "y"),
    ("col", "row"),
    ("column", "row"),
    ("c", "r"),
    ("across", "down"),
    ("xs", "ys"),
    ("cols", "rows"),
    ("columns", "rows"),
];

/// No column has one of these names, so two words with one of them are a title.
const TITLE_WORDS: [&str; 7] = ["my", "the", "life", "pattern", "cells", "glider", "gun"];

pub struct Columns<'a> {
    pub separator: char,
    pub names: Vec<&'a str>,
    /// Which of the columns has the `x` of a cell.
    pub x: usize,
    pub y: usize,
    /// `rows cols` may also name the two numbers of a size.
    pub are_plural: bool,
}

impl<'a> Columns<'a> {
    pub fn named_in(line: &'a str) -> Option<Self> {
        if !line.contains(['y', 'Y', 'r', 'R', 'w', 'W']) {
            return None; // which saves cutting up every line of a large picture
        }
        let (separator, names) = cut_names(line);
        let stems: Vec<String> = names.iter().map(|name| stem_of(name)).collect();
        for (across, down) in NAMES {
            if let Some(x) = stems.iter().position(|stem| stem == across)
                && let Some(y) = stems.iter().position(|stem| stem == down)
            {
                return Some(Self { separator, names, x, y, are_plural: down == "rows" });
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

/// The separator of a line that may have names, and its fields.
fn cut_names(line: &str) -> (char, Vec<&str>) {
    let text = line.trim_start_matches(['#', '!']);
    let separator =
        [';', '\t', ','].into_iter().find(|&symbol| text.contains(symbol)).unwrap_or(' ');
    (separator, filled_fields(text, separator))
}

/// Turns `X`, `xpos`, `pos_x` or `(x` into `x`.
fn stem_of(name: &str) -> String {
    let name = name.to_ascii_lowercase().replace(|symbol| "()[]:_-. ".contains(symbol), "");
    for padding in
        ["position", "pos", "coordinate", "coord", "index", "idx", "number", "num", "cell"]
    {
        if let Some(stem) = name.strip_suffix(padding).or(name.strip_prefix(padding)) {
            return stem.into();
        }
    }
    name
}

/// As in `Live cells (r, c)`, `# row/col` or `y first, then x`.
pub fn names_row_first(line: &str) -> bool {
    let words = line.split(|symbol: char| !symbol.is_alphanumeric());
    let words: Vec<String> = words.map(stem_of).filter(|word| !word.is_empty()).collect();
    if words.windows(2).any(|two| NAMES.contains(&(&two[1], &two[0]))) {
        return true;
    }
    // With other words between them, `r` and `c` may mean anything.
    let is_name = |word: &str, name: &str| word == name || word.strip_suffix('s') == Some(name);
    let place_of = |name| words.iter().position(|word| is_name(word, name));
    for (across, down) in NAMES.into_iter().filter(|&names| names != ("c", "r")) {
        if let (Some(column_at), Some(row_at)) = (place_of(across), place_of(down))
            && row_at < column_at
        {
            return true;
        }
    }
    false
}

/// Might this line give the order of the pairs under it, in words that we do not know?
/// `is_close` says that no blank line comes between.
pub fn may_be_unknown_names(line: &str, first_pair: &str, is_close: bool) -> bool {
    let (separator, names) = cut_names(line);
    let is_name = |name: &&str| {
        name.contains(char::is_alphabetic) && !TITLE_WORDS.contains(&&*name.to_ascii_lowercase())
    };
    if separator != cut_names(first_pair).0 || names.len() != 2 || !names.iter().all(is_name) {
        return false;
    }
    if separator != ' ' {
        return true;
    }
    // Spaces part the words of a title too, so here anything that marks it as a title counts.
    if line.starts_with(['#', '!']) {
        return names.iter().all(|name| name.len() <= 2); // as in `# i j`
    }
    is_close && !line.ends_with([':', '.', '!', '?'])
}

/// A line's fields, without any empty ones at its end.
fn filled_fields(text: &str, separator: char) -> Vec<&str> {
    let mut fields = fields(text, separator);
    while fields.last() == Some(&"") {
        fields.pop();
    }
    fields
}
