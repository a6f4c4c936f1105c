// tests/checks.rs and docs/mark.sh: a class hands in every right and wrong answer that we know of.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { blocks, read, replaceOnce } from "./documents.js";
import { newProject, shell } from "./learner.js";
import { RIGHT, WRONG, seeded, signed, withBody } from "./wordings.js";

const { project, edit, remove } = newProject();
after(remove);
const [command] = blocks(read("docs/teaching.md"), "sh");
const [ours, starter, finished] = ["src/main.rs", "docs/code/starter.rs", "docs/code/finished.rs"].map(read);
const [right, wrong] = [signed(ours), signed(starter)];
const PARTS = ["part_1", "part_2", "part_3", "part_4", "part_5"];

/** Makes a class of these files, all with one old date. */
function handIn(files) {
  shell("rm -rf ../hand-ins", project);
  for (const [name, text] of files) {
    const path = `${project}/../hand-ins/${name}`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    utimesSync(path, new Date(2020, 0), new Date(2020, 0));
  }
}

/** Marks these files, after the teacher's own `settings`, and gives each name's row as Python's CSV reader has it. */
function mark(files, settings = "") {
  handIn(files);
  shell(`${settings}\n${command}`, project);
  const toJson = "import csv, json; print(json.dumps(list(csv.DictReader(open('../marks.csv', encoding='utf-8-sig')))))";
  const rows = JSON.parse(shell(`python3 -c "${toJson}"`, project));
  for (const row of rows) {
    assert.deepEqual(Object.keys(row), ["name", ...PARTS, "edges", "note", "file", "own_tests"]);
    row.marks = PARTS.map((part) => row[part]).join();
    row.failed = [1, 2, 3, 4, 5].filter((part) => row[`part_${part}`] !== "pass").join("");
  }
  return Object.fromEntries(rows.map((row) => [row.name, row]));
}

test("a right Life passes, and a wrong one fails with its cause", async (t) => {
  const rows = mark([...RIGHT, ...WRONG].map((answer) => [`${answer[0]}.rs`, answer.at(-1)]));
  for (const [name, edges] of RIGHT) {
    await t.test(name, () => assert.deepEqual([rows[name].failed, rows[name].edges, rows[name].note], ["", edges, ""]));
  }
  for (const [name, failed, words] of WRONG) {
    const row = rows[name] ?? rows[`'${name}`];
    await t.test(name, () => assert(row.marks.includes("fail") && row.failed === failed && row.note.includes(words), `${row.failed}: ${row.note}`));
  }
});

const [PASSES, FAILS, EMPTY] = ["pass,pass,pass,pass,pass", "fail,fail,fail,fail,fail", ",,,,"];
const clone = (changes) => ({
  "conway/Cargo.toml": read("Cargo.toml"),
  "conway/src/main.rs": ours,
  "conway/app/Cargo.toml": read("app/Cargo.toml"),
  "conway/app/src/main.rs": read("app/src/main.rs"),
  "conway/docs/code/starter.rs": starter,
  "conway/tests/checks.rs": "#[test] fn part_1_rule() {}",
  "conway/dist/my-life.zip": "PK",
  ...changes,
});
const kept = (...texts) => Object.fromEntries(texts.map((text, index) => [`conway/kept/main-${index + 1}.txt`, text]));
const rules = "// Nothing here is fn main().\npub fn lives(alive: bool, count: u8) -> bool { count == 3 || (alive && count == 2) }";
const withModule = `${withBody(ours, "rule", "rules::lives(alive, neighbours)")}mod rules;`;
const withMovedBoard = `${right}
  #[test] fn stays_empty() { let mut board = Conway::<6>::empty(); let before = board.cells; board.step(); assert!(before == board.cells); }`;
const answers = blocks(read("docs/write.md"), "rust");
const withPastedAnswers = answers.reduce((source, answer) => source.replace("    todo!()\n", answer), starter);
const withNoWindow = replaceOnce(replaceOnce(ours, "clear_background(BLACK);", "panic!();"), "async fn main() {", "async fn main() { panic!();");

/** Each has a name, its files or its text, its marks, the file that is marked, and the note. */
const HAND_INS = [
  ["untouched", clone({}), EMPTY, "", /conway\/src\/main.rs is the src\/main.rs that we publish/],
  ["in the starter", clone({ "conway/docs/code/starter.rs": right }), EMPTY, "", /that we publish/],
  ["finished", { "life.rs": `\ufeff${finished.replaceAll("\n", "\r\n")}` }, EMPTY, "", /is the finished.rs/],
  ["fast.rs", read("docs/code/fast.rs"), EMPTY, "", /is the fast.rs/],
  ["beside the starter", clone({ "conway/main.rs": right, "conway/src/main.rs": starter }), EMPTY, "", /^conway\/src\/main.rs is the starter.rs that we publish: ask/],
  ["in the other starter", clone({ "conway/docs/code/starter.rs": right, "conway/src/main.rs": starter }), EMPTY, "", /is the starter.rs/],
  ["pasted answers.rs", withPastedAnswers, PASSES, "pasted answers.rs", /^$/],
  ["no window.rs", withNoWindow, PASSES, "no window.rs", /^$/],
  ["a right backup", clone({ "conway/main.rs": right, "conway/src/main.rs": wrong }), FAILS, "conway/src/main.rs", /todo!/],
  ["a wrong backup", clone({ "conway/main.rs": wrong, "conway/src/main.rs": right }), PASSES, "conway/src/main.rs", /^$/],
  ["a capital in a clone", clone({ "conway/src/main.rs": undefined, "conway/src/Main.rs": right }), PASSES, "conway/src/Main.rs", /^$/],
  ["two clones", { ...clone({}), "again/Cargo.toml": "", "again/src/main.rs": right }, EMPTY, "", /several programs/],
  ["life", { "life.rs": right, "kept/main-1.txt": starter }, PASSES, "life.rs", /^$/],
  ["no manifest", { "src/main.rs": right, "kept/old.rs": wrong }, PASSES, "src/main.rs", /^Not marked.*: kept\/old.rs$/],
  ["the usual clone", clone({ "conway/src/main.rs": right, ...kept(ours, starter.replaceAll("\n", "\r\n"), finished) }), PASSES, "conway/src/main.rs", /^$/],
  ["the starter again", clone({ "conway/src/main.rs": starter, ...kept(ours, right) }), EMPTY, "", /is the starter.rs.*publish: conway\/kept\/main-2.txt$/],
  ["went on", clone({ "conway/src/main.rs": signed(finished), ...kept(ours, right, starter, wrong) }), PASSES, "conway/src/main.rs",
    /^Not marked.*publish: conway\/kept\/main-2.txt, conway\/kept\/main-4.txt$/],
  ["went on and stopped", clone({ "conway/src/main.rs": finished, ...kept(ours, right) }), EMPTY, "", /is the finished.rs.*publish: conway\/kept\/main-2.txt$/],
  ["capital", { "Main.rs": right, "._Main.rs": wrong, "__MACOSX/Main.rs": wrong }, PASSES, "Main.rs", /^$/],
  ["numbered [1]", { "main (1).rs": right, "Cargo.toml": "" }, PASSES, "main (1).rs", /^$/],
  ["corrected", { "main.rs": wrong, "main (1).rs": right }, EMPTY, "", /several programs.*(main \(1\).rs, main.rs|main.rs, main \(1\).rs)/],
  ["zipped", { "life.zip": "PK" }, EMPTY, "", /^life.zip is an archive/],
  ["corrected in a zip", { "main.rs": wrong, "new.ZIP": "PK" }, EMPTY, "", /^new.ZIP is an archive/],
  ["loose.tar.gz", "", EMPTY, "", /is an archive/],
  ["notes", { "notes.txt": right }, EMPTY, "", /no program/],
  ["essay.pdf", "%PDF", EMPTY, "", /no program/],
  ["a module", clone({ "conway/src/main.rs": withModule, "conway/src/rules.rs": rules }), PASSES, "conway/src/main.rs", /^$/],
  ["a library", { "main.rs": withBody(ours, "rule", "conway_minimal::lives(alive, neighbours)"), "lib.rs": rules }, PASSES, "main.rs", /^$/],
  // Loose files may be different students', so one is no module of another.
  ["no module.rs", withModule, EMPTY, "no module.rs", /^does not build: .*E0583.*rules/],
  ["no library.rs", withBody(ours, "rule", "conway_minimal::lives(alive, neighbours)"), EMPTY, "no library.rs", /^does not build: .*conway_minimal/],
  ["rules.rs", rules, EMPTY, "", /no program/],
  ["not Rust.rs", "Dear teacher,\nfn main() {}", EMPTY, "not Rust.rs", /^does not build: src\/main.rs:1:\d+: error/],
  ["only for tests.rs", replaceOnce(ours, "pub fn rule", "#[cfg(test)] pub fn rule"), EMPTY, "only for tests.rs", /^does not build: .*E0425/],
  ["no clone.rs", withMovedBoard, EMPTY, "no clone.rs", /^does not build: src\/main.rs:\d+:\d+: error.E0382/],
  ["a seed.rs", seeded(ours), "pass,fail,fail,fail,fail", "a seed.rs", /^part 2: .*the len is 6 but the index is 50/],
  ["a long panic.rs", replaceOnce(ours, "next = vec![[false; N]; N]", "next = vec![[false; N]; SIZE]"),
    "pass,fail,fail,fail,fail", "a long panic.rs", /^part 2: empty.*there are N rows.{0,300}$/],
  ["a panic in drop.rs", `${right}impl<const N: usize> Drop for Conway<N> { fn drop(&mut self) { panic!("goodbye") } }`,
    "pass,fail,fail,fail,fail", "a panic in drop.rs", /^part 2: goodbye$/],
  ["a tidy test.rs", `${right}#[test] fn tidies() { for name in ["src", "tests", "logs"] { let _ = std::fs::remove_dir_all(name); } }`,
    PASSES, "a tidy test.rs", /^$/],
  // The program cannot be copied to src/main.rs, since a folder has that name.
  ["a folder in the way", { "life.rs": right, "main.rs/notes.txt": "" }, EMPTY, "", /could not mark it/],
  ['Zoë "Z", jr.rs', `\ufeff${right.replaceAll("\n", "\r\n")}`, PASSES, 'Zoë "Z", jr.rs', /^$/],
  ["=1+1.rs", right, PASSES, "'=1+1.rs", /^$/],
];

test("each hand-in has a row, names stay text, and the teacher's own file is left alone", async (t) => {
  edit("src/main.rs", () => "the teacher's own");
  const files = [[".DS_Store", ""], ["__MACOSX/main.rs", right]];
  for (const [name, content] of HAND_INS) {
    if (typeof content === "string") files.push([name, content]);
    else for (const [path, text] of Object.entries(content)) if (text !== undefined) files.push([`${name}/${path}`, text]);
  }
  const rows = mark(files);
  assert.equal(Object.keys(rows).length, HAND_INS.length);
  for (const [name, , marks, file, note] of HAND_INS) {
    await t.test(name, () => {
      const row = rows[name.replace(/\.rs$/, "").replace(/^=/, "'=")];
      assert.deepEqual([row.marks, row.file], [marks, file], row.note);
      assert.match(row.note, note);
    });
  }
  assert.equal(shell("git status --short --untracked-files=no; cat src/main.rs", project), " M src/main.rs\nthe teacher's own");
});

test("where the teacher's linker fails, or makes a program that cannot start, there is no mark", () => {
  const cc = shell("mkdir ../bin; command -v cc", project).trim();
  writeFileSync(`${project}/../bin/cc`, `#!/bin/bash
    if grep -qs "does not link" src/main.rs; then exit 1; fi
    if grep -qs "does not start" src/main.rs; then exec ${cc} "$@" -Wl,--dynamic-linker=/missing; fi
    exec ${cc} "$@"`, { mode: 0o755 });
  const files = [["a.rs", `${right}// does not link`], ["b.rs", `${right}// does not start`], ["c.rs", right]];
  const rows = mark(files, "PATH=$PWD/../bin:$PATH");
  assert.deepEqual([rows.a.marks, rows.b.marks, rows.c.marks], [EMPTY, EMPTY, PASSES]);
  assert.match(rows.a.note, /^does not build: error: linking with/);
  assert.match(rows.b.note, /checks did not start/);
});

test("the teacher's own Cargo settings do not change the table", () => {
  const files = [
    ["a warning.rs", `${right}fn unused() {}`],
    ["an overflow.rs", replaceOnce(ours, "x as i32 + dx", "(x - 1) as i32 + 1 + dx")],
    ["an error.rs", withMovedBoard],
    ["the stack.rs", replaceOnce(ours, "self.board.step();", "self.board.step(); std::hint::black_box([0_u8; 4_000_000]);")],
  ];
  const usual = mark(files);
  assert.deepEqual(Object.values(usual).map((row) => row.marks), [PASSES, EMPTY, "pass,pass,fail,fail,fail", "pass,pass,pass,pass,fail"]);
  const variables = "CARGO_TERM_VERBOSE=true CARGO_TERM_COLOR=always RUSTFLAGS=-Dwarnings RUST_BACKTRACE=full RUST_TEST_NOCAPTURE=1";
  assert.deepEqual(mark(files, `export ${variables} RUST_TEST_THREADS=1 RUST_MIN_STACK=16000000`), usual);

  // Cargo reads the settings in every folder above a project, and the script's projects are in TMPDIR.
  mkdirSync(`${project}/../teacher/.cargo`, { recursive: true });
  writeFileSync(`${project}/../teacher/.cargo/config.toml`, `
    term = { quiet = true, progress = { when = "always", width = 80 } }
    build.rustflags = ["-Dwarnings"]
    profile.dev = { overflow-checks = false, debug-assertions = false }`);
  assert.deepEqual(mark(files, "export TMPDIR=$PWD/../teacher"), usual);
});

test("two classes can be marked at once", () => {
  const rows = mark([["a.rs", right], ["b.rs", right]], "docs/mark.sh ../hand-ins >../other.csv &");
  assert.deepEqual([rows.a.marks, rows.b.marks], [PASSES, PASSES]);
  shell("cmp ../marks.csv ../other.csv", project);
});

test("Ctrl+C stops the whole run, and a test that is running", async () => {
  const noted = `${project}/../process`;
  const hangs = `#[test] fn hangs() { std::fs::write("${noted}", std::process::id().to_string()).unwrap(); loop {} }`;
  handIn([["a.rs", right + hangs], ["b.rs", right]]);
  const run = spawn("docs/mark.sh", ["../hand-ins"], { cwd: project, detached: true });
  let printed = "";
  for (const stream of [run.stdout, run.stderr]) stream.on("data", (text) => (printed += text));
  while (!existsSync(noted) && run.exitCode === null) await pause(100);
  process.kill(-run.pid, "SIGINT"); // to the whole group, as a terminal sends it
  assert.deepEqual(await once(run, "close"), [130, null]);
  assert.doesNotMatch(printed, /^"|Marking b/m);
  assert(!existsSync(`/proc/${readFileSync(noted, "utf8")}`));
});

test("a student's own tests are counted and cost no mark, and a check that hangs costs only its own", () => {
  edit("docs/mark.sh", (script) => replaceOnce(script, "time_limit=120", "time_limit=30"));
  const rows = mark([
    ["none.rs", right],
    ["five.rs", `${right}
      #[test] fn passes() {}
      #[test] fn fails() { panic!() }
      #[test] fn hangs() { loop {} }
      #[test] fn exits() { std::process::exit(0) }
      #[test] #[ignore] fn experiment() {}
      mod more { #[test] fn passes() {} }`],
    ["hangs.rs", replaceOnce(ours, "self.elapsed -= STEP_TIME;", "")],
  ]);
  assert.deepEqual([rows.none.marks, rows.none.own_tests], [PASSES, "0 of 0"]);
  assert.deepEqual([rows.five.marks, rows.five.own_tests, rows.five.note], [PASSES, "2 of 5", ""]);
  assert.equal(rows.hangs.marks, "pass,pass,pass,pass,fail");
  assert.match(rows.hangs.note, /did not end/);
});
