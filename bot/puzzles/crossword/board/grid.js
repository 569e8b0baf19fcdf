// The cells. A large grid can be zoomed, and then scrolls to follow the cursor.

import { box, element, say, write } from "../../../web/static/dom.js";
import { BLOCK, EMPTY, lettersOf } from "./rules.js";

/** @typedef {import("./rules.js").Crossword} Crossword */

export class Grid {
  #followed = "";

  /** @param {Crossword} view @param {(cell: number) => void} tapped */
  constructor(view, tapped) {
    const [letters, { width }] = [lettersOf(view), view];
    const numbers = new Map(view.clues.map((clue) => [clue.cells[0], String(clue.number)]));
    this.letters = letters.map(() => element("span"));
    this.cells = letters.map((letter, cell) => {
      if (letter === BLOCK) return element("div", { className: "block", role: "gridcell" });
      const properties = { role: "gridcell", tabIndex: -1, onclick: () => tapped(cell) };
      return element("button", properties, element("i", {}, numbers.get(cell)), this.letters[cell]);
    });
    const rows = Array.from({ length: letters.length / width }, (_, row) =>
      element("div", { role: "row" }, ...this.cells.slice(row * width, (row + 1) * width)),
    );
    const grid = element("div", { role: "grid", ariaLabel: say("Crossword") }, ...rows);
    this.node = box("crossword", grid);
    this.node.style.setProperty("--columns", String(width));
    this.node.style.setProperty("--rows", String(rows.length));
    this.side = Math.max(width, rows.length);
  }

  /** @param {Crossword} view @param {import("./rules.js").Cursor} cursor @param {boolean} isZoomed */
  render(view, cursor, isZoomed) {
    const word = view.finished ? [] : view.clues[cursor.clue].cells;
    const theirs = view.finished ? [] : view.others.map(({ cell }) => cell);
    const { circled, wrong, sure, revealed } = view;
    const marks = Object.entries({ lit: word, theirs, circled, wrong, sure, revealed });
    lettersOf(view).forEach((letter, cell) => {
      if (letter === BLOCK) return;
      const node = this.cells[cell];
      write(this.letters[cell], letter === EMPTY ? "" : letter);
      node.className = marks
        .flatMap(([name, cells]) => (cells.includes(cell) ? name : []))
        .join(" ");
      node.ariaSelected = String(cell === cursor.cell && !view.finished);
      node.ariaLabel = labelOf(view, cell, letter);
    });
    this.node.classList.toggle("zoomed", isZoomed && !view.finished);
    this.#follow(word, cursor.cell, `${cursor.clue} ${cursor.cell} ${isZoomed}`);
  }

  /** Only when it has moved, or another player's move would undo a scroll.
   * @param {number[]} word @param {number} cell @param {string} place */
  #follow(word, cell, place) {
    if (place === this.#followed) return;
    this.#followed = place;
    for (const one of [word.at(-1), word[0], cell]) {
      this.cells[one ?? cell].scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }
}

/** @param {Crossword} view @param {number} cell @param {string} letter */
function labelOf(view, cell, letter) {
  const place = { row: Math.floor(cell / view.width) + 1, column: (cell % view.width) + 1, letter };
  if (letter === EMPTY) return say("Row {row}, column {column}, empty", place);
  if (view.wrong.includes(cell)) return say("Row {row}, column {column}, {letter}, wrong", place);
  return say("Row {row}, column {column}, {letter}", place);
}
