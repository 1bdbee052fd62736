// Turning a sprite's drawings into images. A `<use>` copies its drawing's thousand elements, which
// the browser restyles whenever a panel opens or closes; an image is one element.

const SVG = "http://www.w3.org/2000/svg";
// Each image is a document of its own, so a large deck stays as it is.
const MOST_DRAWINGS = 60;
/** @type {[string, number, number][]} The start of an id, and the size of that drawing. */
const SIZES = [
  ["card-", 63, 88],
  ["emblem-", 100, 100],
  ["skyline", 180, 20],
];

/** @type {Promise<string> | undefined} */
let fonts;

/**
 * @param {HTMLTemplateElement} sprite
 * @returns {Promise<string[]>} The addresses of the images, to revoke once they are replaced.
 */
export async function turnIntoImages({ content }) {
  const drawings = SIZES.flatMap(([start, width, height]) =>
    [...content.querySelectorAll(`defs > [id^="${start}"]`)].map((g) => ({ g, width, height })),
  );
  if (!drawings.length || drawings.length > MOST_DRAWINGS) return [];
  const style = `<style>${await (fonts ??= embeddedFonts())}</style>`;
  const parts = new Map([...content.querySelectorAll("[id]")].map((part) => [part.id, part]));
  const files = drawings.map(({ g, width, height }) => {
    const box = `viewBox="0 0 ${width} ${height}"`;
    const body = `<defs>${withParts(g, parts)}</defs><use href="#${g.id}"/>`;
    return new Blob([`<svg xmlns="${SVG}" ${box}>${style}${body}</svg>`], {
      type: "image/svg+xml",
    });
  });
  const urls = files.map((file) => URL.createObjectURL(file));
  drawings.forEach(({ g, width, height }, index) => {
    g.innerHTML = `<image href="${urls[index]}" width="${width}" height="${height}"/>`;
  });
  // The parts that they shared are of no more use, and would be restyled with the rest.
  content.querySelector("defs")?.replaceChildren(...drawings.map(({ g }) => g));
  return urls;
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
