// What the shared page and a game's board agree on.

/**
 * @typedef {object} Race
 * @property {string} round
 * @property {string} title
 * @property {number} seconds_left
 * @property {{name: string, progress: number}[]} others
 * @property {string} entered The player's own best answer.
 *
 * @typedef {object} View A game as the server shows it. Each game adds fields of its own.
 * @property {boolean} finished
 * @property {string} [version]
 * @property {boolean} [live] It may yet change.
 * @property {string} [game]
 * @property {string} [title]
 * @property {string} [task]
 * @property {string} [board] The folder that holds its board.js and board.css.
 * @property {boolean} [draft] It is not a game yet.
 * @property {string} [ending]
 * @property {string} [outcome]
 * @property {string} [result] That of a round which has ended, if the board plays on.
 * @property {string} [remark]
 * @property {number} [seconds]
 * @property {boolean} [paused]
 * @property {boolean} [can_pause]
 * @property {boolean} [closed]
 * @property {boolean} [shared]
 * @property {boolean} [daily]
 * @property {string[]} [costly] The moves that would cost the rank, with no spaces, or their verbs.
 * @property {[string, string | null] | null} [again] The options and the level of another like it.
 * @property {Race} [race]
 *
 * @typedef {{game: string, daily?: boolean, given?: string, options?: string,
 *   level?: string | null}} Wanted
 *
 * @typedef {object} Host What the page does for a board.
 * @property {(move: string) => void} send In the chat's notation. It reaches the server once.
 * @property {(text: string) => void} refuse Says why a tap did nothing.
 * @property {(wanted: Wanted, inPlace: boolean) => void} start Goes on to a new game.
 * @property {() => any} kept What the board kept on this device, for this round.
 * @property {(value: unknown) => void} keep
 */

/**
 * @template {View} V
 * @typedef {object} Board What a board.js makes in `mount(root, host, view)`.
 * @property {(view: V) => void} render
 * @property {(view: V, move: string) => V} [apply] What the server will make of a move.
 * @property {(view: V) => string} [note] For the line under the title.
 * @property {(event: KeyboardEvent) => boolean} [key] Whether the key was used.
 * @property {() => void} [lastCall] The bell is about to ring.
 */

export {};
