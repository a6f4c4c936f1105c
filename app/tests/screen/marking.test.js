// tests/checks.rs and docs/mark.sh: a class hands in every right and wrong answer that we know of.
import assert from "node:assert/strict";
import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { after, test } from "node:test";
import { blocks, read } from "./documents.js";
import { newProject, shell } from "./learner.js";
import { RIGHT, WRONG } from "./wordings.js";

const { project, edit, remove } = newProject();
after(remove);
const [command] = blocks(read("docs/teaching.md"), "sh");
const [right, wrong] = [read("src/main.rs"), read("docs/code/starter.rs")];

/** Marks these files, all with one old date, and gives each name's row as Python's CSV reader has it. */
function mark(files) {
  shell("rm -rf ../hand-ins", project);
  for (const [name, text] of files) {
    const path = `${project}/../hand-ins/${name}`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    utimesSync(path, new Date(2020, 0), new Date(2020, 0));
  }
  const remarks = shell(command, project);
  const toJson = "import csv, json; print(json.dumps(list(csv.DictReader(open('../marks.csv', encoding='utf-8-sig')))))";
  const rows = JSON.parse(shell(`python3 -c "${toJson}"`, project));
  for (const row of rows) {
    assert.deepEqual(Object.keys(row), ["name", "part_1", "part_2", "part_3", "part_4", "part_5", "edges", "note"]);
    row.failed = [1, 2, 3, 4, 5].filter((part) => row[`part_${part}`] !== "pass").join("");
  }
  return { rows: Object.fromEntries(rows.map((row) => [row.name, row])), remarks };
}

test("a right Life passes, and a wrong one fails with its cause", async (t) => {
  const { rows } = mark([...RIGHT, ...WRONG].map((answer) => [`${answer[0]}.rs`, answer.at(-1)]));
  for (const [name, edges] of RIGHT) {
    await t.test(name, () => assert.deepEqual([rows[name].failed, rows[name].edges, rows[name].note], ["", edges, ""]));
  }
  for (const [name, failed, words] of WRONG) {
    const row = rows[name] ?? rows[`'${name}`];
    await t.test(name, () => assert(row.failed === failed && row.note.includes(words), `${row.failed}: ${row.note}`));
  }
});

test("folders count, names stay text, and the teacher's own file is left alone", () => {
  edit("src/main.rs", () => "the teacher's own");
  const { rows, remarks } = mark([
    ['Zoë "Z", jr.rs', `\ufeff${right.replaceAll("\n", "\r\n")}`],
    ["=1+1.rs", right],
    ["a clone/conway/src/main.rs", wrong],
    ["a clone/conway/app/src/main.rs", right],
    ["a clone/conway/tests/checks.rs", "#[test] fn part_1() {}"],
    ["two/old/main.rs", wrong],
    ["two/new/main.rs", right],
    ["none/notes.txt", ""],
  ]);
  const failed = Object.fromEntries(Object.values(rows).map((row) => [row.name, row.failed]));
  assert.deepEqual(failed, { 'Zoë "Z", jr': "", "'=1+1": "", "a clone": "12345", two: "12345" });
  assert.match(rows["a clone"].note, /todo!/);
  assert.match(rows.two.note, /more than one main.rs/);
  assert.match(remarks, /no main.rs: none/);
  assert.equal(shell("git status --short --untracked-files=no; cat src/main.rs", project), " M src/main.rs\nthe teacher's own");
});
