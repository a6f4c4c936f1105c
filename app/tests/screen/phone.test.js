// With emulated touch in Chromium: the hand wins over a run, and a reader can always get out.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { read } from "./documents.js";
import { DESKTOP, PHONE, launchChromium, serve, visit } from "./page.js";
import { eventually } from "./pixels.js";

const browser = await launchChromium();
after(() => browser.close());

const APP = "/some/folder/index.html";
const lesson = (frame) => `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0">${frame}<p style="height:3000px">`;
const origin = await serve({
  "/sheet.html": lesson(read("docs/reference.md").match(/<iframe name="THIS-LESSON-sheet".*/)[0].replace('"conway', '"some/folder')),
  "/minimal.html": lesson(`<iframe src="some/folder/minimal/index.html" style="display:block; width:100%; height:100vh; border:0"></iframe>`),
});

async function open(t, path, device = PHONE) {
  const opened = await visit(t, browser, origin + path, device);
  const { page, app } = opened;
  const viewport = () => page.evaluate(() => ({ scale: visualViewport.scale, top: visualViewport.pageTop }));
  /** Chromium multiplies a touch's place by the page's zoom. These are places on the glass. */
  async function touch(type, ...points) {
    const { scale } = await viewport();
    await opened.touch(type, ...points.map(({ id, x, y }) => ({ id, x: x / scale, y: y / scale })));
  }
  /** Moves each finger, given as [x, y, x, y], from its first place to its second. */
  async function move(...fingers) {
    const at = (part) => fingers.map(([x, y, toX, toY], id) => ({ id, x: x + (toX - x) * part, y: y + (toY - y) * part }));
    await touch("touchStart", ...at(0));
    for (let step = 1; step <= 12; step++) await touch("touchMove", ...at(step / 12)), await page.waitForTimeout(30);
    await page.waitForTimeout(200); // so that the page does not glide on
    await touch("touchEnd");
  }
  const pinch = (y, from, to) => move([195 - from, y, 195 - to, y], [195 + from, y, 195 + to, y]);
  const becomes = (check) => eventually(async () => assert(check(await viewport()), JSON.stringify(await viewport())));
  const zoom = async () => Number((await app.textContent("#status")).match(/zoom ([\d.]+)x/)[1]);
  return { ...opened, touch, move, pinch, viewport, becomes, zoom };
}

test("in a frame, a tap is the app's, and every swipe and pinch is the lesson's", async (t) => {
  const { page, app, touch, says, move, pinch, becomes } = await open(t, "/sheet.html");
  await page.touchscreen.tap(195, 260);
  await says("message", /^ready: a tap or click now draws/);
  await page.touchscreen.tap(195, 260);
  await says("status", /population 1,/);
  await says("keys", /Tap draws.*Zoom, and Move to pan.$/);
  const status = await app.textContent("#status");

  await move([150, 380, 150, 320]);
  await becomes(({ top }) => top > 30);
  // The second finger lands when the first is already moving.
  for (const y of [330, 310, 290]) await touch(y === 330 ? "touchStart" : "touchMove", { id: 0, x: 150, y });
  await touch("touchStart", { id: 0, x: 150, y: 290 }, { id: 1, x: 250, y: 290 });
  for (let y = 280; y >= 220; y -= 10) await touch("touchMove", { id: 0, x: 150, y }, { id: 1, x: 250, y }), await page.waitForTimeout(50);
  await touch("touchEnd");
  await becomes(({ top }) => top > 110);
  await page.waitForTimeout(1000);
  await page.evaluate(() => scrollTo(0, 0));
  await pinch(260, 40, 190);
  await becomes(({ scale }) => scale > 2.5);
  await move([100, 400, 290, 400]);
  for (let times = 0; times < 2; times++) await pinch(300, 190, 30);
  await becomes(({ scale }) => scale === 1);
  assert.equal(await app.textContent("#status"), status);
});

test("a frame that has gone back to sleep no longer says that it is ready", async (t) => {
  const { page, says } = await open(t, "/sheet.html");
  for (let times = 0; times < 2; times++) {
    await page.touchscreen.tap(195, 260);
    await says("message", /^ready/);
    await page.touchscreen.tap(195, 750); // on the lesson
    await says("message", /^$/);
  }
  await says("status", /population 0,/);
});

test("in a frame, Move and a tap pan, and draw nothing", async (t) => {
  const { page, app, says } = await open(t, "/sheet.html");
  await app.press("canvas", "m");
  await says("status", /Move is on/);
  await page.touchscreen.tap(48, 118); // the first cell of the view, which is (43, 43)
  await app.waitForURL(/-P100-0-0-b-2-e62938-0-36-36-15-/);
});

test("the reference's frames fit a phone that is 320 pixels wide, and one on its side", async (t) => {
  const frames = read("docs/reference.md").match(/^<iframe.*/gm).join("").replaceAll('"conway', '"some/folder');
  const host = await serve({ "/all.html": `<!doctype html><meta name="viewport" content="width=device-width">${frames}` });
  const { page } = await visit(t, browser, `${host}/all.html`, { ...PHONE, viewport: { width: 320, height: 568 } }, { waitsForApp: false });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await page.setViewportSize({ width: 844, height: 340 });
  for (const frame of await page.locator("iframe").all()) {
    const { height } = await frame.boundingBox();
    assert(height >= 320 && height <= 340, `${height}`);
  }
});

test("in a frame, the minimal page leaves swipes and pinches to the lesson, and gets a tap as a click", async (t) => {
  const { page, app, moves, move, pinch, becomes } = await open(t, "/minimal.html");
  await moves();
  await app.evaluate(() => {
    const { mouse_down } = wasm_exports;
    wasm_exports = { ...wasm_exports, mouse_down: (...all) => ((window.clicked = true), mouse_down(...all)) };
  });
  await page.touchscreen.tap(200, 400);
  await app.waitForFunction(() => window.clicked);
  await move([200, 600, 200, 400]);
  await becomes(({ top }) => top > 100);
  await pinch(300, 40, 150);
  await becomes(({ scale }) => scale > 2);
});

test("on the app's own page, swipes and pinches belong to the browser only while the page is zoomed", async (t) => {
  const { page, says, move, pinch, becomes, viewport } = await open(t, `${APP}?density=0&paused`);
  await page.evaluate(() => pasteBox.showModal());
  await pinch(420, 30, 100);
  await becomes(({ scale }) => scale > 1.3);
  await page.evaluate(() => pasteBox.close());
  await move([150, 420, 250, 420]);
  await pinch(420, 150, 30);
  await becomes(({ scale }) => scale === 1);
  await says("status", /population 0, .*zoom 7.7x/);
  await move([150, 420, 250, 420]);
  await says("status", /population [2-6], .*zoom 7.7x/);
  await pinch(420, 100, 50);
  await says("status", /zoom 3.\dx/);
  assert.equal((await viewport()).scale, 1);
});

for (const pattern of ["pulsar", "glider", "gun-eater"]) {
  test(`on a running ${pattern} with Explain on, the wheel only goes in, and a drag or a step does not zoom`, async (t) => {
    const { page, says, zoom } = await open(t, `${APP}?pattern=${pattern}&explain&speed=30`, DESKTOP);
    await says("status", /zoom/);
    await page.mouse.move(420, 240);
    let last = 0;
    for (const turn of [...Array(20).fill(-4), -100, -100]) {
      await page.mouse.wheel(0, turn);
      await page.waitForTimeout(100);
      assert((await zoom()) >= last);
      last = await zoom();
    }
    await page.mouse.down({ button: "right" });
    for (let x = 420; x < 500; x += 8) await page.mouse.move(x, 240), await page.waitForTimeout(50);
    await page.mouse.up({ button: "right" });
    await page.keyboard.type("nn");
    await says("status", /^paused/);
    assert(Math.abs((await zoom()) - last) < 0.01 && last > 3);
  });
}

test("on a running pulsar, a pinch goes in as far as it is pulled", async (t) => {
  const { pinch, says } = await open(t, `${APP}?pattern=pulsar&explain`);
  await pinch(420, 40, 120);
  await says("status", /zoom 10x/);
});
