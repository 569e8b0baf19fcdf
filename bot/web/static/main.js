// Which page is shown: home, or one game.

import { call, newId } from "./api.js";
import { say } from "./dom.js";
import { GamePage } from "./game.js";
import { showHome } from "./home.js";
import { connect, onBack } from "./telegram.js";

/**
 * @typedef {object} Pages
 * @property {(id: string) => void} open With no id, the home page.
 * @property {(wanted: import("./types.js").Wanted, inPlace?: boolean, id?: string) => Promise<string>} start
 *   Resolves to why it could not, if it could not.
 */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {string[]} The ids that Back leads to. */
const trail = [];
let current = new URLSearchParams(location.search).get("game") ?? "";
/** @type {GamePage | null} */
let page = null;
let isStarting = false;

/** @type {Pages} */
const pages = {
  open(id) {
    trail.length = 0;
    show(id);
  },
  async start(wanted, inPlace = true, id = newId()) {
    if (isStarting) return "";
    isStarting = true;
    const { status, body } = await call("games", { body: { id, ...wanted }, seconds: 30 });
    isStarting = false;
    if (status !== 200) return body.error ?? say("No connection. Please try again.");
    if (!inPlace) trail.push(current);
    show(body.id);
    return "";
  },
};

/** @param {string} id */
function show(id) {
  page?.close();
  current = id;
  history.replaceState(null, "", `${id ? `?game=${id}` : location.pathname}${location.hash}`);
  onBack(id ? () => show(trail.pop() ?? "") : null);
  page = id ? new GamePage(main, id, pages) : null;
  if (!id) showHome(main, pages);
}

connect();
show(current);
addEventListener("online", () => page?.session.wake());
addEventListener("keydown", (event) => page?.key(event));
addEventListener("pagehide", () => page?.session.leave());
document.addEventListener("visibilitychange", () => {
  if (document.hidden) page?.session.leave();
});
