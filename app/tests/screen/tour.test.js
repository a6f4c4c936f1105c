// The tour, from its own text: a learner's clone, each published answer in turn, and the web.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { blocks, read, replaceOnce } from "./documents.js";
import { LINTS, follow, newProject, shell } from "./learner.js";
import { launchChromium, serve, visit } from "./page.js";
import { Picture, cellCentre, eventually, square, watch } from "./pixels.js";

const tour = read("docs/tour.md");
const [buildForWeb, publishToGitHub, makeZip] = blocks(tour, "sh");
const publish = `export TMPDIR="$PWD/.."; ${publishToGitHub.replace(/https:\S+/, "../host.git")}`;
const GLIDER = "1,1 2,2 0,3 1,3 2,3"; // the picture's first line is empty

/** Starts the tour's own server, on the loopback address and a free port, and gives its address. */
async function serveAsTheTourDoes(t, cwd) {
  const [program, ...args] = tour.match(/`(python3 -m http.server.*?)`/)[1].split(" ");
  const env = { ...process.env, PYTHONUNBUFFERED: "1" };
  const server = spawn(program, [...args, "--bind", "127.0.0.1", "0"], { cwd, env, stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => server.kill());
  writeFileSync(`${cwd}/dist/minimal/favicon.ico`, ""); // or the browser logs that there is none
  const [greeting] = await once(server.stdout, "data");
  return `http://127.0.0.1:${greeting.toString().match(/port (\d+)/)[1]}/`;
}

test("every exercise has an answer, which uses the code that the tour shows", () => {
  const answers = read("docs/answers.md");
  const titles = (text) => text.match(/(?<=^#+ )\d\. .*/gm);
  assert.deepEqual(titles(answers), titles(tour));
  const hints = [...tour.matchAll(/```rust\n(.*?)```/gs)].flatMap((match) => match[1].split("\n"));
  for (const line of hints) assert(line.includes("todo!") || answers.includes(line.split("//")[0].trim()), line);
});

test("the tour ends in a tested program that pauses and draws in a browser", async (t) => {
  const { project, edit, remove } = newProject();
  t.after(remove);
  edit("src/main.rs", (source) => `${source}\n${blocks(tour, "rust")[0]}`);
  assert.match(shell("cargo test", project, { mayFail: true }), /not yet implemented: finish this test/);
  edit("src/main.rs", () => read("src/main.rs"));

  const parts = read("docs/answers.md").split(/^##+ /m).slice(1);
  for (const part of parts) {
    const title = part.split("\n")[0];
    edit("src/main.rs", (source) => follow(part, source));
    assert.doesNotMatch(shell("cargo fmt --check && cargo build", project), /^warning/m, title);

    const report = shell("cargo test", project, { mayFail: true });
    assert.deepEqual(report.match(/(?<=^test life::)\w+(?= ... FAILED)/gm), part.match(/(?<=Now `)\w+(?=` fails)/g), title);
    const written = readFileSync(`${project}/src/main.rs`, "utf8").match(/#\[test\]/g).length;
    assert.equal(report.match(/^test (?!part_|result)/gm).length, written, `${title}: each runs once`);
  }

  assert.equal(readFileSync(`${project}/src/main.rs`, "utf8"), read("docs/code/finished.rs"));
  shell(LINTS, project);

  await t.test("its mistakes give the messages that the tour names", () => {
    const finished = readFileSync(`${project}/src/main.rs`, "utf8");
    for (const [right, wrong, code] of [
      ["let before = state.board.cells.clone();", "let before = state.board.cells;", "E0382"],
      ["STEP_TIME: f32 = 0.075", "STEP_TIME: f32 = 1", "E0308"],
      ["fn paint(&mut self", "fn paint(&self", "E0594"],
      ["let mut board = Conway::empty();", "let board = Conway::empty();", "E0596"],
      ["DENSITY: f64 = 0.5", "DENSITY: f64 = 50.0", "p=50.0 is outside range"],
    ]) {
      edit("src/main.rs", () => replaceOnce(finished, right, wrong));
      assert(shell("cargo test", project, { mayFail: true }).includes(code) && tour.includes(code), code);
    }
    edit("src/main.rs", () => finished);
  });

  shell(buildForWeb, project);
  const files = ["NOTICES.txt", "gl.js", "index.html", "minimal.wasm"];
  await t.test("the files are where each host wants them, and the program is there once", () => {
    assert.match(shell(`git init --bare ../host.git\n${publish}${makeZip}`, project), /^Published/m);
    assert.deepEqual(shell("git -C ../host.git ls-tree -r --name-only HEAD", project).trim().split("\n"), files);
    assert.deepEqual(shell("python3 -m zipfile -l dist/my-life.zip", project).match(/(?<=\n)\S+/g).sort(), files);
  });

  await t.test("in a fresh clone the same commands publish, or stop, and leave the course's repository alone", () => {
    const inLab = (commands) => shell(commands, `${project}/../lab`, { mayFail: true });
    const before = shell("git clone -q ../origin ../lab; git -C ../origin rev-parse HEAD", project);
    assert.doesNotMatch(inLab(publish), /^Published|up-to-date/m); // as nothing is built
    assert.match(inLab(`cp -R ../conway/dist .; echo >>dist/minimal/index.html; ${publish}`), /^Published/m);
    assert.match(inLab(publish), /nothing to commit/);
    assert.equal(inLab("git -C ../host.git rev-list --count HEAD"), "2\n");
    assert.equal(inLab("git rev-parse HEAD; git -C ../origin rev-parse HEAD; git config --local user.name"), before + before);
  });

  // A browser keeps a file for longer the older it is.
  utimesSync(`${project}/dist/minimal/minimal.wasm`, new Date(2020, 0), new Date(2020, 0));
  const url = await serveAsTheTourDoes(t, project);
  const browser = await launchChromium();
  t.after(() => browser.close());

  await t.test("in Chromium, it starts on a soup, and has its keys and the mouse", async (t) => {
    const { page, look, filled, moves, shows } = await visit(t, browser, url);
    await filled();
    await moves();
    await page.keyboard.press("Space"); // with no click first
    await page.keyboard.press("g");
    await shows(GLIDER);
    await page.waitForTimeout(500); // six generations, if it ran
    await page.mouse.move(...Object.values(cellCentre(square(1080, 720), 90, 0)));
    await page.mouse.down();
    await shows(`90,0 ${GLIDER}`);
    await page.mouse.up();
    await page.keyboard.press("Space");
    await moves();
    assert.equal((await look()).cells().split(" ").length, 5);
  });

  await t.test("in a frame, a release outside it ends the stroke", async (t) => {
    const frame = `<body style="margin:0"><iframe src="${url}" width="720" height="720" style="border:0"></iframe>`;
    const { page } = await visit(t, browser, `${await serve({ "/host.html": frame })}/host.html`);
    const { shows, moves } = watch(async () => new Picture(await page.screenshot({ clip: { x: 0, y: 0, width: 720, height: 720 } })));
    const moveTo = (x, y) => page.mouse.move(...Object.values(cellCentre(square(720, 720), x, y)));
    await moves();
    await page.mouse.click(10, 10);
    await page.keyboard.type(" g");
    await moveTo(90, 0);
    await page.mouse.down();
    await shows(`90,0 ${GLIDER}`);
    await page.mouse.move(900, 300);
    await page.mouse.up();
    await moveTo(50, 50);
    await page.waitForTimeout(500); // time to draw there, if it did
    await shows(`90,0 ${GLIDER}`);
  });

  await t.test("in a frame, a tap draws", async (t) => {
    const frame = `<body style="margin:0"><iframe src="${url}" width="720" height="720" style="border:0"></iframe>`;
    const device = { viewport: { width: 720, height: 720 }, hasTouch: true };
    const { page, moves, shows } = await visit(t, browser, `${await serve({ "/host.html": frame })}/host.html`, device);
    await moves();
    await page.touchscreen.tap(10, 10);
    await page.keyboard.type(" g");
    await shows(GLIDER);
    await page.touchscreen.tap(...Object.values(cellCentre(square(720, 720), 90, 0)));
    await shows(`90,0 ${GLIDER}`);
  });

  await t.test("after a rebuild, a plain reload runs the new program", async (t) => {
    const { page, look, filled } = await visit(t, browser, url);
    await filled();
    edit("src/main.rs", (source) => replaceOnce(source, "Color = RED", "Color = Color::new(0.0, 0.0, 1.0, 1.0)"));
    assert.match(shell(buildForWeb + publish, project), /files changed/);
    await page.reload();
    await eventually(async () => assert((await look()).data.includes(Buffer.from([0, 0, 255, 255, 0, 0, 255, 255]))));
  });
});
