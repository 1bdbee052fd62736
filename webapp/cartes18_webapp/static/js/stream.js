// One stream of events for all the tabs that show the same, as a browser allows only six to a host.
// The tab that was last shown holds it and passes each event on; the others take over if it goes.

const SILENCE_MS = 25_000; // The server speaks at least every 10 seconds.
const RETRY_MS = 1000;

/** @type {BroadcastChannel | undefined} */
let channel;
/** @type {{address: () => string, watcher: import("./transport.js").Watcher, isLocked: () => Promise<boolean>}} */
let page;
/** @type {EventSource | null} */
let source = null;
let claim = 0;
let timer = 0;

/**
 * @param {() => string} address
 * @param {import("./transport.js").Watcher} watcher
 * @param {() => Promise<boolean>} isLocked Whether the key is refused, which a stream cannot tell.
 */
export function shareStream(address, watcher, isLocked) {
  leave();
  channel?.close();
  // Tabs that play alone share their game, whichever lesson each address names.
  channel = new BroadcastChannel(location.pathname + address().replace(/solo=.*/, "solo"));
  channel.addEventListener("message", ({ data }) => received(data));
  page = { address, watcher, isLocked };
  connect();
}

function connect() {
  disconnect();
  if (!page) return;
  claim = Date.now() + Math.random();
  channel?.postMessage({ claim });
  let isFirst = true;
  source = new EventSource(page.address());
  source.addEventListener("screen", ({ data }) => {
    announce({ status: "connected", html: data, isFirst });
    isFirst = false;
  });
  source.addEventListener("heartbeat", () => announce({ status: "connected" }));
  source.addEventListener("error", async () => {
    disconnect();
    const status = (await page.isLocked().catch(() => false)) ? "locked" : "cut-off";
    if (source) return;
    announce({ status });
    connectIn(RETRY_MS);
  });
  connectIn(SILENCE_MS);
}

function disconnect() {
  source?.close();
  source = null;
  clearTimeout(timer);
}

/** @param {number} delay */
function connectIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (delay === SILENCE_MS) page.watcher.status("cut-off");
    if (!document.hidden) connect();
  }, delay);
}

/**
 * @typedef {object} News
 * @property {"connected" | "cut-off" | "locked"} status
 * @property {string} [html]
 * @property {boolean} [isFirst]
 */

/** @param {News} news */
function announce(news) {
  channel?.postMessage(news);
  hear(news);
}

/** @param {News} news */
function hear({ status, html, isFirst }) {
  connectIn(SILENCE_MS);
  page.watcher.status(status);
  if (html) page.watcher.changed(html, isFirst);
}

function leave() {
  const wasHolding = source !== null;
  disconnect();
  if (wasHolding) channel?.postMessage({ hasLeft: true });
}

/** @param {News & {hasLeft?: boolean, claim?: number}} data What another tab says. */
function received(data) {
  if (data.hasLeft) {
    if (!source) connectIn(Math.random() * 100);
  } else if (!data.claim) {
    hear(data);
  } else if (data.claim > claim || !source) {
    disconnect();
    connectIn(SILENCE_MS);
  }
}

// After a screen lock or a change of app, a stream may be dead without knowing it.
document.addEventListener("visibilitychange", () => (document.hidden ? leave() : connect()));
addEventListener("pageshow", (event) => event.persisted && connect());
addEventListener("online", connect);
addEventListener("offline", () => page?.watcher.status("cut-off"));
addEventListener("pagehide", leave);
