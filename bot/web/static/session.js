// One game's link to the server. Moves wait in a queue that outlasts a reload, and go in order,
// each under its own id, until they are answered. In between, a long poll brings others' moves.

import { call, keep, kept, newId } from "./api.js";
import { askBeforeClosing } from "./telegram.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {{id: string, move: string, round: string, warned: boolean}} Sent */
/** @typedef {{changed: () => void, remark: (text: string, isRefusal: boolean) => void}} Listener */

// In milliseconds. A player who is alone need not poll between one move and the next.
const PAUSE_IF_WAITING = 200;
const PAUSE_IF_ALONE = 1500;
const LONGEST_RETRY = 4000;

export class Session {
  /** @type {View | null} The server's latest. */
  view = null;
  viewedAt = 0;
  failures = 0;
  /** Why nothing more can be done. */
  fatal = "";
  #isOpen = true;
  #wait = new AbortController();

  /** @param {string} id @param {Listener} listener */
  constructor(id, listener) {
    this.path = `games/${encodeURIComponent(id)}`;
    this.listener = listener;
    /** @type {Sent[]} */
    this.queue = kept(this.path) ?? [];
    this.#run();
  }

  /** @param {string} move @param {boolean} warned That it costs the rank. */
  send(move, warned) {
    const round = this.view?.race?.round ?? "";
    this.#setQueue([...this.queue, { id: newId(), move, round, warned }]);
    this.wake();
    this.listener.changed();
  }

  wake() {
    this.#wait.abort();
  }

  /** So that the chat's message catches up at once. */
  leave() {
    if (!this.view?.live || this.queue.length) return;
    call(`${this.path}/moves`, { body: { id: newId(), move: "leave" }, keepalive: true });
  }

  /** Moves that are still queued go on being sent. */
  close() {
    this.leave();
    this.#isOpen = false;
    this.listener = { changed() {}, remark() {} };
    this.wake();
  }

  /** @param {Sent[]} queue */
  #setQueue(queue) {
    this.queue = queue;
    keep(this.path, queue.length ? queue : undefined);
  }

  async #run() {
    while (!this.fatal && (this.#isOpen || this.queue.length)) {
      const sent = this.queue[0];
      const reply = await (sent ? call(`${this.path}/moves`, { body: sent }) : this.#poll());
      if (!reply) continue;
      this.#take(reply, sent);
      this.listener.changed();
      if (this.failures) await this.#pause(Math.min(250 * 2 ** this.failures, LONGEST_RETRY));
      else if (this.#isOpen && !this.queue.length) await this.#pause(this.#idleFor(sent));
    }
  }

  async #poll() {
    const after = this.view?.version && !this.failures ? `?after=${this.view.version}` : "";
    this.#wait = new AbortController();
    const reply = await call(this.path + after, { seconds: 35, stop: this.#wait });
    return this.queue.length && !reply.status ? null : reply;
  }

  /** @param {import("./api.js").Reply} reply @param {Sent | undefined} sent */
  #take({ status, body }, sent) {
    const wasCutOff = this.failures > 0;
    this.failures = status ? 0 : this.failures + 1;
    if (wasCutOff || !status) askBeforeClosing(!status && this.queue.length > 0);
    if (!status) return;
    if (sent && status !== 401) this.#setQueue(this.queue.slice(1));
    if ([401, 403, 404].includes(status)) this.fatal = body.error;
    const view = status === 200 ? body : body.view;
    if (view) [this.view, this.viewedAt] = [view, performance.now()];
    if (body.error || body.remark) this.listener.remark(body.error ?? body.remark, "error" in body);
  }

  /** @param {Sent | undefined} sent */
  #idleFor(sent) {
    const view = this.view;
    if (!view?.live) return Infinity;
    const isWaiting = !sent || sent.move === "hint" || view.shared || view.race || view.finished;
    return isWaiting ? PAUSE_IF_WAITING : PAUSE_IF_ALONE;
  }

  /** @param {number} milliseconds */
  #pause(milliseconds) {
    this.#wait = new AbortController();
    return new Promise((resolve) => {
      this.#wait.signal.onabort = resolve;
      if (milliseconds < Infinity) setTimeout(resolve, milliseconds);
    });
  }
}
