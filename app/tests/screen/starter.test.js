// docs/write.md, from its own text: the starter, each answer in turn, and the compiler's errors.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { blocks, read, replaceOnce } from "./documents.js";
import { LINTS, failures, follow, newProject, shell } from "./learner.js";
import { clumsy, withBody } from "./wordings.js";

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
  assert.equal(done, read("docs/code/original.rs"));
  shell(LINTS, project);
});

test("each part turns its own tests green, with no warning, and without the later parts", () => {
  for (let count = 0; count <= 5; count++) {
    const printed = report(written(count), "cargo build && cargo test");
    assert.doesNotMatch(printed, /^warning|^error(?!: test failed)/m);
    assert.deepEqual(failures(printed), checks.filter((name) => name[5] > count));
  }
});

test("the table of troubles has the words that these mistakes give", () => {
  const troubles = read("docs/tour.md").split("## When something goes wrong")[1];
  for (const [source, ...words] of [
    [replaceOnce(done, "x < N as i32", "x as usize < N"), "expected one of"],
    [withBody(done, "is_alive", "if x as usize < N { return true; } false"), "interpreted as a start of generic arguments"],
    [replaceOnce(done, "[y as usize][x as usize]", "[y][x]"), "E0277", "cannot be indexed by"],
    [withBody(done, "live_neighbours", "for dx in -1..=1 { self.is_alive((x + dx) as i32, y as i32); } 0"), "E0277", "usize: Neg"],
    [withBody(done, "rule", "if alive { neighbours == 2 } else { neighbours == 3 }\ntodo!()"), "E0308"],
    [replaceOnce(done, "std::mem::swap(&mut self.cells, &mut self.next)", "self.cells = self.next"), "E0507", "cannot move out of"],
    [replaceOnce(done, "= rule(", "= self.rule("), "E0599", "no method named"],
    [replaceOnce(done, "seed, DENSITY", "seed, crate::DENSITY"), "E0425", "crate::"],
    [`${done}mod more { use crate::DENSITY; }`, "E0432", "crate::"],
    [replaceOnce(done, "pub fn is_alive", "fn is_alive"), "tests/checks.rs"],
    [replaceOnce(written(1), "x: i32, y: i32", "x: usize, y: usize"), "tests/checks.rs"],
  ]) {
    const printed = report(source);
    for (const word of words) assert(/^error/m.test(printed) && printed.includes(word) && troubles.includes(word), `${word}\n${printed}`);
  }
  shell('mkdir ../only-rust; ln -s "$(rustc --print sysroot)"/bin/{cargo,rustc} ../only-rust', project);
  const withOnlyRust = report(done, 'PATH="$PWD/../only-rust" cargo build');
  assert(troubles.includes(withOnlyRust.match(/linker `cc` not found/)[0]));
  assert(report(done, "cargo test part1").includes(" 0 passed") && troubles.includes("`0 passed`"));
});

test("each step of the pages that replaces src/main.rs keeps it, though it is committed, and typed twice", () => {
  const pages = ["setup", "write", "tour", "faster"].map((name) => read(`docs/${name}.md`)).join("");
  const commands = pages.match(/docs\/start-from.sh docs[\w/.]+/g);
  assert.equal(commands.length, 4);
  for (const [index, command] of commands.entries()) {
    const mine = `// My work, number ${index}\n`;
    edit("src/main.rs", () => mine);
    shell("git -c user.name=test -c user.email=test@example.org commit -qam Mine", project);
    const [, wayBack] = shell(`${command}\n${command}`, project).match(/To go back to it: (.*)/);
    assert.equal(shell("cat src/main.rs", project), read(command.split(" ")[1]));
    assert.equal(shell(`${wayBack} >/dev/null; cat src/main.rs`, project), mine);
  }
  assert.equal(shell("cat kept/*.txt", project).match(/My work/g).length, 4);
  assert.match(shell("docs/start-from.sh missing.rs || cat src/main.rs", project), /^.. My work, number 3\nNothing was changed/);
});

test("a right update over a wrong step sends the learner back to part 4", () => {
  const printed = report(replaceOnce(done, "std::mem::swap(&mut self.cells, &mut self.next);", ""), "cargo test part_5");
  assert.match(printed, /go back to part 4 first/);
});

test("through the exercises the checks pass, in a beginner's wording too, but for the other rule", () => {
  let source = done;
  for (const part of read("docs/answers.md").split(/^##+ /m).slice(1)) {
    source = follow(part, source);
    const isLife = !part.startsWith("2.");
    const printed = report(isLife ? clumsy(source) : source, "cargo test part_");
    assert.match(printed, /^running 5 tests/m);
    assert.deepEqual(failures(printed).map((name) => name[5]), isLife ? [] : ["1", "4", "5"]);
  }
});
