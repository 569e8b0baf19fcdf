// Playing a Sudoku: tap a cell, and then a digit.

import { box, choose, fill, say, tool } from "../../../web/static/dom.js";
import { mountDraft } from "./draft.js";
import { Grid } from "./grid.js";
import { digitKeys, digitOf } from "./keys.js";
import { apply, bit, digitsOf, nameOf, sideOf } from "./rules.js";
import { Tutor } from "./tutor.js";

/** @typedef {import("./rules.js").Sudoku} Sudoku */

/**
 * @param {HTMLElement} root @param {import("../../../web/static/types.js").Host} host
 * @param {Sudoku} view @returns {import("../../../web/static/types.js").Board<Sudoku>}
 */
export function mount(root, host, view) {
  if (view.draft) return mountDraft(root, host, view);
  let isNoting = false;
  const tutor = new Tutor(host, render);
  const grid = new Grid(view, () => tutor.close());
  const keys = digitKeys(sideOf(view), (digit) => press(digit, isNoting));
  const undo = tool("undo", say("Undo"), () => host.send("undo"));
  const redo = tool("redo", say("Redo"), () => host.send("redo"));
  const notes = tool("pencil", say("Notes"), toggleNotes);
  const erase = tool("erase", say("Erase"), () => press(0, false));
  const hint = tool("hint", say("Hint"), () => tutor.ask("hint"));
  const tools = box("tools", undo, redo, erase, notes, hint, tool("more", say("More"), offerMore));
  const controls = box("controls", tools, keys.node);
  fill(root, grid.node, controls, tutor.node);

  function render(latest = view) {
    view = latest;
    const step = tutor.render(view);
    grid.render(view, step);
    keys.render(digitsOf(view));
    keys.node.classList.toggle("noting", isNoting);
    controls.hidden = Boolean(step);
    undo.disabled = !view.undo?.length;
    redo.disabled = !view.redo?.length;
    notes.ariaPressed = String(isNoting);
  }

  function toggleNotes() {
    isNoting = !isNoting;
    render();
  }

  /** @param {number} digit 0 erases. @param {boolean} asNote */
  function press(digit, asNote) {
    const cell = grid.selected;
    if (cell < 0) return host.refuse(say("Tap a cell first."));
    const [name, entry, noted] = [
      nameOf(view, cell),
      Number(view.entries[cell]),
      view.notes?.[cell] ?? 0,
    ];
    if (view.puzzle[cell] !== ".") return host.refuse(say("That digit is a given."));
    if (!digit) return entry || noted ? host.send(entry ? `${name} 0` : `note ${name}`) : undefined;
    if (!asNote) return digit === entry ? undefined : host.send(`${name} ${digit}`);
    if (entry) return host.refuse(say("Erase its digit first, to make notes there."));
    host.send(noted & bit(digit) ? `${name} not ${digit}` : `${name} ${digit}?`);
  }

  function offerMore() {
    const giveUp = () =>
      choose(say("That ends the game and shows the solution."), [
        [say("Yes, give up"), () => host.send("give up")],
      ]);
    choose(say("More"), [
      [say("Fill in all notes"), () => host.send("notes")],
      [say("Check my entries"), () => host.send("check")],
      [say("Steps"), () => tutor.ask("steps")],
      [say("Give up"), giveUp],
    ]);
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const digit = digitOf(event, grid.side);
    const letter = event.key.toLowerCase();
    if (digit >= 0) press(digit, isNoting !== event.shiftKey);
    else if (event.ctrlKey || event.metaKey) {
      if (letter !== "z" && letter !== "y") return false;
      (letter === "z" && !event.shiftKey ? undo : redo).click();
    } else if (letter === "n") toggleNotes();
    else if (letter === "h") hint.click();
    else if (letter === "escape") tutor.close();
    else return grid.step(event.key);
    return true;
  }

  return { render, apply, key, note };
}

/** @param {Sudoku} view */
function note(view) {
  const moves = (view.others ?? []).map(
    ({ name, cell, digit }) =>
      `\u2068${name}\u2069: ${nameOf(view, cell)} ${digit || say("erased")}`,
  );
  const left = digitsOf(view).filter((digit) => !digit).length;
  return view.note || [say("{n} to go", { n: left }), ...moves.reverse()].join(" · ");
}
