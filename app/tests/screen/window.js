// Starts a program in a folder of its own, and watches its window on the X display.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { Picture, cellCentre, eventually, square, watch } from "./pixels.js";

export const xdotool = (...args) => execFileSync("xdotool", args.map(String), { timeout: 60_000 }).toString();

/** The program, and all that it starts, ends with the test. `command` is given the folder. */
export function start(t, command, env = () => ({})) {
  const cwd = mkdtempSync(`${tmpdir()}/conway-`);
  const [program, ...args] = command(cwd);
  const child = spawn(program, args, { cwd, detached: true, stdio: ["ignore", "ignore", "inherit"], env: { ...process.env, ...env(cwd) } });
  const exited = once(child, "exit");
  t.after(async () => {
    if (child.exitCode === null) process.kill(-child.pid, "SIGKILL");
    await exited;
    rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });
  });
  return { cwd, exited };
}

/** Waits for a window with this title, and gives it the keyboard. */
export async function focus(title) {
  const id = await eventually(() => xdotool("search", "--onlyvisible", "--name", title).split("\n")[0], 600);
  xdotool("windowfocus", "--sync", id);
  return id;
}

export async function openWindow(t, ...command) {
  const started = start(t, () => command);
  const id = await focus("^Conway's Game of Life$");
  const capture = ["-silent", "-window", id, "-quality", "10", "png24:-"];
  const view = watch(() => new Picture(execFileSync("import", capture, { maxBuffer: 1 << 26 })));
  await eventually(() => assert(view.look().data.some((value, i) => i % 4 === 0 && value > 0)));
  const at = (x, y) => {
    const centre = cellCentre(square(1080, 720), x, y);
    return ["mousemove", "--window", id, Math.floor(centre.x), Math.floor(centre.y)];
  };
  return { ...view, ...started, id, at };
}
