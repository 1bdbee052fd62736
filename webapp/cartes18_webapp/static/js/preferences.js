// This phone's language and theme.

import { fromHere } from "./place.js";

const root = document.documentElement;
const LANGUAGES = (root.dataset.languages ?? "").split(" ");

/** @param {string} name */
function stored(name) {
  try {
    return localStorage.getItem(`cartes18-${name}`);
  } catch {
    return null; // The browser forbids storage.
  }
}

/**
 * @param {string} name "lang" or "theme".
 * @param {string} value
 */
export function prefer(name, value) {
  root.setAttribute(name === "lang" ? name : `data-${name}`, value);
  try {
    localStorage.setItem(`cartes18-${name}`, value);
  } catch {
    // It still holds until the page is closed.
  }
}

export function applyPreferences() {
  const wanted = [stored("lang"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  root.lang = wanted.find((lang) => lang && LANGUAGES.includes(lang)) ?? root.lang;
  root.dataset.theme = stored("theme") ?? "auto";
}

/**
 * Mark the buttons of the present choices, which only the phone knows.
 * @param {Element} within
 */
export function markPreferences(within) {
  for (const button of within.querySelectorAll("button[data-prefer]")) {
    const { value, dataset } = /** @type {HTMLButtonElement} */ (button);
    const chosen = dataset.prefer === "lang" ? root.lang : root.dataset.theme;
    button.setAttribute("aria-pressed", String(value === chosen));
  }
}

/**
 * @param {string} url
 * @param {Iterable<[string, string]>} [values]
 * @returns {string} The address with these values added to its query.
 */
export function withQuery(url, values = []) {
  const query = new URLSearchParams([...values]).toString();
  return query ? url + (url.includes("?") ? "&" : "?") + query : url;
}

/** @param {string} url */
export function inLanguage(url) {
  return fromHere(withQuery(url, [["lang", root.lang]]));
}
