// docs/faster.md, from its own text: each part in turn, and the result in a window and in Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { blocks, read, replaceOnce } from "./documents.js";
import { LINTS, failures, follow, newProject, shell } from "./learner.js";
import { filesIn, launchChromium, serve, visit } from "./page.js";
import { eventually } from "./pixels.js";
import { openWindow, xdotool } from "./window.js";
import { clumsy, withTwoLoops } from "./wordings.js";

const { project, edit, remove } = newProject({ fromStarter: true });
after(remove);
const page = read("docs/faster.md");
const fast = read("docs/code/fast.rs");

test("after each part the tests pass with no warning, in two wordings, and the last gives fast.rs", () => {
  let source = read("docs/code/finished.rs");
  for (const part of page.split(/^##+ /m).filter((part) => blocks(part, "diff").length)) {
    source = follow(part, source);
    // A learner's `rule` is their own until the page replaces it, and their count stays so.
    edit("src/main.rs", () => (source.includes("(neighbours == 3) |") ? withTwoLoops(source) : clumsy(source)));
    assert.doesNotMatch(shell("cargo test", project), /^warning/m);
    edit("src/main.rs", () => source);
    assert.doesNotMatch(shell("cargo fmt --check && cargo test", project), /^warning/m);
  }
  assert.equal(source, fast);
  shell(LINTS, project);
});

test("the texture needs none of the names that a learner chose in `render`", () => {
  const rename = (text) => text.replaceAll("board_left", "x0").replaceAll("board_top", "y0");
  let source = rename(read("docs/code/finished.rs"));
  for (const part of page.split(/^##+ /m).slice(1, 3)) source = follow(part.replace(/^-.*/gm, rename), source);
  edit("src/main.rs", () => source);
  assert.doesNotMatch(shell("cargo check", project), /^warning/m);
});

test("a slip fails its own test", () => {
  for (const [right, wrong, name] of [
    ["totals[0] = totals[N];", "", "the_fast_step_does_what_the_plain_one_does"],
    ["] |= board", "] = board", "a_cell_that_is_painted_lights_the_dot_under_the_mouse"],
  ]) {
    edit("src/main.rs", () => replaceOnce(fast, right, wrong));
    assert(failures(shell("cargo test", project, { mayFail: true })).includes(name));
  }
  edit("src/main.rs", () => fast);
});

/** Pauses, presses G, and draws on one pixel. Then the glider and that pixel are all that is red. */
async function pauseAndDraw({ filled, look }, press, click) {
  const red = async () => {
    const picture = await look();
    const pixels = [];
    for (let y = 72; y < 648; y++) for (let x = 252; x < 828; x++) if (picture.isRed(x, y)) pixels.push(`${x},${y}`);
    return pixels.join(" ");
  };
  await filled();
  await press("Space", "g");
  const glider = "253,73 252,74 253,74"; // columns 0 and 1 to 2, and rows 1 to 2 and 3
  await eventually(async () => assert.equal(await red(), glider));
  await click(700, 401);
  await eventually(async () => assert.equal(await red(), `${glider} 700,401`));
  await press("Space");
  await eventually(async () => assert.match(await red(), /^(?!253,73 )(\d+,\d+ ?){2,5}$/));
}

test("in a window, a lone glider shows, and the mouse hits its pixel", async (t) => {
  shell("cargo build --release", project);
  const window = await openWindow(t, `${project}/target/release/conway-minimal`);
  const press = (...keys) => xdotool("key", "--delay", 200, ...keys.map((key) => key.toLowerCase()));
  await pauseAndDraw(window, press, (x, y) => xdotool("mousemove", "--window", window.id, x, y, "click", 1));
});

test("so it is in Chromium, with vector instructions", async (t) => {
  shell(blocks(read("docs/tour.md"), "sh")[0], project);
  const addSixteenBytes = Buffer.of(0xfd, 0x6e); // WASM's i8x16.add
  assert(readFileSync(`${project}/dist/minimal/minimal.wasm`).includes(addSixteenBytes));
  const browser = await launchChromium();
  t.after(() => browser.close());
  const opened = await visit(t, browser, `${await serve(filesIn(`${project}/dist/minimal`))}/index.html`);
  await pauseAndDraw(opened, async (...keys) => {
    for (const key of keys) await opened.page.keyboard.press(key, { delay: 200 });
  }, (x, y) => opened.page.mouse.click(x, y));
});
