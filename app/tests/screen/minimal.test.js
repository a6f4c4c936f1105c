// src/main.rs as a learner meets it, in a clone. And both packages, installed outside it.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { blocks, read, replaceOnce } from "./documents.js";
import { newProject, shell } from "./learner.js";
import { CONWAY } from "./pixels.js";
import { openWindow } from "./window.js";

const { project, origin, edit, remove } = newProject();
after(remove);
const program = `${project}/target/debug/conway-minimal`;

test("src/main.rs is at most 170 lines, and the README quotes it truly", () => {
  assert(read("src/main.rs").trimEnd().split("\n").length <= 170);
  assert(read("src/main.rs").includes(blocks(read("README.md"), "rust")[0]));
});

test("alone, its red cells fill the 80% square and move, with the app's own gaps", async (t) => {
  assert.deepEqual(readdirSync(`${project}/src`), ["main.rs"]);
  assert.doesNotMatch(shell("cargo build -v", project), / conway v|encoding_rs/);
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
  edit("src/main.rs", () => source);
  shell("cargo build", project);
  const window = await openWindow(t, program);
  const picture = window.look();
  let red = 0;
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) red += picture.isRed(x, y);
  }
  assert.equal(red, 28 * 28); // 0, 37, and so on up to 999
});

test("the app builds whatever is in src/main.rs, and setup.md brings the original back", () => {
  edit("src/main.rs", () => "not Rust");
  shell("cargo check -p conway --bins --benches --test suite", project);
  shell(blocks(read("docs/setup.md"), "sh")[1], project);
  shell("git diff --exit-code", project);
});

for (const source of ["its archive", "a git address"]) {
  test(`each package installs from ${source}, and runs`, async (t) => {
    const folder = `${project}/../from ${source}`;
    shell(`cargo package --workspace --no-verify --allow-dirty; mkdir "${folder}"`, project);
    for (const name of ["conway", "conway-minimal"]) {
      shell(`tar -xf ../conway/target/package/${name}-[0-9]*.crate`, folder);
      const from = source === "its archive" ? `--path ${name}-[0-9]*` : `--git ${pathToFileURL(origin)} ${name}`;
      shell(`cargo install --locked --debug --root . --target-dir ../conway/target/installed ${from}`, folder);
      await t.test(name, async (t) => (await openWindow(t, `${folder}/bin/${name}`)).moves());
    }
  });
}
