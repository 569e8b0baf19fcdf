// What the boards of one-question games share.

import { choose, say, tool } from "./dom.js";

/** @typedef {import("./types.js").View & {tiles: string[], hints: string[]}} Question */

/** Hint and Give up. A round has neither.
 * @param {import("./types.js").Host} host @param {Question} view */
export function helpTools(host, view) {
  const giveUp = () =>
    choose(say("That ends the game and shows the answer."), [
      [say("Yes, give up"), () => host.send("give up")],
    ]);
  const hint = () => host.send("hint");
  return view.race ? [] : [tool("hint", say("Hint"), hint), tool("flag", say("Give up"), giveUp)];
}

/** @param {Question} view */
export const hintsOf = ({ hints }) =>
  hints.length ? say("Hint: {hints}", { hints: hints.join(" · ") }) : "";
