// The real window. It needs a display of its own, which .ci/run gives it.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import * as pixels from "./pixels.js";
import { openWindow, start, xdotool } from "./window.js";

const { eventually } = pixels;
const launch = (t, ...args) => openWindow(t, pixels.CONWAY, ...args);
const clipboard = () => execFileSync("xclip", ["-o", "-selection", "clipboard"], { timeout: 20_000 }).toString();

/** An empty board, shown whole. */
async function launchBlank(t) {
  const window = await launch(t, "--paused", "--density", "0");
  xdotool("key", "f");
  return window;
}

async function setClipboard(input) {
  spawnSync("xclip", ["-selection", "clipboard"], { input, stdio: ["pipe", "ignore", "ignore"] });
  await eventually(() => assert.equal(clipboard(), input));
}

test("red cells fill the 80% square and change", async (t) => {
  const window = await launch(t, "--seed", "1", "--speed", "2");
  assert.deepEqual([window.look().width, window.look().height], [1080, 720]);
  await window.filled();
  await window.moves();
});

test("gaps are one pixel, and resizing keeps the board", async (t) => {
  const window = await launch(t, "--paused", "--density", "100");
  assert.deepEqual(window.look().gaps(), Array(198).fill(1));
  xdotool("key", "bracketleft");
  const board = await eventually(() => {
    const cells = window.look().cells();
    assert(cells.split(" ").length < 9500);
    return cells;
  });
  for (const [width, height] of [[90, 60], [600, 900]]) {
    xdotool("windowsize", "--sync", window.id, width, height);
    await window.filled();
  }
  await window.shows(board);
});

test("pause, clear, draw, step, undo", async (t) => {
  const window = await launch(t);
  xdotool("key", "space", "c", "f");
  await window.shows("");
  xdotool(...window.at(49, 50), "mousedown", 1, ...window.at(51, 50), "mouseup", 1);
  await window.shows(pixels.BLINKER);
  xdotool("key", "Caps_Lock", "n", "Caps_Lock");
  await window.shows(pixels.BLINKER_TURNED);
  xdotool("key", "ctrl+z"); // undoes once, though X11 also reports a plain z
  await window.shows(pixels.BLINKER);
  xdotool("key", "ctrl+shift+z");
  await window.shows(pixels.BLINKER_TURNED);
  xdotool("key", "alt+c", "Left", "Left");
  await window.shows(pixels.BLINKER);
  xdotool("key", "z");
  await window.shows("");
});

test("a release outside the window ends the stroke", async (t) => {
  const window = await launchBlank(t);
  xdotool(...window.at(99, 50), "mousedown", 1);
  await window.shows("99,50");
  xdotool(...window.at(160, 50), "sleep", 0.3, "mouseup", 1, ...window.at(10, 10));
  xdotool(...window.at(20, 20), "click", 1);
  await window.shows("20,20 99,50");
});

test("at rest the window looks the same, and wakes for a resize or a key", async (t) => {
  const window = await launch(t, "glider", "--paused");
  xdotool("key", "e");
  const awake = await eventually(() => {
    xdotool(...window.at(0, 0), ...window.at(1, 1));
    const picture = window.look();
    assert.notEqual(picture.cells(25), pixels.FITTED_GLIDER); // the cells that will die are dimmed
    return picture;
  });
  await sleep(1500);
  assert(window.look().data.equals(awake.data));
  xdotool("key", "e", "r");
  await window.filled();
  await sleep(1500);
  xdotool("windowsize", "--sync", window.id, 600, 900);
  await window.filled();
  await sleep(1500);
  t.after(() => execFileSync("setxkbmap", ["us"]));
  execFileSync("setxkbmap", ["us,ru"]);
  xdotool("key", "Cyrillic_es"); // on the C key
  await window.shows("");
});

test("a paste loads a pattern", async (t) => {
  const window = await launch(t, "--paused");
  await setClipboard(pixels.GLIDER_RLE);
  xdotool("key", "ctrl+v");
  await window.shows(pixels.FITTED_GLIDER, 25);
});

// A finger keeps a key down for many frames, and macroquad empties the clipboard in each of them.
for (const [keys, seconds] of [["ctrl+c", 0], ["ctrl+c", 0.4], ["ctrl+x", 0.4]]) {
  test(`${keys}, held for ${seconds} s, copies the board`, async (t) => {
    await launch(t, "glider", "--paused");
    await setClipboard("something else");
    xdotool("keydown", keys, "sleep", seconds, "keyup", keys);
    await eventually(() => assert.equal(clipboard(), pixels.GLIDER_SAVED));
  });
}

test("save writes a new file, never over an old one", async (t) => {
  const window = await launch(t, "glider", "--paused");
  writeFileSync(`${window.cwd}/conway-1.rle`, "mine");
  xdotool("keydown", "s", "sleep", 1, "keyup", "s"); // long enough for the key to repeat
  await eventually(() => assert.equal(readFileSync(`${window.cwd}/conway-2.rle`, "utf8"), pixels.GLIDER_SAVED));
  assert.equal(readFileSync(`${window.cwd}/conway-1.rle`, "utf8"), "mine");
  assert.deepEqual(readdirSync(window.cwd), ["conway-1.rle", "conway-2.rle"]);
});

test("a failed save leaves no file", async (t) => {
  const window = await openWindow(t, "sh", "-c", 'trap "" XFSZ; ulimit -f 100; exec "$0" --paused --size 500', pixels.CONWAY);
  xdotool("key", "ctrl+s");
  await eventually(() => assert(window.look().data.includes(Buffer.alloc(8, 255)))); // its message
  assert.deepEqual(readdirSync(window.cwd), []);
});

test("C, then a paste, leaves the clipboard alone", async (t) => {
  const window = await launch(t, "--paused");
  await setClipboard(pixels.GLIDER_RLE);
  xdotool("key", "ctrl+v"); // the release of Ctrl must not get lost in this
  await window.shows(pixels.FITTED_GLIDER, 25);
  xdotool("key", "c");
  await window.shows("");
  xdotool("key", "ctrl+v");
  await window.shows(pixels.FITTED_GLIDER, 25);
  assert.equal(clipboard(), pixels.GLIDER_RLE);
});

test("the wheel zooms and the right button pans", async (t) => {
  const window = await launchBlank(t);
  xdotool(...window.at(50, 50), "click", 1, "click", "--repeat", 15, "--delay", 10, 4);
  await window.shows("5,5", 10);
  xdotool("mousedown", 3, ...window.at(70, 60), "mouseup", 3);
  await window.shows("7,6", 10);
  xdotool("key", "shift+Right", "shift+Down");
  await window.shows("6,5", 10);
});

test("at Xft.dpi 192 the window opens at twice the pixels", async (t) => {
  execFileSync("xprop", ["-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192"]);
  t.after(() => execFileSync("xprop", ["-root", "-remove", "RESOURCE_MANAGER"]));
  const window = await launch(t, "--paused");
  await eventually(() => assert.match(xdotool("getwindowgeometry", window.id), /2160x1440/));
});

test("the first close with unsaved strokes warns, and the second quits", async (t) => {
  start(t, () => ["openbox"], (folder) => ({ HOME: folder })); // only a window manager asks a window to close
  await eventually(() => xdotool("get_num_desktops"));
  const window = await launchBlank(t);
  const close = () => xdotool("key", "alt+F4");
  xdotool(...window.at(20, 20), "click", 1);
  await window.shows("20,20");
  close();
  await eventually(() => assert(window.look().data.includes(Buffer.alloc(8, 255)))); // its message
  close();
  assert.deepEqual(await window.exited, [0, null]);
});
