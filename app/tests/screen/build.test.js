// What build-web.sh puts in dist/, and how a browser takes a new build. Run ./build-web.sh first.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { after, test } from "node:test";
import { ROOT, read, replaceOnce } from "./documents.js";
import { newProject, shell } from "./learner.js";
import { filesIn, launchChromium, serve, visit } from "./page.js";
import { eventually } from "./pixels.js";

const { project, edit, remove } = newProject();
const browser = await launchChromium();
after(() => browser.close().then(remove));
const PROGRAMS = [["dist", "conway.wasm"], ["dist/minimal", "minimal.wasm"]];
const text = (path) => readFileSync(path, "latin1");

test("the notices have a licence for every crate that is linked into the WASM", () => {
  const built = readdirSync(`${ROOT}target/wasm32-unknown-unknown/web/deps/`);
  const names = built.flatMap((file) => file.match(/(?<=^lib)\w+(?=-\w+\.rlib$)/) ?? []);
  assert(names.includes("macroquad"));
  for (const [folder, wasm] of PROGRAMS) {
    // A panic's message names the file that it is in, which also shows what the standard library brings.
    const inPanics = text(`${ROOT}${folder}/${wasm}`).match(/[a-z][\w-]*(?=-\d+\.\d+\.\d+\/src\/)/g);
    const parts = text(`${ROOT}${folder}/NOTICES.txt`).replaceAll("-", "_").split(/^======== /m);
    const isNamed = (name, heading) => name.replaceAll("-", "_").endsWith(heading.split(" ")[0]);
    for (const name of [...names, ...inPanics, "gl.js,", "Rust's", "Unicode's"]) {
      assert(parts.some((part) => isNamed(name, part) && /Permission is/.test(part)), name);
    }
    assert(parts.some((part) => part.startsWith("The font") && part.includes("Tristan Grimmer")));
    assert(parts.some((part) => part.startsWith("glam") && part.includes("DirectXMath")));
  }
});

test("no path of the builder's is in dist/", () => {
  const sysroot = shell("rustc --print sysroot", ROOT).trim();
  for (const [folder, wasm] of PROGRAMS) {
    for (const name of [wasm, "index.html", "gl.js", "NOTICES.txt"]) {
      const file = text(`${ROOT}${folder}/${name}`);
      for (const path of [`${homedir()}/`, ROOT, sysroot, "registry/src"]) assert(!file.includes(path), `${path} in ${name}`);
    }
  }
});

test("the pages are published with their comments", () => {
  const unstamped = (path) => read(path).replaceAll(/build-[0-9a-f]{8}/g, "BUILD_STAMP");
  assert.equal(unstamped("dist/index.html"), read("app/index.html"));
  assert.equal(unstamped("dist/minimal/index.html"), read("index.html"));
  assert.match(read("dist/gl.js"), /^ +\/\/ /m);
});

/** Runs the script with a `cargo` whose metadata has been through this Python expression of `text`. */
function buildWith(change, options) {
  mkdirSync(`${project}/stand-in`, { recursive: true });
  const cargo = shell("command -v cargo", project).trim();
  writeFileSync(`${project}/stand-in/change.py`, `import re\ntext = input()\nprint(${change})`);
  writeFileSync(`${project}/stand-in/cargo`,
    `#!/bin/sh\nif [ "$1" = metadata ]; then "${cargo}" "$@" | python3 stand-in/change.py; else exec "${cargo}" "$@"; fi`, { mode: 0o755 });
  return shell(`PATH="$PWD/stand-in:$PATH" ./build-web.sh`, project, options);
}

test("a licence that is not found stops the build", () => {
  const printed = buildWith(String.raw`re.sub(r'/adler2-[\d.]+/Cargo', '/nowhere/Cargo', text)`, { mayFail: true });
  assert.match(printed, /Found no licence for adler2/);
  assert.doesNotMatch(printed, /Built dist/);
});

test("with backslashes in Cargo's paths, as on Windows, the notices are the same", () => {
  buildWith(String.raw`re.sub(r'"manifest_path":"[^"]*"', lambda path: path[0].replace('/', 2 * '\\'), text)`);
  assert.equal(text(`${project}/dist/NOTICES.txt`), text(`${ROOT}dist/NOTICES.txt`));
});

test("the minimal program is built even if the app is not, and runs under the manual's policy", async (t) => {
  edit("app/src/main.rs", () => "not Rust");
  assert.match(shell("rm -rf dist; ./build-web.sh", project, { mayFail: true }), /could not compile `conway`/);
  shell("git restore app", project);
  const [, policy] = read("docs/reference.md").match(/^Content-Security-Policy: (.*)/m);
  const origin = await serve(filesIn(`${project}/dist/minimal`), { "content-security-policy": policy });
  const { page, filled } = await visit(t, browser, `${origin}/index.html`);
  await filled();
  assert.match(await page.innerText("p"), /^Loading/);
});

test("a browser that keeps files gets a new build, keeps an unchanged one, and is told of a mixture", async (t) => {
  shell("./build-web.sh", project);
  cpSync(`${project}/dist`, `${project}/old/dist`, { recursive: true });
  shell("./build-web.sh && diff -r dist old/dist", project);
  edit("src/main.rs", (source) => replaceOnce(source, "DENSITY: f64 = 0.5", "DENSITY: f64 = 0.4"));
  edit("app/src/state/app.rs", (source) => replaceOnce(source, "f64 = 50.0", "f64 = 40.0"));
  shell("./build-web.sh", project);

  for (const [folder, wasm] of PROGRAMS) {
    const names = ["index.html", "gl.js", wasm];
    let [stale, asked] = [names, []];
    const answer = (name) => (response) => {
      asked.push(name);
      const file = readFileSync(`${project}${stale.includes(name) ? "/old" : ""}/${folder}/${name}`);
      response.writeHead(200, { "cache-control": "max-age=600" }).end(file);
    };
    const url = `${await serve(Object.fromEntries(names.map((name) => [`/${name}`, answer(name)])))}/index.html`;
    const open = async () => {
      const opened = await visit(t, browser, url, undefined, { waitsForApp: false });
      const reload = async () => {
        asked = [];
        await opened.page.reload();
        await opened.moves();
        await opened.filled();
        return asked;
      };
      return { ...opened, reload };
    };

    const first = await open();
    await first.filled();
    assert.deepEqual(await first.reload(), ["index.html"]);
    stale = [];
    assert.deepEqual(await first.reload(), names);
    await first.page.close();

    if (wasm === "minimal.wasm") continue; // its page shares nothing with it, so any mixture runs
    for (const late of ["gl.js", wasm]) {
      stale = [late]; // as in the middle of an upload
      const { page, filled } = await open();
      await eventually(async () => assert.match(await page.innerText("body"), /not from one build/));
      stale = [];
      await eventually(async () => {
        await page.reload({ waitUntil: "networkidle" });
        assert.doesNotMatch(await page.innerText("body"), /not from one build/);
      }, 2);
      await filled();
      await page.close();
    }
  }
});
