// A grid that was pasted or photographed. Its cells can be put right before it is played.

import { box, button, fill, say } from "../../../web/static/dom.js";
import { Grid } from "./grid.js";
import { digitKeys, digitOf } from "./keys.js";
import { digitsOf, sideOf, spelled } from "./rules.js";

/** @typedef {import("./rules.js").Sudoku} Sudoku */

/**
 * @param {HTMLElement} root @param {import("../../../web/static/types.js").Host} host
 * @param {Sudoku} first @returns {import("../../../web/static/types.js").Board<Sudoku>}
 */
export function mountDraft(root, host, first) {
  /** @type {Sudoku} */
  let view = { ...first, ...host.kept() };
  const grid = new Grid(view, render);
  const keys = digitKeys(sideOf(view), put);
  const choices = [
    button(say("Erase"), () => put(0), "plain"),
    button(say("Play"), play, "primary"),
  ];
  fill(root, grid.node, box("controls", keys.node, box("choices", ...choices)));
  grid.selected = view.doubtful?.[0] ?? -1;
  if (!view.from_photo) play();

  function render() {
    grid.render(view);
    keys.render(digitsOf(view));
  }

  /** @param {number} digit */
  function put(digit) {
    const cell = grid.selected;
    if (cell < 0) return host.refuse(say("Tap a cell first."));
    const field = view.theirs?.includes(cell) ? "entries" : "puzzle";
    /** @param {string} cells @param {number} one */
    const set = (cells, one) => cells.slice(0, cell) + (one || ".") + cells.slice(cell + 1);
    const cleared = { puzzle: set(view.puzzle, 0), entries: set(view.entries, 0) };
    const doubtful = view.doubtful?.filter((other) => other !== cell);
    const changes = { ...cleared, [field]: set(view[field], digit), doubtful };
    view = { ...view, ...changes };
    grid.selected = doubtful?.[0] ?? cell;
    host.keep(changes);
    render();
  }

  function play() {
    const progress = spelled(digitsOf(view));
    const cells = progress === view.puzzle ? progress : `${view.puzzle} ${progress}`;
    const given = view.spelling?.replace("{cells}", cells);
    host.start({ game: view.game ?? "", given }, !view.from_photo);
  }

  return {
    render,
    note: () =>
      view.doubtful?.length
        ? say("I am unsure of the cells marked ?. Tap the right digit for each, or Erase.")
        : say("This is what I read. To correct me, tap a cell and a digit."),
    key(event) {
      const digit = digitOf(event, grid.side);
      if (digit >= 0) put(digit);
      return digit >= 0 || grid.step(event.key);
    },
  };
}
