// What the server will make of a move, so that a tap shows at once. See rules.py.

/**
 * @typedef {import("../../../web/static/types.js").View & {
 *   rows: number, columns: number, tiles: number[], start: number[], goal: number[], moves: number,
 *   undo: number[], hint: number | null, help?: {moves: number[], shortest: boolean}}} Slide
 */

/** @param {Slide} view @param {number} tile @returns {[row: number, column: number]} */
export function placeOf({ tiles, columns }, tile) {
  const cell = tiles.indexOf(tile);
  return [Math.floor(cell / columns), cell % columns];
}

/** The tiles that a tap pushes, nearest the gap first. @param {Slide} view @param {number} tile */
export function pushedBy(view, tile) {
  const [[row, column], [gapRow, gapColumn]] = [placeOf(view, tile), placeOf(view, 0)];
  if (row !== gapRow && column !== gapColumn) return [];
  const stride = Math.sign(row - gapRow) * view.columns + Math.sign(column - gapColumn);
  const length = Math.abs(row - gapRow + column - gapColumn);
  return Array.from({ length }, (_, n) => view.tiles[view.tiles.indexOf(0) + (n + 1) * stride]);
}

/** @param {number[]} tiles @param {number[]} moves */
export const slid = (tiles, moves) =>
  moves.reduce((now, tile) => now.map((one) => (one === tile ? 0 : one || tile)), tiles);

/** @param {Slide} view @param {string} move @returns {Slide} */
export function apply(view, move) {
  if (move === "restart") return { ...view, tiles: view.start, moves: 0, undo: [], hint: null };
  const isUndo = move === "undo";
  const tile = isUndo ? view.undo.at(-1) : Number(move);
  const pushed = tile ? pushedBy(view, tile) : [];
  if (!pushed.length) return view;
  const undo = isUndo ? view.undo.slice(0, -1) : [...view.undo, pushed[0]];
  const moves = view.moves + (isUndo ? -pushed.length : pushed.length);
  return { ...view, tiles: slid(view.tiles, pushed), moves, undo, hint: null };
}

/**
 * The tile that a swipe moves: the one under the finger if it can go that way, or else the gap's
 * neighbour.
 * @param {Slide} view @param {number[]} direction Down and across. @param {number} touched
 */
export function swiped(view, [down, across], touched = 0) {
  const [[row, column], [gapRow, gapColumn]] = [placeOf(view, touched), placeOf(view, 0)];
  if (Math.sign(gapRow - row) === down && Math.sign(gapColumn - column) === across) return touched;
  const [fromRow, fromColumn] = [gapRow - down, gapColumn - across];
  const isInside = fromColumn >= 0 && fromColumn < view.columns;
  return (isInside && view.tiles[fromRow * view.columns + fromColumn]) || 0;
}
