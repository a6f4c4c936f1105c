// The tour, from its own text: a learner's project, each published answer in turn, and the web.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { ROOT, blocks, read, replaceOnce } from "./documents.js";
import { launchChromium, serve, visit } from "./page.js";
import { cellCentre, eventually, square } from "./pixels.js";

const tour = read("docs/tour.md");
const [makeProject, makeSite, buildForWeb] = blocks(tour, "sh");

/** Runs commands as a learner would, and gives all that they print. */
function shell(commands, cwd, { mayFail = false } = {}) {
  const env = { ...process.env, CARGO_TERM_COLOR: "never" };
  const { status, stdout, stderr } = spawnSync("bash", ["-ec", commands], { cwd, env, encoding: "utf8" });
  assert(status === 0 || mayFail, `${commands}\n${stdout}${stderr}`);
  return stdout + stderr;
}

/** The source after one part of the answers: its changes, and its tests at the end. */
function follow(part, source) {
  for (const diff of blocks(part, "diff")) {
    const without = (mark) => diff.match(/.*\n/g).filter((line) => line[0] !== mark).map((line) => line.slice(1)).join("");
    source = replaceOnce(source, without("+"), without("-"));
  }
  return [source, ...blocks(part, "rust")].join("\n");
}

test("every exercise and question has an answer, which uses the code that the tour shows", () => {
  const answers = read("docs/answers.md");
  const titles = (text) => text.match(/(?<=^#+ )\d\. .*/gm);
  assert.deepEqual(titles(answers), titles(tour));
  assert.equal(answers.match(/^\*.*\?\*/gm).length, tour.match(/\?\s/g).length);
  const hints = [...tour.matchAll(/```rust\n(.*?)```/gs)].flatMap((match) => match[1].split("\n"));
  for (const line of hints) assert(answers.includes(line.split("//")[0].trim()), line);
});

test("the tour ends in a tested program that pauses and draws in a browser", async (t) => {
  // Links stand in for a clone. Its parent must be a real folder, for `..` to lead there.
  const home = mkdtempSync(`${tmpdir()}/conway-tour-`);
  t.after(() => rmSync(home, { recursive: true }));
  mkdirSync(`${home}/conway`);
  for (const name of readdirSync(ROOT)) symlinkSync(ROOT + name, `${home}/conway/${name}`);
  shell(makeProject, `${home}/conway`);
  const project = `${home}/my-life`;
  const edit = (path, change) => writeFileSync(`${project}/${path}`, change(readFileSync(`${project}/${path}`, "utf8")));
  edit("Cargo.toml", (text) => replaceOnce(text, "[dependencies]\n", blocks(tour, "toml")[0]));
  mkdirSync(`${ROOT}target/tour`, { recursive: true });
  symlinkSync(`${ROOT}target/tour`, `${project}/target`); // to build the dependencies only once

  const parts = read("docs/answers.md").split(/^##+ /m).slice(1);
  for (const [index, part] of parts.entries()) {
    const title = part.split("\n")[0];
    edit("src/main.rs", (source) => follow(part, source));
    const warnings = shell("cargo build", project).match(/(?<=^warning: )(?!`my-life`).*/gm) ?? [];
    const announced = parts[index + 1]?.match(/(?<=warns of an ``).*(?= ``)/g) ?? [];
    assert.deepEqual(warnings, announced, title);
    assert(announced.every((warning) => tour.includes(warning)), title);

    const report = shell("cargo test", project, { mayFail: true });
    assert.deepEqual(report.match(/(?<=^test )\w+(?= ... FAILED)/gm), part.match(/(?<=Now `)\w+(?=` fails)/g), title);
    const written = readFileSync(`${project}/src/main.rs`, "utf8").match(/#\[test\]/g).length;
    assert.match(report, new RegExp(`^running ${written} test`, "m"), title);
  }

  shell(makeSite + buildForWeb, project);
  const site = readdirSync(`${project}/site`).map((name) => [`/${name}`, readFileSync(`${project}/site/${name}`)]);
  assert.equal(site.length, 3);
  const browser = await launchChromium();
  await t.test("in Chromium", async (t) => {
    const { page, look } = await visit(t, browser, `${await serve(Object.fromEntries(site))}/index.html`);
    const cells = async () => (await look()).cells();
    const moves = async () => {
      const before = await cells();
      await eventually(async () => assert.notEqual(await cells(), before));
    };
    await eventually(async () => assert.equal((await cells()).split(" ").length, 5));
    await moves();
    await page.keyboard.press("Space"); // with no click first
    const paused = await eventually(async () => {
      const before = await cells();
      await page.waitForTimeout(500); // six generations, if it ran
      assert.equal(await cells(), before);
      return before;
    }, 5);
    await page.mouse.move(...Object.values(cellCentre(square(1080, 720), 90, 0)));
    await page.mouse.down();
    await eventually(async () => assert.deepEqual((await cells()).split(" ").sort(), ["90,0", ...paused.split(" ")].sort()));
    await page.mouse.up();
    await page.keyboard.press("Space");
    await moves();
  }).finally(() => browser.close());
});
