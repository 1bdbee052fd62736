// The page's only way to the app. A site with no server replaces this one file.

import { shareStream } from "./stream.js";

/**
 * @typedef {object} Watcher
 * @property {(html: string | null, isFirst?: boolean) => void} changed The game has changed. With
 *   no `html`, the page asks for its screen. `isFirst` marks the first of a new connection.
 * @property {(status: "connected" | "cut-off" | "locked") => void} status
 */

const TIMEOUT_MS = 10_000;
const FORBIDDEN = 403;

/**
 * @param {string} url Relative to the page.
 * @param {{method?: string, body?: string | Blob, isSlow?: boolean}} [options]
 * @returns {Promise<Response>}
 */
export function request(url, { method, body, isSlow } = {}) {
  return fetch(url, { method, body, signal: isSlow ? null : AbortSignal.timeout(TIMEOUT_MS) });
}

/**
 * Follow the game. Each call replaces the last.
 * @param {() => string} address That of the stream, which says for which phone and place.
 * @param {Watcher} watcher
 */
export function watch(address, watcher) {
  shareStream(address, watcher, async () => (await request("screen")).status === FORBIDDEN);
}
