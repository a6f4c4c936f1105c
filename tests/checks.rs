//! Checks on the five parts of `src/main.rs`, in the order of docs/write.md. `cargo test part_1`
//! runs the first. You need not read this file, and should not change it.
//!
//! Each part is held to a `Model`, which is near the end. The edges may be dead or may wrap, and the
//! size and the pace are the program's own.

#[path = "../src/main.rs"]
#[allow(unused)] // no check draws
mod life;

use life::{Conway, LONGEST_FRAME, SIZE, STEP_TIME, State, rule};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::collections::{HashMap, HashSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// `Ok`, or what is wrong. A `?` after an `Outcome` returns it at once if it is an `Err`.
type Outcome = Result<(), String>;

#[test]
fn part_1_rule() {
    judge(1, &[]);
}

#[test]
fn part_2_is_alive() {
    judge(2, &[]);
}

#[test]
fn part_3_live_neighbours() {
    judge(3, &[2]);
}

#[test]
fn part_4_step() {
    judge(4, &[1, 2, 3]);
}

#[test]
fn part_5_update() {
    judge(5, &[4]);
}

/// Fails the test if the part is wrong. If a part that it `needs` is wrong too, that gets the blame.
fn judge(part: usize, needs: &[usize]) {
    let Err(message) = check(part) else {
        if (2..=4).contains(&part) {
            println!("edges: {}", edges(6, part).name()); // for docs/mark.sh
        }
        return;
    };
    for &earlier in needs {
        if check(earlier).is_err() {
            panic!("go back to part {earlier} first: it fails, and part {part} needs it");
        }
    }
    panic!("{message}");
}

fn check(part: usize) -> Outcome {
    match part {
        1 => check_rule(),
        2 => on_each_size(check_is_alive),
        3 => on_each_size(check_count),
        4 => on_each_size(check_step),
        _ => check_update(),
    }
}

fn on_each_size(check: fn(usize) -> Outcome) -> Outcome {
    for size in [6, 13, 32] {
        if let Err(message) = check(size) {
            if message.contains("index out of bounds") && check(SIZE).is_ok() {
                let cause = "it works only on a board of `SIZE`: inside `Conway`, the size is `N`";
                return Err(format!("{cause}. {message}"));
            }
            return Err(message);
        }
    }
    check(SIZE)
}

// ---- Part 1: rule ----

fn check_rule() -> Outcome {
    for alive in [true, false] {
        for neighbours in 0..=8 {
            let call = format!("rule({alive}, {neighbours})");
            if attempt(&call, || rule(alive, neighbours))? != is_in_life(alive, neighbours) {
                return Err(format!("{call} is wrong: {}", fate_in_words(alive, neighbours)));
            }
        }
    }
    Ok(())
}

// ---- Part 2: is_alive ----

/// Asks about every cell, and then about those just beyond the four sides and the corners.
fn check_is_alive(size: usize) -> Outcome {
    let edges = edges(size, 2);
    for model in examples(size, edges) {
        let board = board_of(&model)?;
        let mut places = square(0, size as i32);
        places.extend(square(-1, size as i32 + 1).into_iter().filter(|&cell| !model.has(cell)));
        for (x, y) in places {
            let expected = model.at((x, y)).is_some_and(|cell| model.live.contains(&cell));
            let call = format!("is_alive({x}, {y}) on a {size} x {size} board");
            if attempt(&call, || board.call_is_alive((x, y)))? != expected {
                let reason = if model.has((x, y)) {
                    format!("it is column {x} of row {y}")
                } else {
                    format!("it is off the board, and {}", edges.reason())
                };
                return Err(format!("{call} should be {expected}: {reason}{}", draw(&[&model])));
            }
        }
    }
    Ok(())
}

// ---- Part 3: live_neighbours ----

fn check_count(size: usize) -> Outcome {
    for model in examples(size, edges(size, 3)) {
        let board = board_of(&model)?;
        let tally = model.tally();
        // The inner cells come first, so that the edges are not blamed for another mistake.
        // The corners come last, as each is on two edges.
        let mut cells = model.cells();
        cells.sort_by_key(|&cell| (model.is_outermost(cell), model.side(cell).ends_with("corner")));
        for (x, y) in cells {
            let call = format!("live_neighbours({x}, {y}) on a {size} x {size} board");
            let came = attempt(&call, || board.call_live_neighbours((x, y)))?;
            let expected = tally.get(&(x, y)).copied().unwrap_or(0);
            if came == expected {
                continue;
            }
            let reason = if model.is_outermost((x, y)) {
                cause_at_edge(&model, &*board, (x, y))
            } else if model.live.contains(&(x, y)) && came == expected + 1 {
                "a cell is not its own neighbour".into()
            } else {
                format!("count each of the eight cells around column {x} of row {y} once")
            };
            let picture = draw(&[&model]);
            return Err(format!("{call} should be {expected}, not {came}: {reason}{picture}"));
        }
    }
    Ok(())
}

/// Wrapping gets the blame only if the other kind of edges would give every count on that side.
fn cause_at_edge(model: &Model, board: &dyn Board, cell: Cell) -> String {
    let side = model.side(cell);
    let edges = if model.edges == Edges::Dead { Edges::Wrapping } else { Edges::Dead };
    let tally = Model { edges, ..model.clone() }.tally();
    for other in model.cells().into_iter().filter(|&other| model.side(other) == side) {
        let count = tally.get(&other).copied().unwrap_or(0);
        if attempt("", || board.call_live_neighbours(other)) != Ok(count) {
            return format!("it is at the {side}, so look at which cells you count there");
        }
    }
    let reason = model.edges.reason();
    format!("it is at the {side}, where you count as if edges were {}, but {reason}", edges.name())
}

// ---- Part 4: step ----

fn check_step(size: usize) -> Outcome {
    for mut before in examples(size, edges(size, 4)) {
        let mut board = board_of(&before)?;
        for number in 1..=4 {
            let came = step_from(&before, &mut *board)?;
            let expected = before.next_generation();
            if came != expected {
                let cause = cause_of_wrong_step().unwrap_or("a step went wrong".into());
                let picture = draw(&[&before, &expected, &came]);
                return Err(format!(
                    "{cause}\nStep {number} on a {size} x {size} board (before, expected, came):{picture}"
                ));
            }
            before = expected;
        }
    }
    Ok(())
}

/// Puts these cells on the board, has it take a step, and gives the cells that come of it.
fn step_from(before: &Model, board: &mut dyn Board) -> Result<Model, String> {
    let size = before.size;
    put(before, board);
    attempt(&format!("step() on a {size} x {size} board"), || board.call_step())?;
    Ok(before.with(|cell| *board.cell(cell)))
}

/// Each of the usual mistakes leaves its own mark on a random board.
fn cause_of_wrong_step() -> Option<String> {
    for density in [0.4, 0.85] {
        let before = soup(32, edges(32, 4), density);
        let expected = before.next_generation();
        let mut board = board_of(&before).ok()?;
        let came = step_from(&before, &mut *board).ok()?;
        // The same again, now that other cells have been on the board.
        step_from(&soup(32, before.edges, 0.3), &mut *board).ok()?;
        let came_again = step_from(&before, &mut *board).ok()?;

        let mut wrong = came.differences(&expected);
        wrong.extend(came_again.differences(&expected));
        if wrong.is_empty() {
            continue;
        }
        let changed = came.differences(&before);
        let cause = if changed.is_empty() {
            "no cell changed: at the end, swap `cells` and `next`, once"
        } else if came.live.is_empty() && !expected.live.is_empty() {
            "every cell died: write each one's fate into `next`, and only then swap"
        } else if changed.iter().all(|(x, _)| x % 2 == 1) || changed.iter().all(|(_, y)| y % 2 == 1)
        {
            "every other row or column did not change: the swap goes after both loops"
        } else if wrong.iter().all(|&cell| before.is_outermost(cell)) {
            let reason = before.edges.reason();
            return Some(format!("only the outermost cells are wrong: step them too; {reason}"));
        } else if came != came_again {
            "old cells are left in `next`: write every cell of it in every step, alive or dead"
        } else if came == in_place(&before) || came.flipped() == in_place(&before.flipped()) {
            "the cells changed one by one, in place: read from `cells`, and write only to `next`"
        } else if has_x_for_y(&before, &came) {
            "rows and columns have traded places: it is `[y][x]`, but `live_neighbours(x, y)`"
        } else {
            return other_rule(&before, &wrong);
        };
        return Some(cause.into());
    }
    None
}

/// Is this what comes of taking a cell's state, its count, or both, from `(y, x)`?
fn has_x_for_y(before: &Model, came: &Model) -> bool {
    let flipped = before.flipped();
    for (states, counts) in [(&flipped, before), (before, &flipped), (&flipped, &flipped)] {
        let tally = counts.tally();
        let count = |cell| tally.get(&cell).copied().unwrap_or(0);
        if *came == before.with(|cell| is_in_life(states.live.contains(&cell), count(cell))) {
            return true;
        }
    }
    false
}

/// What comes of changing each cell before looking at the next.
fn in_place(before: &Model) -> Model {
    let mut model = before.clone();
    for cell in before.cells() {
        let near =
            square(-1, 2).into_iter().filter_map(|(x, y)| model.at((cell.0 + x, cell.1 + y)));
        let live = near.filter(|near| model.live.contains(near)).collect();
        if (Model { live, ..model }).next_generation().live.contains(&cell) {
            model.live.insert(cell);
        } else {
            model.live.remove(&cell);
        }
    }
    model
}

/// If cells that are alike are always wrong together, `step` follows some rule, but not Life's.
fn other_rule(before: &Model, wrong: &[Cell]) -> Option<String> {
    let tally = before.tally();
    let case_of = |cell| (before.live.contains(&cell), tally.get(&cell).copied().unwrap_or(0));
    let wrong_cases: Vec<(bool, u8)> = wrong.iter().map(|&cell| case_of(cell)).collect();
    for cell in before.cells() {
        if wrong_cases.contains(&case_of(cell)) && !wrong.contains(&cell) {
            return None;
        }
    }
    let (alive, neighbours) = wrong_cases[0];
    Some(format!("`step` does not follow `rule`: {}", fate_in_words(alive, neighbours)))
}

// ---- Part 5: update ----

fn check_update() -> Outcome {
    check(4)?; // only a right `step` can show how many steps were taken
    let soup = soup(SIZE, edges(SIZE, 4), 0.4);
    let patch = soup.with(|(x, y)| x.max(y) < 40 && soup.live.contains(&(x, y)));
    let mut pace = Pace { generations: vec![patch] };
    let too_soon = "a step waits until the whole of STEP_TIME has passed, and a short frame must \
                    not count as LONGEST_FRAME, as it would with `max` for `min`";
    pace.check(&[], too_soon)?;
    if let Err(message) = pace.check(&frames_of(0.6), "the time of short frames adds up") {
        let short_and_long = [frames_of(3.0), vec![20.0 * LONGEST_FRAME]].concat();
        if pace.expect(&short_and_long, 0, "").is_ok() {
            let advice = "`State::new` must not start paused, `update` must call `step`, and \
                          LONGEST_FRAME must not be a limit on `elapsed`";
            return Err(format!("no frame ever brings a step: {advice}\n{message}"));
        }
        return Err(message);
    }
    pace.expect(&frames_of(1.0), 1, "a step is due at exactly STEP_TIME, so compare with `>=`")?;
    pace.check(&frames_of(0.07).repeat(200), "a step costs just STEP_TIME, and the rest is kept")?;
    // The same time in longer frames, which may take `elapsed` past LONGEST_FRAME.
    let lost = "LONGEST_FRAME is a limit on `frame_time` alone, and not on its sum with `elapsed`";
    pace.check(&frames_of(0.7).repeat(20), lost)?;
    let several = LONGEST_FRAME.min(3.5 * STEP_TIME);
    pace.check(&[several], "one frame must take all the steps that are due")?;
    for too_long in [1.5 * LONGEST_FRAME, 20.0 * LONGEST_FRAME] {
        pace.check(&[too_long], "a long frame counts as LONGEST_FRAME, no more and no less")?;
    }
    Ok(())
}

/// Frames that are not too long, and last for so many steps in all.
fn frames_of(steps: f32) -> Vec<f32> {
    let longest = LONGEST_FRAME.log2().floor().exp2(); // powers of two add up with no rounding
    let mut frames = Vec::new();
    let mut time = steps * STEP_TIME;
    while time > LONGEST_FRAME {
        frames.push(longest);
        time -= longest;
    }
    frames.push(time);
    frames
}

/// Tells how many steps `update` takes, by which generation of a random board it comes to.
struct Pace {
    generations: Vec<Model>,
}

impl Pace {
    /// Puts some time before these frames, so that they end just after a step, and then just short of one.
    fn check(&mut self, frames: &[f32], reason: &str) -> Outcome {
        let mut steps = 0.0;
        for frame in frames {
            steps += frame.min(LONGEST_FRAME) / STEP_TIME;
        }
        for part_of_a_step in [0.03, 0.97] {
            let head_start = (part_of_a_step - steps).rem_euclid(1.0);
            let all = [&frames_of(head_start), frames].concat();
            self.expect(&all, (head_start + steps) as usize, reason)?;
        }
        Ok(())
    }

    fn expect(&mut self, frames: &[f32], steps: usize, reason: &str) -> Outcome {
        let mut state = attempt("State::new(1)", || State::new(1))?;
        put(&self.generations[0], &mut state.board);
        for &frame_time in frames {
            attempt("update", || state.update(frame_time))?;
        }
        let came = self.generations[0].with(|cell| *Board::cell(&mut state.board, cell));
        if came == *self.generation(steps) {
            return Ok(());
        }
        let taken = match (0..steps + 20).find(|&number| came == *self.generation(number)) {
            Some(number) => number.to_string(),
            None => "many more".into(),
        };
        let frames = if frames.len() <= 6 {
            format!("frames of {frames:.4?} seconds")
        } else {
            format!("{} frames, of {:.4} seconds in all,", frames.len(), frames.iter().sum::<f32>())
        };
        Err(format!("{reason}: {frames} should take {steps} step(s), not {taken}"))
    }

    fn generation(&mut self, number: usize) -> &Model {
        while self.generations.len() <= number {
            self.generations.push(self.generations[self.generations.len() - 1].next_generation());
        }
        &self.generations[number]
    }
}

// ---- Running the program's code ----

/// Does the `work`. If that panics, says which `call` it was, and why.
fn attempt<T>(call: &str, work: impl FnOnce() -> T) -> Result<T, String> {
    let panic = match catch_unwind(AssertUnwindSafe(work)) {
        Ok(result) => return Ok(result),
        Err(panic) => panic,
    };
    // A panic's message is one of two types of text.
    let words = match panic.downcast_ref::<String>() {
        Some(words) => words.as_str(),
        None => panic.downcast_ref::<&str>().copied().unwrap_or("it gave no reason"),
    };
    let advice = if words.starts_with("not yet implemented") {
        "it has reached a `todo!()`"
    } else if words.contains("THREAD_ID") {
        "a test has no window, so use the parameters, not `get_frame_time()` or the like"
    } else if words.contains("subtract with overflow") {
        "a `usize` or a `u8` cannot go below 0"
    } else if words.contains("index out of bounds") {
        "it has looked for a cell that is off the board"
    } else {
        "`cargo test` gives its line, after `panicked at`"
    };
    let words = words.replace('\n', " "); // docs/mark.sh takes only a failure's first line
    Err(format!("{call} panicked ({words:.200}): {advice}")) // the words may be a whole board
}

/// Each size of `Conway` is a type of its own. This *trait* lets one check work on any of them.
trait Board {
    fn cell(&mut self, cell: Cell) -> &mut bool;
    fn call_is_alive(&self, cell: Cell) -> bool;
    fn call_live_neighbours(&self, cell: Cell) -> u8;
    fn call_step(&mut self);
}

impl<const N: usize> Board for Conway<N> {
    fn cell(&mut self, (x, y): Cell) -> &mut bool {
        &mut self.cells[y as usize][x as usize]
    }

    fn call_is_alive(&self, (x, y): Cell) -> bool {
        self.is_alive(x, y)
    }

    fn call_live_neighbours(&self, (x, y): Cell) -> u8 {
        self.live_neighbours(x as usize, y as usize)
    }

    fn call_step(&mut self) {
        self.step();
    }
}

fn board_of(model: &Model) -> Result<Box<dyn Board>, String> {
    let size = model.size;
    let mut board = attempt(&format!("empty() for a {size} x {size} board"), || empty_board(size))?;
    put(model, &mut *board);
    Ok(board)
}

fn empty_board(size: i32) -> Box<dyn Board> {
    match size {
        6 => Box::new(Conway::<6>::empty()),
        13 => Box::new(Conway::<13>::empty()),
        32 => Box::new(Conway::<32>::empty()),
        _ => Box::new(Conway::<SIZE>::empty()),
    }
}

fn put(model: &Model, board: &mut dyn Board) {
    for cell in model.cells() {
        *board.cell(cell) = model.live.contains(&cell);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Edges {
    Dead,
    Wrapping,
}

impl Edges {
    fn name(self) -> &'static str {
        if self == Edges::Dead { "dead" } else { "wrapping" }
    }

    fn reason(self) -> &'static str {
        match self {
            Edges::Dead => "your left edge does not wrap, so all is dead beyond every edge",
            Edges::Wrapping => "your left edge wraps, so each edge must lead to the opposite one",
        }
    }
}

/// The edges wrap if this part, or one before it, sees the last column from the first.
fn edges(size: usize, part: usize) -> Edges {
    let last_column = soup(size, Edges::Dead, 0.0).with(|(x, _)| x == size as i32 - 1);
    let Ok(mut board) = board_of(&last_column) else {
        return Edges::Dead; // the check makes a board too, and then says what is wrong
    };
    let middle = size as i32 / 2;
    let mut wraps = attempt("", || board.call_is_alive((-1, middle))) == Ok(true);
    if part >= 3 {
        wraps |= attempt("", || board.call_live_neighbours((0, middle))) == Ok(3);
    }
    if part >= 4 {
        wraps |= attempt("", || board.call_step()).is_ok() && *board.cell((0, middle));
    }
    if wraps { Edges::Wrapping } else { Edges::Dead }
}

// ---- The model: Life on a set of points, which is not how your program goes about it ----

/// A column and a row.
type Cell = (i32, i32);

#[derive(Clone, PartialEq)]
struct Model {
    size: i32,
    edges: Edges,
    live: HashSet<Cell>,
}

impl Model {
    /// Each live cell sends a token to all the places around it. This is how many each cell gets.
    fn tally(&self) -> HashMap<Cell, u8> {
        let around = square(-1, 2);
        let mut tokens = HashMap::new();
        for (x, y) in &self.live {
            for (right, down) in around.iter().filter(|&&way| way != (0, 0)) {
                if let Some(cell) = self.at((x + right, y + down)) {
                    *tokens.entry(cell).or_default() += 1;
                }
            }
        }
        tokens
    }

    fn next_generation(&self) -> Self {
        let mut tally = self.tally();
        tally.retain(|cell, tokens| is_in_life(self.live.contains(cell), *tokens));
        Self { live: tally.into_keys().collect(), ..*self }
    }

    /// The cell that a place stands for. Beyond a dead edge there is none.
    fn at(&self, (x, y): Cell) -> Option<Cell> {
        let cell = ((x + self.size) % self.size, (y + self.size) % self.size);
        if cell == (x, y) || self.edges == Edges::Wrapping { Some(cell) } else { None }
    }

    fn has(&self, place: Cell) -> bool {
        self.at(place) == Some(place)
    }

    fn is_outermost(&self, (x, y): Cell) -> bool {
        x.min(y) == 0 || x.max(y) == self.size - 1
    }

    fn side(&self, (x, y): Cell) -> &'static str {
        let names = [
            ["top left corner", "top edge", "top right corner"],
            ["left edge", "middle", "right edge"],
            ["bottom left corner", "bottom edge", "bottom right corner"],
        ];
        let third = |index: i32| usize::from(index > 0) + usize::from(index == self.size - 1);
        names[third(y)][third(x)]
    }

    fn cells(&self) -> Vec<Cell> {
        square(0, self.size)
    }

    /// A board like this one, with other live cells.
    fn with(&self, mut is_alive: impl FnMut(Cell) -> bool) -> Self {
        Self { live: self.cells().into_iter().filter(|&cell| is_alive(cell)).collect(), ..*self }
    }

    /// With rows for columns.
    fn flipped(&self) -> Self {
        self.with(|(x, y)| self.live.contains(&(y, x)))
    }

    fn differences(&self, other: &Self) -> Vec<Cell> {
        let mut cells = self.cells();
        cells.retain(|cell| self.live.contains(cell) != other.live.contains(cell));
        cells
    }
}

/// What becomes of a live cell and of a dead one, for 0 to 8 neighbours.
fn fate(alive: bool, neighbours: u8) -> &'static str {
    let live = "die,die,survive,survive,die,die,die,die,die";
    let dead = "stay dead,stay dead,stay dead,be born";
    let fates = if alive { live } else { dead };
    fates.split(',').nth(neighbours.into()).unwrap_or("stay dead")
}

fn is_in_life(alive: bool, neighbours: u8) -> bool {
    ["survive", "be born"].contains(&fate(alive, neighbours))
}

fn fate_in_words(alive: bool, neighbours: u8) -> String {
    let cell = if alive { "a live cell" } else { "a dead cell" };
    format!("{cell} with {neighbours} neighbour(s) should {}", fate(alive, neighbours))
}

/// The places in a square, row after row. The `end` is just outside it.
fn square(start: i32, end: i32) -> Vec<Cell> {
    let mut cells = Vec::new();
    for y in start..end {
        for x in start..end {
            cells.push((x, y));
        }
    }
    cells
}

/// A random board, which is the same on every run.
fn soup(size: usize, edges: Edges, density: f64) -> Model {
    let mut random = Xoshiro256PlusPlus::seed_from_u64((1000.0 * density) as u64);
    let empty = Model { size: size as i32, edges, live: HashSet::new() };
    // To save time, the middle of a huge board stays empty.
    let is_in_middle = |(x, y): Cell| x.min(y) > 100 && x.max(y) < size as i32 - 10;
    empty.with(|cell| !is_in_middle(cell) && random.random_bool(density))
}

/// Boards to try, the easiest to follow first. Of a large size, one is enough.
fn examples(size: usize, edges: Edges) -> Vec<Model> {
    if size > 32 {
        return vec![soup(size, edges, 0.4)];
    }
    let empty = soup(size, edges, 0.0);
    let lone_cell = empty.with(|cell| cell == (2, 2));
    let blinker = empty.with(|(x, y)| (2..=4).contains(&x) && y == 2);
    let mut models = vec![lone_cell, blinker];
    for density in [0.15, 0.3, 0.5, 0.7, 0.9, 1.0, 0.0] {
        models.push(soup(size, edges, density));
    }
    models
}

/// Boards side by side, with `O` for a live cell.
fn draw(models: &[&Model]) -> String {
    let size = models[0].size;
    if size > 20 {
        return "\n(It is too large to show.)".into();
    }
    let mut picture = String::new();
    for y in 0..size {
        picture += "\n";
        for model in models {
            picture += "    ";
            for x in 0..size {
                picture += if model.live.contains(&(x, y)) { "O" } else { "." };
            }
        }
    }
    picture
}
