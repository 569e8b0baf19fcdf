// A step of the tutor's, drawn on the grid. Each kind of mark has a shape as well as a colour.

import { shape } from "../../../web/static/dom.js";
import { bit } from "./rules.js";

/** @typedef {import("./rules.js").Mark} Mark */

export const CELL = 100; // In the drawing's units. Browsers misplace text whose own size is tiny.
const GAP = 29;
const RADIUS = 16;

/** A pencil mark's place, as on a telephone's keys. @param {Mark} mark @param {number} side */
export function spot([cell, digit], side) {
  const [across, down] = [((digit - 1) % 3) - 1, Math.floor((digit - 1) / 3) - 1];
  const [column, row] = [cell % side, Math.floor(cell / side)];
  return [CELL * (column + 0.5) + across * GAP, CELL * (row + 0.5) + down * GAP];
}

/** @param {import("./rules.js").Step} step @param {number} side */
export function drawStep(step, side) {
  const { cells = [], place = [], remove = [], pattern = [], opposed = [], links = [] } = step;
  return [
    ...cells.map((cell) => {
      const [cx, cy] = spot([cell, 5], side);
      return shape("circle", { class: "reason", cx, cy, r: 42 });
    }),
    ...letters(step, side),
    ...links.map((link) => arrow(link, side)),
    ...pattern.map((mark) => dot("pattern", mark, side)),
    ...opposed.map((mark) => dot("opposed", mark, side)),
    ...remove.map((mark) => dot("removed", mark, side)),
    ...place.map((mark) => (links.length ? dot("placed", mark, side) : large(mark, side))),
  ];
}

/** A set's letter goes in each of its cells, where no pencil mark is.
 * @param {import("./rules.js").Step} step @param {number} side */
function letters({ sets = [], candidates }, side) {
  const taken = [...(candidates ?? [])];
  return sets.flatMap((cells, n) =>
    cells.map((cell) => {
      const free = [1, 3, 7, 9, 2, 4, 6, 8].find((digit) => !(taken[cell] & bit(digit))) ?? 5;
      taken[cell] |= bit(free);
      return dot("set", [cell, free], side, String.fromCharCode(65 + n));
    }),
  );
}

/** @param {string} kind @param {Mark} mark @param {number} side */
function dot(kind, mark, side, label = String(mark[1])) {
  const [x, y] = spot(mark, side);
  const rx = kind === "pattern" || kind === "removed" ? RADIUS : 3;
  return shape(
    "g",
    { class: `dot ${kind}` },
    shape("rect", { x: x - RADIUS, y: y - RADIUS, width: 2 * RADIUS, height: 2 * RADIUS, rx }),
    shape("text", { x, y }, label),
    kind === "removed" && shape("path", { d: `M${x - 17} ${y + 14}l34-28` }),
  );
}

/** @param {Mark} mark @param {number} side */
function large([cell, digit], side) {
  const [x, y] = spot([cell, 5], side);
  const frame = shape("rect", { x: x - 43, y: y - 43, width: 86, height: 86, rx: 8 });
  return shape("g", { class: "answer" }, frame, shape("text", { x, y }, String(digit)));
}

/** @param {[Mark[], Mark[], boolean]} link @param {number} side */
function arrow([start, end, isStrong], side) {
  const [[x, y], [toX, toY]] = [start, end].map((marks) => spot(marks[marks.length >> 1], side));
  const length = Math.hypot(toX - x, toY - y) - RADIUS;
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return shape(
    "g",
    {
      class: isStrong ? "link" : "link weak",
      transform: `translate(${x} ${y}) rotate(${degrees})`,
    },
    shape("path", { class: "shaft", d: `M${RADIUS} 0Q${length / 2} ${length / 10} ${length} 0` }),
    shape("path", { d: `M${length - 11} -6l11 6l-10 9` }),
  );
}
