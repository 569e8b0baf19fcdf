// The clue that is being answered, and the list of them all.

import { box, button, element, fill, say, tool, write } from "../../../web/static/dom.js";
import { gapsIn } from "./rules.js";

/** @typedef {import("./rules.js").Clue} Clue */

const LONG = 64; // Characters, from which a clue is set smaller.

/** @param {Clue} clue */
export const titleOf = ({ number, across }) =>
  across ? say("{number} Across", { number }) : say("{number} Down", { number });

/** @param {(way: 1 | -1) => void} step @param {() => void} turn */
export function clueBar(step, turn) {
  const [title, text] = [element("b"), element("span", { dir: "auto" })];
  const current = element("button", { className: "current", onclick: turn }, title, " ", text);
  const back = tool("back", say("Previous clue"), () => step(-1));
  const next = tool("next", say("Next clue"), () => step(1));
  const node = box("clue-bar", back, box("reading", current), next);
  current.ariaLive = "polite";
  /** @param {Clue} clue */
  function render(clue) {
    write(title, titleOf(clue));
    write(text, clue.text);
    current.classList.toggle("long", clue.text.length > LONG);
  }
  return { node, render };
}

/** @param {import("./rules.js").Crossword} view @param {number} chosen
 * @param {(clue: number) => void} pick */
export function listClues(view, chosen, pick) {
  const lines = view.clues.map((clue, n) => {
    const className = gapsIn(view, clue).length ? "" : "full";
    const properties = { className, ariaCurrent: String(n === chosen), onclick: () => pick(n) };
    const text = element("span", { dir: "auto" }, clue.text);
    return element("button", properties, element("b", {}, String(clue.number)), " ", text);
  });
  const under = (/** @type {string} */ heading, /** @type {boolean} */ across) => [
    element("h2", {}, heading),
    ...lines.filter((_, n) => view.clues[n].across === across),
  ];
  const notes = view.notes && element("p", { dir: "auto" }, view.notes);
  const list = box("list", notes, ...under(say("Across"), true), ...under(say("Down"), false));
  const sheet = element("dialog", { className: "clues", ariaLabel: say("All clues") });
  fill(
    sheet,
    list,
    button(say("Close"), () => {}, "plain"),
  );
  sheet.onclick = () => sheet.close();
  sheet.onclose = () => sheet.remove();
  document.body.append(sheet);
  sheet.showModal();
  lines[chosen].focus();
}
