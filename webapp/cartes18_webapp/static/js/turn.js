// Telling a player whose eyes are elsewhere that their turn has come.

import { byId } from "./dom.js";

const BUZZ_MS = 120;
const usualTitle = document.title;

export function startTurnSignal() {
  const screen = byId("screen");
  let wasOwnTurn = false;
  screen.addEventListener("shown", () => {
    const { turn } = screen.dataset;
    document.title = turn ?? usualTitle;
    // A browser refuses to buzz before the first tap, and iPhones never do.
    if (turn && !wasOwnTurn && navigator.userActivation?.hasBeenActive) {
      navigator.vibrate?.(BUZZ_MS);
    }
    wasOwnTurn = Boolean(turn);
  });
}
