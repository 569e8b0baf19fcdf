// What extra rules draw on the grid: cages with their sums, and lines.

import { shape } from "../../../web/static/dom.js";
import { CELL, spot } from "./step.js";

const INSET = 7;

/** @param {import("./rules.js").Sudoku} view @param {number} side */
export function drawRules({ cages, lines }, side) {
  const paths = lines.map((cells) => `M${cells.map((cell) => spot([cell, 5], side)).join("L")}`);
  return [
    ...paths.map((d) => shape("path", { class: "rule-line", d })),
    ...cages.map(([cells]) =>
      shape("path", { class: "cage", d: cells.map((cell) => edges(cells, cell, side)).join("") }),
    ),
    ...cages.map(([cells, label]) => {
      const [x, y] = spot([Math.min(...cells), 5], side);
      return shape("text", { class: "sum", x: x - 47, y: y - 35 }, label);
    }),
  ];
}

/** One cell's part of its cage's outline. @param {number[]} cage @param {number} cell @param {number} side */
function edges(cage, cell, side) {
  const [[x, y], half] = [spot([cell, 5], side), CELL / 2];
  /** @param {number} across @param {number} down */
  const has = (across, down) => {
    const column = (cell % side) + across;
    return column >= 0 && column < side && cage.includes(cell + down * side + across);
  };
  /** @param {number} across @param {number} down */
  const edge = (across, down) => {
    const ends = [-1, 1].map((way) => {
      const [u, v] = [way * down, way * across];
      const reach = has(u, v) ? half + (has(u + across, v + down) ? INSET : 0) : half - INSET;
      return [x + across * (half - INSET) + u * reach, y + down * (half - INSET) + v * reach];
    });
    return has(across, down) ? "" : `M${ends.join("L")}`;
  };
  return edge(1, 0) + edge(-1, 0) + edge(0, 1) + edge(0, -1);
}
