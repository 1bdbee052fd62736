// What the plain pages gain from JavaScript: the reader's language and paper, and going offline.

import { saveFile } from "./files.js";
import { keepOffline } from "./offline.js";
import { applyPreferences, prefer } from "./preferences.js";

const root = document.documentElement;
const ownLanguage = root.lang;

applyPreferences();
const preferred = document.querySelector(`link[rel="alternate"][hreflang="${root.lang}"]`);
const isForAnother = root.lang !== ownLanguage;
root.lang = ownLanguage;

// Only the site's bare address chooses: a link to a page in one language is left alone.
if (isForAnother && preferred instanceof HTMLLinkElement && location.pathname.endsWith("/")) {
  location.replace(preferred.href + location.hash);
} else {
  addEventListener("load", keepOffline);
}

document.addEventListener("click", ({ target }) => {
  const link = /** @type {Element} */ (target).closest("a");
  if (link) prefer("lang", link.hreflang || ownLanguage);
  root.lang = ownLanguage;
});

// The usual paper of the reader's country comes first.
const region = navigator.language.split("-").at(-1);
for (const link of document.querySelectorAll(`.pdf a[data-regions~="${region}"]`)) {
  const first = link.parentElement?.querySelector("a");
  link.classList.toggle("primary", first?.classList.contains("primary"));
  first?.classList.remove("primary");
  first?.before(link);
}

// Chrome would download these from the network, past the offline copy.
for (const link of document.links) {
  if (!link.hasAttribute("download")) continue;
  link.addEventListener("click", async (click) => {
    click.preventDefault();
    const response = await fetch(link.href).catch(() => null);
    if (response?.ok) saveFile(await response.blob(), link.pathname.replace(/.*\//, ""));
    else location.assign(link.href); // The browser says what is wrong.
  });
}
