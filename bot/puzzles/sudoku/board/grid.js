// The grid. Each cell is a button, and lines and a hint's marks are drawn over them.

import { box, element, fill, say, shape } from "../../../web/static/dom.js";
import { haptic } from "../../../web/static/telegram.js";
import { bit, digitsOf, peersOf, sideOf } from "./rules.js";
import { CELL, drawStep, spot } from "./step.js";
import { drawRules } from "./variants.js";

/** @typedef {import("./rules.js").Sudoku} Sudoku */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Grid {
  selected = -1;
  #marks = shape("g", {});

  /** @param {Sudoku} view @param {() => void} onSelect */
  constructor(view, onSelect) {
    const side = sideOf(view);
    this.side = side;
    this.onSelect = onSelect;
    this.cells = [...view.puzzle].map((_, cell) =>
      element("button", { role: "gridcell", onclick: () => this.select(cell) }),
    );
    const rows = Array.from({ length: side }, (_, row) =>
      element("div", { role: "row" }, ...this.cells.slice(row * side, (row + 1) * side)),
    );
    const over = shape(
      "svg",
      { viewBox: `0 0 ${CELL * side} ${CELL * side}`, "aria-hidden": "true" },
      this.#marks,
    );
    const table = element("div", { role: "grid", ariaLabel: view.title }, ...rows);
    this.node = box("stage", box("sudoku", table, over));
    this.node.style.setProperty("--side", String(side));
  }

  /** @param {number} cell */
  select(cell) {
    this.selected = cell;
    haptic("select");
    this.onSelect();
  }

  /** Whether it was an arrow. @param {string} key */
  step(key) {
    if (!(key in ARROWS)) return false;
    const { side, selected } = this;
    const [down, across] = ARROWS[key];
    const row = (Math.floor(selected / side) + down + side) % side;
    this.select(selected < 0 ? 0 : row * side + ((selected + across + side) % side));
    this.cells[this.selected].focus();
    return true;
  }

  /** @param {Sudoku} view @param {import("./rules.js").Step} [step] */
  render(view, step) {
    const digits = step?.digits ?? digitsOf(view);
    const notes = (step ? (step.candidates ?? view.notes) : view.notes) ?? [];
    const chosen = step || view.finished ? -1 : this.selected;
    const near = new Set(step ? step.lit : peersOf(view, chosen));
    const placed = new Set(step?.links?.length ? [] : step?.place?.map(([cell]) => cell));
    /** @type {SVGElement[]} */
    const marks = [];
    this.cells.forEach((node, cell) => {
      const digit = digits[cell];
      const states = {
        given: view.puzzle[cell] !== ".",
        clash: digit > 0 && peersOf(view, cell).some((peer) => digits[peer] === digit),
        wrong: Boolean(view.wrong?.includes(cell)),
        doubtful: Boolean(view.doubtful?.includes(cell)),
        theirs: !view.finished && Boolean(view.others?.some((one) => one.cell === cell)),
        same: digit > 0 && digit === digits[chosen],
        [step ? "lit" : "near"]: near.has(cell),
      };
      const noted = digit || placed.has(cell) ? [] : digitsIn(notes[cell] ?? 0);
      node.className = Object.keys(states)
        .filter((name) => states[name])
        .join(" ");
      node.textContent = digit ? String(digit) : "";
      node.ariaSelected = String(cell === chosen);
      node.tabIndex = cell === Math.max(this.selected, 0) ? 0 : -1;
      const cage = view.cages.find(([cells]) => cells.includes(cell));
      const caged = cage
        ? `, ${say("cage size {n}, sum {sum}", { n: cage[0].length, sum: cage[1] })}`
        : "";
      node.ariaLabel = describe(cell, this.side, digit, noted, states) + caged;
      const [middleX, middleY] = spot([cell, 5], this.side);
      // In a cage, notes make way for its outline and its sum.
      const transform =
        cage && !step ? `translate(${0.28 * middleX + 3} ${0.28 * middleY + 10}) scale(0.72)` : "";
      for (const one of noted) {
        const [x, y] = spot([cell, one], this.side);
        const name = one === digits[chosen] ? "pencil same" : "pencil";
        marks.push(shape("text", { x, y, transform, class: name }, String(one)));
      }
    });
    const d = outlines(view.regions, this.side);
    const regions = shape("path", { class: "regions", transform: `scale(${CELL})`, d });
    fill(
      this.#marks,
      regions,
      ...drawRules(view, this.side),
      ...marks,
      ...(step ? drawStep(step, this.side) : []),
    );
  }
}

/** @param {number} mask */
const digitsIn = (mask) => [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => mask & bit(digit));

/**
 * @param {number} cell @param {number} side @param {number} digit @param {number[]} notes
 * @param {Record<string, boolean>} states
 */
function describe(cell, side, digit, notes, states) {
  const parts = [
    say("Row {row}, column {column}", {
      row: Math.floor(cell / side) + 1,
      column: (cell % side) + 1,
    }),
    digit ? String(digit) : say("empty"),
    notes.length > 0 && say("notes {digits}", { digits: notes.join(" ") }),
    states.given && say("given"),
    states.clash && say("clashes"),
    states.wrong && say("wrong"),
    states.doubtful && say("check this"),
  ];
  return parts.filter(Boolean).join(", ");
}

/** The edges of regions of any shape, as a path. @param {number[][]} regions @param {number} side */
function outlines(regions, side) {
  /** @param {number[]} region @param {number} cell */
  const edges = (region, cell) => {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    const above = region.includes(cell - side) ? "" : `M${x} ${y}h1`;
    return above + (x && region.includes(cell - 1) ? "" : `M${x} ${y}v1`);
  };
  const inner = regions.flatMap((region) => region.map((cell) => edges(region, cell)));
  return `${inner.join("")}M0 ${side}H${side}V0`;
}
