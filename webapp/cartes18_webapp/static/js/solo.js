// Playing alone: going there and back without loading the page again, and following the bots.
// The address names what is open, so that a reload, a link and Back all lead to it.

import { controls } from "./controls.js";
import { byId } from "./dom.js";
import { shellText, toast } from "./notices.js";
import { closeAll, showPanel } from "./panels.js";
import { soloPlace } from "./place.js";
import { inLanguage } from "./preferences.js";
import { fetchScreen, forgetScreen, showScreen } from "./screen.js";
import { request } from "./transport.js";

const HOME = "";
const RETRY_MS = 1000;
const screen = byId("screen");

/** The place last seen in the address. A step through the history may only close a panel. */
let known = soloPlace();
let isFollowing = false;
let isArriving = false;

/** @param {string | null} place */
function addressOf(place) {
  if (place === null) return location.pathname;
  return `${location.pathname}?solo${place === HOME ? "" : `=${encodeURIComponent(place)}`}`;
}

/** Show what the address names. */
async function arrive() {
  const place = (known = soloPlace());
  forgetScreen();
  isArriving = true;
  try {
    if (place === null) return await fetchScreen();
    const body = JSON.stringify({ revision: 0, place });
    const response = await request(inLanguage("go"), { method: "POST", body });
    showScreen((await response.json()).screen);
  } catch {
    toast(shellText("unreachable"));
  } finally {
    isArriving = false;
  }
}

/** The language has changed, or the server is back. */
export async function refreshSolo() {
  if (isArriving) return;
  await (Number(screen.dataset.revision) ? fetchScreen() : arrive());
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

/** Ask for one screen after another, for as long as a bot or the coach is at work. */
async function follow() {
  if (isFollowing) return;
  isFollowing = true;
  while (screen.dataset.next && known !== null) {
    const place = known;
    const html = await request(inLanguage(screen.dataset.next))
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null);
    if (!html) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    else if (place === known) showScreen(html);
  }
  isFollowing = false;
}

export function startSolo() {
  controls.visit = visit;
  screen.addEventListener("shown", () => {
    noteInAddress();
    follow();
  });
  addEventListener("popstate", () => soloPlace() !== known && arrive());
  if (known !== null) arrive();
}
