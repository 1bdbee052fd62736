// The panels over the table. Each is an entry of the browser's history, with all that it needs in
// its address: so Back closes the top one, and a reload brings them all back.

import { byId, morph, parse } from "./dom.js";
import { pushEntry, replaceEntry } from "./history.js";
import { keepNoticesOnTop, shellText, toast } from "./notices.js";
import { inLanguage, markPreferences } from "./preferences.js";
import { loadSprite } from "./sprites.js";
import { request } from "./transport.js";

/**
 * @typedef {object} Panel
 * @property {string} url Under `panels/`.
 * @property {string} [html] That of a panel which came in a reply, and cannot be asked for again.
 */

const UNPROCESSABLE = 422;
const FAILED = 500;
const STEP_BACK_MS = 5000; // A browser that has dropped its oldest entries never answers.
const container = byId("panels");

/** @type {Panel[]} */
let stack = [];
let queue = Promise.resolve();
/** @type {(() => void) | null} */
let onOwnStepBack = null;
let edits = 0;

/** @param {string} url */
const nameOf = (url) => url.split("?")[0];

/** @param {number} depth */
const contentAt = (depth) =>
  /** @type {HTMLElement | undefined} */ (container.children[depth]?.firstElementChild);

/**
 * Steps through the history are slow, so changes to the stack wait their turn.
 * @param {() => Promise<void>} task
 */
function inTurn(task) {
  queue = queue.then(task).catch(() => toast(shellText("unreachable")));
  return queue;
}

/** @param {Response} response Whether it holds a panel that says why: a refusal, or a bug. */
export const isPanel = ({ status }) => status === UNPROCESSABLE || status === FAILED;

/** @param {Panel} panel */
async function htmlOf({ url, html }) {
  if (html) return html;
  if (!/^[a-z-]+$/.test(nameOf(url))) throw new Error("Not a panel");
  const response = await request(inLanguage(`panels/${url}`));
  if (!response.ok && !isPanel(response)) throw new Error(response.statusText);
  return response.text();
}

/**
 * @param {number} depth
 * @param {string} html
 */
function draw(depth, html) {
  const model = parse(html);
  const content = contentAt(depth);
  if (content) {
    morph(content, model);
  } else {
    const dialog = container.appendChild(document.createElement("dialog"));
    dialog.append(model);
    dialog.addEventListener("cancel", (event) => {
      if (event.target !== dialog) return; // A file chooser was dismissed.
      event.preventDefault();
      closeTop();
    });
    dialog.addEventListener("click", (event) => event.target === dialog && closeTop());
    dialog.showModal();
  }
  const shown = content ?? model;
  shown.parentElement?.setAttribute("aria-label", shown.querySelector("h2")?.textContent ?? "");
  shown.querySelector("[data-reveal]")?.scrollIntoView({ block: "nearest" });
  markPreferences(shown);
  loadSprite(shown);
  if (shown.querySelector("[data-again]")) refreshPanel(); // It shows work in progress.
  keepNoticesOnTop();
}

/** @param {number} depth */
function removeFrom(depth) {
  while (container.children.length > depth) {
    const dialog = /** @type {HTMLDialogElement} */ (container.lastElementChild);
    dialog.close();
    dialog.remove();
  }
  keepNoticesOnTop();
}

/** @param {(state: object, address: string) => void} write */
function record(write) {
  const top = stack.filter((panel) => !panel.html).at(-1);
  write({ stack }, location.pathname + location.search + (top ? `#${top.url}` : ""));
}

/** @param {number} depth How many panels stay. */
async function unwind(depth) {
  const steps = stack.length - depth;
  if (steps <= 0) return;
  stack = stack.slice(0, depth);
  removeFrom(depth);
  await new Promise((resolve) => {
    onOwnStepBack = () => resolve(undefined);
    history.go(-steps);
    setTimeout(resolve, STEP_BACK_MS);
  });
  onOwnStepBack = null;
}

async function refreshTop() {
  const depth = stack.length - 1;
  if (depth < 0) return;
  const before = edits;
  const html = await htmlOf(stack[depth]).catch((error) => {
    contentAt(depth)?.classList.add("is-outdated"); // No old answer under a new question.
    throw error;
  });
  if (edits === before) draw(depth, html); // Else it would undo what was typed meanwhile.
}

/**
 * Open a panel, or go back to the open one of that name and change it.
 * @param {string} url
 * @param {string} [html]
 */
export function showPanel(url, html) {
  return inTurn(async () => {
    const content = await htmlOf({ url, html });
    // A refusal never takes the place of the panel whose draft it refuses.
    const isRefusal = parse(content).dataset.key === "refusal";
    const panel = isRefusal ? { url: "refusal", html: content } : { url, html };
    if (stack.at(-1)?.html) await unwind(stack.length - 1);
    const depth = stack.findIndex((each) => nameOf(each.url) === nameOf(panel.url));
    if (depth >= 0) await unwind(depth + 1);
    stack = [...stack.slice(0, depth < 0 ? undefined : depth), panel];
    record(depth < 0 ? pushEntry : replaceEntry);
    draw(stack.length - 1, content);
  });
}

/** @param {string} url The top panel's address, now that its form was edited. */
export function noteEdit(url) {
  edits += 1;
  if (nameOf(stack.at(-1)?.url ?? "") !== nameOf(url)) return;
  stack = [...stack.slice(0, -1), { url }];
  record(replaceEntry);
}

/** @param {string} query Takes the place of the same keys in the top panel's address. */
export function amendPanel(query) {
  const [name, own] = (stack.at(-1)?.url ?? "").split("?");
  const values = new URLSearchParams(own);
  new URLSearchParams(query).forEach((value, key) => values.set(key, value));
  return showPanel(`${name}?${values}`);
}

export function refreshPanel() {
  return inTurn(refreshTop);
}

export function closeTop() {
  return inTurn(async () => {
    await unwind(Math.max(0, stack.length - 1));
    await refreshTop().catch(() => {});
  });
}

export function closeAll() {
  return inTurn(() => unwind(0));
}

/**
 * Close what was chosen for a moment that has passed, and bring the rest up to date.
 * @param {boolean} isAnotherGame
 */
export function followChange(isAnotherGame) {
  const { revision, movedAt = revision } = byId("screen").dataset;
  const isOver = (/** @type {number} */ depth) => {
    const { lasts, revision: own } = contentAt(depth)?.dataset ?? {};
    if (lasts === "move") return Number(own) < Number(movedAt) || Number(own) > Number(revision);
    return own !== revision && lasts === "game" && isAnotherGame;
  };
  inTurn(async () => {
    const first = stack.findIndex((_, depth) => isOver(depth));
    if (first >= 0) {
      if (!container.querySelector(".is-busy")) toast(shellText("moved-on"));
      await unwind(first);
    }
    if (contentAt(stack.length - 1)?.dataset.lasts !== "always") await refreshTop();
  });
}

/** Show the panels of the present entry of the history, or the one that an address names. */
async function restore() {
  const asked = location.hash.slice(1);
  if (!history.state?.stack) {
    removeFrom(0);
    stack = [];
    record(replaceEntry);
    if (asked) showPanel(asked);
    return;
  }
  stack = history.state.stack;
  removeFrom(stack.length);
  for (let depth = container.children.length; depth < stack.length - 1; depth += 1) {
    draw(depth, await htmlOf(stack[depth]));
  }
  await refreshTop();
}

export function startPanels() {
  addEventListener("popstate", () => {
    const resume = onOwnStepBack;
    onOwnStepBack = null;
    if (resume) resume();
    else inTurn(restore);
  });
  inTurn(restore);
}
