// Playing alone: going there and back without loading the page again.
// The address names what is open, so that a reload, a link and Back all lead to it.

import { controls } from "./controls.js";
import { byId } from "./dom.js";
import { shellText, toast } from "./notices.js";
import { closeAll, showPanel } from "./panels.js";
import { soloPlace } from "./place.js";
import { inLanguage } from "./preferences.js";
import { fetchScreen, followGame, forgetScreen, showScreen } from "./screen.js";
import { request } from "./transport.js";

const HOME = "";
const screen = byId("screen");

/** The place last seen in the address. A step through the history may only close a panel. */
let known = soloPlace();

/** @param {string | null} place */
function addressOf(place) {
  if (place === null) return location.pathname;
  return `${location.pathname}?solo${place === HOME ? "" : `=${encodeURIComponent(place)}`}`;
}

/** Show what the address names. */
async function arrive() {
  known = soloPlace();
  forgetScreen();
  try {
    if (known === null) await fetchScreen();
    else showScreen((await (await request(inLanguage("go"), { method: "POST" })).json()).screen);
  } catch {
    toast(shellText("unreachable"));
  }
  followGame();
}

/** @param {string} target Empty for the table; else `?solo`, and maybe `#` and a panel. */
async function visit(target) {
  const [query, panel] = target.split("#");
  await closeAll();
  history.pushState({ stack: [], phone: history.state?.phone }, "", location.pathname + query);
  await arrive();
  if (panel) await showPanel(panel);
}

/** A tap has opened another place. Back leads from any of them to the list of lessons. */
async function noteInAddress() {
  const isElsewhere = () => known !== null && (screen.dataset.place ?? known) !== known;
  if (!isElsewhere()) return;
  await closeAll();
  if (!isElsewhere()) return;
  const wasHome = known === HOME;
  known = screen.dataset.place ?? HOME;
  if (wasHome) history.pushState({ ...history.state, isAboveHome: true }, "", addressOf(known));
  else if (known === HOME && history.state?.isAboveHome) history.back();
  else history.replaceState(history.state, "", addressOf(known));
}

export function startSolo() {
  controls.visit = visit;
  screen.addEventListener("shown", noteInAddress);
  addEventListener("popstate", () => soloPlace() !== known && arrive());
  if (known === null) followGame();
  else arrive();
}
