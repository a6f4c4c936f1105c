// docs/write.md, from its own text: the starter, each answer in turn, and beginners' mistakes.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { blocks, read, replaceOnce } from "./documents.js";
import { LINTS, failures, follow, newProject, shell } from "./learner.js";

const { project, edit, remove } = newProject({ fromStarter: true });
after(remove);

const starter = read("docs/code/starter.rs");
const answers = blocks(read("docs/write.md"), "rust");
const checks = read("tests/checks.rs").match(/(?<=fn )part_\w+/g).sort();

/** The starter, with the first so many answers in place of their comments and `todo!()`. */
function written(count) {
  let source = starter;
  for (const answer of answers.slice(0, count)) {
    source = source.replace(/^( +)\/\/ Part \d.*?todo!\(\)\n/ms, (_, indent) => answer.replace(/^(?=.)/gm, indent));
  }
  return source;
}
const done = written(5).replace(/^#!\[allow.*\n\n/m, "");

function report(source, command = "cargo test") {
  edit("src/main.rs", () => source);
  return shell(command, project, { mayFail: true });
}

test("the starter is src/main.rs less five bodies, which are the page's answers", () => {
  assert.equal(done, read("src/main.rs"));
  shell(LINTS, project);
});

test("each part turns its own tests green, with no warning, and without the later parts", () => {
  for (const page of ["write", "teaching"]) assert.match(read(`docs/${page}.md`), new RegExp(`${checks.length} tests`));
  for (let count = 0; count <= 5; count++) {
    const printed = report(written(count), "cargo build && cargo test");
    assert.doesNotMatch(printed, /^warning|^error(?!: test failed)/m);
    assert.deepEqual(failures(printed), checks.filter((name) => name[5] > count));
  }
});

for (const [mistake, right, wrong, name, words] of [
  ["too many survive", "neighbours == 2 || neighbours == 3", "neighbours >= 2", "part_1_a_live", "a live cell with 4 neighbours should die"],
  ["too many are born", "else { neighbours == 3 }", "else { neighbours == 3 || neighbours == 8 }", "part_1_a_dead", "with 8 neighbours should stay dead"],
  ["x and y swapped in is_alive", "[y as usize][x as usize]", "[x as usize][y as usize]", "part_2_x", "in\nO..O\n..O.\n"],
  ["an edge that overflows", "x < N as i32", "x <= N as i32", "part_2_dead_edges", "is_alive(3, 1) is off this 3 x 3 board"],
  ["an edge that wraps", "x >= 0 && x < N as i32 && y >= 0 && y < N as i32 && self.cells[y as usize][x as usize]",
    "self.cells[(y + 300) as usize % N][(x + 300) as usize % N]", "part_2_dead_edges", "but it was true"],
  ["counting the cell itself", "(-1,  0),          (1,  0)", "(-1, 0), (0, 0), (1, 0)", "part_3_a_cell_is_not", "but you counted 1:\n...\n.O.\n..."],
  ["a neighbour forgotten", " (1,  1),", "", "part_3_each", "has 1 neighbour alive, but you counted 0"],
  ["x and y swapped in the count", "x as i32 + dx, y as i32 + dy", "y as i32 + dy, x as i32 + dx", "part_3_x", "column 3 of row 1 has 3"],
  ["going below 0 in a usize", "x as i32 + dx", "(x - 1) as i32 + 1 + dx", "part_3_dead_edges", "your count panicked"],
  ["no swap", "std::mem::swap(&mut self.cells, &mut self.next);", "", "part_4_the_new", "before    expected  came\n...       ...       ...\n.O.       ...       .O."],
  ["changing cells in place", /self.next(\[y\]\[x\].*)std::mem::swap.*?;/s, "self.cells$1", "part_4_all_the_cells", "before    expected  came"],
  ["x and y swapped in step", "self.next[y][x]", "self.next[x][y]", "part_4_a_glider", "before    expected  came"],
  ["leaving the edges out", "for x in 0..N {\n                self.next", "for x in 1..N - 1 { self.next", "part_4_dead_edges", "this step went wrong"],
  ["a remainder thrown away", "self.elapsed -= STEP_TIME;", "self.elapsed = 0.0;", "part_5_the_time", "should take 2 step(s), not 1"],
  ["if for while", "while self.elapsed", "if self.elapsed", "part_5_one_frame", "both are due"],
  ["no limit on a long frame", ".min(LONGEST_FRAME)", "", "part_5_a_long", "should take 1 step(s), not 6"],
]) {
  test(`${mistake} fails ${name}, and no earlier part`, () => {
    const printed = report(typeof right === "string" ? replaceOnce(done, right, wrong) : done.replace(right, wrong));
    assert(failures(printed).some((failed) => failed.startsWith(name)) && failures(printed)[0][5] === name[5], printed);
    assert(printed.includes(words) && !/(true|false), (true|false)/.test(printed), printed);
  });
}

test("the exercises follow on, and break only the tests that the tour says", () => {
  let source = done;
  const broken = [];
  for (const part of read("docs/answers.md").split(/^##+ /m).slice(1)) {
    source = follow(part, source);
    broken.push(failures(report(source)).filter((name) => checks.includes(name)));
  }
  const [first, anotherRule, backToLife, ...wrapping] = broken;
  assert.deepEqual([first, backToLife, [...new Set(anotherRule.map((name) => name[5]))]], [[], [], ["1", "4"]]);
  for (const names of wrapping) assert.deepEqual(names, checks.filter((name) => name.includes("dead_edges")));
  assert.match(report(source, read("docs/teaching.md").match(/`(cargo test.*--skip.*?)`/)[1]), /ok. 13 passed/);
});
