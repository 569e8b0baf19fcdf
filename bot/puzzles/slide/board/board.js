// Sliding tiles: tap one in line with the gap, swipe, or use the arrow keys.

import { box, button, choose, element, fill, say, tool, write } from "../../../web/static/dom.js";
import { apply, placeOf, pushedBy, slid, swiped } from "./rules.js";

/** @typedef {import("./rules.js").Slide} Slide */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const PIXELS_OF_A_SWIPE = 18;

/**
 * @param {HTMLElement} root @param {import("../../../web/static/types.js").Host} host
 * @param {Slide} view @returns {import("../../../web/static/types.js").Board<Slide>}
 */
export function mount(root, host, view) {
  const tiles = view.tiles.slice(1).map((_, n) => button(String(n + 1), () => tap(n + 1), "tile"));
  const frame = element(
    "div",
    { className: "slide", role: "group", ariaLabel: view.title },
    ...tiles,
  );
  frame.style.setProperty("--rows", String(view.rows));
  frame.style.setProperty("--columns", String(view.columns));
  const swipe = onSwipe(frame, (direction, tile) => push(swiped(view, direction, tile)));
  const film = wayHome(draw);
  const undo = tool("undo", say("Undo"), () => host.send("undo"));
  const restart = tool("restart", say("Restart"), () =>
    choose(say("The tiles go back, and the clock runs on."), [
      [say("Yes, restart"), () => host.send("restart")],
    ]),
  );
  const hint = tool("hint", say("Hint"), () => host.send("hint"));
  const solve = tool("flag", say("Solve"), () =>
    choose(say("That ends the game and plays the way home."), [
      [say("Yes, solve it"), () => host.send("give up")],
    ]),
  );
  fill(
    root,
    box("stage", frame),
    film.node,
    box("controls", box("tools", undo, restart, hint, solve)),
  );

  /** @param {number} tile */
  function push(tile) {
    if (tile && !view.finished && String(view.tiles) !== String(view.goal)) host.send(String(tile));
  }

  /** @param {number} tile */
  function tap(tile) {
    if (swipe.isRecent() || view.finished) return;
    if (pushedBy(view, tile).length) push(tile);
    else host.refuse(say("Tap a tile in the same row or column as the gap."));
  }

  /** @param {Slide} shown */
  function draw(shown) {
    tiles.forEach((node, n) => {
      const [row, column] = placeOf(shown, n + 1);
      const isHome = shown.goal[row * shown.columns + column] === n + 1;
      node.style.transform = `translate(${100 * column}%, ${100 * row}%)`;
      node.className = `tile${isHome ? " placed-home" : ""}${shown.hint === n + 1 ? " hinted" : ""}`;
      const place = say("{tile}, row {row}, column {column}", {
        tile: n + 1,
        row: row + 1,
        column: column + 1,
      });
      node.ariaLabel = isHome ? say("{place}, home", { place }) : place;
    });
    const [row, column] = placeOf(shown, 0);
    frame.ariaLabel = say("The gap is in row {row}, column {column}", {
      row: row + 1,
      column: column + 1,
    });
  }

  return {
    apply,
    note,
    render(latest) {
      view = latest;
      undo.disabled = !view.undo.length;
      restart.disabled = !view.moves;
      if (view.help) film.start(view);
      else draw(view);
    },
    key(event) {
      const isUndo = event.key.toLowerCase() === "z" && (event.ctrlKey || event.metaKey);
      if (isUndo) undo.click();
      else if (event.key in ARROWS) push(swiped(view, ARROWS[event.key]));
      return isUndo || event.key in ARROWS;
    },
  };
}

/** @param {Slide} view */
function note({ moves, hint, goal }) {
  const count = say("Moves: {n}.", { n: moves });
  if (hint) return `${count} ${say("Hint: tap {tile}.", { tile: hint })}`;
  const isUsual = goal.every((tile, cell) => tile === (cell + 1) % goal.length);
  const order = goal.map((tile) => tile || say("gap")).join(" ");
  return `${count} ${isUsual ? say("Put the tiles in order, gap last.") : say("Goal: {order}.", { order })}`;
}

/** @param {HTMLElement} frame @param {(direction: number[], tile: number) => void} action */
function onSwipe(frame, action) {
  /** @type {PointerEvent | null} */
  let down = null;
  let hasSwiped = false;
  frame.onpointerdown = (event) => {
    [down, hasSwiped] = [event, false];
  };
  // Or the browser takes a swipe for a fling, and spends the next tap on stopping it.
  frame.addEventListener("touchmove", (event) => down || event.preventDefault(), {
    passive: false,
  });
  frame.onkeydown = () => {
    hasSwiped = false;
  };
  frame.onpointermove = (event) => {
    if (!down || !event.buttons) return;
    const [y, x] = [event.clientY - down.clientY, event.clientX - down.clientX];
    if (Math.hypot(x, y) < PIXELS_OF_A_SWIPE) return;
    const tile = down.target instanceof HTMLButtonElement ? Number(down.target.textContent) : 0;
    [down, hasSwiped] = [null, true];
    action(Math.abs(y) > Math.abs(x) ? [Math.sign(y), 0] : [0, Math.sign(x)], tile);
  };
  return { isRecent: () => hasSwiped }; // A mouse follows its drag with a click.
}

/** Plays a solution, a move at a time. @param {(view: Slide) => void} draw */
function wayHome(draw) {
  /** @type {Slide | null} */
  let from = null;
  let timer = 0;
  const count = element("span");
  const node = box(
    "film",
    count,
    button(say("Play again"), () => show(0), "plain"),
  );
  node.hidden = true;

  /** @param {number} done */
  function show(done) {
    const moves = from?.help?.moves ?? [];
    clearTimeout(timer);
    if (!from || !node.isConnected) return;
    draw({ ...from, tiles: slid(from.tiles, moves.slice(0, done)), hint: null });
    write(count, say("Move {n} of {all}", { n: done, all: moves.length }));
    if (done < moves.length) timer = setTimeout(show, moves.length > 80 ? 140 : 300, done + 1);
  }

  /** @param {Slide} view */
  function start(view) {
    if (from) return;
    [from, node.hidden] = [view, false];
    show(0);
  }
  return { node, start };
}
