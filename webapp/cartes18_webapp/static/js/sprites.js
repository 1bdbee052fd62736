// The cards' drawings, fetched once for each `data-sprite` address that a screen or a panel names.

import { byId } from "./dom.js";
import { fillImages, turnIntoImages } from "./pictures.js";
import { inLanguage } from "./preferences.js";
import { request } from "./transport.js";

/** @type {Map<string, {url: string, container: HTMLElement}>} By path: a new version replaces the old. */
const sprites = new Map();
/** @type {WeakMap<HTMLElement, string[]>} The addresses of the images that each container shows. */
const images = new WeakMap();

/** @param {HTMLElement} element */
export async function loadSprite(element) {
  fillImages(element);
  if (!element.dataset.sprite) return;
  const url = `${element.dataset.sprite} ${document.documentElement.lang}`;
  const [path] = url.split("?");
  const container =
    sprites.get(path)?.container ?? byId("sprites").appendChild(document.createElement("div"));
  if (sprites.get(path)?.url === url) return;
  sprites.set(path, { url, container });
  const drawing = await request(inLanguage(element.dataset.sprite), { isSlow: true })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  const sprite = document.createElement("template");
  sprite.innerHTML = drawing ?? "";
  let unused = await turnIntoImages(sprite);
  if (sprites.get(path)?.url === url && drawing) {
    container.replaceChildren(sprite.content);
    fillImages(document.body);
    const former = images.get(container) ?? [];
    images.set(container, unused);
    unused = former;
  } else if (sprites.get(path)?.url === url) {
    sprites.set(path, { url: "", container }); // The next change tries again.
  }
  unused.forEach((address) => URL.revokeObjectURL(address));
}
