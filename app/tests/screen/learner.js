// A learner's clone, made by the commands that the pages give.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { ROOT, blocks, read, replaceOnce } from "./documents.js";

const [cloneAndRun] = blocks(read("docs/setup.md"), "sh");
const [takeStarter] = blocks(read("docs/write.md"), "sh");

/** Runs commands as a learner would, and gives all that they print. @param {string} commands @param {string} cwd */
export function shell(commands, cwd, { mayFail = false } = {}) {
  const env = { ...process.env, CARGO_TERM_COLOR: "never", RUST_BACKTRACE: "0" };
  const { status, stdout, stderr } = spawnSync("bash", ["-ec", commands], { cwd, env, encoding: "utf8" });
  assert(status === 0 || mayFail, `${commands}\n${stdout}${stderr}`);
  return stdout + stderr;
}

/** The names of the tests that failed. @param {string} report */
export const failures = (report) => (report.match(/\w+(?= ... FAILED)/g) ?? []).sort();

/** The source after one part of a page: its changes, and its blocks of Rust at the end. @param {string} part @param {string} source */
export function follow(part, source) {
  for (const diff of blocks(part, "diff")) {
    const without = (mark) => diff.match(/.*\n/g).filter((line) => line[0] !== mark).map((line) => line.slice(1)).join("");
    source = replaceOnce(source, without("+"), without("-"));
  }
  return [source, ...blocks(part, "rust")].join("\n");
}

/** Gives the clone's folder, the repository that it came from, a way to change its files, and a way to remove both. */
export function newProject({ fromStarter = false } = {}) {
  const home = mkdtempSync(`${tmpdir()}/conway tour-`);
  const [origin, project] = [`${home}/origin`, `${home}/conway`];
  // The files as they are now, whether they are committed or not.
  mkdirSync(origin);
  shell(`git ls-files -z --cached --others --exclude-standard | tar --null -T - -c | tar -x -C "${origin}"`, ROOT);
  shell("git init -q && git add . && git -c user.name=test -c user.email=test@example.org commit -qm All", origin);
  shell(replaceOnce(replaceOnce(cloneAndRun, "ADDRESS", "origin"), "cargo run\n", fromStarter ? takeStarter : ""), home);
  const edit = (path, change) => writeFileSync(`${project}/${path}`, change(readFileSync(`${project}/${path}`, "utf8")));
  mkdirSync(`${ROOT}target/tour`, { recursive: true });
  symlinkSync(`${ROOT}target/tour`, `${project}/target`); // to build the dependencies only once
  return { project, origin, edit, remove: () => rmSync(home, { recursive: true }) };
}

export const LINTS = "cargo fmt --check && cargo clippy --all-targets -- -D warnings";
