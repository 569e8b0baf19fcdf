// A letters round or a conundrum: tap tiles into a word, and tap one again to take it out.

import { helpTools, hintsOf } from "../../../web/static/answers.js";
import { box, button, element, fill, say, tool, write } from "../../../web/static/dom.js";
import { haptic } from "../../../web/static/telegram.js";

/** @typedef {import("../../../web/static/answers.js").Question & {shortest: number, alphabet: string, dictionary: string}} Letters */

/**
 * @param {HTMLElement} root @param {import("../../../web/static/types.js").Host} host
 * @param {Letters} view @returns {import("../../../web/static/types.js").Board<Letters>}
 */
export function mount(root, host, view) {
  /** @type {number[]} The places of the tiles in the word. */
  let word = host.kept() ?? [];
  const tiles = view.tiles.map((letter, place) => button(letter, () => toggle(place), "tile"));
  const slots = view.tiles.map((_, n) => button("", () => toggle(word[n])));
  const rack = element(
    "div",
    { className: "rack", role: "group", ariaLabel: say("Tiles") },
    ...tiles,
  );
  const spelling = element("div", { className: "word", role: "group" }, ...slots);
  const erase = tool("erase", say("Delete"), () => set(word.slice(0, -1)));
  const clear = tool("restart", say("Clear"), () => set([]));
  const submit = button("", send, "primary");
  const tools = box(
    "tools",
    tool("shuffle", say("Shuffle"), shuffle),
    erase,
    clear,
    ...helpTools(host, view),
  );
  fill(root, box("letters", spelling), box("controls", rack, tools, submit));

  const spelled = () => word.map((place) => view.tiles[place]).join("");

  function render() {
    tiles.forEach((node, place) => {
      node.classList.toggle("taken", word.includes(place));
      node.ariaLabel = word.includes(place)
        ? say("{letter}, used", { letter: view.tiles[place] })
        : null;
    });
    slots.forEach((node, n) => {
      write(node, view.tiles[word[n]] ?? "");
      node.disabled = n >= word.length || view.finished;
      node.ariaHidden = String(n >= word.length);
    });
    spelling.ariaLabel = say("Your word: {word}", { word: spelled() });
    erase.disabled = clear.disabled = !word.length;
    submit.disabled = word.length < view.shortest;
    write(submit, submit.disabled ? say("Submit") : say("Submit {word}", { word: spelled() }));
  }

  /** @param {number[]} places */
  function set(places) {
    word = places;
    haptic("select");
    host.keep(word);
    render();
  }

  /** @param {number} place */
  function toggle(place) {
    set(word.includes(place) ? word.filter((other) => other !== place) : [...word, place]);
  }

  function shuffle() {
    const drawn = tiles.map((node) => ({ node, order: Math.random() }));
    fill(rack, ...drawn.sort((a, b) => a.order - b.order).map(({ node }) => node));
    haptic("select");
  }

  function send() {
    if (word.length >= view.shortest) host.send(spelled());
  }

  /** @param {string} typed Its accent falls away, unless it makes a letter of its own. */
  function type(typed) {
    const letter = `${view.alphabet}Ñ`.includes(typed) ? typed : typed.normalize("NFD")[0];
    const place = view.tiles.findIndex((tile, at) => tile === letter && !word.includes(at));
    if (place < 0) host.refuse(say("There is no {letter} left.", { letter }));
    else toggle(place);
  }

  return {
    render(latest) {
      view = latest;
      render();
    },
    note: (latest) => hintsOf(latest) || [latest.task, latest.dictionary].filter(Boolean).join(" "),
    lastCall: () => word.length > 1 && send(),
    key({ key, ctrlKey, metaKey }) {
      if (ctrlKey || metaKey) return false;
      if (key === "Enter") send();
      else if (key === "Backspace") erase.click();
      else if (key === "Escape") clear.click();
      else if (key === " ") shuffle();
      else if (/^\p{L}$/u.test(key)) type(key.toUpperCase());
      else return false;
      return true;
    },
  };
}
