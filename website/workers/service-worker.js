// Keeps one whole version of the site, for use with no network.
// The build puts VERSION and FILES, with the hash of each file, above this line.

/* global VERSION, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const PREFIX = `cartes18 ${SCOPE} `; // Other sites may share the host.
const CACHE = PREFIX + VERSION;
const AT_ONCE = 4;

/** @typedef {"ready" | "partial" | "failed"} CopyState `partial` lacks only some PDFs. */

/** @type {Promise<CopyState> | null} */
let mending = null;

/**
 * With its hash, so that a file which has not changed is found in the previous version's cache.
 * @param {string} name
 */
const keyOf = (name) => `${SCOPE}${name}?${encodeURIComponent(FILES[name])}`;

/**
 * A file of another version is refused. Some hosts add to pages, so those carry their own hash.
 * @param {string} name
 */
async function download(name) {
  const isPage = name.endsWith(".html");
  const integrity = isPage ? "" : FILES[name];
  const response = await fetch(SCOPE + name, { integrity, cache: isPage ? "reload" : "default" })
    // The browser's own cache may hold the last version.
    .catch(() => fetch(SCOPE + name, { integrity, cache: "reload" }));
  if (!response.ok) throw new Error(`${response.status} ${name}`);
  if (isPage && !(await response.clone().text()).includes(FILES[name])) {
    throw new Error(`${name} is of another version`);
  }
  // Some hosts redirect page.html to page, and a redirected response cannot be shown as a page.
  return response.redirected ? new Response(response.body, response) : response;
}

/**
 * Fetch whatever the copy lacks. What an interrupted try has fetched is kept for the next.
 * @returns {Promise<CopyState>}
 */
async function mend() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const names = Object.keys(FILES).filter((name) => !kept.has(keyOf(name)));
  /** @type {string[]} */
  const missing = [];

  async function keepNext() {
    for (let name = names.shift(); name; name = names.shift()) {
      try {
        await cache.put(keyOf(name), (await caches.match(keyOf(name))) ?? (await download(name)));
      } catch {
        missing.push(name);
      }
    }
  }

  await Promise.all(Array.from({ length: AT_ONCE }, keepNext));
  if (!missing.length) return "ready";
  return missing.every((name) => name.endsWith(".pdf")) ? "partial" : "failed";
}

async function install() {
  if ((await mend()) === "failed") throw new Error("The copy is not whole");
}

/** @param {MessagePort} page Is told how the copy stands, once all was done to mend it. */
async function check(page) {
  mending ??= mend().finally(() => (mending = null));
  const state = await mending.catch(() => "failed");
  page.postMessage(state);
  // What is missing may be gone from the host, which has moved on to another version.
  if (state !== "ready") await worker.registration.update().catch(() => {});
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} name */
async function answer(name) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(keyOf(name), { ignoreVary: true });
  if (kept) return kept;
  // The browser has made room. If the host has moved on to another version, so must we.
  try {
    const response = await download(name);
    await cache.put(keyOf(name), response.clone()).catch(() => {});
    return response;
  } catch (error) {
    worker.registration.update().catch(() => {});
    if (!name.endsWith(".html")) throw error;
    return fetch(SCOPE + name); // Shown but not kept: only a page can let the new version in.
  }
}

/** Each tab with a game under way holds this lock: see static/js/offline.js. */
async function takeOverBetweenGames() {
  const { held = [] } = await navigator.locks.query();
  if (!held.some((lock) => lock.name === `playing ${SCOPE}`)) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) =>
  event.waitUntil(event.data === "check" ? check(event.ports[0]) : takeOverBetweenGames()),
);
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const path = address.slice(SCOPE.length) || "index.html";
  const name = [path, `${path}.html`].find((each) => Object.hasOwn(FILES, each));
  if (name) event.respondWith(answer(name));
});
