// The little that the plain pages gain from JavaScript: the reader's language, and going offline.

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
