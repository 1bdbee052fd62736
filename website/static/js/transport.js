// Takes the place of webapp's transport.js: the app is in a worker, and not on a server.

import { engine, send } from "./engine.js";

/** @type {((html: null) => void) | undefined} */
let onChange;

/**
 * @param {string} url Relative to the page.
 * @param {{method?: string, body?: string | Blob, isSlow?: boolean}} [options]
 * @returns {Promise<Response>}
 */
export async function request(url, { method = "GET", body = "" } = {}) {
  const bytes = body instanceof Blob ? await body.arrayBuffer() : new TextEncoder().encode(body);
  const { pathname, search } = new URL(url, location.origin); // Encodes it as a request would.
  return send(method, pathname.slice(1) + search, new Uint8Array(bytes).buffer);
}

/**
 * Follow the game. Each call replaces the last.
 * @param {() => string} _address
 * @param {{changed: (html: string | null, isFirst?: boolean) => void, status: (status: "connected") => void}} watcher
 */
export function watch(_address, watcher) {
  onChange = watcher.changed;
  watcher.status("connected");
  onChange(null);
}

engine.addEventListener("game-changed", () => onChange?.(null));
