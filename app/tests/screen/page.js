// Serves dist/ from a sub-folder on the loopback address, and starts Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";
import { Picture, eventually, watch } from "./pixels.js";

export const DIST = new URL("../../../dist/", import.meta.url);

/**
 * @param {Record<string, string | Function>} pages HTML to serve beside dist/, or a way to answer, by path
 * @param {Record<string, string>} headers for every response
 * @param {Record<string, string>} types content types, by the end of the path
 * @returns {Promise<string>} the origin
 */
export async function serve(pages = {}, headers = {}, types = {}) {
  const server = createServer(async (request, response) => {
    const path = request.url.split("?")[0];
    if (typeof pages[path] === "function") return pages[path](response);
    // As on the plainest of hosts, only HTML gets a content type, unless others are asked for.
    const type = { ".html": "text/html", ...types }[extname(path)];
    if (type) response.setHeader("content-type", type);
    const file = pages[path] ?? (await readFile(new URL(path.replace("/some/folder/", ""), DIST)).catch(() => null));
    response.writeHead(file || path === "/favicon.ico" ? 200 : 404, headers).end(file);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

/** The files of a folder, as `pages` for `serve`. @param {string} folder */
export function filesIn(folder) {
  return Object.fromEntries(readdirSync(folder).map((name) => [`/${name}`, readFileSync(`${folder}/${name}`)]));
}

/** Playwright loses track of a page that comes back from the back/forward cache, so that is off unless asked for. */
export function launchChromium(args = [], { hasCache = false } = {}) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...args],
    ignoreDefaultArgs: hasCache ? ["--disable-back-forward-cache"] : [],
  });
}

export const DESKTOP = { viewport: { width: 1080, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** Opens the app, or a page with it in a frame. The test fails if it logs an error. */
export async function visit(t, browser, url, device = DESKTOP, { waitsForApp = true } = {}) {
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"], ...device });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(url);
  const app = page.frames().at(-1);
  if (waitsForApp) await app.locator("#notice").waitFor({ state: "detached" });
  /** Waits for the words that a screen reader is given, as "status" or "message". */
  const says = (id, words) => eventually(async () => assert.match(await app.textContent(`#${id}`), words));
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  return { page, app, errors, says, touch, ...watch(async () => new Picture(await page.screenshot())) };
}
