// Reads the repository's own text, for the checks that follow what it says.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

/** @param {string} path */
export const read = (path) => readFileSync(ROOT + path, "utf8");

/** The blocks of code in one language. @param {string} markdown @param {string} language */
export function blocks(markdown, language) {
  return [...markdown.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map((match) => match[1]);
}

/** Fails unless `from` is there exactly once. @param {string} text @param {string} from @param {string} to */
export function replaceOnce(text, from, to) {
  const pieces = text.split(from);
  assert.equal(pieces.length - 1, 1, `this should be there once:\n${from}`);
  return pieces.join(to);
}
