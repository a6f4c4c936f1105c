// dist/ in headless Chromium. Run ./build-web.sh and cargo build first.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { DIST, launchChromium, serve } from "./page.js";
import * as pixels from "./pixels.js";

const { Picture, cellCentre, eventually, square, watch } = pixels;
const DESKTOP = { viewport: { width: 1080, height: 720 } };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const PHONE_BUTTONS = { pause: [50, 73], step: [150, 73], undo: [240, 73], clear: [150, 715], save: [240, 771], open: [340, 771] };

const origin = await serve();
const PAGE = `${origin}/some/folder/index.html`;
const browser = await launchChromium();
after(() => browser.close());

/** Opens the page. The test fails if it logs an error. */
async function open(t, query, device = DESKTOP, url = `${PAGE}?${query}`) {
  const page = await browser.newPage({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(url);
  await page.frames().at(-1).locator("#notice").waitFor({ state: "detached" });
  const tap = (button) => page.touchscreen.tap(...PHONE_BUTTONS[button]);
  return { page, tap, ...watch(async () => new Picture(await page.screenshot())) };
}

async function downloaded(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent("download"), trigger()]);
  assert.equal(download.suggestedFilename(), "conway.rle");
  return readFileSync(await download.path(), "utf8");
}

/** Messages are the only pure white under the board. */
function showsMessage(picture) {
  const below = picture.data.subarray(4 * picture.width * Math.ceil(picture.top + picture.side));
  return below.includes(Buffer.alloc(8, 255));
}

test("dist/ is at most 250 KB gzipped", () => {
  const sizes = readdirSync(DIST).map((name) => gzipSync(readFileSync(new URL(name, DIST))).length);
  assert(sizes.reduce((a, b) => a + b) <= 250_000, `${sizes}`);
});

test("red cells fill the 80% square, change, and follow a resize", async (t) => {
  const { page, filled, moves } = await open(t, "seed=1&speed=2");
  await filled();
  await moves();
  await page.setViewportSize({ width: 600, height: 900 });
  await filled();
});

test("it follows a phone that is turned and turned back", async (t) => {
  const { page, filled } = await open(t, "paused", PHONE);
  for (const [width, height] of [[844, 390], [390, 844]]) {
    await page.setViewportSize({ width, height });
    await filled();
  }
});

test("it lives through every window size, with a message showing", async (t) => {
  const { page, filled } = await open(t, "size=7", { ...DESKTOP, deviceScaleFactor: 3 });
  await page.keyboard.press("Space");
  for (let side = 1; side < 600; side += 23) {
    await page.keyboard.press("p");
    await page.setViewportSize({ width: side, height: side });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await page.keyboard.press("r");
  await filled();
});

test("it works in an iframe", async (t) => {
  const { page, filled, shows } = await open(t, "", { viewport: { width: 800, height: 600 } }, `${origin}/embed.html`);
  await filled();
  await page.mouse.click(400, 20);
  await page.keyboard.press("c");
  await shows("");
});

for (const [width, height, deviceScaleFactor] of [[1080, 720, 1], [1093, 615, 1.25], [412, 915, 2.625]]) {
  test(`gaps are one physical pixel at a ratio of ${deviceScaleFactor}`, async (t) => {
    const { look } = await open(t, "paused&density=100", { viewport: { width, height }, deviceScaleFactor });
    await eventually(async () => assert.deepEqual((await look()).gaps(), Array(198).fill(1)));
  });
}

test("pause, clear, draw, step, undo: by keyboard and mouse", async (t) => {
  const { page, shows } = await open(t, "");
  const moveTo = (x, y) => page.mouse.move(...Object.values(cellCentre(square(1080, 720), x, y)));
  await page.keyboard.press("Space");
  await page.keyboard.press("c");
  await shows("");
  await moveTo(49, 50);
  await page.mouse.down();
  await moveTo(51, 50);
  await page.mouse.up();
  await shows(pixels.BLINKER);
  for (const [step, undo] of [["N", "Control+z"], ["ArrowRight", "Meta+z"]]) {
    await page.keyboard.press(step);
    await shows(pixels.BLINKER_TURNED);
    await page.keyboard.press(undo);
    await shows(pixels.BLINKER);
  }
});

test("pause, clear, draw, step, undo: by touch on a phone", async (t) => {
  const { page, tap, shows, filled } = await open(t, "seed=1&speed=1", PHONE);
  await tap("pause");
  await filled();
  await tap("clear");
  await shows("");
  const session = await page.context().newCDPSession(page);
  const at = (x) => [cellCentre(square(390, 844), x, 50)];
  for (const [type, touchPoints] of [["touchStart", at(49)], ["touchMove", at(51)], ["touchEnd", []]]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await shows(pixels.BLINKER);
  await tap("step");
  await shows(pixels.BLINKER_TURNED);
  await tap("undo");
  await shows(pixels.BLINKER);
});

test("explain outlines births and dims deaths", async (t) => {
  const { page, look, shows } = await open(t, "pattern=OOO&size=25&paused");
  await page.keyboard.press("e");
  const corner = async (x, y) => (await look()).color(252 + x * 23.04 + 1, 72 + y * 23.04 + 1);
  await eventually(async () => assert.deepEqual(await corner(12, 11), [102, 191, 255]));
  assert((await look()).isRed(252 + 12 * 23.04 + 1, 72 + 12 * 23.04 + 1));
  assert(Math.abs((await corner(11, 12))[0] - 0.4 * 230) < 3);
  await page.keyboard.press("e");
  await shows("11,12 12,12 13,12", 25);
});

test("keys follow the layout, and the browser keeps its own", async (t) => {
  const { page, shows } = await open(t, "pattern=OOO&paused");
  const session = await page.context().newCDPSession(page);
  const type = async (key, code) => {
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, text: key });
    await session.send("Input.dispatchKeyEvent", { type: "keyUp", key, code });
  };
  await type("т", "KeyN"); // Russian
  await shows(pixels.BLINKER_TURNED);
  await type("z", "Slash"); // Dvorak
  await shows(pixels.BLINKER);
  for (const init of [{ code: "F5" }, { code: "Tab" }, { code: "ArrowLeft", altKey: true }]) {
    const allowed = (init) => canvas.dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true }));
    assert(await page.evaluate(allowed, init), init.code);
  }
});

test("a Ctrl key that is mapped to something else does no harm", async (t) => {
  const { page, shows } = await open(t, "pattern=OOO&paused");
  await page.dispatchEvent("canvas", "keydown", { key: "CapsLock", code: "ControlLeft" });
  await page.keyboard.press("x", { delay: 200 });
  await page.keyboard.press("n");
  await shows(pixels.BLINKER_TURNED);
});

test("a key counts as soon as the loading notice is gone", async (t) => {
  const { page, shows } = await open(t, "pattern=OOO&paused");
  await page.addInitScript(() => {
    window.requestAnimationFrame = (frame) => setTimeout(frame, 500);
    window.cancelAnimationFrame = (id) => clearTimeout(id);
  });
  await page.reload();
  await page.locator("#notice").waitFor({ state: "detached" });
  await page.keyboard.press("n");
  await shows(pixels.BLINKER_TURNED);
});

test("paused and untouched, it draws no frames", async (t) => {
  const { page, filled } = await open(t, "paused");
  await filled();
  const lastFrame = () => page.evaluate(() => animation_frame_timeout);
  const before = await lastFrame();
  await page.waitForTimeout(300);
  assert.equal(await lastFrame(), before);
});

test("a link carries a pattern, and a bad one shows a message", async (t) => {
  const good = await open(t, `paused&fbclid=1&pattern=${encodeURIComponent(pixels.GLIDER_RLE)}`);
  await good.shows(pixels.GLIDER);
  assert(!showsMessage(await good.look()));
  const bad = await open(t, "size=7", PHONE);
  await eventually(async () => assert(showsMessage(await bad.look())));
});

test("paste, a refused paste, and copy on the first press", async (t) => {
  const { page, look, shows } = await open(t, "paused");
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press("Control+v");
  };
  await paste(pixels.GLIDER_RLE);
  await shows(pixels.GLIDER);
  await paste("<b>not a pattern</b>");
  await eventually(async () => assert(showsMessage(await look())));
  await shows(pixels.GLIDER);
  await page.keyboard.press("Control+c", { delay: 400 }); // held, as by a finger
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await eventually(async () => assert.equal(await clipboard(), pixels.GLIDER_SAVED));
});

test("a dropped file loads, whatever its name", async (t) => {
  const { page, shows } = await open(t, "paused");
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "error"));
    canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, pixels.GLIDER_RLE);
  await shows(pixels.GLIDER);
});

test("Open and Save, by touch", async (t) => {
  const { page, tap, shows } = await open(t, "paused", PHONE);
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), tap("open")]);
  await picker.setFiles({ name: "планер.rle", mimeType: "text/plain", buffer: Buffer.from(pixels.GLIDER_RLE) });
  await shows(pixels.GLIDER);
  assert.equal(await downloaded(page, () => tap("save")), pixels.GLIDER_SAVED);
});

test("a seed gives the same run as the native build", async (t) => {
  const { page } = await open(t, "seed=12345678901234567890&density=37.5&size=200&wrap&paused");
  const options = "--seed 12345678901234567890 --density 37.5 --size 200 --wrap --steps 3".split(" ");
  await page.keyboard.type("nnn");
  assert.equal(await downloaded(page, () => page.keyboard.press("s")), execFileSync(pixels.CONWAY, options).toString());
});

test("the page says why it cannot start", async () => {
  const notice = async (browser, url, words, route) => {
    const page = await browser.newPage();
    if (route) await page.route(...route);
    await page.goto(url);
    await eventually(async () => assert.match(await page.innerText("#notice"), words));
    await page.close();
  };
  await notice(browser, `${DIST}index.html`, /file:\/\//);
  await notice(browser, PAGE, /gl.js could not be downloaded/, ["**/gl.js", (route) => route.abort()]);
  await notice(browser, PAGE, /wasm could not be downloaded/, ["**/*.wasm", (route) => route.fulfill({ status: 404 })]);
  await notice(browser, PAGE, /damaged/, ["**/*.wasm", (route) => route.fulfill({ body: "<html>" })]);
  const withoutWebGL = await launchChromium("--disable-3d-apis");
  await notice(withoutWebGL, PAGE, /WebGL/).finally(() => withoutWebGL.close());
});
