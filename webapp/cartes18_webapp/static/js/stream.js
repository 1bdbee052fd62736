// One stream of events for all the tabs of a browser, which allows only six connections to a host.
// The tab that was last shown holds it and passes each event on; the others take over if it goes.

const SILENCE_MS = 25_000; // The server speaks at least every 10 seconds.
const RETRY_MS = 1000;

const channel = new BroadcastChannel(`cartes18 ${location.pathname}`);

/** @type {{lang: string, watcher: import("./transport.js").Watcher, isLocked: () => Promise<boolean>}} */
let page;
/** @type {EventSource | null} */
let source = null;
let claim = 0;
let timer = 0;

/**
 * @param {string} lang
 * @param {import("./transport.js").Watcher} watcher
 * @param {() => Promise<boolean>} isLocked Whether the key is refused, which a stream cannot tell.
 */
export function shareStream(lang, watcher, isLocked) {
  page = { lang, watcher, isLocked };
  connect();
}

function connect() {
  disconnect();
  if (!page) return;
  claim = Date.now() + Math.random();
  channel.postMessage({ claim });
  let isFirst = true;
  source = new EventSource(`events?lang=${page.lang}`);
  source.addEventListener("screen", ({ data }) => {
    announce({ status: "connected", html: data, lang: page.lang, isFirst });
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
 * @property {string} [lang]
 * @property {boolean} [isFirst]
 */

/** @param {News} news */
function announce(news) {
  channel.postMessage(news);
  hear(news);
}

/** @param {News} news */
function hear({ status, html, lang, isFirst }) {
  connectIn(SILENCE_MS);
  page.watcher.status(status);
  if (html) page.watcher.changed(lang === page.lang ? html : null, isFirst);
}

function leave() {
  const wasHolding = source !== null;
  disconnect();
  if (wasHolding) channel.postMessage({ hasLeft: true });
}

channel.addEventListener("message", ({ data }) => {
  if (!page) return;
  if (data.hasLeft) {
    if (!source) connectIn(Math.random() * 100);
  } else if (!data.claim) {
    hear(data);
  } else if (data.claim > claim || !source) {
    disconnect();
    connectIn(SILENCE_MS);
  }
});

// After a screen lock or a change of app, a stream may be dead without knowing it.
document.addEventListener("visibilitychange", () => (document.hidden ? leave() : connect()));
addEventListener("pageshow", (event) => event.persisted && connect());
addEventListener("online", connect);
addEventListener("offline", () => page?.watcher.status("cut-off"));
addEventListener("pagehide", leave);
