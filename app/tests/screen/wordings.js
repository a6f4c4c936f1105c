// Right and wrong ways to write the five parts, each as a whole src/main.rs.
import { read, replaceOnce } from "./documents.js";

/** Puts a new body in one of the five functions. @param {string} source @param {string} name @param {string} body */
export function withBody(source, name, body) {
  const whole = source.match(new RegExp(`^( *)(pub fn ${name}\\(.*?\\{\\n).*?^\\1\\}`, "ms"));
  return replaceOnce(source, whole[0], `${whole[1]}${whole[2]}${body}\n${whole[1]}}`);
}

const [ours, finished, fast] = ["src/main.rs", "docs/code/finished.rs", "docs/code/fast.rs"].map(read);
const body = (name, text, source = ours) => withBody(source, name, text);
const change = (from, to, source = ours) => replaceOnce(source, from, to);
const pace = (step, longest, source = ours) =>
  source.replace(/(?<=STEP_TIME: f32 = )[\d.]+/, step).replace(/(?<=LONGEST_FRAME: f32 = )[\d.]+/, longest);
const size = (cells, source = ours) => source.replace(/(?<=SIZE: usize = )\d+/, cells);

const SWAP = "std::mem::swap(&mut self.cells, &mut self.next);";
const FATE = "rule(self.cells[y][x], self.live_neighbours(x, y))";
const loops = (inside, after = SWAP) => `for y in 0..N { for x in 0..N { ${inside} } } ${after}`;
const ownRule = (fate) => body("step", loops(`let (a, n) = (self.cells[y][x], self.live_neighbours(x, y)); self.next[y][x] = ${fate};`));
const twoLoops = (look) => `let mut count = 0;
  for dy in -1..=1 { for dx in -1..=1 { let (x, y) = (x as i32 + dx, y as i32 + dy); if (dx != 0 || dy != 0) && ${look} { count += 1; } } }
  count`;
const WRAPPED = "self.cells[y.rem_euclid(N as i32) as usize][x.rem_euclid(N as i32) as usize]";
const CATCH_UP = "while self.elapsed >= STEP_TIME { self.elapsed -= STEP_TIME; self.board.step(); }";
const LIMITED_SUM = `self.elapsed = (self.elapsed + frame_time).min(LONGEST_FRAME); ${CATCH_UP}`;

/** As the hint in write.md suggests. @param {string} source */
export const withTwoLoops = (source) => body("live_neighbours", twoLoops("self.is_alive(x, y)"), source);

/** As a beginner is likely to word it. @param {string} source */
export const clumsy = (source) => body("rule", "if alive { [2, 3].contains(&neighbours) } else { neighbours == 3 }", withTwoLoops(source));

/** With a live cell that only a large board has room for. @param {string} source */
export const seeded = (source) =>
  change("Self { cells, next }", "let mut board = Self { cells, next }; board.cells[50][50] = true; board", source);

/** So that it is no mere copy of ours. @param {string} source */
export const signed = (source) => `${source}// By a student\n`;

/** Each has a name, its edges and its source. */
export const RIGHT = [
  ["ours", "dead", signed(ours)],
  ["after the tour", "wrapping", signed(finished)],
  ["after faster.md", "wrapping", signed(fast)],
  ["two loops and contains", "dead", clumsy(ours)],
  ["a rule with match", "dead", body("rule", "matches!((alive, neighbours), (true, 2) | (_, 3))")],
  ["a step with Life's rule in it", "dead", ownRule("n == 3 || (a && n == 2)")],
  ["a copy for a swap", "dead", change(SWAP, "*self.cells = *self.next;")],
  ["next cleared, and only live cells written", "dead", body("step", `*self.next = [[false; N]; N]; ${loops(`if ${FATE} { self.next[y][x] = true; }`)}`)],
  ["no next at all", "dead", body("step", `let mut new = self.cells.clone(); ${loops(`new[y][x] = ${FATE};`, "self.cells = new;")}`,
    change("Self { cells, next }", "Self { cells }", ours.replace(/^ *(pub next|let next).*\n|^ *\/\/\/ A step writes.*\n/gm, "")))],
  ["a wrap that reaches only one cell", "wrapping", body("is_alive",
    "let wrap = |i: i32| if i < 0 { N - 1 } else if i == N as i32 { 0 } else { i as usize }; self.cells[wrap(y)][wrap(x)]")],
  ["a wrap in live_neighbours", "wrapping", body("live_neighbours", twoLoops(WRAPPED))],
  ["steps counted by division", "dead", body("update",
    "self.elapsed += frame_time.min(LONGEST_FRAME); for _ in 0..(self.elapsed / STEP_TIME) as u32 { self.board.step(); } self.elapsed %= STEP_TIME;")],
  ["STEP_TIME of 0.2", "dead", pace("0.2", "0.1")],
  ["STEP_TIME of 0.001", "dead", pace("0.001", "0.1")],
  ["STEP_TIME of 3.3", "dead", pace("3.3", "0.02")],
  ["the top pace of faster.md", "wrapping", pace("0.0002", "0.02", fast)],
  ["a count that scans the board", "dead", body("live_neighbours", `let mut count = 0;
    for row in 0..N { for column in 0..N {
      if row.abs_diff(y) <= 1 && column.abs_diff(x) <= 1 && (column, row) != (x, y) && self.cells[row][column] { count += 1; }
    } } count`)],
  ["SIZE of 1000 under the old line", "dead", change("pub const SIZE", "// pub const SIZE: usize = 100;\npub const SIZE", size(1000, clumsy(ours)))],
  ["SIZE of 4", "wrapping", size(4, finished.split("#[test]")[0])],
  ["SIZE of 20 and DENSITY of 0", "dead", size(20, change("DENSITY: f64 = 0.5", "DENSITY: f64 = 0.0"))],
];

/** Each has a name, the parts that must fail, words of the first failure, and its source. */
export const WRONG = [
  ["the starter with a name on it", "12345", "reached a `todo!()`", signed(read("docs/code/starter.rs"))],
  ["too many survive", "145", "a live cell with 4 neighbour(s) should die", change("neighbours == 2 || neighbours == 3", "neighbours >= 2")],
  ["too many are born", "145", "with 8 neighbour(s) should stay dead", change("else { neighbours == 3 }", "else { neighbours == 3 || neighbours == 8 }")],

  ["x and y swapped in is_alive", "2345", "it is column 3 of row 2", change("[y as usize][x as usize]", "[x as usize][y as usize]")],
  ["an edge that overflows", "2345", "is_alive(6, 0) on a 6 x 6 board panicked", change("x < N as i32", "x <= N as i32")],
  ["the first column left out", "2345", "is_alive(0, ", change("x >= 0", "x > 0")],
  ["SIZE for N in is_alive", "2345", "the size is `N`", change("y < N as i32", "y < SIZE as i32")],
  ["no edges", "2345", "off the board", body("is_alive", "self.cells[y as usize][x as usize]")],
  ["wrapping with abs", "2345", "off the board", body("is_alive", "self.cells[y.abs() as usize % N][x.abs() as usize % N]")],
  ["wrapping only x", "2345", "each edge must lead to the opposite one", body("is_alive", `y >= 0 && y < N as i32 && ${WRAPPED}`)],
  ["wrapping only y", "2345", "all is dead beyond every edge", body("is_alive", `x >= 0 && x < N as i32 && ${WRAPPED}`)],
  ["wrapping but for the corners", "2345", "is_alive(-1, -1)", body("is_alive", `(x >= 0 || y >= 0) && ${WRAPPED}`)],
  ["wrapping by an overflow", "2345", "off the board", body("is_alive", "self.cells[y as usize % N][x as usize % N]")],

  ["counting the cell itself", "345", "not its own neighbour", change("(-1,  0),          (1,  0)", "(-1, 0), (0, 0), (1, 0)")],
  ["a neighbour forgotten", "345", "count each of the eight", change(" (1,  1),", "")],
  ["x and y swapped in the count", "345", "count each of the eight", change("x as i32 + dx, y as i32 + dy", "y as i32 + dy, x as i32 + dx")],
  ["going below 0 in a usize", "345", "cannot go below 0", change("x as i32 + dx", "(x - 1) as i32 + 1 + dx")],
  ["a count that undoes the wrap", "345", "your left edge wraps", body("live_neighbours", twoLoops("x >= 0 && y >= 0 && self.is_alive(x, y)"), finished)],
  ["a count that misses the last column", "345", "it is at the right edge, so look at which cells", body("live_neighbours",
    `let at_edge = x == N - 1; ${twoLoops("!(at_edge && dx == 0) && self.is_alive(x, y)")}`)],
  ["a count that repeats the last column", "345", "it is at the right edge, so look at which cells", body("live_neighbours", twoLoops("self.is_alive(x.min(N as i32 - 1), y)"))],
  ["a count that wraps only to the right", "345", "right edge, where you count as if edges were wrapping", body("live_neighbours", twoLoops("self.is_alive(x % N as i32, y)"))],

  ["no swap", "45", "no cell changed", change(SWAP, "")],
  ["a swap before the loops", "45", "only then swap", body("step", SWAP + loops(`self.next[y][x] = ${FATE};`, ""))],
  ["a swap for each cell", "45", "after both loops", body("step", loops(`self.next[y][x] = ${FATE}; ${SWAP}`, ""))],
  ["a swap for each row", "45", "after both loops", body("step", `for y in 0..N { for x in 0..N { self.next[y][x] = ${FATE}; } ${SWAP} }`)],
  ["in place", "45", "in place", body("step", loops(`self.cells[y][x] = ${FATE};`, ""))],
  ["in place, by columns", "45", "in place", body("step", `for x in 0..N { for y in 0..N { self.cells[y][x] = ${FATE}; } }`)],
  ["only live cells written", "45", "old cells are left in `next`", body("step", loops(`if ${FATE} { self.next[y][x] = true; }`))],
  ["only live cells written, and copied", "45", "old cells are left in `next`", body("step", loops(`if ${FATE} { self.next[y][x] = true; }`, "*self.cells = *self.next;"))],
  ["only changes written", "45", "old cells are left in `next`", body("step", loops(`if ${FATE} != self.cells[y][x] { self.next[y][x] = !self.cells[y][x]; }`))],
  ["x and y swapped in step", "45", "traded places", change("self.next[y][x]", "self.next[x][y]")],
  ["x and y swapped in step's count", "45", "traded places", change("self.live_neighbours(x, y)", "self.live_neighbours(y, x)")],
  ["x and y swapped in step's cell", "45", "traded places", change("rule(self.cells[y][x]", "rule(self.cells[x][y]")],
  ["skipping the border", "45", "only the outermost cells", body("step", loops(`self.next[y][x] = ${FATE};`).replaceAll("0..N", "1..N - 1"), finished)],
  ["SIZE for N in step", "45", "the size is `N`", body("step", loops(`self.next[y][x] = ${FATE};`).replaceAll("0..N", "0..SIZE"))],
  ["only as far as 64", "45", "a step went wrong", body("step", loops(`self.next[y][x] = ${FATE};`).replaceAll("0..N", "0..N.min(64)"))],
  ["HighLife in step", "45", "a dead cell with 6 neighbour(s) should stay dead", ownRule("n == 3 || (a && n == 2) || (!a && n == 6)")],
  ["survival with 8 in step", "45", "a live cell with 8 neighbour(s) should die", ownRule("n == 3 || (a && (n == 2 || n == 8))")],

  ["a remainder thrown away", "5", "the rest is kept", change("self.elapsed -= STEP_TIME;", "self.elapsed = 0.0;")],
  ["0.07 paid for a step", "5", "costs just STEP_TIME", change("-= STEP_TIME", "-= 0.07")],
  ["0.074 paid for a step", "5", "costs just STEP_TIME", change("-= STEP_TIME", "-= 0.074")],
  ["> for >=", "5", "compare with `>=`", change(">= STEP_TIME", "> STEP_TIME")],
  ["> for >=, at a slow pace", "5", "compare with `>=`", pace("0.7", "0.1", change(">= STEP_TIME", "> STEP_TIME"))],
  ["= for +=", "5", "adds up", change("self.elapsed +=", "self.elapsed =")],
  ["paused at the start", "5", "no frame ever brings a step", change("board, paused: false", "board, paused: true", finished)],
  ["a step in each frame", "5", "a step waits", body("update", "self.board.step();")],
  ["if for while", "5", "all the steps that are due", change("while self.elapsed", "if self.elapsed")],
  ["no limit on a long frame", "5", "counts as LONGEST_FRAME", change(".min(LONGEST_FRAME)", "")],
  ["a long frame as one step", "5", "counts as LONGEST_FRAME", body("update", `self.elapsed += if frame_time > LONGEST_FRAME { STEP_TIME } else { frame_time }; ${CATCH_UP}`)],
  ["a long frame left out", "5", "counts as LONGEST_FRAME", body("update", `if frame_time <= LONGEST_FRAME { self.elapsed += frame_time; } ${CATCH_UP}`)],
  ["a limit on the sum", "5", "LONGEST_FRAME is a limit on `frame_time` alone", body("update", LIMITED_SUM)],
  ["a limit on the sum, at a slow pace", "5", "LONGEST_FRAME must not be a limit on `elapsed`", pace("0.2", "0.1", body("update", LIMITED_SUM))],
  ["max for min", "5", "LONGEST_FRAME, as it would with `max`", change(".min(LONGEST_FRAME)", ".max(LONGEST_FRAME)")],
  ["max for min, at a slow pace", "5", "LONGEST_FRAME, as it would with `max`", pace("0.2", "0.1", change(".min(LONGEST_FRAME)", ".max(LONGEST_FRAME)"))],
  ["get_frame_time in update", "5", "a test has no window", change("frame_time.min", "get_frame_time().min")],

  ["a seed outside a small board", "2345", "empty() for a 6 x 6 board panicked (index out of bounds: the len is 6 but the index is 50)", seeded(ours)],
  ["an assertion in empty", "2345", "left: 6  right: 100", change("Self { cells, next }", "assert_eq!(N, SIZE); Self { cells, next }")],
  ["an early exit", "5", "exited", body("update", "std::process::exit(0)")],
  ["a step that calls itself", "45", "overflowed its stack", body("step", "self.step(); println!();")],
  ["checks of its own", "5", "a step waits", `${body("update", "self.board.step();")}#[test] fn part_5_update() {} #[test] fn part_1_no() { panic!() }`],
];
