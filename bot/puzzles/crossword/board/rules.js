// What the page can work out by itself: the effect of a letter, and where the cursor goes next.

/**
 * @typedef {{number: number, across: boolean, cells: number[], text: string}} Clue
 * @typedef {object} Fields
 * @property {number} width
 * @property {string} entries A letter, `#` or `.` for each cell, row by row.
 * @property {Clue[]} clues
 * @property {string[]} keys In rows.
 * @property {string} notes
 * @property {number[]} circled
 * @property {number[]} wrong
 * @property {number[]} sure These cannot change.
 * @property {number[]} revealed
 * @property {string} note
 * @property {boolean} can_undo
 * @property {{name: string, cell: number}[]} others
 * @typedef {import("../../../web/static/types.js").View & Fields} Crossword
 * @typedef {{clue: number, cell: number}} Cursor Its clue is a place in `clues`.
 */

export const [EMPTY, BLOCK] = [".", "#"];

/** @param {Crossword} view */
export const lettersOf = (view) => [...view.entries];

/** @param {Crossword} view @param {number} cell */
export const cellName = ({ width }, cell) =>
  `r${Math.floor(cell / width) + 1}c${(cell % width) + 1}`;

/** @param {Clue} clue */
export const clueName = (clue) => `${clue.number}${clue.across ? "a" : "d"}`;

/** @param {Crossword} view @param {Clue} clue */
export function gapsIn(view, clue) {
  const letters = lettersOf(view);
  return clue.cells.filter((cell) => letters[cell] === EMPTY);
}

/** @param {Crossword} view @param {string} move @returns {Crossword} */
export function apply(view, move) {
  const [, erases, row, column, letter] = /^(erase )?r(\d+)c(\d+)(?: (.))?$/u.exec(move) ?? [];
  const cell = (Number(row) - 1) * view.width + Number(column) - 1;
  if (!(erases || letter) || !view.entries || view.sure.includes(cell)) return view;
  const letters = lettersOf(view);
  letters[cell] = letter ?? EMPTY;
  const wrong = view.wrong.filter((one) => one !== cell);
  return { ...view, entries: letters.join(""), wrong, note: "", can_undo: true };
}

/** At its first gap. @param {Crossword} view @param {number} clue @returns {Cursor} */
export function atClue(view, clue) {
  return { clue, cell: gapsIn(view, view.clues[clue])[0] ?? view.clues[clue].cells[0] };
}

/** In that direction, if a word runs that way. @param {Crossword} view @param {number} cell
 * @param {boolean} across @returns {Cursor | null} */
export function atCell(view, cell, across) {
  const holds = (/** @type {Clue} */ clue) => clue.cells.includes(cell);
  const wanted = view.clues.findIndex((clue) => clue.across === across && holds(clue));
  const clue = wanted < 0 ? view.clues.findIndex(holds) : wanted;
  return clue < 0 ? null : { clue, cell };
}

/** The next clue that way with a gap, or any if the grid is full.
 * @param {Crossword} view @param {Cursor} cursor @param {1 | -1} way */
export function onward(view, cursor, way) {
  const { length } = view.clues;
  const order = view.clues.map((_, n) => (cursor.clue + way * (n + 1) + length) % length);
  return atClue(view, order.find((n) => gapsIn(view, view.clues[n]).length) ?? order[0]);
}

/** Filling a gap goes on to the next gap. Writing over a letter goes on to the next cell.
 * @param {Crossword} view With the letter in it. @param {Cursor} cursor @param {boolean} wasAGap */
export function afterALetter(view, cursor, wasAGap) {
  const clue = view.clues[cursor.clue];
  const gaps = gapsIn(view, clue);
  const cell = (wasAGap ? gaps : clue.cells).find((one) => one > cursor.cell) ?? gaps[0];
  if (cell !== undefined) return { ...cursor, cell };
  return view.entries.includes(EMPTY) ? onward(view, cursor, 1) : cursor;
}

/** The cell before, or the end of the word before. @param {Crossword} view @param {Cursor} cursor */
export function before(view, { clue, cell }) {
  const earlier = view.clues[clue].cells.filter((one) => one < cell);
  if (earlier.length || !clue) return { clue, cell: earlier.at(-1) ?? cell };
  return { clue: clue - 1, cell: Math.max(...view.clues[clue - 1].cells) };
}

/** An arrow key first turns the cursor, and then moves it, over any blocks.
 * @param {Crossword} view @param {Cursor} cursor @param {boolean} across @param {number} way */
export function stepped(view, cursor, across, way) {
  const turned = atCell(view, cursor.cell, across);
  if (turned && turned.clue !== cursor.clue) return turned;
  const row = (/** @type {number} */ cell) => Math.floor(cell / view.width);
  const [step, { length }] = [way * (across ? 1 : view.width), lettersOf(view)];
  for (let cell = cursor.cell + step; cell >= 0 && cell < length; cell += step) {
    if (across && row(cell) !== row(cursor.cell)) break;
    const found = atCell(view, cell, across);
    if (found) return found;
  }
  return cursor;
}
