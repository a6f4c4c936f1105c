// The app in a frame of a long lesson page, in Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { DESKTOP, launchChromium, serve, visit } from "./page.js";
import { eventually } from "./pixels.js";

const browser = await launchChromium();
after(() => browser.close());

// What the hosting notes ask for is what is tried.
const notes = readFileSync(new URL("../../docs/reference.md", import.meta.url), "utf8");
const SANDBOX = notes.match(/sandbox="[^"]*"/)[0];
const POLICY = notes.match(/^Content-Security-Policy: (.*)$/m)[1];

const lesson = (source, attributes = "") => `<!doctype html><meta name="viewport" content="width=device-width">
  <body style="margin:0; height:5000px"><input autofocus style="position:absolute; top:10px">
  <iframe src="${source}" ${attributes} style="position:absolute; top:100px; width:380px; height:500px; border:0"></iframe>`;
const APP = "/some/folder/index.html?pattern=blinker";
const elsewhere = (await serve({}, { "content-security-policy": POLICY })).replace("127.0.0.1", "localhost");
const origin = await serve({
  "/same.html": lesson(APP),
  "/other.html": lesson(elsewhere + APP, SANDBOX),
  "/filled.html": `<body style="margin:0"><iframe src="some/folder/index.html?paused" width="800" height="600" style="border:0"></iframe>`,
});
const scrolled = (page) => page.evaluate(() => scrollY);
/** Waits for the lesson page to draw so many frames, however long those take. */
const frames = (page, count) => page.evaluate(async (count) => {
  while (count--) await new Promise(requestAnimationFrame);
}, count);
const stopsScrolling = (page) => eventually(async () => {
  const before = await scrolled(page);
  await frames(page, 20);
  assert.equal(await scrolled(page), before);
});
const generation = async (app) => Number((await app.textContent("#status")).match(/generation (\d+)/)[1]);

test("it works in an iframe", async (t) => {
  const { page, filled, shows } = await visit(t, browser, `${origin}/filled.html`, { viewport: { width: 800, height: 600 } });
  await filled();
  await page.mouse.click(400, 20);
  await page.keyboard.press("c");
  await shows("");
});

for (const name of ["same", "other"]) {
  const url = `${origin}/${name}.html`;

  test(`${name} origin: the keys and the wheel are the lesson's until a click, which draws nothing`, async (t) => {
    const { page, says } = await visit(t, browser, url);
    await page.keyboard.type("c n");
    assert.equal(await page.inputValue("input"), "c n");
    await page.mouse.move(100, 300);
    await page.mouse.wheel(0, 50);
    await eventually(async () => assert.equal(await scrolled(page), 50));

    await page.mouse.click(100, 300);
    await says("message", /^ready/);
    await page.keyboard.press("Space");
    await says("status", /^paused, generation \d+, population 3,.* zoom 4x/);
    await page.mouse.wheel(0, 100);
    await says("status", /zoom 3.3x/);
    assert.equal(await scrolled(page), 50);
    await page.mouse.click(100, 300);
    await says("status", /population 4/);

    await page.keyboard.press("l");
    await says("message", /^copied a link/);
    await page.fill("input", "");
    await page.press("input", "Control+v");
    assert.match(await page.inputValue("input"), /index.html\?pattern=blinker#board=P100-\d+-4-.*-end$/);
    const before = await scrolled(page);
    await page.mouse.move(100, 300);
    await page.mouse.wheel(0, 30);
    await eventually(async () => assert.equal(await scrolled(page), before + 30));
    await page.mouse.click(150, 300); // coming back draws nothing either
    await says("message", /^ready/);
  });

  test(`${name} origin: a swipe scrolls the lesson until a tap, which draws nothing`, async (t) => {
    const { page, touch, says } = await visit(t, browser, url, { ...DESKTOP, hasTouch: true });
    await touch("touchStart", { x: 100, y: 400 });
    for (const y of [380, 360, 340, 340]) await touch("touchMove", { x: 100, y }), await frames(page, 9);
    await touch("touchEnd");
    await eventually(async () => assert((await scrolled(page)) > 0));
    await stopsScrolling(page); // a tap on a page that still glides only stops it
    await page.touchscreen.tap(100, 300);
    await says("message", /^ready/);
    await page.keyboard.press("Space");
    await says("status", /^paused, generation \d+, population 3,/);
    await page.touchscreen.tap(100, 300);
    await says("status", /population 4/);
    await Promise.all([page.waitForEvent("download"), page.keyboard.press("s")]);
  });

  test(`${name} origin: out of sight, it does not run`, async (t) => {
    const { page, app, says } = await visit(t, browser, url);
    await page.mouse.click(100, 300);
    await page.keyboard.press("z");
    await says("status", /generation 0/);
    await page.evaluate(() => scrollTo(0, 3000));
    await eventually(async () => assert(!(await app.evaluate(() => inSight))));
    await page.keyboard.press("Space");
    await frames(page, 90); // 20 generations, if it ran
    await page.keyboard.press("Space");
    await page.evaluate(() => scrollTo(0, 0));
    await says("status", /^paused/);
    assert((await generation(app)) < 3);
    await page.keyboard.type("  n");
    await eventually(async () => assert((await generation(app)) > 0));
  });
}
