// A reload changes nothing: in Chromium, Firefox and WebKitGTK. It needs a display.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startFirefox, startWebKit } from "./engines.js";
import { launchChromium } from "./page.js";
import { eventually } from "./pixels.js";
import { servePuppet } from "./puppet.js";

const BLANK = "#board=v2-P100-0-0-b-2-e62938-0-38-38-25-0-1-end";
const BLINKER = "#board=v2-P100-0-3-50r49b3o-2-e62938-0-38-38-25-0-1-end";

async function startChromium(t, url) {
  const browser = await launchChromium([], { hasCache: true });
  t.after(() => browser.close());
  await (await browser.newPage()).goto(url);
}

for (const [engine, startBrowser] of [["Chromium", startChromium], ["Firefox", startFirefox], ["WebKitGTK", startWebKit]]) {
  test(engine, async (t) => {
    const pages = { "/menu.html": "A menu" };
    const { origins, server, app, arrival, go, reload, back } = await servePuppet(pages);
    await Promise.all([arrival(), startBrowser(t, `${origins[0]}/menu.html`)]);
    const page = app();
    const sheet = app("sheet");
    const has = (where, population) => where.says("status", new RegExp(`^paused, .*population ${population},`));
    const undoTo = (where, population) => eventually(async () => {
      await where.says("status", /^paused/);
      const status = await where.run(`byId("status").textContent`);
      if (!status.includes(`population ${population},`)) await where.type("z"), assert.fail(status);
    }, 30);
    // Each case has a folder of its own, and so starts with nothing kept.
    let folder = 0;
    const each = (name, steps) => t.test(name, () => steps(`/${++folder}/index.html`));
    const frame = (src, attributes = 'id="sheet" name="sheet"') => `<iframe ${attributes} src="${src}" width="300" height="330"></iframe>`;

    await each("a line outlives Denser and a click on the soup", async (url) => {
      await go(url);
      await page.type("c");
      await page.click([11, 12, 13]);
      await page.type("]");
      await page.click([5]);
      await reload();
      await page.says("message", /^this is the board that you left here$/);
      await page.type("zz");
      await has(page, 3);
    });

    await each("Undo and Redo reach each stroke", async (url) => {
      await go(url + BLANK);
      await page.click([11, 12, 13]);
      for (const [key, population] of [["z", 2], ["y", 3], ["zzz", 0], ["y", 1]]) {
        await reload();
        await page.type(key);
        await has(page, population);
      }
    });

    await each("Redo outlives a reload that a slow server has yet to answer when the address is rewritten", async (url) => {
      pages["/slow.html"] = frame(origins[1] + url + BLANK);
      for (const [address, where] of [[url + BLANK, page], ["/slow.html", sheet]]) {
        await go(address);
        await where.click([11, 12, 13]);
        await eventually(async () => assert.match(await where.run("location.hash"), /P100-0-3-/));
        server.delay = 800;
        await where.type("z");
        await reload().finally(() => (server.delay = 0));
        await has(where, 2);
        await where.type("y");
        await has(where, 3);
      }
    });

    await each("a pasted pattern outlives Random", async (url) => {
      await go(url);
      await page.paste("bo$2bo$3o!");
      await page.type("r");
      await reload();
      await page.type("z");
      await has(page, 5);
    });

    await each("an untouched page starts afresh, and a running one comes back paused", async (url) => {
      await go(`${url}?pattern=glider&speed=60`);
      await page.says("status", /^running, moves/);
      await reload();
      await page.says("status", /^running, moves/);
      await page.type("e");
      await reload();
      await page.says("status", /^paused, generation [1-9]\d*, population 5, moves.*born with 3/);
    });

    await each("Back comes to the same generation, and loses nothing that was drawn meanwhile", async (url) => {
      await go(url + BLANK);
      await page.click([11, 12, 13]);
      await page.type("nnnnn");
      // Chromium does not always cache a page, so go on until it has.
      await eventually(async () => {
        await go("/menu.html");
        const { persisted } = await back();
        await page.says("status", /^paused, generation 5, population 3,/);
        await page.says("message", /^this is the board that you left here$/);
        assert(persisted || engine !== "Chromium");
      }, 5);

      // Coming back from another address of the app opens this one, which is written after a rest.
      await eventually(async () => assert.match(await page.run("location.hash"), /P100-0-3-/));
      await go(`${url}?pattern=block&paused`);
      await page.click([3]);
      await has(page, 5);
      await back();
      await has(page, 3);
      await reload();
      await undoTo(page, 5);
    });

    for (const [site, origin] of [["the same site", origins[0]], ["another site", origins[1]]]) {
      await each(`a frame from ${site} is known by its name`, async (url) => {
        const lesson = `/lesson-${folder}.html`;
        const [ours, other] = [frame(origin + url + BLANK), frame(origin + url + BLINKER, 'id="other" name="other"')];
        pages[lesson] = ours;
        await go(lesson);
        await sheet.click([11, 12]);
        for (pages[lesson] of [other + ours, ours, ours + other, other + ours]) {
          await reload();
          await has(sheet, 2);
        }
        await go(`${lesson}?from=menu`);
        await has(sheet, 2);
        await has(app("other"), 3);
        await sheet.type("zzz");
        await sheet.says("message", /^nothing to undo/);
        await sheet.type("yy");

        pages[lesson] = frame(`${origin}${url}?pattern=block&paused`); // the teacher has changed it
        await go(lesson);
        await has(sheet, 4);
        await sheet.type("z");
        await has(sheet, 2);
      });

      await each(`a lesson's links open on top of a drawing in a frame from ${site}`, async (url) => {
        const lesson = `/lesson-${folder}.html`;
        const links = [BLINKER, "?pattern=block&paused"].map((address) => `<a target="sheet" href="${origin + url + address}">a link</a>`);
        pages[lesson] = frame(origin + url + BLANK) + links.join("");
        await go(lesson);
        await sheet.click([3]);
        for (let times = engine === "Firefox" ? 1 : 2; times > 0; times--) {
          await page.run("document.links[0].click()");
          await sheet.says("status", /generation 0, population 3,/);
          await sheet.type("n");
        }
        await page.run("document.links[1].click()");
        await has(sheet, 4);
        await reload();
        await sheet.says("message", /^this is the board that you left here/);
        await has(sheet, 4);
        await sheet.type(engine === "Firefox" ? "zzz" : "zzzzz");
        await has(sheet, 1);
      });
    }

    await each("two lessons whose unnamed frames cannot be told apart lose neither drawing", async (url) => {
      pages["/first.html"] = pages["/second.html"] = frame(origins[1] + url + BLANK, 'id="sheet"');
      await go("/first.html");
      await sheet.click([11, 12]);
      await go("/second.html");
      await sheet.type("c");
      await sheet.click([1, 3, 5, 7], 10);
      await back();
      await sheet.says("message", /^this is the board/);
      await reload();
      for (const population of [4, 0, 2]) await undoTo(sheet, population);
    });

    await each("quick edits leave the lesson its own use of the history", async (url) => {
      pages["/quick.html"] = frame(origins[0] + url + BLINKER);
      await go("/quick.html");
      for (let edits = 0; edits < 120; edits++) await sheet.type("w");
      await page.run(`history.pushState(null, "", "#next")`);
      await sheet.type("c");
      await eventually(async () => assert.match(await sheet.run("location.hash"), /^#board=v2-P100-0-0-/));
    });
  });
}
