// The app in a frame of a long lesson page, in Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { DESKTOP, PHONE, launchChromium, serve, visit } from "./page.js";
import { eventually } from "./pixels.js";

const browser = await launchChromium();
after(() => browser.close());

// What the hosting notes ask for is what is tried.
const notes = readFileSync(new URL("../../../docs/reference.md", import.meta.url), "utf8");
const SANDBOX = notes.match(/sandbox="[^"]*"/)[0];
const POLICY = notes.match(/^Content-Security-Policy: (.*)$/m)[1];

const lesson = (source, attributes = "") => `<!doctype html><meta name="viewport" content="width=device-width">
  <body style="margin:0; height:5000px"><input autofocus style="position:absolute; top:10px">
  <iframe src="${source}" ${attributes} style="position:absolute; top:100px; width:380px; height:500px; border:0"></iframe>`;
const twice = (source, attributes = "") => `<iframe src="${source}&paused" ${attributes} width="400" height="400"></iframe>`.repeat(2);
const links = (source) => `<iframe name="life" src="${source}&paused" width="400" height="400"></iframe>
  <a target="life" href="${source.replace("blinker", "gun")}&paused">gun</a> <a target="life" href="${source}&paused">blinker</a>`;
const APP = "/some/folder/index.html?pattern=blinker";
const otherPort = await serve({}, { "content-security-policy": POLICY });
const elsewhere = otherPort.replace("127.0.0.1", "localhost");
const origin = await serve({
  "/same.html": lesson(APP),
  "/other.html": lesson(elsewhere + APP, SANDBOX),
  "/same-twice.html": twice(APP),
  "/other-twice.html": twice(otherPort + APP, SANDBOX), // a private window, as here, refuses storage to another site
  "/links.html": links(APP),
  "/other-links.html": links(otherPort + APP),
  "/phone.html": `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0; height:5000px">
    <iframe src="${APP}&paused" style="display:block; width:100%; height:100vh; border:0"></iframe>`,
  "/far.html": `<input autofocus><div style="height:3000px"></div><iframe src="${APP}" width="400" height="400"></iframe>`,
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
    await says("status", /^paused, generation \d+, population 3,.* zoom 7.7x/);
    await page.mouse.wheel(0, 100);
    await says("status", /zoom 6.4x/);
    assert.equal(await scrolled(page), 50);
    await page.mouse.click(100, 300);
    await says("status", /population 4/);

    await page.keyboard.press("l");
    await says("message", /^copied a link/);
    await page.fill("input", "");
    await page.press("input", "Control+v");
    assert.match(await page.inputValue("input"), /index.html#board=v2-P100-\d+-4-.*-end$/);
    const before = await scrolled(page);
    await page.mouse.move(100, 300);
    await page.mouse.wheel(0, 30);
    await eventually(async () => assert.equal(await scrolled(page), before + 30));
    await page.mouse.click(150, 300); // coming back draws nothing either
    await says("message", /^ready/);
  });

  test(`${name} origin: a swipe scrolls the lesson, and the first tap draws nothing`, async (t) => {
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

  test(`${name} origin: out of sight, it does not run, and gives the keys back`, async (t) => {
    const { page, app, says } = await visit(t, browser, url);
    await page.mouse.click(100, 300);
    await page.keyboard.type("z ");
    await says("status", /^running/);
    await eventually(async () => assert(await app.evaluate(() => keptText || hasWarned))); // keeping takes a frame
    await page.evaluate(() => scrollTo(0, 2000));
    await eventually(async () => assert(!(await app.evaluate(() => inSight))));
    await frames(page, 5);
    await app.evaluate(() => (wasm_exports = { ...wasm_exports, frame: ((frame) => () => (window.ran = true, frame()))(wasm_exports.frame) }));
    for (const key of ["c", "ArrowDown", "Space"]) {
      const before = await scrolled(page);
      await page.keyboard.press(key);
      if (key !== "c") await eventually(async () => assert((await scrolled(page)) > before, key));
      await stopsScrolling(page);
    }
    assert(!(await app.evaluate(() => window.ran)));
    await page.evaluate(() => scrollTo(0, 0));
    await eventually(async () => assert(await app.evaluate(() => window.ran)));
    await page.mouse.click(100, 300);
    await page.keyboard.press("Space");
    await says("status", /^paused, generation \d+, population 3,/);
  });

  test(`${name} origin: a drawing outlives a reload of the lesson, in its own frame only`, async (t) => {
    const { page } = await visit(t, browser, `${origin}/${name}-twice.html`);
    const [first, second] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
    const population = async (frame) => Number((await frame.locator("#status").textContent()).match(/population (\d+)/)[1]);
    const reloadFrame = () => second.locator("body").evaluate(() => location.reload());
    for (const [index, reload] of [() => page.reload(), reloadFrame, () => page.reload()].entries()) {
      const isDrawn = async () => assert.deepEqual([await population(first), await population(second)], [3, 4 + index]);
      await second.locator("#notice").waitFor({ state: "detached" });
      await second.locator("canvas").focus();
      await page.mouse.click(520, 70 + 30 * index);
      await eventually(isDrawn);
      await reload();
      await eventually(async () => assert.match(await second.locator("#message").textContent(), /^this is the board that you left/));
      await eventually(isDrawn);
    }
  });
}

/** Waits for words in whatever the page's first frame now shows. */
const frameSays = (page, id, words) =>
  eventually(async () => assert.match(await page.locator("iframe").contentFrame().locator(`#${id}`).textContent(), words));
const pressInFrame = async (page, key) => {
  const frame = page.locator("iframe").contentFrame();
  await frame.locator("#notice").waitFor({ state: "detached" });
  await frame.locator("canvas").press(key);
};

for (const name of ["links", "other-links"]) {
  test(`${name}: a link to a frame shows its pattern each time, with the drawing behind it`, async (t) => {
    const { page } = await visit(t, browser, `${origin}/${name}.html`);
    for (const [link, population] of [["gun", 36], ["gun", 36], ["blinker", 3], ["blinker", 3]]) {
      await page.getByRole("link", { name: link }).click();
      await frameSays(page, "status", new RegExp(`population ${population},`));
      await pressInFrame(page, "c");
      await frameSays(page, "status", /population 0,/);
    }
    await page.mouse.click(200, 200);
    await frameSays(page, "status", /population 1,/);
    await page.getByRole("link", { name: "gun" }).click();
    await frameSays(page, "message", /^Undo leads back to an earlier drawing/);
    await pressInFrame(page, "z");
    await frameSays(page, "status", /population 1,/);
  });
}

const [BLINKER_FRAME, BLANK_FRAME] = notes.match(/<iframe [^>]*src="conway.*?#.*?<\/iframe>/g).map((frame) => frame.replace('"conway', '"some/folder'));

test("after Clear and a reload of the lesson, Undo brings the reference's blinker back", async (t) => {
  const { page } = await visit(t, browser, `${await serve({ "/lesson.html": BLINKER_FRAME })}/lesson.html`);
  await pressInFrame(page, "c");
  await frameSays(page, "status", /population 0,/);
  await page.reload();
  await frameSays(page, "message", /^this is the board that you left here; Undo leads back to an earlier pattern$/);
  await pressInFrame(page, "z");
  await frameSays(page, "status", /population 3,/);
});

test("two exercises in one place keep their own drawings, by the frame's name", async (t) => {
  const { page } = await visit(t, browser, `${await serve({ "/lesson.html": BLANK_FRAME })}/lesson.html`);
  await pressInFrame(page, "Escape");
  await page.mouse.click(400, 260);
  await frameSays(page, "status", /population 1,/);
  for (const [frame, population] of [[BLANK_FRAME.replace(/name="[^"]+"/, 'name="another"'), 0], [BLANK_FRAME, 1]]) {
    await page.evaluate((frame) => (document.body.innerHTML = frame), frame);
    await frameSays(page, "status", new RegExp(`population ${population},`));
  }
});

test("on a phone that the frame fills, a swipe scrolls, from the square or from a button", async (t) => {
  const { page, touch, says } = await visit(t, browser, `${origin}/phone.html`, PHONE);
  const swipe = async (x, from) => {
    await touch("touchStart", { x, y: from });
    for (const up of [20, 40, 60, 60]) await touch("touchMove", { x, y: from - up }), await frames(page, 9);
    await touch("touchEnd");
  };
  await page.touchscreen.tap(100, 400);
  await says("message", /^ready/);
  await page.touchscreen.tap(324, 650); // Step
  await says("status", /generation 1,/);
  assert.equal(await scrolled(page), 0);
  await swipe(324, 660); // from that button
  await eventually(async () => assert((await scrolled(page)) > 0));
  await stopsScrolling(page);
  const before = await scrolled(page);
  await swipe(100, 300);
  await eventually(async () => assert((await scrolled(page)) > before));
  await says("status", /generation 1, population 3,/);
});

test("where storage is refused, a frame works, and starts afresh", async (t) => {
  const { page } = await visit(t, browser, `${origin}/same.html`);
  await page.addInitScript(() => Object.defineProperty(window, "sessionStorage", { get: () => { throw Error("refused"); } }));
  for (let visits = 0; visits < 2; visits++) {
    await page.reload();
    const app = page.frames()[1];
    await eventually(async () => assert.match(await app.textContent("#status"), /^running/));
    await app.press("canvas", "c");
    await app.waitForURL(/#board=/);
    await frameSays(page, "message", /a reload can lose your drawing: keep it with Link or Save/);
  }
});

test("the reference's frames show a blinker's counts, and a blank sheet", async (t) => {
  const expected = [/population 3, .*zoom 10x, born with 3/, /^paused, generation 0, population 0, .*zoom 6.7x/];
  for (const [index, frame] of [BLINKER_FRAME, BLANK_FRAME].entries()) {
    const origin = await serve({ "/lesson.html": frame });
    await (await visit(t, browser, `${origin}/lesson.html`)).says("status", expected[index]);
  }
});

test("Tab scrolls to a frame, which shows that it has the keys", async (t) => {
  const { page, look, says } = await visit(t, browser, `${origin}/far.html`, DESKTOP, { waitsForApp: false });
  const hasOutline = async () => (await look()).data.includes(Buffer.from(Array(50).fill([0x8f, 0xd0, 0xff, 255]).flat()));
  await page.waitForFunction(() => document.activeElement.matches("input"));
  await page.keyboard.press("Tab");
  await eventually(async () => assert((await scrolled(page)) > 2000 && (await hasOutline())));
  await says("status", /^running/);
  await page.keyboard.press("Space");
  await says("status", /^paused/);
  await page.mouse.click(900, 300);
  await eventually(async () => assert(!(await hasOutline())));
});

test("in a lesson of 20 frames, each works when it is in sight, and keeps its drawing", async (t) => {
  const frames = Array.from({ length: 20 }, (_, index) => `<p style="height:300px"></p>${BLANK_FRAME.replace(/name="[^"]+"/, `name="sheet-${index}"`)}`);
  const url = `${await serve({ "/lesson.html": frames.join("") })}/lesson.html`;
  const { page } = await visit(t, browser, url, DESKTOP, { waitsForApp: false });
  const show = async (index, population) => {
    const element = page.locator("iframe").nth(index);
    await element.evaluate((element) => element.scrollIntoView());
    await eventually(async () => {
      const state = await page.frame(`sheet-${index}`).evaluate(() => [started && !stopped, byId("status").textContent]);
      assert.match(`${state}`, new RegExp(`^true,.*population ${population},`));
    });
    return element.contentFrame().locator("canvas");
  };
  assert.equal(await page.frame("sheet-19").evaluate(() => starting), undefined);
  for (let index = 0; index < 20; index++) {
    const canvas = await show(index, 0);
    await canvas.focus();
    await canvas.click({ position: { x: 400, y: 260 } });
  }
  assert(await page.frame("sheet-0").evaluate(() => lostGraphics));
  for (let index = 19; index >= 0; index--) await show(index, 1);
});
