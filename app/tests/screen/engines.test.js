// A few checks in Firefox and in Safari's engine, in real windows, with real keys and clicks.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { read } from "./documents.js";
import { startFirefox, startWebKit } from "./engines.js";
import { serve } from "./page.js";
import { eventually } from "./pixels.js";
import { focus, xdotool } from "./window.js";

// This page puts in its title where the pointer was last seen, and the app's status.
const origin = await serve({
  "/spy.html": `<!doctype html><title>spy</title><body style="margin:0">
    <iframe name="life" src="some/folder/index.html?pattern=glider&paused" width="600" height="600" style="border:0"></iframe>
    <a target="life" href="some/folder/index.html?pattern=gun&paused" style="position:absolute; left:610px; top:0; padding:40px">gun</a>
    <a href="javascript:location.reload()" style="position:absolute; left:610px; top:100px; padding:40px">reload</a>
    <script>
      let pointer = "";
      setInterval(() => {
        frames[0].onmousemove = (event) => (pointer = event.clientX + " " + event.clientY);
        frames[0].onmousedown = (event) => (pointer = event.clientX + " " + event.clientY + " down");
        document.title = "spy " + pointer + " " + ["status", "message"].map((id) => frames[0].document.getElementById(id)?.textContent) +
          (frames[0].document.hasFocus() ? " focused" : "");
      }, 50);
    </script>`,
});
const PAGE = `${origin}/spy.html`;

/** Clicks in the app, and gives a way to read the title and to point at a place in the app. */
async function enter() {
  const id = await focus("^spy.*generation 0");
  xdotool("windowsize", id, 900, 900);
  const title = () => xdotool("getwindowname", id);
  // The title lags, so a place counts only once it has followed the pointer from the one before.
  const seen = () => title().match(/^spy (\d+) (\d+)/) ?? assert.fail(title());
  const [, before] = await eventually(() => (xdotool("mousemove", "--window", id, 351, 301, "mousemove", "--window", id, 350, 300), seen()));
  xdotool("mousemove", "--window", id, 300, 300);
  const [, x, y] = await eventually(() => (assert(before - seen()[1] > 40), seen()));
  const at = (right, down) => ["mousemove", "--window", id, 300 - x + right, 300 - y + down];
  xdotool(...at(300, 20), "click", 1);
  return { title, at };
}

test("in Firefox, F5 reloads the minimal page while its program has the keys", async (t) => {
  // The title counts the loads, from when the program listens to keys.
  const counter = `<script>
    sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
    setInterval(() => canvas.onkeydown && document.activeElement === canvas && (document.title = "load " + sessionStorage.loads), 50);
  </script>`;
  const path = "/some/folder/minimal/counted.html";
  startFirefox(t, (await serve({ [path]: read("dist/minimal/index.html") + counter })) + path);
  const id = await focus("^load 1");
  xdotool("mousemove", "--window", id, 300, 300, "click", 1, "key", "F5");
  await focus("^load 2");
});

test("in Firefox, a link or Back during a slow reload is not undone when the server answers", async (t) => {
  const spy = `<script>setInterval(() => (document.title = "spy " + byId("status").textContent), 50)</script>`;
  const answer = (response) => response.writeHead(200, { "content-type": "text/html" }).end(read("dist/index.html") + spy);
  let onRequest = answer;
  const url = `${await serve({ "/some/folder/slow.html": (response) => onRequest(response) })}/some/folder/slow.html`;
  const line = (cells) => `${url}#board=v2-P100-0-${cells}-50r49b${cells}o-2-e62938-0-38-38-25-0-1-end`;
  startFirefox(t, line(3));
  const id = await focus("^spy.*population 3,");
  const has = (cells) => eventually(() => assert.match(xdotool("getwindowname", id), new RegExp(`population ${cells},`)));
  async function duringReload(keys, cells) {
    const asked = new Promise((done) => (onRequest = done));
    xdotool("key", "F5");
    const response = await asked;
    onRequest = answer;
    keys();
    await has(cells);
    answer(response);
    await sleep(4000); // for the old board to come back, if it will
    await has(cells);
  }
  function enterAddress(address) {
    xdotool("mousemove", "--window", id, 1200, 800, "click", 1); // Back skips a page that nobody has clicked
    xdotool("key", "ctrl+l", "sleep", 0.5, "type", address);
    xdotool("sleep", 0.5, "key", "Return");
  }
  enterAddress(line(4));
  await has(4);
  await duringReload(() => enterAddress(line(5)), 5); // this takes the place of the last in the history
  await duringReload(() => xdotool("key", "alt+Left"), 3);
  await duringReload(() => xdotool("key", "alt+Right"), 5);
  await duringReload(() => {}, 5);
});

test("in Firefox, / and ' do not take the keys, and the middle button does not paste", async (t) => {
  startFirefox(t, PAGE);
  const { title, at } = await enter();
  spawnSync("xclip", ["-selection", "primary"], { input: "3o!", stdio: ["pipe", "ignore", "ignore"] });
  xdotool(...at(300, 300), "mousedown", 2, ...at(330, 300), "mouseup", 2, "click", 2);
  xdotool("type", "--delay", 200, "n/n'n");
  await eventually(() => assert.match(title(), /generation 3, population 5/));
});

for (const [name, startBrowser] of [["Firefox", startFirefox], ["WebKitGTK", startWebKit]]) {
  test(`in ${name}, a frame keeps its board and its scene through a reload, and follows a link twice`, async (t) => {
    startBrowser(t, PAGE);
    const { title, at } = await enter();
    const says = (words) => eventually(() => assert.match(title(), words));
    async function pressInFrame(key) {
      xdotool(...at(300, 20), "click", 1);
      await says(/focused/); // in WebKit, a key can overtake the click
      xdotool("key", key);
    }
    await pressInFrame("c");
    await says(/population 0/);
    xdotool(...at(650, 150), "click", 1);
    await says(/population 0.*this is the board that you left here/);
    await pressInFrame("z");
    await says(/population 5/);
    for (let visits = 0; visits < 2; visits++) {
      xdotool(...at(650, 50), "click", 1);
      await says(/population 36/);
      await pressInFrame("c");
      await says(/population 0/);
    }
  });
}

test("in WebKitGTK, Open opens the file picker, though the mouse moves on", async (t) => {
  startWebKit(t, PAGE);
  const { at, title } = await enter();
  xdotool(...at(560, 570), "click", 1); // More
  xdotool("key", "n"); // which leaves that sheet open, and shows when the app has caught up
  await eventually(() => assert.match(title(), /generation 1/));
  const onwards = Array.from({ length: 20 }, (_, i) => [...at(31 + i, 573), "sleep", 0.002]).flat();
  xdotool(...at(30, 572), "mousedown", 1); // Open
  await eventually(() => assert.match(title(), /^spy 30 572 down/));
  xdotool("mouseup", 1, ...onwards);
  await eventually(() => xdotool("search", "--onlyvisible", "--name", "^Select File"));
});
