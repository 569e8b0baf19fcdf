// Hints and steps, in place of the keys. The server sends one at a time, as each is asked for.

import { box, button, element, say, write } from "../../../web/static/dom.js";
import { nameOf } from "./rules.js";

/** @typedef {import("./rules.js").Sudoku} Sudoku */

export class Tutor {
  /** @type {"" | "hint" | "steps"} What this player has asked for. */
  #asked = "";
  /** @type {import("./rules.js").Step[]} */
  #seen = [];
  #back = 0;
  /** @type {Sudoku | null} */
  #view = null;
  #title = element("b");
  #text = element("span");
  #previous = button(say("Previous"), () => this.#turn(1), "plain");
  #next = button("", () => this.#goOn(), "primary");

  /** @param {import("../../../web/static/types.js").Host} host @param {() => void} redraw */
  constructor(host, redraw) {
    this.host = host;
    this.redraw = redraw;
    const words = element("p", { role: "status", tabIndex: 0 }, this.#title, " ", this.#text);
    const close = button(say("Close"), () => this.close(), "plain");
    this.node = box("controls tutor", words, box("choices", close, this.#previous, this.#next));
  }

  /** @param {"hint" | "steps"} what */
  ask(what) {
    [this.#asked, this.#seen, this.#back] = [what, [], 0];
    this.host.send(what);
  }

  close() {
    [this.#asked, this.#seen] = ["", []];
    this.redraw();
  }

  /** Returns the step to draw. @param {Sudoku} view */
  render(view) {
    this.#view = view;
    const isStale = this.#asked === "hint" && !view.help;
    if (view.finished || view.note || isStale) this.#seen = [];
    const isNew = JSON.stringify(view.help) !== JSON.stringify(this.#seen.at(-1));
    if (this.#asked && view.help && !view.asking && isNew) this.#seen.push(view.help);
    const step = this.#seen.at(-1 - this.#back);
    this.node.hidden = !step;
    if (!step) return undefined;
    write(this.#title, `${step.title || say("A nudge")}.`);
    write(this.#text, step.text);
    write(this.#next, this.#onward(step));
    this.#previous.hidden = this.#asked !== "steps";
    this.#previous.disabled = this.#back >= this.#seen.length - 1;
    this.#next.disabled = Boolean(view.asking) && !this.#back;
    return step;
  }

  /** @param {import("./rules.js").Step} step */
  #onward({ stage, place }) {
    if (this.#asked === "steps") return say("Next");
    if (stage < 3) return stage === 1 ? say("Which technique?") : say("Show the move");
    return place?.length ? say("Place it") : say("Next hint");
  }

  /** @param {number} back */
  #turn(back) {
    this.#back += back;
    this.redraw();
  }

  #goOn() {
    if (this.#back) return this.#turn(-1);
    const view = this.#view;
    const place = view?.help?.place ?? [];
    const isLast =
      view &&
      [...view.puzzle].filter((it, cell) => it + view.entries[cell] === "..").length <=
        place.length;
    const goesOn = (this.#asked === "steps" || !place.length) && !isLast;
    for (const [cell, digit] of place) if (view) this.host.send(`${nameOf(view, cell)} ${digit}`);
    if (goesOn) this.host.send(this.#asked);
    else this.close();
  }
}
