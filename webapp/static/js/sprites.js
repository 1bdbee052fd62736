// The cards' drawings, fetched once for each `data-sprite` address that a screen or a panel names.

import { byId } from "./dom.js";
import { inLanguage } from "./preferences.js";
import { request } from "./transport.js";

/** @type {Map<string, {url: string, holder: HTMLElement}>} By path: a new version replaces the old. */
const sprites = new Map();

/** @param {HTMLElement} element */
export async function loadSprite(element) {
  if (!element.dataset.sprite) return;
  const url = `${element.dataset.sprite} ${document.documentElement.lang}`;
  const [path] = url.split("?");
  const holder =
    sprites.get(path)?.holder ?? byId("sprites").appendChild(document.createElement("div"));
  if (sprites.get(path)?.url === url) return;
  sprites.set(path, { url, holder });
  const drawing = await request(inLanguage(element.dataset.sprite), { isSlow: true })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (sprites.get(path)?.url !== url) return;
  if (drawing) holder.innerHTML = drawing;
  else sprites.set(path, { url: "", holder }); // The next change tries again.
}
