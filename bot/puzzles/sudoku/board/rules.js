// What the server will make of a move, so that a tap shows at once. See rules.py.

/**
 * @typedef {[cell: number, before: number, notesBefore: number, digit: number, notes: number]} Change
 * @typedef {[cell: number, digit: number]} Mark
 * @typedef {object} Step One stage of a hint.
 * @property {number} stage
 * @property {string} title
 * @property {string} text
 * @property {number[]} digits
 * @property {number[] | null} candidates
 * @property {number[]} lit
 * @property {number[]} [cells]
 * @property {number[][]} [sets] Those that its text calls A, B and so on.
 * @property {Mark[]} [place]
 * @property {Mark[]} [remove]
 * @property {Mark[]} [pattern]
 * @property {Mark[]} [opposed]
 * @property {[Mark[], Mark[], boolean][]} [links]
 *
 * @typedef {import("../../../web/static/types.js").View & {
 *   puzzle: string, entries: string, units: number[][], regions: number[][], notes?: number[],
 *   cages: [cells: number[], sum: string][], lines: number[][], spelling?: string,
 *   wrong?: number[], note?: string, undo?: Change[][], redo?: Change[][], help?: Step,
 *   others?: {name: string, cell: number, digit: number}[],
 *   asking?: boolean, doubtful?: number[], theirs?: number[], from_photo?: boolean}} Sudoku
 */

/** @param {number} digit */
export const bit = (digit) => 1 << (digit - 1);

/** @param {Sudoku} view */
export const sideOf = (view) => Math.sqrt(view.puzzle.length);

/** @param {Sudoku} view */
export const digitsOf = ({ puzzle, entries }) =>
  [...puzzle].map((given, cell) => Number(given) || Number(entries[cell]) || 0);

/** @param {number[]} digits */
export const spelled = (digits) => digits.map((digit) => digit || ".").join("");

/** @param {Sudoku} view @param {number} cell */
export function nameOf(view, cell) {
  const side = sideOf(view);
  return `r${Math.floor(cell / side) + 1}c${(cell % side) + 1}`;
}

/** @param {Sudoku} view @param {number} cell */
export const peersOf = (view, cell) =>
  view.units
    .filter((unit) => unit.includes(cell))
    .flat()
    .filter((other) => other !== cell);

/** @param {Sudoku} view @param {string} move @returns {Sudoku} */
export function apply(view, move) {
  const { undo = [], redo = [] } = view;
  if (move === "hint" || move === "steps") return { ...view, asking: true };
  if (move === "undo" || move === "redo") {
    const last = (move === "undo" ? undo : redo).at(-1);
    if (!last) return view;
    if (move === "redo") return { ...made(view, last), redo: redo.slice(0, -1) };
    const back = last.map(([cell, a, b, c, d]) => /** @type {Change} */ ([cell, c, d, a, b]));
    return { ...made(view, back), undo: undo.slice(0, -1), redo: [...redo, last] };
  }
  const changes = changesOf(view, move);
  return changes.length ? { ...made(view, changes), redo: [] } : view;
}

/** @param {Sudoku} view @param {Change[]} changes @returns {Sudoku} */
function made(view, changes) {
  const entries = [...view.entries];
  const notes = [...(view.notes ?? [])];
  for (const [cell, before, , digit, mask] of changes) {
    if (digit !== before) entries[cell] = digit ? String(digit) : ".";
    notes[cell] = mask;
  }
  const undo = [...(view.undo ?? []), changes];
  return { ...view, entries: entries.join(""), notes, undo, wrong: [], note: "", help: undefined };
}

/** @param {Sudoku} view @param {string} move @returns {Change[]} */
function changesOf(view, move) {
  const before = digitsOf(view);
  const digits = [...before];
  const notesBefore = view.notes ?? [];
  const notes = move === "notes" ? candidates(view, digits) : [...notesBefore];
  const [, clears, row, column, not, typed, adds] =
    /^(note )?r(\d)c(\d) ?(not )?(\d)?(\?)?$/.exec(move) ?? [];
  if (row) {
    const cell = (Number(row) - 1) * sideOf(view) + Number(column) - 1;
    const digit = Number(typed);
    if (clears) notes[cell] = 0;
    else if (not) notes[cell] &= ~bit(digit);
    else if (adds) notes[cell] |= bit(digit);
    else {
      [digits[cell], notes[cell]] = [digit, 0];
      for (const peer of digit ? peersOf(view, cell) : []) notes[peer] &= ~bit(digit);
    }
  }
  return digits
    .map((digit, c) => /** @type {Change} */ ([c, before[c], notesBefore[c], digit, notes[c]]))
    .filter(([, a, b, c, d]) => a !== c || b !== d);
}

/** @param {Sudoku} view @param {number[]} digits */
function candidates(view, digits) {
  /** @param {number} mask @param {number} peer */
  const without = (mask, peer) => (digits[peer] ? mask & ~bit(digits[peer]) : mask);
  const all = 2 ** sideOf(view) - 1;
  return digits.map((digit, cell) => (digit ? 0 : peersOf(view, cell).reduce(without, all)));
}
