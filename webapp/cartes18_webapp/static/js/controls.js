// What buttons do, from the attributes that `controls.py` gives them.

import { download, post } from "./actions.js";
import { byId } from "./dom.js";
import { withFields } from "./forms.js";
import { shellText, toast } from "./notices.js";
import { amendPanel, closeTop, refreshPanel, showPanel } from "./panels.js";
import { prefer } from "./preferences.js";
import { fetchScreen } from "./screen.js";
import { revisionSeen } from "./touch.js";

/**
 * By the name of a `data-` attribute, whose value each is given. Other modules may add theirs.
 * @type {Record<string, (value: string, button: HTMLButtonElement, click: MouseEvent) => unknown>}
 */
export const controls = {
  open: (url, button) => showPanel("withFields" in button.dataset ? withFields(url, button) : url),
  amend: amendPanel,
  close: closeTop,
  screen: (url) => fetchScreen(url).catch(() => toast(shellText("unreachable"))),
  download: (url, button) => download(button, withFields(url, button)),
  post(url, button, click) {
    const body = { ...JSON.parse(button.dataset.body ?? "{}"), revision: revisionSeen(click) };
    const field = button.dataset.field;
    if (field) body[field] = new FormData(button.form ?? undefined).get(field);
    post(button, field ? url : withFields(url, button), body);
  },
  prefer(name, button) {
    prefer(name, button.value);
    dispatchEvent(new Event(`${name}-preferred`));
    refreshPanel();
  },
};

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const isTyping = /** @type {Element} */ (event.target).matches("input, select");
  if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const top = byId("panels").lastElementChild ?? byId("screen");
  const button = top.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}"]`);
  if (!(button instanceof HTMLElement)) return;
  event.preventDefault();
  button.click();
}

export function startControls() {
  document.addEventListener("keydown", shortcut);
  document.addEventListener("click", (click) => {
    const button = /** @type {Element} */ (click.target).closest("button");
    for (const [name, value] of Object.entries(button?.dataset ?? {})) {
      if (button && Object.hasOwn(controls, name)) controls[name](value ?? "", button, click);
    }
  });
}
