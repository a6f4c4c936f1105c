// A learner's project, made by the commands that the pages give.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { ROOT, blocks, read, replaceOnce } from "./documents.js";

const setup = read("docs/setup.md");
const [, makeProject, takeStarter, takeProgram] = blocks(setup, "sh");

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

/** Gives the project's folder, a way to change its files, and a way to remove it. */
export function newProject({ fromStarter = false } = {}) {
  // Links stand in for a clone. Its parent must be a real folder, for `..` to lead there.
  const home = mkdtempSync(`${tmpdir()}/conway-tour-`);
  const clone = `${home}/any name`;
  mkdirSync(clone);
  for (const name of readdirSync(ROOT)) symlinkSync(ROOT + name, `${clone}/${name}`);
  shell(makeProject + (fromStarter ? takeStarter : takeProgram), clone);
  const project = `${home}/my-life`;
  const edit = (path, change) => writeFileSync(`${project}/${path}`, change(readFileSync(`${project}/${path}`, "utf8")));
  edit("Cargo.toml", (text) => replaceOnce(text, "[dependencies]\n", blocks(setup, "toml")[0]));
  mkdirSync(`${ROOT}target/tour`, { recursive: true });
  symlinkSync(`${ROOT}target/tour`, `${project}/target`); // to build the dependencies only once
  return { project, edit, remove: () => rmSync(home, { recursive: true }) };
}

export const LINTS = "cargo fmt --check && cargo clippy --all-targets -- -D warnings";
