// The screen under the panels: a game, the welcome or the lessons.

import { byId, morph, parse } from "./dom.js";
import { showStatus } from "./notices.js";
import { followChange } from "./panels.js";
import { soloPlace } from "./place.js";
import { inLanguage } from "./preferences.js";
import { loadSprite } from "./sprites.js";
import { request, watch } from "./transport.js";

const RETRY_MS = 1000;
const screen = byId("screen");
let lastTag = "";
let isElsewhere = false; // On the way to another place, whose changes are not followed yet.
let retry = 0;

/**
 * @param {string} html
 * @param {{mayBeOlder?: boolean, isOwn?: boolean}} [how] A restarted server whose clock was set
 *   back gives an older revision. `isOwn` is another look at the same one, asked for here.
 */
export function showScreen(html, { mayBeOlder = false, isOwn = false } = {}) {
  // A tap's reply and its event bring the same screen, which need not be parsed twice.
  const [tag] = html.split(">", 1);
  if (tag === lastTag && !isOwn) return;
  const next = parse(html);
  const isSolo = "place" in next.dataset;
  if (isSolo !== (soloPlace() !== null)) return;
  const { revision, game, lang } = screen.dataset;
  if (Number(next.dataset.revision) < Number(revision) && !mayBeOlder) return;
  const hasChanged = next.dataset.revision !== revision;
  if (!hasChanged && next.dataset.lang === lang && !isOwn) return;
  lastTag = tag;
  const hadFocus = screen.contains(document.activeElement);
  morph(screen, next);
  loadSprite(screen);
  if (hadFocus && !screen.contains(document.activeElement)) {
    /** @type {HTMLElement | null} */ (screen.querySelector(".actions button"))?.focus();
  }
  if (hasChanged && revision) followChange(screen.dataset.game !== game);
  if (!revision && history.state?.screen) fetchScreen(history.state.screen).catch(() => {});
  screen.dispatchEvent(new Event("shown"));
}

/** Show each change from now on, wherever the page is and in its language. */
export function followGame() {
  isElsewhere = false;
  watch(() => inLanguage("events"), {
    changed(html, isFirst) {
      if (isElsewhere) return;
      if (html) showScreen(html, { mayBeOlder: isFirst });
      else fetchChange();
    },
    status: showStatus,
  });
}

/** The next screen comes from another companion, whose revisions have nothing to do with these. */
export function forgetScreen() {
  isElsewhere = true;
  lastTag = "";
  delete screen.dataset.revision;
}

/** @param {string} [url] Another look at the table, which a reload keeps. */
export async function fetchScreen(url) {
  if (url) history.replaceState({ ...history.state, screen: url }, "");
  const response = await request(inLanguage(url ?? "screen"));
  if (response.ok) showScreen(await response.text(), { isOwn: Boolean(url) });
  return response.ok;
}

/** Fetch a change that came without its screen. */
function fetchChange(isRetry = false) {
  clearTimeout(retry);
  fetchScreen().then(
    (isFetched) => isFetched && isRetry && showStatus("connected"),
    () => {
      showStatus("cut-off");
      retry = setTimeout(() => fetchChange(true), RETRY_MS);
    },
  );
}
