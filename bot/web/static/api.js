// Calls to the bot, and what is kept on this device.

import { initData } from "./telegram.js";

const PREFIX = "puzzlebot ";
const DAY = 24 * 3600 * 1000;

/** @typedef {{status: number, body: any}} Reply Its status is 0 if it should be tried again. */

/**
 * @param {string} path
 * @param {{body?: object, seconds?: number, stop?: AbortController, keepalive?: boolean}} how
 * @returns {Promise<Reply>}
 */
export async function call(
  path,
  { body, seconds = 10, stop = new AbortController(), keepalive } = {},
) {
  const timer = setTimeout(() => stop.abort(), 1000 * seconds);
  try {
    const response = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      headers: {
        Authorization: `tma ${initData}`,
        "Accept-Language": document.documentElement.lang,
        "Content-Type": "application/json",
      },
      body: body && JSON.stringify(body),
      signal: stop.signal,
      keepalive,
    });
    const isPassing = response.status === 429 || response.status >= 500;
    return { status: isPassing ? 0 : response.status, body: await response.json() };
  } catch {
    return { status: 0, body: {} }; // A proxy's own page of error is no answer either.
  } finally {
    clearTimeout(timer);
  }
}

export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** Nothing is kept past a day, as the server knows a move's id for only two. @param {string} key */
export function kept(key) {
  try {
    for (const name of Object.keys(localStorage).filter((one) => one.startsWith(PREFIX))) {
      const { at } = JSON.parse(localStorage.getItem(name) ?? "{}");
      if (Date.now() - at > DAY) localStorage.removeItem(name);
    }
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "{}").value;
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {unknown} value */
export function keep(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify({ at: Date.now(), value }));
  } catch {
    // A frame may be barred from storage. Then only a reload loses anything.
  }
}
