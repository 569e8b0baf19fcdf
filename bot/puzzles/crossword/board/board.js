// Solving a crossword: tap a cell, tap it again to turn, and type.

import { box, button, choose, fill, plural, say, tool } from "../../../web/static/dom.js";
import { clueBar, listClues, titleOf } from "./clues.js";
import { Grid } from "./grid.js";
import * as rules from "./rules.js";

/** @typedef {import("./rules.js").Crossword} Crossword */
/** @typedef {import("./rules.js").Cursor} Cursor */
/** @typedef {import("../../../web/static/types.js").Host} Host */

const LARGEST_UNZOOMED = 11;
/** @type {Record<string, [boolean, number]>} Whether each goes across, and which way. */
const ARROWS = {
  ArrowLeft: [true, -1],
  ArrowRight: [true, 1],
  ArrowUp: [false, -1],
  ArrowDown: [false, 1],
};

/** A paused game's view is empty, so the board is built from the first that is not.
 * @param {HTMLElement} root @param {Host} host
 * @returns {import("../../../web/static/types.js").Board<Crossword>} */
export function mount(root, host) {
  /** @type {Solver | null} */
  let solver = null;
  return {
    render(view) {
      if (!view.clues) return;
      solver ??= new Solver(root, host, view);
      solver.render(view);
    },
    key: (event) => solver?.key(event) ?? false,
    apply: rules.apply,
    note,
  };
}

class Solver {
  /** @param {HTMLElement} root @param {Host} host @param {Crossword} view */
  constructor(root, host, view) {
    this.host = host;
    this.view = view;
    this.grid = new Grid(view, (cell) => this.#tapped(cell));
    const [kept, isLarge] = [host.kept(), this.grid.side > LARGEST_UNZOOMED];
    /** @type {Cursor} */
    this.cursor = kept?.cursor ?? rules.onward(view, { clue: -1, cell: 0 }, 1);
    /** @type {boolean} */
    this.isZoomed = kept?.isZoomed ?? isLarge;
    this.bar = clueBar(
      (way) => this.#go(rules.onward(this.view, this.cursor, way)),
      () => this.#tapped(this.cursor.cell),
    );
    this.undo = tool("undo", say("Undo"), () => host.send("undo"));
    this.zoom = tool("zoom", say("Zoom"), () => this.#go(this.cursor, !this.isZoomed));
    const tools = box(
      "tools",
      tool("list", say("Clues"), () => this.#listClues()),
      isLarge && this.zoom,
      this.undo,
      tool("check", say("Check"), () => this.#offerChecks()),
      tool("hint", say("Reveal"), () => this.#offerReveals()),
    );
    fill(root, this.grid.node, box("controls solving", tools, this.bar.node, this.#keyboard()));
  }

  render(view = this.view) {
    this.view = view;
    this.bar.render(this.#clue);
    this.grid.render(view, this.cursor, this.isZoomed);
    this.undo.disabled = !view.can_undo;
    this.zoom.ariaPressed = String(this.isZoomed);
  }

  /** @param {KeyboardEvent} event */
  key({ key, ctrlKey, metaKey, shiftKey }) {
    const { view, cursor } = this;
    const letter = letterFor(view, key);
    if (ctrlKey || metaKey) {
      if (key !== "z") return false;
      this.undo.click();
    } else if (letter) this.#write(letter);
    else if (key === "Backspace" || key === "Delete") this.#erase(key === "Backspace");
    else if (key === "Enter") this.#go(rules.onward(view, cursor, shiftKey ? -1 : 1));
    else if (key === " ") this.#tapped(cursor.cell);
    else if (key in ARROWS) this.#go(rules.stepped(view, cursor, ...ARROWS[key]));
    else return false;
    return true;
  }

  get #clue() {
    return this.view.clues[this.cursor.clue];
  }

  #keyboard() {
    const rows = this.view.keys.map((row) =>
      box("", ...[...row].map((letter) => button(letter, () => this.#write(letter), "tile"))),
    );
    rows.at(-1)?.append(tool("erase", say("Erase"), () => this.#erase(true)));
    const keyboard = box("keyboard", ...rows);
    const most = Math.max(...rows.map((row) => row.childElementCount));
    keyboard.style.setProperty("--keys", String(most));
    return keyboard;
  }

  /** @param {Cursor | null} cursor */
  #go(cursor, isZoomed = this.isZoomed) {
    [this.cursor, this.isZoomed] = [cursor ?? this.cursor, isZoomed];
    this.host.keep({ cursor: this.cursor, isZoomed });
    this.render();
  }

  /** @param {number} cell */
  #tapped(cell) {
    this.#go(rules.atCell(this.view, cell, this.#clue.across !== (cell === this.cursor.cell)));
  }

  /** @param {string} letter */
  #write(letter) {
    const { view, cursor } = this;
    const held = rules.lettersOf(view)[cursor.cell];
    if (held !== letter && !view.sure.includes(cursor.cell)) {
      this.host.send(`${rules.cellName(view, cursor.cell)} ${letter}`);
    }
    this.#go(rules.afterALetter(this.view, cursor, held === rules.EMPTY));
  }

  /** @param {boolean} goesBack If there is nothing to erase here. */
  #erase(goesBack) {
    const { view } = this;
    const canErase = (/** @type {number} */ cell) =>
      rules.lettersOf(view)[cell] !== rules.EMPTY && !view.sure.includes(cell);
    if (goesBack && !canErase(this.cursor.cell)) this.#go(rules.before(view, this.cursor));
    const { cell } = this.cursor;
    if (canErase(cell)) this.host.send(`erase ${rules.cellName(view, cell)}`);
  }

  #listClues() {
    listClues(this.view, this.cursor.clue, (clue) => this.#go(rules.atClue(this.view, clue)));
  }

  #offerChecks() {
    choose(titleOf(this.#clue), [
      [say("Check this letter"), this.#forTheLetter("check")],
      [say("Check this word"), this.#forTheWord("check")],
      [say("Check the whole grid"), () => this.host.send("check")],
    ]);
  }

  #offerReveals() {
    const giveUp = () =>
      choose(say("That ends the game and shows the solution."), [
        [say("Yes, give up"), () => this.host.send("give up")],
      ]);
    choose(titleOf(this.#clue), [
      [say("Reveal this letter"), this.#forTheLetter("reveal")],
      [say("Reveal this word"), this.#forTheWord("reveal")],
      [say("Give up"), giveUp],
    ]);
  }

  /** @param {string} verb */
  #forTheLetter(verb) {
    return () => this.host.send(`${verb} ${rules.cellName(this.view, this.cursor.cell)}`);
  }

  /** @param {string} verb */
  #forTheWord(verb) {
    return () => this.host.send(`${verb} ${rules.clueName(this.#clue)}`);
  }
}

/** The key's capital, with its accent only if the crossword has that.
 * @param {Crossword} view @param {string} key */
function letterFor(view, key) {
  if ([...key].length > 1) return undefined;
  const [known, capital] = [[...view.keys.join("")], key.toUpperCase()];
  return [key, capital, capital.normalize("NFD")[0]].find((one) => known.includes(one));
}

/** @param {Crossword} view */
function note(view) {
  if (!view.clues) return "";
  const left = view.clues.filter((clue) => rules.gapsIn(view, clue).length).length;
  if (view.note || !left) return view.note;
  const others = view.others.map(({ name }) => `\u2068${name}\u2069`).reverse();
  return [plural("{n} word to go", "{n} words to go", left), ...others].join(" · ");
}
