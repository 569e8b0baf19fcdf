// A numbers round: tap a tile, a sign and a tile, and the two become one.

import { helpTools, hintsOf } from "../../../web/static/answers.js";
import { box, button, element, fill, say, tool, write } from "../../../web/static/dom.js";
import { haptic } from "../../../web/static/telegram.js";
import { closest, fault, SIGNS, worked } from "./rules.js";

/** @typedef {import("../../../web/static/answers.js").Question & {target: number, required: number[]}} Numbers */

/** @type {Record<string, string>} */
const TYPED = { "+": "+", "-": "−", "*": "×", x: "×", "/": "÷" };

/**
 * @param {HTMLElement} root @param {import("../../../web/static/types.js").Host} host
 * @param {Numbers} view @returns {import("../../../web/static/types.js").Board<Numbers>}
 */
export function mount(root, host, view) {
  /** @type {import("./rules.js").Merge[]} */
  let merges = host.kept() ?? [];
  let [chosen, sign, typed] = [-1, "", ""];
  const tiles = view.tiles.map((_, place) => button("", () => tap(place), "tile"));
  const signs = Object.keys(SIGNS).map((one) => button(one, () => choose(one), "tile"));
  const working = element("p", { className: "working", ariaLive: "polite" });
  const target = element(
    "p",
    { className: "target" },
    `${say("Make")} `,
    element("b", {}, String(view.target)),
  );
  const undo = tool("undo", say("Undo"), () => set(merges.slice(0, -1), -1));
  const clear = tool("restart", say("Clear"), () => set([], -1));
  const submit = button("", send, "primary");
  const tools = box("tools", undo, clear, ...helpTools(host, view));
  const keys = box(
    "controls",
    box("number-tiles", ...tiles),
    box("signs", ...signs),
    tools,
    submit,
  );
  fill(root, box("numbers", target, working), keys);

  const now = () => worked(view.tiles, merges);

  function render() {
    const { tiles: left, lines } = now();
    tiles.forEach((node, place) => {
      write(node, String(left[place]?.value ?? ""));
      node.disabled = !left[place];
      node.ariaLabel = left[place] ? null : say("Used");
      node.ariaPressed = String(place === chosen);
      node.classList.toggle("long", (left[place]?.value ?? 0) > 99999);
    });
    for (const node of signs) node.ariaPressed = String(node.textContent === sign);
    write(working, lines.join("\n"));
    working.scrollTop = working.scrollHeight;
    undo.disabled = clear.disabled = !merges.length;
    const { value } = closest(left, view.target);
    const offer = say("Submit {value}, {n} away", { value, n: Math.abs(value - view.target) });
    write(submit, merges.length && value !== view.target ? offer : say("Submit"));
  }

  /** @param {import("./rules.js").Merge[]} next @param {number} place */
  function set(next, place) {
    [merges, chosen, sign, typed] = [next, place, "", ""];
    haptic("select");
    host.keep(merges);
    render();
  }

  /** @param {number} place */
  function tap(place) {
    const [a, b] = [now().tiles[chosen], now().tiles[place]];
    if (!a || !b || !sign || place === chosen) return set(merges, place === chosen ? -1 : place);
    const why = fault(a.value, sign, b.value);
    if (why) return host.refuse(why);
    set([...merges, [chosen, sign, place]], place);
    if (now().tiles[place]?.value === view.target) send();
  }

  /** @param {string} one */
  function choose(one) {
    if (chosen < 0) return host.refuse(say("Tap a tile first."));
    sign = one === sign ? "" : one;
    haptic("select");
    render();
  }

  function send() {
    host.send(closest(now().tiles, view.target).sum);
  }

  /** Takes the tile that has been typed, once no other could be meant. @param {boolean} isWhole */
  function takeTyped(isWhole) {
    const spelled = now().tiles.map((tile, at) =>
      tile && !(sign && at === chosen) ? String(tile.value) : "",
    );
    const [place, fitting] = [spelled.indexOf(typed), spelled.filter((it) => it.startsWith(typed))];
    if (!typed || (!isWhole && fitting.some((it) => it !== typed))) return;
    if (place < 0) host.refuse(say("There is no {tile}.", { tile: typed }));
    else if (place !== chosen) tap(place);
    typed = "";
  }

  /** @param {KeyboardEvent} event */
  function key({ key, ctrlKey, metaKey }) {
    if (key === "Backspace" || (key === "z" && (ctrlKey || metaKey))) undo.click();
    else if (ctrlKey || metaKey) return false;
    else if (/^\d$/.test(key)) {
      typed += key;
      takeTyped(false);
    } else if (key in TYPED) {
      takeTyped(true);
      choose(TYPED[key]);
    } else if (key === "Enter" && !typed) send();
    else if (["Enter", "=", " "].includes(key)) takeTyped(true);
    else return false;
    return true;
  }

  return { render, key, note, lastCall: () => merges.length && send() };
}

/** @param {Numbers} view */
function note(view) {
  const how = say("Tap a tile, a sign and another tile.");
  const required = view.required.length
    ? say("You must use {tiles}.", { tiles: view.required.join(", ") })
    : "";
  return `${hintsOf(view) || how} ${required}`.trim();
}
