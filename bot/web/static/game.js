// The page around any board: its title and clock, the others in a race, and how it ended.

import { keep, kept } from "./api.js";
import { box, button, choose, element, fill, say, stopwatch, tool, write } from "./dom.js";
import { Session } from "./session.js";
import { haptic } from "./telegram.js";

/** @typedef {import("./types.js").View} View */

const SECONDS_OF_LAST_CALL = 2;

export class GamePage {
  /** @type {import("./types.js").Board<View> | null} */
  #board = null;
  #mounted = "";
  #remark = "";
  #wasPlaying = false;
  #hadLastCall = false;
  #playsOn = false;
  #title = element("h1");
  #clock = element("span", { className: "clock", role: "timer" });
  #pause = tool("pause", say("Pause"), () => this.#send("pause"));
  #others = element("ul", { className: "others", ariaLabel: say("The other players") });
  #note = element("p", { className: "note", role: "status" });
  #root = box("board");
  #panel = element("section", { className: "panel", ariaLive: "polite" });
  #inPanel = "";

  /** @param {HTMLElement} main @param {string} id @param {import("./main.js").Pages} pages */
  constructor(main, id, pages) {
    this.id = id;
    this.pages = pages;
    const header = element("header", {}, this.#title, this.#clock, this.#pause);
    this.page = box("game", header, this.#others, this.#note, this.#root, this.#panel);
    fill(main, this.page);
    this.session = new Session(id, {
      changed: () => this.#render(),
      remark: (text, isRefusal) => this.#tell(text, isRefusal),
    });
    this.ticking = setInterval(() => this.#tick(), 250);
    this.#render();
  }

  close() {
    clearInterval(this.ticking);
    this.session.close();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const isForAButton =
      ["Enter", " "].includes(event.key) && document.querySelector(":focus-visible");
    if (this.#root.inert || event.altKey || isForAButton || document.querySelector("dialog"))
      return;
    if (!this.#view().finished && this.#board?.key?.(event)) event.preventDefault();
  }

  /** The server's view, after the moves that it has yet to answer. */
  #view() {
    let view = this.session.view ?? { finished: false };
    for (const { move, round } of this.session.queue) {
      if (move === "pause") view = { ...view, paused: true };
      else if (!view.paused && !view.finished && round === (view.race?.round ?? "")) {
        view = this.#board?.apply?.(view, move) ?? view;
      }
    }
    return view;
  }

  /** @param {string} move @returns {void} */
  #send(move, warned = false) {
    const spellings = [move.replace(" ", ""), move.split(" ")[0]];
    if (!warned && this.session.view?.costly?.some((one) => spellings.includes(one))) {
      return choose(say("With help, this one is not ranked."), [
        [say("Help me anyway"), () => this.#send(move, true)],
      ]);
    }
    this.#remark = "";
    haptic("move");
    this.session.send(move, warned);
  }

  /** @param {string} text @param {boolean} isRefusal */
  #tell(text, isRefusal) {
    this.#remark = text;
    if (text && isRefusal) haptic("error");
    this.#render();
  }

  #render() {
    this.#mount(this.session.view);
    const view = this.#view();
    const isCovered = Boolean(view.paused || view.closed || this.session.fatal);
    const occasion = view.daily ? say("Daily") : view.race?.title;
    write(this.#title, [occasion, view.title].filter(Boolean).join(": "));
    this.#pause.hidden = !view.can_pause || isCovered || view.finished || Boolean(view.race);
    this.#root.hidden = this.#root.inert = isCovered || !view.board;
    this.page.ariaBusy = String(this.session.queue.length > 0 || !this.#board);
    if (!isCovered) this.#board?.render(view);
    write(this.#note, this.#noteOn(view));
    this.#renderOthers(view);
    this.#renderPanel(view);
    this.#tick();
    if (this.#wasPlaying && view.ending === "solved") haptic("success");
    this.#wasPlaying = Boolean(view.board) && !view.finished;
  }

  /** Each round gets a fresh board. @param {View | null} view */
  async #mount(view) {
    const round = view?.race?.round ?? "";
    const name = view?.board ? `${view.board} ${round}` : "";
    if (!view || name === this.#mounted) return;
    if (this.#mounted) this.#remark = ""; // The first view may come with a queued move's refusal.
    [this.#mounted, this.#board, this.#hadLastCall] = [name, null, false];
    fill(this.#root);
    if (!view.board) return;
    const module = await load(view.board).catch(() => null);
    if (this.#mounted !== name) return;
    if (!module) return this.#tell(say("The board did not load. Please open it again."), true);
    this.#board = module.mount(this.#root, this.#host(`${this.id} ${round}`), view);
    this.#render();
  }

  /** @param {string} key @returns {import("./types.js").Host} */
  #host(key) {
    return {
      send: (move) => this.#send(move),
      refuse: (text) => this.#tell(text, true),
      start: async (wanted, inPlace) =>
        this.#tell(await this.pages.start(wanted, inPlace, key), true),
      kept: () => kept(key),
      keep: (value) => {
        keep(key, value);
        this.#remark = "";
        write(this.#note, this.#noteOn(this.#view()));
      },
    };
  }

  /** @param {View} view */
  #noteOn(view) {
    const { failures, queue, fatal } = this.session;
    if (failures && queue.length)
      return say("No connection. Moves to send: {n}.", { n: queue.length });
    if (failures) return say("No connection. Trying again…");
    if (fatal || view.paused) return "";
    if (view.finished) return this.#remark;
    const entered = view.race?.entered && say("Entered: {answer}.", { answer: view.race.entered });
    return this.#remark || entered || this.#board?.note?.(view) || "";
  }

  /** @param {View} view */
  #renderOthers({ race }) {
    this.#others.hidden = !race?.others.length;
    const items = (race?.others ?? []).map(({ name, progress }) => {
      const bar = element("progress", { value: progress, ariaLabel: name });
      return element("li", {}, element("bdi", {}, name), progress === 1 ? "✓" : bar);
    });
    fill(this.#others, ...items);
  }

  /** @param {View} view */
  #renderPanel(view) {
    const [text, ...choices] = this.#panelFor(view);
    const content = JSON.stringify([text, choices]);
    this.#panel.hidden = !text;
    this.page.classList.toggle("stopped", view.finished || Boolean(text));
    if (content === this.#inPanel) return;
    this.#inPanel = content;
    const keys = choices.map(([label, action], n) =>
      button(label, action, n ? "plain" : "primary"),
    );
    fill(this.#panel, element("p", { tabIndex: 0 }, text), box("choices", ...keys));
  }

  /** @param {View} view @returns {[string, ...[string, () => void][]]} */
  #panelFor(view) {
    /** @type {[string, () => void]} */
    const home = [say("Home"), () => this.pages.open("")];
    if (this.session.fatal) return [this.session.fatal, home];
    if (view.closed)
      return [say("This game is closed."), [say("Reopen"), () => this.#send("reopen")]];
    if (view.paused) {
      return [say("Paused. The clock has stopped."), [say("Resume"), () => this.#send("resume")]];
    }
    if (view.result && !view.finished && !this.#playsOn) {
      const playOn = () => {
        this.#playsOn = true;
        this.#render();
      };
      return [view.result, [say("Play on"), playOn], home];
    }
    if (!view.finished) return [view.outcome || (view.board ? "" : say("One moment…"))];
    const text = (this.#playsOn ? "" : view.result) || view.outcome || "";
    if (!(view.game && view.again) || view.result) return [text, home];
    const wanted = { game: view.game, options: view.again[0], level: view.again[1] };
    return [
      text,
      [say("Another"), async () => this.#tell(await this.pages.start(wanted), true)],
      home,
    ];
  }

  #tick() {
    const view = this.#view();
    const passed = (performance.now() - this.session.viewedAt) / 1000;
    if (view.race) {
      const left = view.race.seconds_left - passed;
      write(this.#clock, say("{time} left", { time: stopwatch(Math.ceil(left)) }));
      if (left < SECONDS_OF_LAST_CALL && !this.#hadLastCall) {
        this.#hadLastCall = true;
        this.#board?.lastCall?.();
      }
    } else {
      const since = view.finished || view.paused ? 0 : passed;
      write(this.#clock, view.seconds === undefined ? "" : stopwatch(view.seconds + since));
    }
  }
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @param {string} folder */
async function load(folder) {
  const href = `${folder}/board.css`;
  if (!styles.has(href)) {
    const link = element("link", { rel: "stylesheet", href });
    styles.set(
      href,
      new Promise((resolve) => Object.assign(link, { onload: resolve, onerror: resolve })),
    );
    document.head.append(link);
  }
  const [module] = await Promise.all([import(`../../${folder}/board.js`), styles.get(href)]);
  return module;
}
