// A step of the tutor's, drawn on the grid. Each kind of mark has a shape as well as a colour.

import { shape } from "../../../web/static/dom.js";

/** @typedef {import("./rules.js").Mark} Mark */

const GAP = 0.29;
const RADIUS = 0.16;

/** A pencil mark's place, as on a telephone's keys. @param {Mark} mark @param {number} side */
export function spot([cell, digit], side) {
  const [across, down] = [((digit - 1) % 3) - 1, Math.floor((digit - 1) / 3) - 1];
  return [(cell % side) + 0.5 + across * GAP, Math.floor(cell / side) + 0.5 + down * GAP];
}

/** @param {import("./rules.js").Step} step @param {number} side */
export function drawStep(step, side) {
  const { cells = [], place = [], remove = [], pattern = [], opposed = [], links = [] } = step;
  /** @param {string} kind @returns {(mark: Mark) => SVGElement} */
  const dot = (kind) => (mark) => {
    const [x, y] = spot(mark, side);
    const rx = kind === "pattern" || kind === "removed" ? RADIUS : 0.03;
    const edge = { x: x - RADIUS, y: y - RADIUS, width: 2 * RADIUS, height: 2 * RADIUS, rx };
    const strike = kind === "removed" && shape("path", { d: `M${x - 0.17} ${y + 0.14}l.34-.28` });
    return shape(
      "g",
      { class: `dot ${kind}` },
      shape("rect", edge),
      shape("text", { x, y }, String(mark[1])),
      strike,
    );
  };
  /** @param {Mark} mark */
  const large = ([cell, digit]) => {
    const [x, y] = spot([cell, 5], side);
    const frame = shape("rect", { x: x - 0.43, y: y - 0.43, width: 0.86, height: 0.86, rx: 0.08 });
    return shape("g", { class: "answer" }, frame, shape("text", { x, y }, String(digit)));
  };
  return [
    ...cells.map((cell) => {
      const [cx, cy] = spot([cell, 5], side);
      return shape("circle", { class: "reason", cx, cy, r: 0.42 });
    }),
    ...links.map((link) => arrow(link, side)),
    ...pattern.map(dot("pattern")),
    ...opposed.map(dot("opposed")),
    ...remove.map(dot("removed")),
    ...place.map(links.length ? dot("placed") : large),
  ];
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
    shape("path", { d: `M${length - 0.11} -.06l.11 .06l-.1 .09` }),
  );
}
