// The page shows the board that its address names, in Chromium, however slow or faulty the server is.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { DESKTOP, DIST, launchChromium, serve } from "./page.js";
import { cellCentre, eventually, square } from "./pixels.js";

const browser = await launchChromium();
after(() => browser.close());
const FILES = ["index.html", "gl.js", "conway.wasm"];

/** A link to so many live cells, which are out of view at the top of the board. */
const link = (cells) => `#board=v2-P100-0-${cells}-${cells}o-2-e62938-0-38-38-25-0-1-end`;

/** A tab, whose server treats each file as `fate(name)` says: "fails", or a delay in milliseconds. */
async function newTab(t, fate) {
  const answer = (name) => (response) => {
    const [how, type] = [fate(name), name === "index.html" ? "text/html" : "text/plain"];
    if (how === "fails") return response.writeHead(503, { "content-type": "text/html" }).end("Try later");
    setTimeout(() => response.writeHead(200, { "content-type": type }).end(readFileSync(new URL(name, DIST))), how ?? 0);
  };
  const origin = await serve({ "/menu.html": "A menu", ...Object.fromEntries(FILES.map((name) => [`/${name}`, answer(name)])) });
  const page = await browser.newPage(DESKTOP);
  t.after(() => page.close());
  const options = { waitUntil: "commit" };
  const words = (id) => page.evaluate((id) => document.getElementById(id)?.textContent ?? "", id);
  let loads = 0;
  const tab = {
    page,
    words,
    /** Another query makes it a full page load. Without one, only the fragment changes. */
    load: (fragment) => page.goto(`${origin}/index.html?from=${++loads}${fragment}`, options),
    enter: (fragment) => page.goto(page.url().split("#")[0] + fragment, options),
    go: (path) => page.goto(origin + path, options),
    reload: () => eventually(() => page.reload(options)), // Chromium refuses this for a moment after a load
    async leaveAndReturn() {
      await tab.starts(); // a page that is still loading would give up its place in the history
      await page.goto(`${origin}/menu.html`);
      await page.goBack(options);
    },
    draw: (column) => page.mouse.click(...Object.values(cellCentre(square(1080, 720), column % 25, 5 + Math.floor(column / 25), 25))),
    /** Waits until the app has started or failed, and says which. */
    async starts() {
      await page.waitForFunction(() => document.readyState === "complete" && !document.getElementById("notice")?.textContent.startsWith("Loading"));
      return (await words("status")) !== "";
    },
    has: (cells, why) => eventually(async () => assert.match(await words("status"), new RegExp(`population ${cells},`), why)),
  };
  return tab;
}

/** A tab that has pupil A's board, of 4 cells. */
async function usedTab(t, fates) {
  const tab = await newTab(t, (name) => fates[name]);
  await tab.load(link(3));
  await tab.starts();
  await tab.draw(0);
  await tab.page.waitForURL(/P100-0-4-/);
  return tab;
}

for (const name of FILES) {
  for (const fate of [1500, "fails"]) {
    test(`B's link wins over A's board, though ${name} ${fate === "fails" ? fate : "is slow"}`, async (t) => {
      const fates = {};
      const tab = await usedTab(t, fates);
      fates[name] = fate;
      await tab.load(link(10));
      delete fates[name];
      await tab.reload();
      await tab.has(10);
      await tab.draw(0);

      fates[name] = fate;
      await tab.reload();
      await tab.enter(link(20));
      delete fates[name];
      if (!(await tab.starts())) await tab.reload();
      await tab.has(20);
      await tab.page.waitForTimeout(500); // time to write another link over it, if it did
      assert.match(tab.page.url(), /P100-0-20-/);
      await tab.page.keyboard.press("z");
      await tab.has(11);
    });
  }
}

test("a link that is cut short says so, after a reload too", async (t) => {
  for (const cut of [link(10).slice(0, 25), "#"]) {
    const tab = await usedTab(t, {});
    for (const arrive of [() => tab.enter(cut), tab.reload, () => tab.go("/menu.html").then(() => tab.go(`/index.html${cut}`))]) {
      await arrive();
      await tab.starts();
      await eventually(async () => assert.match(await tab.words("message"), /^the link is cut short.*Undo leads back/));
      await tab.has(0);
    }
  }
});

test("the task's link opens afresh, though it is the one that the work began at, and the plain address gives the work", async (t) => {
  const fates = {};
  const tab = await usedTab(t, fates);
  fates["conway.wasm"] = "fails";
  await tab.go(`/index.html?from=1${link(3)}`);
  assert(!(await tab.starts()));
  delete fates["conway.wasm"];
  await tab.reload();
  await tab.has(3);
  await tab.go("/index.html");
  await tab.has(4);
});

test("a text that bde0c95 kept opens whole after a reload, Redo included", async (t) => {
  const tab = await usedTab(t, {});
  await tab.page.keyboard.press("z");
  await tab.page.waitForURL(/P100-0-3-/);
  // That release had the same text. Its owner was a time, which was also in the history.
  await tab.page.evaluate(() => {
    isTouched = false;
    sessionStorage[`${key} owner`] = sessionStorage[`${key} last`] = 1798000000000;
    history.replaceState({ began: { key, address: location.href, time: 1798000000000 } }, "");
  });
  await tab.reload();
  await tab.starts();
  await tab.page.keyboard.press("y");
  await tab.has(4);
});

for (let seed = 1; seed <= Number(process.env.SEEDS ?? 4); seed++) {
  test(`whenever the app has started, it shows the last link and what was done since: seed ${seed}`, async (t) => {
    const randomFrom = (state) => (choices) => choices[Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * choices.length)];
    const [choose, chooseFate] = [randomFrom(seed * 7919), randomFrom(seed * 104729)];
    const tab = await newTab(t, () => chooseFate([0, 0, 0, 0, 0, 400, 400, "fails"]));
    // The last link's cells, the strokes on show, and those that Redo has. A bad link has no cells.
    let [cells, strokes, undone, isUntouched, links, columns] = [0, 0, 0, true, 0, 0];
    const story = [];

    async function open(how, isGood) {
      [cells, strokes, undone, isUntouched] = [isGood ? 2 + ((++links * 7) % 90) : 0, 0, 0, true];
      await how(isGood ? link(cells) : link(50).slice(0, choose([9, 20, 40])));
    }
    async function check() {
      while (!(await tab.starts())) await tab.reload();
      await tab.has(cells + strokes, `${story.join(", ")}: ${tab.page.url()}`);
      if (cells === 0 && isUntouched) await eventually(async () => assert.match(await tab.words("message"), /cut short/, story.join(", ")));
    }
    async function edit(work, change) {
      await check();
      await work();
      [strokes, isUntouched] = [strokes + change, false];
      await check();
    }
    const moves = {
      load: () => open(tab.load, choose([true, true, false])),
      enter: () => open(tab.enter, choose([true, true, false])),
      stroke: () => edit(() => ((undone = 0), tab.draw(columns++)), 1),
      undo: () => strokes > 0 && edit(() => (undone++, tab.page.keyboard.press("z")), -1),
      redo: () => undone > 0 && edit(() => (undone--, tab.page.keyboard.press("y")), 1),
      reload: tab.reload,
      back: tab.leaveAndReturn,
      rest: () => tab.page.waitForTimeout(400),
      check,
    };
    await moves.load();
    for (let turn = 0; turn < 60; turn++) {
      story.push(choose([...Object.keys(moves), "stroke", "stroke", "undo", "redo", "reload"]));
      await moves[story.at(-1)]();
    }
    await check();
  });
}
