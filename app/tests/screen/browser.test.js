// dist/ in headless Chromium. Run ./build-web.sh and cargo build -p conway first.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { DESKTOP, DIST, PHONE, launchChromium, serve, visit } from "./page.js";
import * as pixels from "./pixels.js";

const { cellCentre, eventually, square } = pixels;
const MAIN_BUTTONS = { pause: [66, 650], back: [195, 650], step: [324, 650], undo: [66, 710], redo: [195, 710], clear: [66, 770], pattern: [195, 770], more: [295, 790] };
const MORE_BUTTONS = { save: [148, 762], copy: [243, 762], paste: [340, 762], open: [53, 812], link: [148, 812] };

const origin = await serve();
const PAGE = `${origin}/some/folder/index.html`;
const browser = await launchChromium();
after(() => browser.close());

/** `tap` presses a button of the PHONE. */
async function open(t, query, device = DESKTOP, url = `${PAGE}?${query}`) {
  const opened = await visit(t, browser, url, device);
  const tap = async (button) => {
    if (button in MORE_BUTTONS) await tap("more");
    await opened.page.touchscreen.tap(...(MAIN_BUTTONS[button] ?? MORE_BUTTONS[button]));
  };
  return { ...opened, tap };
}

async function downloaded(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent("download"), trigger()]);
  assert.equal(download.suggestedFilename(), "conway.rle");
  return readFileSync(await download.path(), "utf8");
}

/** With Explain off, messages are the only pure white. */
const showsMessage = (picture) => picture.data.includes(Buffer.alloc(8, 255));
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("the app's three files are at most 350 KB gzipped", () => {
  const files = ["conway.wasm", "gl.js", "index.html"];
  assert.deepEqual(readdirSync(DIST).sort(), ["NOTICES.txt", ...files, "minimal"]);
  const sizes = files.map((name) => gzipSync(readFileSync(new URL(name, DIST))).length);
  assert(sizes.reduce((a, b) => a + b) <= 350_000, `${sizes}`);
});

for (const type of ["application/wasm", "application/octet-stream", "text/plain"]) {
  test(`the minimal program runs behind its own page, when it is sent as ${type}`, async (t) => {
    const host = await serve({}, {}, { ".wasm": type });
    const { filled, moves } = await open(t, "", DESKTOP, `${host}/some/folder/minimal/index.html`);
    await filled();
    await moves();
  });
}

test("in a frame, Tab and Shift+Tab lead into the minimal page and out again", async (t) => {
  const lesson = `<input id="above"><iframe id="life" src="some/folder/minimal/index.html"></iframe><input id="below">`;
  const { page, app } = await visit(t, browser, `${await serve({ "/lesson.html": lesson })}/lesson.html`);
  await app.waitForFunction(() => canvas.onkeydown); // from now on, gl.js listens to keys
  await page.focus("#above");
  for (const [key, id] of [["Tab", "life"], ["Tab", "below"], ["Shift+Tab", "life"], ["Shift+Tab", "above"]]) {
    await page.keyboard.press(key);
    assert.equal(await page.evaluate(() => document.activeElement.id), id, key);
  }
});

test("when the minimal program cannot start, words show in place of a blank page", async () => {
  const showsWords = async (browser, url, missing) => {
    const page = await browser.newPage(DESKTOP);
    if (missing) await page.route(missing, (route) => route.fulfill({ status: 404 }));
    await page.goto(url, { waitUntil: "networkidle" });
    const { data } = new pixels.Picture(await page.screenshot({ clip: await page.locator("p").boundingBox() }));
    assert(data[0] === 255 && data.some((value) => value < 100), `${url} ${missing}`);
    await page.close();
  };
  const url = `${origin}/some/folder/minimal/index.html`;
  await showsWords(browser, `${DIST}minimal/index.html`);
  await showsWords(browser, url, /minimal\.wasm/);
  await showsWords(browser, url, "**/gl.js?*");
  const withoutWebGL = await launchChromium(["--disable-3d-apis"]);
  await showsWords(withoutWebGL, url).finally(() => withoutWebGL.close());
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

for (const [width, height, deviceScaleFactor] of [[1080, 720, 1], [1093, 615, 1.25], [412, 915, 2.625]]) {
  test(`gaps are one physical pixel at a ratio of ${deviceScaleFactor}`, async (t) => {
    const { look } = await open(t, "paused&density=100", { viewport: { width, height }, deviceScaleFactor });
    await eventually(async () => assert.deepEqual((await look()).gaps(), Array(198).fill(1)));
  });
}

for (const [before, after] of [[2, 1], [1, 1.5]]) {
  test(`a click hits its cell after the pixel ratio goes from ${before} to ${after}`, async (t) => {
    const { page, says } = await open(t, "paused&density=0", { ...DESKTOP, deviceScaleFactor: before });
    await page.keyboard.press("f");
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setDeviceMetricsOverride", { ...DESKTOP.viewport, deviceScaleFactor: after, mobile: false });
    await page.waitForFunction((ratio) => devicePixelRatio === ratio, after);
    await page.mouse.click(...Object.values(cellCentre(square(1080, 720), 70, 20)));
    await says("status", /population 1,/);
    assert.match(await downloaded(page, () => page.keyboard.press("s")), /^20\$70bo!$/m);
    const { data } = await session.send("Page.captureScreenshot");
    assert.equal(new pixels.Picture(Buffer.from(data, "base64")).cells(), "70,20");
  });
}

test("pause, clear, draw, step, undo: by keyboard and mouse", async (t) => {
  const { page, shows } = await open(t, "");
  const moveTo = (x, y) => page.mouse.move(...Object.values(cellCentre(square(1080, 720), x, y)));
  await page.keyboard.type(" cf");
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
  for (const redo of ["Control+y", "Control+Shift+Z"]) {
    await page.keyboard.press(redo);
    await shows(pixels.BLINKER_TURNED);
    await page.keyboard.press("Alt+c"); // is not for us
    await page.keyboard.press("ArrowLeft");
    await shows(pixels.BLINKER);
    await page.keyboard.type("nz");
  }
});

test("pause, clear, draw, step, undo: by touch on a phone", async (t) => {
  const { tap, touch, shows, filled } = await open(t, "seed=1&speed=1", PHONE);
  await tap("pause");
  await filled();
  await tap("clear");
  await shows(""); // and 13 cells across
  const at = (x) => cellCentre(square(390, 844), x, 6, 13);
  await touch("touchStart", at(5));
  await touch("touchMove", at(7));
  await touch("touchEnd");
  await shows(pixels.PHONE_BLINKER, 13);
  await tap("step");
  await shows("6,5 6,6 6,7", 13);
  await tap("undo");
  await shows(pixels.PHONE_BLINKER, 13);
  await tap("redo");
  await shows("6,5 6,6 6,7", 13);
  for (const button of ["undo", "step", "step", "back"]) await tap(button);
  await shows("6,5 6,6 6,7", 13);
});

test("explain outlines births and deaths", async (t) => {
  const { page, look, shows } = await open(t, "pattern=OOO&size=25&paused");
  await page.keyboard.press("e");
  const corner = async (x, y) => (await look()).color(252 + x * 23.04 + 1, 72 + y * 23.04 + 1);
  await eventually(async () => assert.deepEqual(await corner(12, 11), [102, 191, 255]));
  assert((await look()).isRed(252 + 12 * 23.04 + 1, 72 + 12 * 23.04 + 1));
  assert.deepEqual(await corner(11, 12), [255, 204, 0]);
  await page.keyboard.press("e");
  await shows("11,12 12,12 13,12", 25);
});

test("keys follow the layout, and the browser keeps its own", async (t) => {
  const { page, shows, says } = await open(t, "pattern=OOO&paused");
  const session = await page.context().newCDPSession(page);
  const type = async (key, code) => {
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, text: key });
    await session.send("Input.dispatchKeyEvent", { type: "keyUp", key, code });
  };
  await type("т", "KeyN"); // Russian
  await shows(pixels.FITTED_BLINKER_TURNED, 25);
  await type("z", "Slash"); // Dvorak
  await shows(pixels.FITTED_BLINKER, 25);
  await type("э", "Quote"); // which must not stand for the key before
  await type("т", "KeyN");
  await type("э", "Quote");
  await page.keyboard.press("Shift+ArrowLeft");
  await page.keyboard.press("Shift+ArrowRight");
  await says("status", /generation 1,/);
  await shows(pixels.FITTED_BLINKER_TURNED, 25);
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
  await shows(pixels.FITTED_BLINKER_TURNED, 25);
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
  await shows(pixels.FITTED_BLINKER_TURNED, 25);
});

test("paused and untouched, it draws no frames", async (t) => {
  const { page, filled } = await open(t, "paused");
  await filled();
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    Object.assign(window, { asked: 0, moves: 0, twoFrames: () => new Promise((done) => request(() => request(done))) });
    window.requestAnimationFrame = (frame) => (asked++, request(frame));
    addEventListener("mousemove", () => moves++);
  });
  await page.mouse.move(500, 300);
  await eventually(async () => assert(await page.evaluate(() => moves)));
  assert.equal(await page.evaluate(() => twoFrames().then(() => asked)), 0);
  await page.keyboard.press("Space"); // which shows that frames are being counted
  await eventually(async () => assert((await page.evaluate(() => asked)) > 2));
});

test("a link carries a pattern, and a bad one shows a message", async (t) => {
  const good = await open(t, `paused&fbclid=1&pattern=${encodeURIComponent(pixels.GLIDER_RLE)}`);
  await good.shows(pixels.FITTED_GLIDER, 25);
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
  await shows(pixels.FITTED_GLIDER, 25);
  await paste("<b>not a pattern</b>");
  await eventually(async () => assert(showsMessage(await look())));
  await shows(pixels.FITTED_GLIDER, 25);
  await page.keyboard.press("Control+c", { delay: 400 }); // held, as by a finger
  await eventually(async () => assert.equal(await clipboard(page), pixels.GLIDER_SAVED));
});

test("cells from a spreadsheet arrive as text, though a picture comes with them", async (t) => {
  const { page, shows } = await open(t, "paused");
  await page.evaluate(async () => {
    const picture = await new Promise((done) => document.createElement("canvas").toBlob(done));
    const text = new Blob(["0\t1\t0\n0\t0\t1\n1\t1\t1\n"], { type: "text/plain" });
    await navigator.clipboard.write([new ClipboardItem({ "image/png": picture, "text/plain": text })]);
  });
  await page.keyboard.press("Control+v");
  await shows(pixels.FITTED_GLIDER, 25);
});

test("an empty range from a spreadsheet has no pattern, and its picture is not blamed", async (t) => {
  const { page, says } = await open(t, "paused");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array([0x89, 0, 0])], "image.png", { type: "image/png" }));
    clipboardData.setData("text/plain", "");
    canvas.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await says("message", /no pattern in it/);
});

test("a dropped file loads, whatever its name", async (t) => {
  const { page, shows } = await open(t, "paused");
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "error"));
    canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, pixels.GLIDER_RLE);
  await shows(pixels.FITTED_GLIDER, 25);
});

test("Open, of a file as PowerShell writes it, and Save, by touch", async (t) => {
  const { page, tap, shows, says } = await open(t, "paused", PHONE);
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), tap("open")]);
  await picker.setFiles({ name: "планер.rle", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${pixels.GLIDER_RLE}`, "utf16le") });
  await shows(pixels.PHONE_GLIDER, 13);
  await says("message", /^loaded планер.rle: 5 cells$/);
  assert.equal(await downloaded(page, () => tap("save")), pixels.GLIDER_SAVED);
});

test("a seed gives the same run as the native build", async (t) => {
  const { page } = await open(t, "seed=12345678901234567890&density=37.5&size=200&wrap&paused");
  const options = "--seed 12345678901234567890 --density 37.5 --size 200 --wrap --steps 3".split(" ");
  await page.keyboard.type("nnn");
  assert.equal(await downloaded(page, () => page.keyboard.press("Control+s")), execFileSync(pixels.CONWAY, options).toString());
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
  await notice(browser, PAGE, /gl.js could not be downloaded/, ["**/gl.js?*", (route) => route.abort()]);
  await notice(browser, PAGE, /wasm could not be downloaded/, ["**/*.wasm?*", (route) => route.fulfill({ status: 404 })]);
  await notice(browser, PAGE, /damaged/, ["**/*.wasm?*", (route) => route.fulfill({ body: "<html>" })]);
  const withoutWebGL = await launchChromium(["--disable-3d-apis"]);
  await notice(withoutWebGL, PAGE, /WebGL/).finally(() => withoutWebGL.close());
});

test("if the first frame throws, the page goes on showing that cause", async (t) => {
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.addInitScript(() => (WebGLRenderingContext.prototype.scissor = () => { throw Error("no drawing today"); }));
  // The loader calls the next frame all the same, and that ends in a panic.
  const panicked = page.waitForEvent("pageerror", (error) => error.message === "unreachable");
  await page.goto(PAGE);
  await panicked;
  assert.match(await page.innerText("#notice"), /^Life cannot start: no drawing today/);
});

test("Loading shows before gl.js arrives", async (t) => {
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.route("**/gl.js?*", () => {});
  await page.goto(PAGE, { waitUntil: "commit" });
  await eventually(async () => assert(await page.evaluate(() => performance.getEntriesByName("first-contentful-paint").length)));
  assert.match(await page.innerText("#notice"), /^Loading/);
});

test("a drawing outlives a reload, Back, and a lost WebGL context", async (t) => {
  const { page, says, shows } = await open(t, "speed=2");
  const entries = await page.evaluate(() => history.length);
  await page.keyboard.type("nz +-");
  await says("status", /running/);
  assert.equal(page.url(), `${PAGE}?speed=2`);
  await page.keyboard.press("c");
  for (const x of [11, 12, 13]) await page.mouse.click(...Object.values(cellCentre(square(1080, 720), x, 12, 25)));
  await page.keyboard.type("nn");
  await page.waitForURL(/#board=/);
  assert.equal(await page.evaluate(() => history.length), entries);

  const loseContext = async () => {
    await page.evaluate(() => gl.getExtension("WEBGL_lose_context").loseContext());
    await page.getByRole("button", { name: "Reload" }).click();
  };
  const leaveAndReturn = () => page.goto("about:blank").then(() => page.goBack());
  for (const comeBack of [() => page.reload(), leaveAndReturn, loseContext]) {
    await comeBack();
    await shows(pixels.FITTED_BLINKER, 25);
    await says("status", /^paused, generation 2, population 3, period 2 since 0, .*speed 2\/s/);
  }
});

for (const storage of ["works", "is refused", "is full"]) {
  test(`after Random and a reload, where storage ${storage}`, async (t) => {
    const { page, says, shows, filled } = await open(t, "");
    if (storage === "is refused") await page.addInitScript(() => Object.defineProperty(window, "sessionStorage", { get: () => { throw Error("refused"); } }));
    if (storage === "is full") await page.addInitScript(() => (Storage.prototype.setItem = () => { throw Error("full"); }));
    const reload = () => page.reload().then(() => page.locator("#notice").waitFor({ state: "detached" }));
    await reload();
    await page.keyboard.press("c");
    for (const x of [11, 12, 13]) await page.mouse.click(...Object.values(cellCentre(square(1080, 720), x, 12, 25)));
    await page.keyboard.press("r");
    await says("message", storage === "works" ? /^Undo leads back to an earlier drawing/ : /^the browser refuses storage, so Undo will not/);
    await page.keyboard.press("r");
    await page.waitForURL(((before) => (url) => url.href !== before)(page.url()));
    await says("message", /^Undo leads back to an earlier drawing/); // it was said once
    await reload();
    await filled();
    await says("message", storage === "works" ? /^this is the board that you left here; Undo leads/ : /^this is the board of your last edit$/);
    await page.keyboard.press("z");
    await page.keyboard.press("z");
    if (storage === "works") await shows(pixels.FITTED_BLINKER, 25);
    else await says("message", /^nothing to undo/);
  });
}

test("turning the wheel rewrites the address once, when the view has come to rest", async (t) => {
  const { page } = await open(t, "paused");
  await page.evaluate(async () => {
    const replace = history.replaceState.bind(history);
    window.rewrites = 0;
    history.replaceState = (...all) => (rewrites++, replace(...all));
    for (let turn = 0; turn < 30; turn++) {
      canvas.dispatchEvent(new WheelEvent("wheel", { deltaY: -10, clientX: 500, clientY: 300 }));
      frame();
    }
  });
  await page.waitForURL(/#board=.*-57\.8\d*-0-1-end/);
  assert.equal(await page.evaluate(() => rewrites), 1);
});

test("the page's own address drops the query, so another query opens", async (t) => {
  const { page, says } = await open(t, "pattern=gun&paused");
  await page.keyboard.press("ArrowUp");
  await page.waitForURL(/index.html#board=/);
  await page.goto(`${PAGE}?pattern=pulsar&paused`);
  await says("status", /population 48,/);
});

test("a key that is pressed during a slow reload counts, and Redo stays", async (t) => {
  let delay = 0;
  const html = readFileSync(new URL("index.html", DIST));
  const host = await serve({ "/some/folder/index.html": (response) => setTimeout(() => response.end(html), delay) });
  const { page, says } = await open(t, "", DESKTOP, `${host}/some/folder/index.html?density=0&paused`);
  for (const x of [11, 12, 13]) await page.mouse.click(...Object.values(cellCentre(square(1080, 720), x, 12, 25)));
  await page.waitForURL(/P100-0-3-/);
  delay = 1500;
  await page.evaluate(() => void addEventListener("beforeunload", () => setTimeout(() => (wasm_exports.key_press(122), frame()), 200)));
  await page.reload();
  await says("message", /^this is the board that you left here/);
  await page.keyboard.press("y");
  await says("status", /population 3,/);
});

test("a sliver of a row at the square's side is not drawn in place of the first whole row", async (t) => {
  const { look, says } = await open(t, "", PHONE, `${PAGE}#board=v2-P100-0-3-50r49b3o-2-e62938-0-45-50.995-10-0-1-end`);
  await says("status", /population 3,/);
  assert.equal((await look()).cells(10), "");
});

test("a download that breaks off names the file, and Reload tries again", async (t) => {
  let tries = 0;
  const wasm = readFileSync(new URL("conway.wasm", DIST));
  const breakOff = (response) => {
    if (tries++) return response.end(wasm);
    response.writeHead(200, { "content-length": wasm.length }).write(wasm.subarray(0, 9999), () => response.destroy());
  };
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.goto(`${await serve({ "/some/folder/conway.wasm": breakOff })}/some/folder/index.html`);
  await eventually(async () => assert.match(await page.innerText("#notice"), /conway.wasm could not be downloaded/));
  await page.getByRole("button", { name: "Reload" }).click();
  await eventually(async () => assert.match(await page.textContent("#status"), /^running/));
});

test("a link hands in the work, and the sender sees the same after a reload", async (t) => {
  const sender = await open(t, "pattern=glider&paused&color=e62938");
  await sender.page.keyboard.type("nnnnnnnnneg");
  await sender.page.mouse.move(500, 300);
  await sender.page.mouse.wheel(0, -130);
  await sender.says("status", /zoom 5.1x/);
  await sender.page.keyboard.press("l");
  await sender.says("message", /^copied a link to this board$/);
  const receiver = await open(t, "", DESKTOP, await clipboard(sender.page));
  const board = ({ page }) => page.screenshot({ clip: { x: 252, y: 72, width: 576, height: 576 } });
  await receiver.says("status", /generation 9, population 5, moves 1 right and 1 down every 4/);
  await eventually(async () => assert((await board(receiver)).equals(await board(sender))));
  await receiver.says("message", /Undo shows how it began$/);
  await sender.page.reload();
  await sender.says("status", /generation 9, population 5, moves .*zoom 5.1x, born with 3/);
  await eventually(async () => assert((await board(receiver)).equals(await board(sender))));
});

test("the address keeps up with more edits than a browser lets through", async (t) => {
  const { page } = await open(t, "pattern=OOO&paused");
  await page.keyboard.type(`${"w".repeat(230)}c`);
  await page.waitForURL(/#board=v2-P100-0-0-/);
});

test("Link, Copy and Paste, by touch", async (t) => {
  const { page, tap, says, shows } = await open(t, "pattern=glider&paused", PHONE);
  await tap("link");
  await says("message", /^copied a link/);
  const link = await clipboard(page);
  assert(link.startsWith(`${PAGE}#board=v2-`) && link.length - PAGE.length < 120, link);
  await tap("copy");
  await says("message", /^copied the board/);
  await tap("clear");
  await shows("");
  await tap("paste");
  await shows(pixels.PHONE_GLIDER, 13);

  const other = await open(t, "", DESKTOP, `${link}.`);
  await other.shows(pixels.PHONE_GLIDER, 13);
  await other.page.evaluate((hash) => (location.hash = hash), new URL(link).hash.slice(0, -9));
  await other.says("message", /cut short/);
  await other.shows("");
  await other.page.keyboard.press("n");
  await other.page.waitForTimeout(600); // time to rewrite the address, if it did
  assert.equal(other.page.url(), link.slice(0, -9));
  await other.page.keyboard.type("zz");
  await other.shows(pixels.PHONE_GLIDER, 13);
  await other.page.waitForURL(link);
});

test("where the clipboard is closed, Copy says so and Paste offers a box", async (t) => {
  const { page, tap, says, shows } = await open(t, "paused", PHONE);
  await page.evaluate((text) => navigator.clipboard.writeText(text), pixels.GLIDER_RLE);
  await page.evaluate(() => {
    document.execCommand = () => false;
    delete Navigator.prototype.clipboard;
  });
  await tap("copy");
  await says("message", /did not allow/);
  await tap("paste");
  await page.getByLabel("Paste a pattern here").press("Control+v");
  await shows(pixels.PHONE_GLIDER, 13);
  await tap("paste");
  await page.getByLabel("Paste a pattern here").waitFor();
  await page.keyboard.insertText("3o!"); // as an Android keyboard does
  await page.getByRole("button", { name: "Load" }).click();
  await shows(pixels.PHONE_BLINKER, 13);
});

test("a double tap on the paste box's Load or Cancel counts once, and the box holds a picture", async (t) => {
  const { page, tap, says } = await open(t, "paused", PHONE);
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  for (const [name, generation] of [["Load", 1], ["Cancel", 2]]) {
    await tap("paste");
    const box = page.getByLabel("Paste a pattern here");
    await box.fill(".O.\n..O\nOOO\n...\n...\n...\n...\n...");
    assert(await box.evaluate((area) => area.scrollHeight <= area.clientHeight));
    const { x, y } = await page.getByRole("button", { name }).boundingBox();
    // The clock stands still, so that a slow machine cannot part the two taps.
    await page.evaluate(() => {
      const now = Date.now();
      window.realNow = Date.now;
      Date.now = () => now;
    });
    await page.touchscreen.tap(x + 20, y + 10);
    await box.waitFor({ state: "hidden" });
    await page.touchscreen.tap(x + 22, y + 12);
    await page.evaluate(() => void (Date.now = realNow));
    await page.keyboard.press("n");
    await says("status", new RegExp(`generation ${generation}, population 5,`));
    await says("message", /^$/);
    await page.keyboard.type("zz");
    await says("status", /population \d{4}/); // there was no stroke to take back
    await page.keyboard.type("yy");
  }
});

test("a double tap counts once, and a cancelled touch draws nothing", async (t) => {
  const { page, tap, touch, says, errors } = await open(t, "pattern=glider&paused", PHONE);
  await tap("more");
  const [x, y] = MORE_BUTTONS.copy;
  // Sent together, so that a slow machine cannot part them.
  await Promise.all([1, 2].flatMap(() => [touch("touchStart", { x, y }), touch("touchEnd")]));
  await says("message", /^copied the board/);
  await touch("touchStart", { x: 100, y: 300 });
  await says("status", /population 6/);
  await touch("touchCancel");
  await says("status", /population 5/);
  assert(!page.url().includes("#"));
  // gl.js tries to cancel that event, which the browser logs.
  assert(errors.splice(0).every((error) => error.includes("cancel a touchcancel")));
});

test("slow scrolling adds up", async (t) => {
  const { page, says } = await open(t, "paused");
  await page.evaluate(() => {
    for (let i = 0; i < 250; i++) canvas.dispatchEvent(new WheelEvent("wheel", { deltaY: -0.4, clientX: 500, clientY: 300 }));
  });
  await says("status", /zoom 1.2x/);
});

test("a pinch and the wheel zoom, and draw nothing", async (t) => {
  const { page, touch, says } = await open(t, "density=0&paused", PHONE);
  await page.keyboard.press("f");
  await touch("touchStart", { x: 175, y: 420, id: 1 });
  await touch("touchStart", { x: 175, y: 420, id: 1 }, { x: 215, y: 420, id: 2 });
  await touch("touchMove", { x: 135, y: 420, id: 1 }, { x: 255, y: 420, id: 2 });
  await touch("touchEnd");
  await says("status", /population 0, .*zoom 3x/);
  await page.mouse.move(200, 400);
  await page.mouse.wheel(0, -200); // the emulated pixel ratio halves this
  await says("status", /zoom (3.6|4.3)x/);
});

test("Pattern lists the built-ins, and a screen reader gets the keys", async (t) => {
  const { page, tap, says } = await open(t, "paused", PHONE);
  await tap("pattern");
  await page.touchscreen.tap(20, 610);
  await says("message", /^pattern: gun$/);
  await says("keys", /Redo: Y or Ctrl\+Y or Ctrl\+Shift\+Z/);
});

test("a panic shows its message", async (t) => {
  const { page, errors } = await open(t, "paused");
  // miniquad cannot take an event in the middle of a frame.
  await page.evaluate(() => (requests.status = () => wasm_exports.key_press(120)));
  await page.keyboard.press("n");
  await eventually(async () => assert.match(await page.innerText("#notice"), /panicked at .*already borrowed/s));
  await page.close(); // the program has trapped, which the page logs
  errors.length = 0;
});

test("the text that 2236779 kept in a tab, or for a frame, still opens", async (t) => {
  const [drawing, block] = ["3-50r49b3o", "4-49r49b2or49b2o"].map((cells) => `board=v2-P100-0-${cells}-2-e62938-0-0-0-100-0-1-end`);
  const host = await serve({ "/lesson.html": `<iframe name="one" src="some/folder/index.html?pattern=glider" width="400" height="400"></iframe>`, "/menu.html": "A menu" });
  const [folder, frame] = [`${host}/some/folder/`, `conway ${host}/lesson.html 0 one`];
  const kept = { [`conway ${folder} drawings`]: `${drawing}\n`, [`${frame} drawings`]: `${drawing}\n`, [`${frame} ${folder}index.html?pattern=glider`]: block };
  for (const [url, populations] of [[`${folder}index.html#${block}`, [4, 3]], [`${host}/lesson.html`, [4, 3, 5]]]) {
    const { page } = await visit(t, browser, `${host}/menu.html`);
    await page.evaluate((kept) => void Object.assign(sessionStorage, kept), kept);
    await page.goto(url);
    for (const population of populations) {
      const app = page.frames().at(-1);
      await eventually(async () => assert.match(await app.textContent("#status"), new RegExp(`population ${population},`)));
      await app.press("canvas", "z");
      await eventually(async () => assert.doesNotMatch(await app.textContent("#message"), /^this is|^loaded/));
      await page.reload();
    }
  }
});
