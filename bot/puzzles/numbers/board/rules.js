// Merging tiles. The server hears only the finished sum, and judges it afresh.

import { say } from "../../../web/static/dom.js";

/** @typedef {{value: number, sum: string}} Tile */
/** @typedef {[first: number, sign: string, second: number]} Merge Of the tiles in two places. */

/** @type {Record<string, (a: number, b: number) => number>} */
export const SIGNS = {
  "+": (a, b) => a + b,
  "−": (a, b) => a - b,
  "×": (a, b) => a * b,
  "÷": (a, b) => a / b,
};

/** Why it is not allowed, if it is not. @param {number} a @param {string} sign @param {number} b */
export function fault(a, sign, b) {
  const [value, sum] = [SIGNS[sign](a, b), `${a} ${sign} ${b}`];
  if (value <= 0) return say("{sum} is not above zero.", { sum });
  if (!Number.isInteger(value)) return say("{sum} is not a whole number.", { sum });
  return Number.isSafeInteger(value) ? "" : say("{sum} is too large.", { sum });
}

/** Each result takes its second tile's place. @param {string[]} dealt @param {Merge[]} merges */
export function worked(dealt, merges) {
  /** @type {(Tile | null)[]} */
  const tiles = dealt.map((sum) => ({ value: Number(sum), sum }));
  const lines = [];
  for (const [first, sign, second] of merges) {
    const [a, b] = [tiles[first], tiles[second]];
    if (!a || !b) break;
    const value = SIGNS[sign](a.value, b.value);
    [tiles[first], tiles[second]] = [null, { value, sum: `${held(a)} ${sign} ${held(b)}` }];
    lines.push(`${a.value} ${sign} ${b.value} = ${value}`);
  }
  return { tiles, lines };
}

/** @param {Tile} tile */
const held = ({ sum }) => (sum.includes(" ") ? `(${sum})` : sum);

/** @param {(Tile | null)[]} tiles @param {number} target */
export const closest = (tiles, target) =>
  tiles
    .filter((tile) => tile !== null)
    .reduce((a, b) => (Math.abs(b.value - target) < Math.abs(a.value - target) ? b : a));
