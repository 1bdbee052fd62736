// Sending taps and files to the app, and doing what it answers.

import { saveFile } from "./files.js";
import { shellText, toast } from "./notices.js";
import { closeAll, isPanel, showPanel } from "./panels.js";
import { inLanguage } from "./preferences.js";
import { showScreen } from "./screen.js";
import { request } from "./transport.js";

/**
 * @typedef {object} Reply
 * @property {string} [screen] The table as it now is.
 * @property {boolean} [close] Close all the panels.
 * @property {string} [show] The address of a panel.
 * @property {string} [panel] The HTML of a refusal.
 * @property {string} [toast]
 * @property {string} [visit] A new address for the whole page.
 */

const PAGE_ID = Math.random().toString(36).slice(2);
let isPosting = false;

/**
 * @param {Element} control
 * @param {() => Promise<void>} work
 */
async function whileBusy(control, work) {
  control.classList.add("is-busy");
  try {
    await work();
  } catch {
    toast(shellText("unreachable"));
  } finally {
    control.classList.remove("is-busy");
  }
}

/** @param {Response} response */
async function follow(response) {
  /** @type {Reply} */
  const reply = await response.json();
  if (reply.visit) return location.replace(reply.visit);
  const closing = reply.close && closeAll();
  if (reply.screen) showScreen(reply.screen);
  await closing;
  if (reply.show) await showPanel(reply.show);
  if (reply.panel) await showPanel("refusal", reply.panel);
  if (reply.toast) toast(reply.toast);
}

/**
 * @param {Element} control
 * @param {string} url
 * @param {object} body With the `revision` on which it was chosen.
 */
export function post(control, url, body) {
  if (isPosting) return;
  isPosting = true;
  const options = { method: "POST", body: JSON.stringify({ ...body, page: PAGE_ID }) };
  return whileBusy(control, async () => {
    await follow(await request(inLanguage(url), options).finally(() => (isPosting = false)));
  });
}

/**
 * @param {Element} control
 * @param {string} url
 * @param {File} file
 */
export function upload(control, url, file) {
  const mostBytes = control.closest("[data-most-bytes]")?.getAttribute("data-most-bytes");
  if (file.size > Number(mostBytes)) return toast(shellText("too-large"));
  return whileBusy(control, async () => {
    await follow(await request(inLanguage(url), { method: "POST", body: file, isSlow: true }));
  });
}

/**
 * @param {Element} control
 * @param {string} url
 */
export function download(control, url) {
  if (control.classList.contains("is-busy")) return;
  return whileBusy(control, async () => {
    const response = await request(inLanguage(url), { isSlow: true });
    const name = response.headers.get("Content-Disposition")?.split("''")[1];
    if (isPanel(response)) return showPanel("refusal", await response.text());
    if (!name) throw new Error(response.statusText);
    saveFile(await response.blob(), decodeURIComponent(name));
  });
}
