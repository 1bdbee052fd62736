// Writing to the browser's history. Safari refuses more than 100 changes in 10 seconds, and a panel
// whose entry was refused would leave the page when it is closed.

const WINDOW_MS = 10_000;
const MOST_REPLACEMENTS = 50; // The rest is kept for new entries, which cannot wait.

let recent = 0;
/** @type {(() => void) | null} The latest replacement, if it had to wait. */
let waiting = null;

/**
 * @param {object} state
 * @param {string} address
 */
export function replaceEntry(state, address) {
  waiting = () => history.replaceState({ ...history.state, ...state }, "", address);
  if (recent < MOST_REPLACEMENTS) flush();
}

/**
 * @param {object} state
 * @param {string} address
 */
export function pushEntry(state, address) {
  flush();
  history.pushState({ ...history.state, ...state }, "", address);
}

function flush() {
  if (!waiting) return;
  waiting();
  waiting = null;
  recent += 1;
  setTimeout(() => (recent -= 1) < MOST_REPLACEMENTS && flush(), WINDOW_MS);
}

addEventListener("popstate", () => (waiting = null)); // It was meant for the entry that was left.
addEventListener("pagehide", flush);
