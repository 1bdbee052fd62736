// Runs the app under Pyodide, and answers the requests of static/js/engine.js.

import { exchange } from "./database.js";
import { download, startPyodide } from "./interpreter.js";

const APP_FOLDER = "/app";
const LIBRARIES = "/libraries.zip";

/** @type {Promise<{respond: (...request: unknown[]) => Promise<object>, sync: () => unknown}>} */
let app;

/** @param {unknown} error */
function fail(error) {
  console.error(String(error));
  postMessage({ failure: String(error) });
}

/**
 * The `Browser` of runtime/tab.py.
 * @param {import("pyodide").PyodideInterface} pyodide
 */
function browserFor(pyodide) {
  return {
    /** @type {(since: number, json: string) => Promise<string>} */
    async exchange(since, json) {
      const changes = JSON.parse(json);
      try {
        const answer = await exchange(since, changes).catch(() => exchange(since, changes));
        if (changes.length) postMessage({ hasStored: true });
        return JSON.stringify(answer);
      } catch (error) {
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        return JSON.stringify({ failure: isFull ? "full" : "refused" });
      }
    },
    /** @param {string} name */
    async load_library(name) {
      const archive = await download(`${name}.zip`).catch(() => null);
      if (archive) pyodide.unpackArchive(archive, "zip", { extractDir: APP_FOLDER });
      return archive !== null;
    },
    warn: (/** @type {string} */ warning) => postMessage({ warning }),
    // After the reply that is on its way, which may hold the new screen already.
    changed: () => void setTimeout(() => postMessage({ hasChanged: true })),
  };
}

/** @param {{game: string, locale: string, touchPoints: number}} page */
async function start({ game, ...device }) {
  const [pyodide, code, libraries] = await Promise.all([
    startPyodide(device),
    download("app.zip"),
    download("libraries.zip"),
  ]);
  pyodide.unpackArchive(code, "zip", { extractDir: APP_FOLDER });
  pyodide.FS.writeFile(LIBRARIES, new Uint8Array(libraries));
  pyodide.pyimport("sys").path.push(APP_FOLDER, LIBRARIES);
  return pyodide.pyimport("website.runtime.start").start(browserFor(pyodide), game);
}

/** @param {{id: number, method: string, url: string, body: ArrayBuffer}} request */
async function respond({ id, method, url, body }) {
  const reply = await (await app).respond(method, url, new Uint8Array(body));
  postMessage({ id, ...reply });
}

addEventListener("message", ({ data }) => {
  if (data.start) {
    app = start(data.start);
    app.catch(fail);
  } else if (data.request) {
    respond(data.request).catch(fail);
  } else {
    app.then((started) => started.sync()).catch(fail);
  }
});
