// A form with `data-panel` keeps its fields in that panel's address, and is redrawn as they change.

import { upload } from "./actions.js";
import { noteEdit, refreshPanel, showPanel } from "./panels.js";
import { withQuery } from "./preferences.js";

const TYPING_PAUSE_MS = 300;
const COMPOSING_KEY = 229;
let timer = 0;

/**
 * @param {string} url
 * @param {Element} control
 * @returns {string} The address, with the fields of the form that the control is in.
 */
export function withFields(url, control) {
  const form = control.closest("form");
  const fields = form ? [...new FormData(form)] : [];
  return withQuery(url, /** @type {[string, string][]} */ (fields));
}

/**
 * Make the markup say what the form holds, so that a redraw sees what differs.
 * @param {HTMLFormElement} form
 */
function settle(form) {
  for (const input of form.querySelectorAll("input:not([type=file])")) {
    const field = /** @type {HTMLInputElement} */ (input);
    field.defaultChecked = field.checked;
    field.defaultValue = field.value;
  }
  for (const option of form.querySelectorAll("option")) option.defaultSelected = option.selected;
}

/** @param {Event} event */
function edited({ target }) {
  const field = /** @type {HTMLInputElement} */ (target);
  const form = field.form;
  if (field.type === "file" || !form?.dataset.panel) return;
  settle(form);
  noteEdit(withFields(form.dataset.panel, form));
  clearTimeout(timer);
  timer = setTimeout(
    refreshPanel,
    ["text", "search", "textarea", "color"].includes(field.type) ? TYPING_PAUSE_MS : 0,
  );
}

/** @param {Event} event */
function chosen({ target }) {
  const field = /** @type {HTMLInputElement} */ (target);
  const file = field.files?.[0];
  if (!file || !field.dataset.upload) return;
  const url = withQuery(withFields(field.dataset.upload, field), [["file", file.name]]);
  upload(field.closest("label") ?? field, url, file);
  field.value = ""; // So that the same file can be sent again, once it is mended.
}

/**
 * A field with `data-paste` lets the app share out a pasted list.
 * @param {ClipboardEvent} event
 */
function pasted(event) {
  const field = /** @type {HTMLElement} */ (event.target);
  const text = event.clipboardData?.getData("text").trim() ?? "";
  if (!field.dataset.paste || !/[\n\t,;]/.test(text)) return;
  event.preventDefault();
  showPanel(withQuery(withFields(field.dataset.paste, field), [["paste", text]]));
}

/**
 * Enter goes on to the next name, rather than starting a game with too few.
 * @param {KeyboardEvent} event
 */
function keyPressed(event) {
  const field = /** @type {HTMLInputElement} */ (event.target);
  if (event.key !== "Enter" || field.enterKeyHint !== "next") return;
  // That Enter belongs to an input method. Safari sends it once composing is over, with this code.
  if (event.isComposing || event.keyCode === COMPOSING_KEY) return;
  event.preventDefault();
  const fields = [...(field.form?.querySelectorAll("input[type=text]") ?? [])];
  const next = /** @type {HTMLElement | undefined} */ (fields[fields.indexOf(field) + 1]);
  if (next) next.focus();
  else field.blur();
}

export function startForms() {
  document.addEventListener("input", edited);
  document.addEventListener("change", chosen);
  document.addEventListener("paste", pasted);
  document.addEventListener("keydown", keyPressed);
  document.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!event.submitter?.dataset.post) refreshPanel();
  });
}
