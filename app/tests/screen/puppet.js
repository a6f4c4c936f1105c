// Drives any browser from inside: each page gets a script that asks our server what to do next.
// So the same steps, with real reloads and the real back/forward cache, run in every engine.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DIST } from "./page.js";
import { eventually, square } from "./pixels.js";

function script() {
  addEventListener("message", ({ data, source }) => {
    if (!data.code) return;
    try {
      source.postMessage({ value: eval(data.code) }, "*");
    } catch (error) {
      source.postMessage({ error: `${error}` }, "*");
    }
  });
  if (window !== top) return;
  const answerOf = ({ frame, code }) => new Promise((done) => {
    setTimeout(done, 2000, { error: "no answer" });
    onmessage = ({ data }) => data.code || done(data);
    (frame ? document.getElementById(frame).contentWindow : window).postMessage({ code }, "*");
  });
  addEventListener("pageshow", async ({ persisted }) => {
    let answer = { value: { persisted }, arrived: true };
    for (;;) {
      const order = await (await fetch("/next", { method: "POST", body: JSON.stringify(answer) })).json();
      if (order.leave) return eval(order.leave);
      answer = await answerOf(order);
    }
  });
}

/** Serves the app in every folder, and these pages, at two origins. @param {Record<string, string>} pages */
export async function servePuppet(pages) {
  let [waiting, hear] = [];
  const server = { delay: 0 }; // milliseconds before it answers with a page
  async function respond(request, response) {
    const path = request.url.split("?")[0];
    if (path === "/next") {
      waiting = response;
      return hear(JSON.parse(Buffer.concat(await request.toArray())));
    }
    const file = pages[path] ?? (await readFile(new URL(basename(path), DIST)).catch(() => ""));
    if (!path.endsWith(".html")) return response.end(file);
    await sleep(server.delay);
    response.writeHead(200, { "content-type": "text/html" }).end(`${file}<script>(${script})()</script>`);
  }
  const origins = [];
  for (const host of [createServer(respond), createServer(respond)]) {
    await once(host.listen(0, "127.0.0.1").unref(), "listening");
    origins.push(`http://127.0.0.1:${host.address().port}`);
  }
  async function order(what) {
    const heard = new Promise((done) => (hear = done));
    waiting?.end(JSON.stringify(what));
    const { value, error } = await heard;
    if (error) throw Error(error);
    return value;
  }
  /** The app, in the page itself or in the frame with this id. */
  function app(frame) {
    const run = (code) => order({ frame, code });
    const ready = () => eventually(async () => assert(await run(`!byId("notice")`)));
    const act = (code) => ready().then(() => run(`engage(true); ${code}; frame()`));
    const fire = (kind, type, init) => `canvas.dispatchEvent(new ${kind}Event("${type}", ${JSON.stringify(init)}));`;
    const press = (key) => fire("Keyboard", "keypress", { key, charCode: key.charCodeAt(0) }) + fire("Keyboard", "keyup", { code: "KeyA" });
    return {
      run,
      type: (keys) => act([...keys].map(press).join("")),
      paste: (text) => act(`send("pattern", ${JSON.stringify(text)})`),
      /** Clicks these cells of the middle row, in a square that is so many cells across. */
      async click(columns, across = 25) {
        await ready();
        const { left, top, side } = square(...(await run("[innerWidth, innerHeight]")));
        for (const x of columns) {
          const at = { clientX: left + ((x + 0.5) * side) / across, clientY: top + side * 0.51 };
          await act(fire("Mouse", "mousedown", at) + fire("Mouse", "mouseup", at));
        }
      },
      says: (id, words) => eventually(async () => assert.match(await run(`byId("${id}").textContent`), words)),
    };
  }
  // A page that is still loading would give up its place in the history to the next.
  const leave = (code) => order({ leave: `setTimeout(() => ${code}, 50)` });
  return {
    origins,
    server,
    app,
    arrival: () => order(),
    go: (url) => leave(`location.assign("${url}")`),
    reload: () => leave("location.reload()"),
    back: () => leave("history.back()"),
  };
}
