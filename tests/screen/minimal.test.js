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

/** The manifest that the tour has a learner write. */
const manifest = (name) =>
  `[package]\nname = "${name}"\nedition = "2024"\n${blocks(read("docs/tour.md"), "toml")[0]}`;

test("src/main.rs is at most 160 lines", () => {
  assert(read("src/main.rs").trimEnd().split("\n").length <= 160);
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

test("its rule, colour and step time reach the app, and its size does no harm", async (t) => {
  const changed = [
    ["else { neighbours == 3 }", "else { neighbours == 3 || neighbours == 6 }"],
    ["Color = RED", "Color = Color::new(0.0, 0.0, 1.0, 1.0)"],
    ["STEP_TIME: f32 = 0.075", "STEP_TIME: f32 = 9999.0"],
    ["SIZE: usize = 100", "SIZE: usize = 37"],
  ].reduce((text, [from, to]) => replaceOnce(text, from, to), read("src/main.rs"));
  const targets = `[lib]\nname = "conway"\npath = "src/app/lib.rs"\n[[bin]]\nname = "changed"\npath = "src/app/bin.rs"`;
  const program = build("changed", { "Cargo.toml": `${manifest("changed")}\n${targets}`, "src/app": null, "src/main.rs": changed });

  // HighLife's replicator has 12 cells, and is two of itself after 12 generations.
  const input = "x = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!";
  const printed = execFileSync(program, ["-", "--steps", "12"], { input }).toString();
  assert.match(printed, /population 24\nx = 100, y = 100, rule = B36\/S23:P100,100\n/);
  const window = await openWindow(t, program, "--density", "100");
  await new Promise((done) => setTimeout(done, 500));
  assert.deepEqual(window.look().color(542, 362), [0, 0, 255]); // one step would have killed it
});
