// Making elements. Text only ever goes in as text nodes, never as markup.

import { call } from "./api.js";

/** @typedef {Node | string | false | null | undefined} Child */

const MILLISECONDS_OF_A_DOUBLE_TAP = 400;

const ICONS = {
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6m0-6-6 6",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  hint: "M9 18h6m-5 3h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  more: "M5 11v2m7-2v2m7-2v2",
  pause: "M9 5v14m6-14v14",
  restart: "M5 4v5h5M5 9a8 8 0 1 1-1 5",
  flag: "M6 21V4h12l-3 4.5L18 13H6",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1m-1 6h1m-1 6h1",
  check: "m4 13 5 5L20 6",
  zoom: "M17 10a7 7 0 1 1-14 0 7 7 0 0 1 14 0m-2 5 6 6M7 10h6m-3-3v6",
  back: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5m-3-3 3 3-3 3m0 4 3 3-3 3",
};

const { body: spoken } = await call("words", { seconds: 5 });
const language = spoken.language ?? "en";
/** @type {Record<string, any>} By their English, which stands in for any that did not come. */
const words = spoken.words ?? {};
document.documentElement.lang = language;

/** @param {string} text @param {Record<string, string | number>} values */
const filled = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/**
 * Prose, with `{named}` places. `source` must be a literal, for `make catalogues` to find.
 * @param {string} source
 * @param {Record<string, string | number>} values
 */
export const say = (source, values = {}) => filled(words[source] ?? source, values);

/** @param {string} one @param {string} many @param {number} n
 * @param {Record<string, string | number>} values */
export function plural(one, many, n, values = {}) {
  const form = words[one]?.[new Intl.PluralRules([language, "en"]).select(n)];
  return filled(form ?? (n === 1 ? one : many), { n, ...values });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  fill(made, ...children);
  return made;
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @param {string} className @param {Child[]} children */
export const box = (className, ...children) => element("div", { className }, ...children);

/** Leaves the same text alone, or a screen reader would say it again.
 * @param {Element} node @param {string} text */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Child[]} children */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  fill(made, ...children);
  return made;
}

/** @param {string} label @param {() => void} onclick */
export const button = (label, onclick, className = "") =>
  element("button", { type: "button", className, onclick }, label);

/** @param {keyof typeof ICONS} icon @param {string} label @param {() => void} onclick */
export function tool(icon, label, onclick) {
  const path = shape("path", { d: ICONS[icon] });
  const picture = shape("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, path);
  const properties = { type: /** @type {const} */ ("button"), className: "tool", onclick };
  return element("button", properties, picture, element("span", {}, label));
}

/** A sheet of choices. Any tap closes it. A lone choice is a "yes", so a double tap must miss it.
 * @param {string} question @param {[string, () => void][]} choices */
export function choose(question, choices) {
  const keys = choices.map(([label, action]) => button(label, action, "plain"));
  if (keys.length === 1) {
    keys[0].disabled = true;
    setTimeout(() => keys[0].removeAttribute("disabled"), MILLISECONDS_OF_A_DOUBLE_TAP);
  }
  const cancel = button(say("Cancel"), () => {});
  const sheet = element("dialog", { ariaLabel: question }, element("p", {}, question));
  sheet.append(...keys, cancel);
  sheet.onclick = () => sheet.close();
  sheet.onclose = () => sheet.remove();
  document.body.append(sheet);
  sheet.showModal();
}

/** @param {number} seconds */
export function stopwatch(seconds) {
  const whole = Math.max(Math.floor(seconds), 0);
  const two = (/** @type {number} */ n) => String(Math.floor(n) % 60).padStart(2, "0");
  if (whole < 3600) return `${Math.floor(whole / 60)}:${two(whole)}`;
  return `${Math.floor(whole / 3600)}:${two(whole / 60)}:${two(whole)}`;
}
