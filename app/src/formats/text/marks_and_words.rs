//! What a piece of text could be: marks for cells, numbers, or words.

/// What may stand between a width and a height, as in `10x10`.
pub const TIMES: [char; 3] = ['x', 'X', '×'];

// In RLE, the capitals A to E are LifeHistory's states, of which the odd ones are alive.
pub const RLE_ALIVE: &str = "oOxyACE";
pub const RLE_DEAD: &str = "bB.D";

pub fn belongs_in_runs(symbol: char) -> bool {
    let is_cell = RLE_ALIVE.contains(symbol) || RLE_DEAD.contains(symbol);
    is_cell || symbol == '$' || symbol == '!' || symbol.is_ascii_digit() || symbol.is_whitespace()
}

/// Is this RLE and nothing else, as far as its `!` if it has one?
pub fn is_surely_runs(text: &str) -> bool {
    let cells = text.split_inclusive('!').next().unwrap_or_default();
    if !cells.chars().all(belongs_in_runs) || !cells.contains(|symbol| RLE_ALIVE.contains(symbol)) {
        return false;
    }
    // One row alone has no `$`, and must be told from a word: `3o!` is RLE, and `Boo!` is not.
    cells.contains('$') || (cells.ends_with("o!") && !is_words(cells))
}

pub fn is_alive(mark: char) -> bool {
    matches!(mark, 'O' | 'o' | 'X' | 'x' | '*' | '1' | '#' | '@' | '+' | '█' | '■')
}

/// `+` is a live mark too, but it is as often a sign, or the corner of a frame.
pub fn is_usually_alive(mark: char) -> bool {
    is_alive(mark) && mark != '+'
}

pub fn is_dead(mark: char) -> bool {
    matches!(mark, '.' | '-' | '0' | '_' | '□')
}

pub fn is_mark(symbol: char) -> bool {
    is_alive(symbol) || is_dead(symbol)
}

pub fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == ',' || symbol == ';'
}

/// A spreadsheet may put quotes round each of its fields.
fn without_quotes(field: &str) -> &str {
    field.trim_matches('"')
}

/// What lies between the separators.
pub fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).map(without_quotes).filter(|piece| !piece.is_empty())
}

/// Cuts a line of a table at each separator that is not between quotes. The fields lose their
/// padding and their quotes. A space stands for any run of spaces.
pub fn fields(text: &str, separator: char) -> Vec<&str> {
    // A spreadsheet that has a whole row in one cell puts quotes round that.
    let is_one_cell = text.starts_with('"') && text[1..].find('"') == text.len().checked_sub(2);
    let text = if is_one_cell { without_quotes(text) } else { text };
    let mut fields = Vec::new();
    let are_quotes_closed = text.matches('"').count().is_multiple_of(2);
    let mut is_quoted = false;
    let mut start = 0;
    for (at, symbol) in text.char_indices().chain([(text.len(), separator)]) {
        if symbol == '"' && are_quotes_closed {
            is_quoted = !is_quoted;
        } else if symbol == separator && !is_quoted {
            let field = without_quotes(text[start..at].trim());
            if separator != ' ' || !field.is_empty() {
                fields.push(field);
            }
            start = at + 1;
        }
    }
    fields
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The mark for 0 or 1 written as a decimal number, such as `1.0`, `0,00` or `1e+00`.
pub fn decimal_bit(text: &str) -> Option<&'static str> {
    if text.len() <= 1 || is_digits(text) {
        return None;
    }
    match text.replace(',', ".").parse::<f64>() {
        Ok(0.0) => Some("0"),
        Ok(1.0) => Some("1"),
        _ => None,
    }
}

/// As in `0.0 1.0 0.0`. Alone, `1.0` is three marks.
pub fn has_decimals(row: &str) -> bool {
    pieces(row).count() > 1 && pieces(row).any(|piece| decimal_bit(piece).is_some())
}

/// Is this nothing but marks and what may come between them?
pub fn is_row(text: &str) -> bool {
    let mut has_cells = false;
    for piece in pieces(text) {
        if !piece.chars().all(is_mark) && decimal_bit(piece).is_none() {
            return false;
        }
        has_cells = true;
    }
    has_cells
}

/// Is this plainly a row, with both live and dead cells? A number, a frame such as `+--+` or a face such as
/// `o_O` is not.
pub fn is_drawn(text: &str) -> bool {
    let has_live_cell = text.contains(|mark| is_usually_alive(mark) && mark != '1');
    let has_dead_cell = text.contains(['.', '-', '□']);
    has_live_cell && has_dead_cell && is_row(text)
}

/// Are there zeros beside another dead mark, with nothing else? Those are live cells, as in `.0.`.
pub fn is_drawn_in_zeros(text: &str) -> bool {
    let is_all_dead = text.chars().all(|symbol| is_dead(symbol) || is_separator(symbol));
    is_all_dead && text.contains('0') && text.contains(['.', '-', '_']) && !has_decimals(text)
}

/// The two whole numbers that are all there is in this text, as in `1 2`, `1,2,` or `1.0,2.0`.
pub fn pair(text: &str) -> Option<[f64; 2]> {
    let text = text.trim_start().trim_end_matches(|last| is_separator(last) || last == '"');
    if !text.ends_with(char::is_numeric) {
        return None;
    }
    // Where a semicolon or a tab parts the numbers, a comma is a decimal point, as in `1,0;2,0`.
    for separator in [';', '\t', ',', ' '] {
        let Some((x, y)) = text.split_once(separator) else { continue };
        // `1,2,0` is three numbers, and `1,0 2,0` is four.
        let is_longer = if x.contains(',') { separator == ' ' } else { y.contains(',') };
        if let Some(x) = whole_number(x)
            && let Some(y) = whole_number(y)
            && !is_longer
        {
            return Some([x, y]);
        }
    }
    None
}

/// Reads `-3`, `3.0` or `3.00e+01`.
pub fn whole_number(field: &str) -> Option<f64> {
    let text = without_quotes(field.trim());
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    if is_digits(unsigned) {
        return text.parse().ok();
    }
    // It must start and end with a digit, since `1.` may be a list's number, and `.1` two marks.
    if !unsigned.starts_with(char::is_numeric) || !unsigned.ends_with(char::is_numeric) {
        return None;
    }
    let number: f64 = text.replace(',', ".").parse().ok()?;
    if number.fract() == 0.0 { Some(number) } else { None }
}

/// The numbers in a line of up to four sizes or counts, such as `20`, `20 20` or `10x10`. Any other has none.
pub fn sizes(text: &str) -> Vec<usize> {
    let text = text.trim();
    if text.starts_with(TIMES) || text.ends_with(TIMES) {
        return Vec::new(); // that is a live cell
    }
    let mut numbers = Vec::new();
    for piece in pieces(text) {
        for digits in piece.split(TIMES).filter(|digits| !digits.is_empty()) {
            match digits.parse() {
                Ok(number) if numbers.len() < 4 && !digits.starts_with(['0', '+']) => {
                    numbers.push(number)
                }
                _ => return Vec::new(),
            }
        }
    }
    numbers
}

/// Is this meant for people? It needs a word or an `=`, and must not be much like cells. When in
/// doubt the answer is no, so that a damaged row is refused and not passed over.
pub fn is_words(text: &str) -> bool {
    let has_word = text.contains(char::is_alphabetic) && pieces(text).any(is_word);
    (has_word || text.contains('=')) && !begins_as_cells(text) && !is_mostly_single_marks(text)
}

/// As in `.O. the top row` or `bo$2bo$3o! a glider`.
fn begins_as_cells(text: &str) -> bool {
    let first = pieces(text).next().unwrap_or_default();
    is_drawn(first) || (first.contains('$') && !first.starts_with('$'))
}

/// As in `0,1,oops,0,1`.
fn is_mostly_single_marks(text: &str) -> bool {
    let single_marks =
        pieces(text).filter(|piece| piece.len() == 1 && *piece != "+" && is_row(piece)).count();
    2 * single_marks > pieces(text).count()
}

/// A word begins with a letter, and most of it could not be cells.
fn is_word(piece: &str) -> bool {
    // Take off what people put round a word, as in `(glider)`, `@name` or `**Glider**`.
    let word = piece.trim_start_matches(['\'', '(', '[', '<', '@', '_']);
    let word = word.strip_prefix("**").unwrap_or(word).trim_end_matches(['.', '*']);
    let letters = word.chars().filter(|&c| c.is_alphabetic() && !is_mark(c)).count();
    // `o`, `@`, `_` and `+` are too common in words and names to count against them.
    let marks = word.chars().filter(|&c| is_mark(c) && !"o@_+".contains(c)).count();
    word.starts_with(char::is_alphabetic) && letters >= 2 && letters > marks && !is_like_runs(word)
}

/// As in `2bo` or `bob`.
pub fn is_like_runs(piece: &str) -> bool {
    piece.contains(['b', 'o']) && piece.chars().all(|c| "bo$!".contains(c) || c.is_ascii_digit())
}
