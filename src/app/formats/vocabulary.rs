//! What a piece of text could be: marks for cells, numbers, or words. It may be several of those,
//! so nothing here decides a format.

pub fn is_alive(mark: char) -> bool {
    matches!(mark, 'O' | 'o' | 'X' | 'x' | '*' | '1' | '#')
}

pub fn is_dead(mark: char) -> bool {
    matches!(mark, '.' | '-' | '0')
}

pub fn is_mark(symbol: char) -> bool {
    is_alive(symbol) || is_dead(symbol)
}

pub fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == ',' || symbol == ';'
}

/// What lies between the separators, without a spreadsheet's quotes.
pub fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).map(|piece| piece.trim_matches('"')).filter(|it| !it.is_empty())
}

/// The mark for 0 or 1 written as a decimal number, such as `1.0`, `0,00` or `1e+00`.
pub fn decimal_bit(text: &str) -> Option<&'static str> {
    let is_decimal = text.len() > 1 && !text.bytes().all(|byte| byte.is_ascii_digit());
    match is_decimal.then(|| text.replace(',', ".").parse::<f64>())? {
        Ok(0.0) => Some("0"),
        Ok(1.0) => Some("1"),
        _ => None,
    }
}

/// Is this nothing but marks and what may come between them?
pub fn is_row(text: &str) -> bool {
    let is_cells = |piece: &str| piece.chars().all(is_mark) || decimal_bit(piece).is_some();
    pieces(text).next().is_some() && pieces(text).all(is_cells)
}

/// Is this a row with both live and dead cells? A number or a ruled line is not.
pub fn is_drawn(text: &str) -> bool {
    let is_live_mark = |mark| is_alive(mark) && mark != '1';
    is_row(text) && text.contains(is_live_mark) && text.contains(['.', '-'])
}

/// The two whole numbers that are all there is in this text.
pub fn pair(text: &str) -> Option<[&str; 2]> {
    let is_number = |word: &&str| {
        let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    let (x, y) = text.trim().split_once(is_separator)?;
    Some([x, y.trim_start()].map(|it| it.trim_matches('"')))
        .filter(|pair| pair.iter().all(is_number))
}

/// The numbers in a line of up to four sizes or counts, such as `20`, `20 20` or `10x10`.
pub fn sizes(text: &str) -> Option<Vec<usize>> {
    let is_between_numbers = |text: &str| text.trim_matches(['x', 'X', '×']).len() == text.len();
    let parts = pieces(text).flat_map(|piece| piece.split(['x', 'X', '×']));
    let number = |part: &str| part.parse().ok().filter(|_| !part.starts_with(['0', '+']));
    let numbers: Vec<usize> =
        parts.filter(|it| !it.is_empty()).take(5).map(number).collect::<Option<_>>()?;
    ((1..=4).contains(&numbers.len()) && is_between_numbers(text.trim())).then_some(numbers)
}

/// Is this meant for people? It needs a word or an `=`, and must not be much like cells. When in
/// doubt the answer is no, so that a damaged row is refused and not passed over.
pub fn is_words(text: &str) -> bool {
    let begins_as_cells =
        |first: &str| is_drawn(first) || first.contains('$') && !first.starts_with('$');
    let single_marks = pieces(text).filter(|piece| piece.len() == 1 && is_row(piece)).count();
    (text.contains('=') || pieces(text).any(is_word))
        && !pieces(text).next().is_some_and(begins_as_cells)
        && 2 * single_marks <= pieces(text).count()
}

/// A word begins with a letter, and most of it could not be cells.
fn is_word(piece: &str) -> bool {
    let word = piece.trim_start_matches(['\'', '(', '[', '<', '@', '_']);
    let word = word.strip_prefix("**").unwrap_or(word).trim_end_matches(['.', '*']);
    let letters = word.chars().filter(|&c| c.is_alphabetic() && !is_mark(c)).count();
    // `o` is too common in words to count against them.
    let marks = word.chars().filter(|&c| c != 'o' && is_mark(c)).count();
    let is_rle = word.chars().all(|c| "bo$!".contains(c) || c.is_ascii_digit());
    word.starts_with(char::is_alphabetic) && letters >= 2 && letters > marks && !is_rle
}
