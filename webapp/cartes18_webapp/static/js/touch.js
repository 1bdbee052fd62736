// What fingers do by accident, and the long press.

import { showPanel } from "./panels.js";

const DOUBLE_TAP_MS = 300;
const SAME_SPOT_PX = 32;
const LONG_PRESS_MS = 450;
const STILL_PX = 10;

/** @type {MouseEvent | null} */
let lastTap = null;
/** @type {PointerEvent | null} */
let press = null;
let pressedRevision = "";
let wasLongPress = false;
let timer = 0;

/**
 * @param {MouseEvent} one
 * @param {MouseEvent} other
 */
const distance = (one, other) =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/** @param {EventTarget | null} target */
const revisionAt = (target) =>
  /** @type {Element} */ (target).closest("[data-revision]")?.getAttribute("data-revision") ?? "";

/**
 * The revision that was on screen when the finger came down, since it may change before it lifts.
 * @param {MouseEvent} click
 */
export function revisionSeen(click) {
  return Number((click.detail && press && pressedRevision) || revisionAt(click.target));
}

/** @param {EventTarget | null} target */
function enlarge(target) {
  const card = /** @type {Element} */ (target).closest("[data-enlarge]");
  if (!card || wasLongPress) return;
  wasLongPress = true;
  showPanel(card.getAttribute("data-enlarge") ?? "");
}

/** @param {MouseEvent} click */
function filter(click) {
  const isByPointer = click.detail > 0;
  // A label passes its tap on to its field, as a second click at the same instant.
  if (!isByPointer || click.timeStamp === lastTap?.timeStamp) return;
  const isSecond =
    lastTap !== null &&
    click.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS &&
    distance(click, lastTap) < SAME_SPOT_PX;
  const isField = /** @type {Element} */ (click.target).matches("input");
  if (wasLongPress || (isSecond && !isField)) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    lastTap = click;
  }
}

export function startTouch() {
  addEventListener("click", filter, { capture: true });
  addEventListener("pointerdown", (event) => {
    press = event;
    pressedRevision = revisionAt(event.target);
    wasLongPress = false;
    clearTimeout(timer);
    timer = setTimeout(() => enlarge(event.target), LONG_PRESS_MS);
  });
  addEventListener("pointermove", (event) => {
    if (press && distance(event, press) > STILL_PX) clearTimeout(timer);
  });
  addEventListener("pointerup", () => clearTimeout(timer));
  addEventListener("pointercancel", () => clearTimeout(timer));
  addEventListener("contextmenu", (event) => {
    if (!(/** @type {Element} */ (event.target).closest("[data-enlarge]"))) return;
    event.preventDefault();
    enlarge(event.target);
  });
  addEventListener("keydown", (event) => {
    wasLongPress = false;
    // A key held down on a button would play for everyone in turn.
    const isOnButton = /** @type {Element} */ (event.target).matches("button");
    if (event.repeat && event.key === "Enter" && isOnButton) event.preventDefault();
  });
}
