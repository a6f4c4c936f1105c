// What it costs to keep everything through a reload, on a 500 x 500 soup in Chromium.
// After ./build-web.sh, and `npm ci` in app/tests/screen: node app/benches/reload.mjs
import { DESKTOP, launchChromium, serve } from "../tests/screen/page.js";

const url = `${await serve()}/some/folder/index.html?size=500&seed=1&speed=1000&paused`;
const browser = await launchChromium();
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1].toFixed(1);

/** Runs in the page, and gives it ways to act and to time that. */
function addTools() {
  window.time = (work) => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  window.press = (key) => {
    wasm_exports.key_press(key.charCodeAt(0));
    wasm_exports.key_up(0, 0);
    frame();
  };
  window.stroke = (index) => {
    const [left, top, side] = [252, 72, 576]; // the square, in this window
    wasm_exports.mouse_down(left + 5 * index + 3, top + 3, 0);
    wasm_exports.mouse_move(left + side - 3 * index, top + side - 3);
    frame();
    wasm_exports.mouse_up(left + side - 3 * index, top + side - 3, 0);
    return time(frame);
  };
  // With the clock set forward, a frame takes 100 steps.
  window.run = (steps) => {
    const realNow = Date.now;
    let clock = realNow();
    Date.now = () => (clock += 200);
    frame();
    press(" ");
    for (let frames = 1; frames < steps / 100; frames++) frame();
    press(" ");
    Date.now = realNow;
  };
  new MutationObserver(() => !window.shownAt && document.querySelector("#status:not(:empty)") && (window.shownAt = performance.now()))
    .observe(document, { subtree: true, childList: true });
}

const cases = {
  "nothing": () => {},
  "50,000 generations": () => run(50_000),
  "100 strokes": () => Array.from({ length: 100 }, (_, index) => stroke(index)),
  "100 strokes, 500 generations apart": () => Array.from({ length: 100 }, (_, index) => (run(500), stroke(index))),
  "100 soups": () => Array.from({ length: 100 }, () => press("r")),
};
for (const [name, prepare] of Object.entries(cases)) {
  const page = await browser.newPage(DESKTOP);
  await page.addInitScript(addTools);
  await page.goto(url);
  await page.waitForFunction(() => window.shownAt);
  await page.evaluate(prepare);
  const starts = [];
  for (let tries = 0; tries < 5; tries++) {
    await page.waitForTimeout(1000);
    await page.reload();
    starts.push(await (await page.waitForFunction(() => window.shownAt)).jsonValue());
  }
  await page.waitForFunction(() => !pending, null, { polling: 500, timeout: 0 }); // until it has found its verdicts again
  const kept = await page.evaluate(() => ({ characters: keptText.length, edits: Math.max(0, keptText.split("\n").length - 4) }));
  const [strokes, keeps, addresses, idles] = [[], [], [], []];
  for (let index = 0; index < 11; index++) {
    strokes.push(await page.evaluate((index) => [stroke(index), clearTimeout(restTimer)][0], index));
    for (const [times, work] of [[idles, "frame"], [keeps, "keepNow"], [addresses, `() => sendNow("what address")`]]) {
      await page.waitForTimeout(150); // for the software graphics, which share the processor
      times.push(await page.evaluate(`time(${work})`));
    }
  }
  console.log(`after ${name}: ${kept.edits} edits in ${kept.characters} characters; a reload takes ${median(starts)} ms; a frame ${median(idles)},`,
    `one that ends a stroke ${median(strokes)}, keeps the text ${median(keeps)}, or writes the address ${median(addresses)}`);
  await page.close();
}
await browser.close();
