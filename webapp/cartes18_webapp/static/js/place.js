// Where this page is: at the shared table or, with `?solo=PLACE` in its address, playing alone.

const PHONE_KEY = "cartes18-phone";
let phone = "";

/** @returns {string | null} Null at the table. */
export function soloPlace() {
  return new URLSearchParams(location.search).get("solo");
}

/** The secret by which the app knows this phone's seats, and its own game and lessons. */
function phoneId() {
  phone ||= history.state?.phone ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  try {
    phone = localStorage.getItem(PHONE_KEY) ?? phone;
    localStorage.setItem(PHONE_KEY, phone);
  } catch {
    // The browser forbids storage. This much at least outlives a reload.
    if (!history.state?.phone) history.replaceState({ ...history.state, phone }, "");
  }
  return phone;
}

/**
 * @param {string} url One of the app's, with a query.
 * @returns {string} The same, saying which phone asks and from where.
 */
export function fromHere(url) {
  const place = soloPlace();
  const solo = place === null ? "" : `&solo=${encodeURIComponent(place)}`;
  return `${url}&phone=${phoneId()}${solo}`;
}
