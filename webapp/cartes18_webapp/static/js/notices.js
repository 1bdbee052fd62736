// What the page says for a moment, and what it says of its connection.

import { byId } from "./dom.js";

const TOAST_MS = 6000;
let timer = 0;

/** @param {string} text */
export function toast(text) {
  const box = byId("toast");
  box.textContent = text;
  keepNoticesOnTop();
  clearTimeout(timer);
  timer = setTimeout(() => (box.textContent = ""), TOAST_MS);
}

/** @param {string} name One of the shell's sentences, for when the app cannot be asked. */
export function shellText(name) {
  const selector = `[data-text="${name}"][lang="${document.documentElement.lang}"]`;
  return byId("texts").querySelector(selector)?.textContent ?? "";
}

/** @param {"connected" | "cut-off" | "locked"} status */
export function showStatus(status) {
  const root = document.documentElement;
  if (root.dataset.status === status) return;
  root.dataset.status = status;
  byId("status").textContent = status === "connected" ? "" : shellText(status);
}

const notices = byId("notices");

/** All that is outside the top dialog is inert, and hidden from a screen reader. */
export function keepNoticesOnTop() {
  const top = byId("panels").lastElementChild ?? document.body;
  if (notices.parentElement !== top) top.append(notices);
}
