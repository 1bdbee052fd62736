// Turning a sprite's drawings into images. A `<use>` copies its drawing's thousand elements, which
// the browser restyles whenever a panel opens or closes; an image is one element.

const SVG = "http://www.w3.org/2000/svg";
// Each image is a document of its own, so a large deck's other cards wait until they are shown.
const AT_ONCE = 40;
/** @type {[string, number, number][]} The start of an id, and the size of that drawing. */
const SIZES = [
  ["card-", 63, 88],
  ["emblem-", 100, 100],
  ["workshop-card-", 63, 88],
  ["workshop-emblem-", 100, 100],
  ["skyline", 180, 20],
];

/** @type {Promise<string> | undefined} */
let fonts;

/** @type {WeakMap<Element, () => void>} What fills each drawing that is still empty. */
const unfilled = new WeakMap();

/**
 * @param {HTMLTemplateElement} sprite
 * @returns {Promise<string[]>} The addresses of the images, to revoke once they are replaced.
 */
export async function turnIntoImages({ content }) {
  const drawings = SIZES.flatMap(([start, width, height]) =>
    [...content.querySelectorAll(`defs > [id^="${start}"]`)].map((g) => ({ g, width, height })),
  );
  if (!drawings.length) return [];
  const style = `<style>${await (fonts ??= embeddedFonts())}</style>`;
  const parts = new Map([...content.querySelectorAll("[id]")].map((part) => [part.id, part]));
  /** @type {string[]} */
  const urls = [];
  const images = drawings.map(({ g, width, height }) => {
    const image = Object.assign(document.createElementNS(SVG, "image"), { id: g.id });
    unfilled.set(image, () => {
      const body = `<defs>${withParts(g, parts)}</defs><use href="#${g.id}"/>`;
      const svg = `<svg xmlns="${SVG}" viewBox="0 0 ${width} ${height}">${style}${body}</svg>`;
      const href = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
      urls.push(href);
      for (const [name, value] of Object.entries({ href, width, height })) {
        image.setAttribute(name, String(value));
      }
    });
    return image;
  });
  images.slice(0, AT_ONCE).forEach(fill);
  content.querySelector("defs")?.replaceChildren(...images);
  return urls;
}

/** @param {Element} within Whatever drawings it uses are made ready. */
export function fillImages(within) {
  for (const use of within.querySelectorAll("use")) {
    const image = document.getElementById(use.href.baseVal.slice(1));
    if (image) fill(image);
  }
}

/** @param {Element} image */
function fill(image) {
  unfilled.get(image)?.();
  unfilled.delete(image);
}

/**
 * The markup of a drawing and of every part that it refers to.
 * @param {Element} drawing
 * @param {Map<string, Element>} parts
 */
function withParts(drawing, parts) {
  const needed = new Set([drawing]);
  let markup = "";
  for (const element of needed) {
    const text = new XMLSerializer().serializeToString(element);
    markup += text;
    for (const [, id] of text.matchAll(/(?:href="|url\()#([\w-]+)/g)) {
      const part = parts.get(id);
      if (part) needed.add(part);
    }
  }
  return markup;
}

/** An image can load nothing, so it carries the page's fonts within it. */
async function embeddedFonts() {
  const faces = [...document.styleSheets].flatMap((sheet) =>
    [...sheet.cssRules]
      .filter((rule) => rule instanceof CSSFontFaceRule)
      .map(async ({ cssText }) => {
        const [reference, path] = cssText.match(/url\("(.+?)"\)/) ?? ["", ""];
        const response = await fetch(new URL(path, sheet.href ?? location.href));
        const bytes = new Uint8Array(await response.arrayBuffer());
        const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
        return cssText.replace(reference, `url("data:font/woff2;base64,${data}")`);
      }),
  );
  return (await Promise.all(faces.map((face) => face.catch(() => "")))).join("");
}
