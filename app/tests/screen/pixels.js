// Reads the board out of screenshots. Positions come from the 80% rule, not from the program.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";

export class Picture {
  constructor(png) {
    const { width, height, data } = PNG.sync.read(png);
    Object.assign(this, { width, height, data }, square(width, height));
  }

  color(x, y) {
    const index = 4 * (Math.floor(y) * this.width + Math.floor(x));
    return [...this.data.subarray(index, index + 3)];
  }

  isRed(x, y) {
    const index = 4 * (Math.floor(y) * this.width + Math.floor(x));
    return [230, 41, 56].every((value, channel) => Math.abs(this.data[index + channel] - value) < 4);
  }

  /** The live cells, as "x,y x,y ...". */
  cells(size = 100) {
    const cells = [];
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) {
        const centre = cellCentre(this, x, y, size);
        if (this.isRed(centre.x - 0.5, centre.y - 0.5)) cells.push(`${x},${y}`);
      }
    }
    return cells.join(" ");
  }

  /** Red reaches all four sides of the 80% square, and is nowhere else. */
  assertFilled() {
    const [xs, ys] = [new Set(), new Set()];
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (this.isRed(x, y)) xs.add(x), ys.add(y);
      }
    }
    const seen = [Math.min(...xs), Math.min(...ys), Math.max(...xs) + 1, Math.max(...ys) + 1];
    const expected = [this.left, this.top, this.left + this.side, this.top + this.side];
    assert(seen.every((value, i) => Math.abs(value - expected[i]) <= 2), `${seen} for ${expected}`);
  }

  /** The columns of the square that have no red in them. On a soup, those are the gaps. */
  emptyColumns() {
    const along = Array.from({ length: this.side }, (_, i) => i);
    return along.filter((x) => along.every((y) => !this.isRed(this.left + x, this.top + y)));
  }

  /** On a full board, the widths of the gaps across it, then down it. */
  gaps() {
    const line = (isRed, length) => Array.from({ length }, (_, i) => (isRed(i) ? "#" : " ")).join("");
    const across = line((x) => this.isRed(x, this.top + 1), this.width);
    const down = line((y) => this.isRed(this.left + 1, y), this.height);
    return [across, down].flatMap((text) => text.trim().match(/ +/g) ?? []).map((gap) => gap.length);
  }
}

export function square(width, height) {
  const side = 0.8 * Math.min(width, height);
  return { side, left: (width - side) / 2, top: (height - side) / 2 };
}

export function cellCentre({ left, top, side }, x, y, size = 100) {
  return { x: left + ((x + 0.5) * side) / size, y: top + ((y + 0.5) * side) / size };
}

/** Retries a check until it passes, so that no test depends on how fast frames come. */
export async function eventually(check, mostTries = 60) {
  for (let tries = 1; ; tries++) {
    try {
      return await check();
    } catch (error) {
      if (tries === mostTries) throw error;
      await sleep(150);
    }
  }
}

/** The checks that the native window and the page share. `look` takes a Picture. */
export function watch(look) {
  const shows = (cells, size) => eventually(async () => assert.equal((await look()).cells(size), cells));
  const filled = () => eventually(async () => (await look()).assertFilled());
  const moves = async (size) => {
    const before = (await look()).cells(size);
    await eventually(async () => assert.notEqual((await look()).cells(size), before));
  };
  return { look, shows, filled, moves };
}

export const CONWAY = fileURLToPath(new URL("../../../target/debug/conway", import.meta.url));
export const BLINKER = "49,50 50,50 51,50";
export const BLINKER_TURNED = "50,49 50,50 50,51";
export const GLIDER = "50,49 51,50 49,51 50,51 51,51";
// The same, fitted: the view is then 25 cells across, from (38, 38).
export const FITTED_BLINKER = "11,12 12,12 13,12";
export const FITTED_BLINKER_TURNED = "12,11 12,12 12,13";
export const FITTED_GLIDER = "12,11 13,12 11,13 12,13 13,13";
// On a phone it is 13 cells across.
export const PHONE_BLINKER = "5,6 6,6 7,6";
export const PHONE_GLIDER = "6,5 7,6 5,7 6,7 7,7";
export const GLIDER_RLE = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";
export const GLIDER_SAVED =
  "#C generation 0, population 5\nx = 100, y = 100, rule = B3/S23:P100,100\n49$50bo$51bo$49b3o!\n";
