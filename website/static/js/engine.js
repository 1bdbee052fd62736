// Starts the worker that holds the app. It imports nothing, so that it starts before all else.

/**
 * What the worker has told so far. Each change is a "change" event.
 * `warning` is why nothing can be stored; `failure` why nothing works at all.
 */
export const engine = Object.assign(new EventTarget(), { bytes: 0, warning: "", failure: "" });

/** @type {Map<number, (response: Response) => void>} */
const waiting = new Map();
const otherTabs = new BroadcastChannel("cartes18 stored");
let lastId = 0;
let isReady = false;

/**
 * What this tab remembers across a reload, if the browser lets it.
 * @param {string} name
 * @param {string} [value]
 */
export function tabNote(name, value) {
  try {
    if (value !== undefined) sessionStorage.setItem(`cartes18-${name}`, value);
    return sessionStorage.getItem(`cartes18-${name}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {{bytes?: number, warning?: string, failure?: string}} news */
function note(news) {
  if (news.failure) tabNote("starting", "");
  Object.assign(engine, news);
  engine.dispatchEvent(new Event("change"));
}

/** @param {MessageEvent} event */
function hear({ data }) {
  if (data.id) {
    if (!isReady) tabNote("starting", "");
    isReady = true;
    const body = data.body.length ? data.body : null;
    waiting.get(data.id)?.(new Response(body, { status: data.status, headers: data.headers }));
    waiting.delete(data.id);
  } else if (data.hasStored) {
    otherTabs.postMessage(null);
  } else if (data.hasChanged) {
    engine.dispatchEvent(new Event("game-changed"));
  } else {
    note(data);
  }
}

function startWorker() {
  // A phone that runs out of memory kills the page and loads it again, with no error to catch.
  if (tabNote("starting")) throw new Error("The page was stopped");
  tabNote("starting", "yes");
  addEventListener("pagehide", () => tabNote("starting", ""));

  const started = new Worker("workers/worker.js", { type: "module" });
  started.addEventListener("message", hear);
  started.addEventListener("error", (event) => note({ failure: event.message || "worker.js" }));
  const { language: locale, maxTouchPoints: touchPoints } = navigator;
  started.postMessage({ start: { game: tabNote("game"), locale, touchPoints } });
  return started;
}

/** @type {Worker | undefined} */
let worker;
try {
  worker = startWorker();
} catch (error) {
  note({ failure: String(error) });
}

function catchUp() {
  if (!document.hidden) worker?.postMessage({});
}

otherTabs.addEventListener("message", catchUp);
document.addEventListener("visibilitychange", catchUp);

/**
 * Waits for the app to start.
 * @param {string} method
 * @param {string} url
 * @param {ArrayBuffer} body
 * @returns {Promise<Response>}
 */
export function send(method, url, body) {
  const id = (lastId += 1);
  worker?.postMessage({ request: { id, method, url, body } }, [body]);
  return new Promise((resolve) => waiting.set(id, resolve));
}
