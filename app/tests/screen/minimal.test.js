// src/main.rs as a learner meets it: alone in a new project, and changed under the app.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT, blocks, read, replaceOnce } from "./documents.js";
import { CONWAY } from "./pixels.js";
import { openWindow } from "./window.js";

/** Builds a project from these files, and gives its program. It reuses the built dependencies. */
function build(name, files) {
  const folder = `${ROOT}target/tmp/${name}/`;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(`${folder}src`, { recursive: true });
  for (const [path, text] of Object.entries({ "Cargo.lock": null, ...files })) {
    if (text === null) cpSync(ROOT + path, folder + path, { recursive: true });
    else writeFileSync(folder + path, text);
  }
  execFileSync("cargo", ["build", "--quiet", "--target-dir", `${ROOT}target`], { cwd: folder });
  return `${ROOT}target/debug/${name}`;
}

/** The manifest that docs/setup.md has a learner write. */
const manifest = (name) =>
  `[package]\nname = "${name}"\nedition = "2024"\n${blocks(read("docs/setup.md"), "toml")[0]}`;

test("src/main.rs is at most 170 lines, and the README quotes it truly", () => {
  assert(read("src/main.rs").trimEnd().split("\n").length <= 170);
  assert(read("src/main.rs").includes(blocks(read("README.md"), "rust")[0]));
});

test("alone, its red cells fill the 80% square and move, with the app's own gaps", async (t) => {
  const program = build("alone", { "Cargo.toml": manifest("alone"), "src/main.rs": null });
  let gaps;
  await t.test("the app", async (t) => {
    gaps = (await openWindow(t, CONWAY, "--paused", "--density", "100")).look().emptyColumns();
  });
  const window = await openWindow(t, program);
  assert.deepEqual(window.look().emptyColumns(), gaps);
  assert.equal(gaps.length, 100);
  await window.filled();
  await window.moves();
});

test("every live cell shows, though there are more cells than pixels", async (t) => {
  // Lone cells, far enough apart to be counted, which fall on every part of a pixel.
  const source = [
    ["SIZE: usize = 100", "SIZE: usize = 1000"],
    ["STEP_TIME: f32 = 0.075", "STEP_TIME: f32 = 9999.0"],
    ["random.random_bool(density)", "x % 37 == 0 && y % 37 == 0 && random.random_bool(2.0 * density)"],
  ].reduce((text, [from, to]) => replaceOnce(text, from, to), read("src/main.rs"));
  const window = await openWindow(t, build("large", { "Cargo.toml": manifest("large"), "src/main.rs": source }));
  const picture = window.look();
  let red = 0;
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) red += picture.isRed(x, y);
  }
  assert.equal(red, 28 * 28); // 0, 37, and so on up to 999
});
