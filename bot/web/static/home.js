// Today's set, the games that are open, a player's record, and the leaderboards.

import { call } from "./api.js";
import { box, button, choose, element, fill, plural, say, write } from "./dom.js";

/**
 * @typedef {{game: string, title: string, levels: string[], level_names: string[], status: string, done: boolean}} Daily
 * @typedef {{place: number, name: string, score: string, own: boolean}} Row
 * @typedef {object} Home
 * @property {{streak: number, solved: number, points: number}} record
 * @property {Daily[]} games
 * @property {{id: string, title: string}[]} open
 * @property {{title: string, rows: Row[]}[]} tables
 */

/** @param {HTMLElement} main @param {import("./main.js").Pages} pages */
export async function showHome(main, pages) {
  const note = element("p", { className: "note", role: "status" });
  const page = box("home", note);
  fill(main, page);
  const { status, body } = await call("home");
  if (status !== 200) {
    write(note, body.error ?? say("No connection."));
    if (!status) page.append(button(say("Try again"), () => showHome(main, pages), "primary"));
    return;
  }
  /** @param {import("./types.js").Wanted} wanted */
  const start = async (wanted) => write(note, await pages.start(wanted));
  const { record, games, open, tables } = /** @type {Home} */ (body);
  const dailies = games.map(({ game, title, status, done }) =>
    line(title, status, done ? null : () => start({ game, daily: true })),
  );
  fill(
    page,
    element("h1", {}, say("Puzzles")),
    box(
      "record",
      figure(record.streak, plural("day streak", "day streak", record.streak)),
      figure(record.solved, plural("daily solved", "dailies solved", record.solved)),
      figure(record.points, plural("race point", "race points", record.points)),
    ),
    section(say("Today's set"), dailies),
    open.length > 0 &&
      section(
        say("Your open games"),
        open.map(({ id, title }) => line(title, say("Carry on"), () => pages.open(id))),
      ),
    section(
      say("A new game"),
      games.map((game) => line(game.title, say("New"), () => deal(game, start))),
    ),
    ...tables.map(({ title, rows }) =>
      section(title, rows.length ? rows.map(placing) : [line(say("No scores yet"), "")]),
    ),
    note,
  );
}

/** @param {Daily} daily @param {(wanted: import("./types.js").Wanted) => void} start */
function deal({ game, levels, level_names }, start) {
  if (!levels.length) return start({ game });
  choose(
    say("How hard?"),
    levels.map((level, n) => [level_names[n], () => start({ game, level })]),
  );
}

/** @param {number} count @param {string} label */
const figure = (count, label) => element("p", {}, element("b", {}, String(count)), ` ${label}`);

/** @param {string} title @param {HTMLElement[]} lines */
const section = (title, lines) =>
  element("section", { ariaLabel: title }, element("h2", {}, title), box("lines", ...lines));

/** @param {string} name @param {string} status @param {(() => void) | null} onclick */
function line(name, status, onclick = null) {
  const parts = [element("span", { className: "name" }, name), element("span", {}, status)];
  return onclick
    ? element("button", { className: "line", onclick }, ...parts)
    : box("line", ...parts);
}

/** @param {Row} row */
function placing({ place, name, score, own }) {
  const who = element("span", { className: "name" }, `${place}. `, element("bdi", {}, name));
  return box(own ? "line own" : "line", who, element("span", {}, score));
}
