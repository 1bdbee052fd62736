// What the app's page needs when it has no server: progress, warnings, and a watch on the game.

import { stayAwake } from "./awake.js";
import { byId } from "./dom.js";
import { engine, tabNote } from "./engine.js";
import { holdUpdates, keepOffline } from "./offline.js";

const root = document.documentElement;
const screen = byId("screen");
let isOffered = false;
let hasAskedToPersist = false;

/** @param {string} id */
const contentOf = (id) => /** @type {HTMLTemplateElement} */ (byId(id)).content;

/** Not before the app has started, with which it would compete for the network. */
function offerOffline() {
  if (!isOffered) keepOffline();
  isOffered = true;
}

function showEngine() {
  const bar = document.querySelector(".starting progress");
  if (bar instanceof HTMLProgressElement) {
    bar.value = engine.bytes;
    root.dataset.engine = engine.bytes < bar.max ? "loading" : "starting";
  }
  for (const warning of document.querySelectorAll("[data-warning]")) {
    warning.toggleAttribute("hidden", warning.getAttribute("data-warning") !== engine.warning);
  }
  if (engine.failure && !byId("failure")) showFailure();
}

function showFailure() {
  document.body.append(contentOf("on-failure"));
  // Of a Python traceback, only the line that names the error.
  const cause = engine.failure.match(/^\w*Error: .*/gm)?.at(-1) ?? engine.failure;
  byId("failure-cause").textContent = cause;
  const dialog = /** @type {HTMLDialogElement} */ (byId("failure"));
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  dialog.showModal();
  holdUpdates(false); // A new version may be the cure.
  offerOffline();
}

function followScreen() {
  const { game, revision } = screen.dataset;
  if (!revision) return;
  const isPlaying = "underWay" in screen.dataset;
  if (game && !("place" in screen.dataset)) tabNote("game", game);
  holdUpdates(isPlaying);
  stayAwake(isPlaying);
  offerOffline();
  if (isPlaying && !hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

document.body.prepend(contentOf("above-screen"));
screen.after(contentOf("below-screen"));
document.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  if (button?.matches("[data-reload]")) location.reload();
  if (button?.matches(".no-copy button")) root.dataset.noCopySeen = tabNote("no-copy", "seen");
});
if (tabNote("no-copy")) root.dataset.noCopySeen = "";

holdUpdates(true); // Until the screen says whether a game is under way.
engine.addEventListener("change", showEngine);
new MutationObserver(followScreen).observe(screen, { attributes: true });
showEngine();
followScreen();
