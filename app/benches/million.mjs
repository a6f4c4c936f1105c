// The program after the tour against the one after docs/faster.md, both with a million cells.
// It needs a display, Linux for the memory, and `npm ci` in app/tests/screen: node app/benches/million.mjs
import { cpSync } from "node:fs";
import { read, replaceOnce } from "../tests/screen/documents.js";
import { newProject, shell } from "../tests/screen/learner.js";
import { DESKTOP, filesIn, launchChromium, serve } from "../tests/screen/page.js";

const [SECONDS, ROUNDS] = [4, 3];
const PACES = {
  "13 steps a second": { STEP_TIME: "0.075", LONGEST_FRAME: "0.1" },
  "a step in each frame": { STEP_TIME: "0.001", LONGEST_FRAME: "0.001" },
  "5,000 steps a second": { STEP_TIME: "0.0002", LONGEST_FRAME: "0.02" },
};
const { project, edit, remove } = newProject();

/** Gives a program this size and pace, and one seed. Natively it then counts, prints and stops. */
function prepare(source, pace) {
  for (const [name, value] of Object.entries({ SIZE: "1000", ...pace })) {
    source = source.replace(new RegExp(`(?<=const ${name}: \\w+ = )[\\d.]+`), value);
  }
  source = replaceOnce(source, "State::new(clock_seed());", "State::new(1); let (launch, mut frames) = (get_time(), 0);");
  source = replaceOnce(source, "self.board.step();", "self.board.step(); STEPS.fetch_add(1, Relaxed);");
  source = replaceOnce(source, "next_frame().await;", `next_frame().await;
    frames += 1;
    if cfg!(target_os = "linux") && get_time() - launch > ${SECONDS}.0 {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        println!("{} {frames} {} {}", get_time() - launch, STEPS.load(Relaxed), status.split("VmHWM:").nth(1).unwrap());
        return;
    }`);
  return `${source}use std::sync::atomic::{AtomicU32, Ordering::Relaxed}; static STEPS: AtomicU32 = AtomicU32::new(0);`;
}

const programs = [];
for (const name of ["finished", "fast"]) {
  for (const [pace, constants] of Object.entries(PACES)) {
    const folder = `${project}/${programs.length}`;
    edit("src/main.rs", () => prepare(read(`docs/code/${name}.rs`), constants));
    shell("cargo build --release && ./build-web.sh", project);
    cpSync(`${project}/dist/minimal`, folder, { recursive: true });
    cpSync(`${project}/target/release/conway-minimal`, `${folder}/native`);
    programs.push({ name, pace, folder, results: [] });
  }
}

async function framesInChromium(folder) {
  const browser = await launchChromium();
  const page = await browser.newPage(DESKTOP);
  await page.goto(`${await serve(filesIn(folder))}/index.html`);
  await page.waitForFunction(() => window.wasm_exports && canvas.onkeydown);
  const rate = await page.evaluate(async (seconds) => {
    const start = performance.now();
    let frames = 0;
    for (; performance.now() - start < 1000 * seconds; frames++) await new Promise(requestAnimationFrame);
    return (1000 * frames) / (performance.now() - start);
  }, SECONDS);
  await browser.close();
  return rate;
}

// The programs take turns, so that a busy machine hinders them alike.
for (let round = 0; round < ROUNDS; round++) {
  for (const { folder, results } of programs) {
    const [seconds, frames, steps, kilobytes] = shell("./native", folder).trim().split(/\s+/).map(Number);
    results.push([(1000 * seconds) / frames, steps / seconds, kilobytes / 1024, await framesInChromium(folder)]);
  }
}
const table = {};
for (const { name, pace, results } of programs) {
  const median = (column) => Number(results.map((row) => row[column]).sort((a, b) => a - b)[ROUNDS >> 1].toFixed(1));
  table[`${name}.rs, ${pace}`] = { "ms a frame": median(0), "generations/s": median(1), "peak MB": median(2), "frames/s in Chromium": median(3) };
}
console.table(table);
remove();
