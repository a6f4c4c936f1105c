//! How files name a rule and a grid, as in `B3/S23:T100,100`. Only our own rule is accepted.

use super::refusal::{Refusal, excerpt};
use crate::formats::pattern::{Grid, Pattern};
use crate::life::board::{Edges, SIZES};

/// What files call Life's rule: born with 3 neighbours, survives with 2 or 3.
pub const LIFE: &str = "B3/S23";

/// Golly's letter for a board's edges: a plane or a torus.
pub fn grid_letter(edges: Edges) -> char {
    if edges == Edges::Wrap { 'T' } else { 'P' }
}

/// Accepts only our rule.
pub fn read_rule(pattern: &mut Pattern, text: &str) -> Result<(), Refusal> {
    // A colon comes before the grid, unless it parts the halves of our rule, as in `B3:S23`.
    let with_slash = text.replacen(':', "/", 1);
    let before_grid = with_slash.split([':', ',']).next().unwrap_or_default();
    let text = if is_life(before_grid) { &with_slash } else { text };
    let (rule, grid) = text.split_once(':').unwrap_or((text.trim_end_matches(','), ""));
    if !is_life(rule) {
        let cause = format!("the rule {} is not supported, only {LIFE}", excerpt(rule));
        return Err(Refusal::new(&cause, "use Golly"));
    }
    pattern.has_rule = true;
    if let Some(grid) = read_grid(grid) {
        pattern.grid = Some(grid);
    }
    Ok(())
}

/// Reads `T100,100` or `P100`. It gives `None` for an endless board, which has no grid or `P0`.
fn read_grid(text: &str) -> Option<Grid> {
    let mut grid = Grid { size: None, edges: None, name: excerpt(text) };
    let edges = match text.chars().next()? {
        'P' | 'p' => Edges::Dead,
        'T' | 't' => Edges::Wrap,
        _ => return Some(grid),
    };
    let sides = &text[1..];
    let (width, height) = sides.split_once(',').unwrap_or((sides, sides));
    match (width.parse::<usize>(), height.trim().parse()) {
        (Ok(0), Ok(0)) => return None,
        (Ok(width @ 1..), Ok(height @ 1..)) => {
            grid.edges = Some(edges);
            grid.size = SIZES.into_iter().find(|&size| size == width && size == height);
        }
        _ => {} // it is endless one way, or twisted
    }
    Some(grid)
}

pub fn is_life(rule: &str) -> bool {
    standard_form(rule).is_some_and(|rule| rule == LIFE)
}

/// A rule as `B3/S23`, from any of the ways to write it: `b3s32`, `S23/B3`, `23/3`, `LifeHistory`.
pub fn standard_form(rule: &str) -> Option<String> {
    let rule = rule.to_ascii_lowercase();
    let rule = rule.strip_suffix("history").unwrap_or(&rule);
    if rule == "life" {
        return Some(LIFE.into());
    }
    let (born, survives);
    if let Some(rest) = rule.strip_prefix('b') {
        (born, survives) = rest.split_once('s')?;
    } else if let Some(rest) = rule.strip_prefix('s') {
        (survives, born) = rest.split_once('b')?;
    } else {
        (survives, born) = rule.split_once('/')?;
    }
    Some(format!("B{}/S{}", in_order(born)?, in_order(survives)?))
}

/// Turns `32/` into `23`. Anything but the digits 0 to 8 is no rule.
fn in_order(digits: &str) -> Option<String> {
    let digits = digits.strip_suffix('/').unwrap_or(digits);
    if !digits.chars().all(|digit| ('0'..='8').contains(&digit)) {
        return None;
    }
    Some(('0'..='8').filter(|&digit| digits.contains(digit)).collect())
}
