// Has the service worker keep the site, says how its copy stands, and lets a new version in between two games.

const root = document.documentElement;
const PLAYING = `playing ${new URL(".", location.href)}`; // The service worker looks for this lock.
const UPDATE_MS = 3600_000;
const RETRY_MS = 120_000;
const ANSWER_MS = 20_000;
const LINK_DELAY_MS = 3000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(() => void) | null} */
let endGame = null;
/** @type {Promise<unknown> | null} */
let firstAnswer = null;
let isTouched = false;
let lastUpdate = -Infinity;

/** @param {boolean} isPlaying While this holds in any tab, no update is let in. */
export function holdUpdates(isPlaying) {
  if (isPlaying === (endGame !== null)) return;
  endGame?.();
  endGame = null;
  if (isPlaying) {
    const over = new Promise((resolve) => (endGame = () => resolve(undefined)));
    navigator.locks?.request(PLAYING, { mode: "shared" }, () => over).then(review, () => {});
  }
  review();
}

function update() {
  registration?.waiting?.postMessage(null);
}

/** An update reloads the page, so someone who is looking at it is asked first. */
async function review() {
  if (!registration) return;
  const { active, waiting } = registration;
  const { held = [] } = await navigator.locks.query();
  const canUpdate = Boolean(active && waiting) && !endGame && !held.some(isGame);
  if (canUpdate && (document.hidden || !isTouched)) update();
  root.toggleAttribute("data-can-update", canUpdate && isTouched);
}

/** @param {LockInfo} lock */
const isGame = (lock) => lock.name === PLAYING;

/** Only the service worker knows what the browser has left of its copy. It mends it first. */
function checkCopy() {
  if (registration?.active) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => (root.dataset.offline = data);
    registration.active.postMessage("check", [port2]);
  } else if (!registration?.installing && !registration?.waiting) {
    root.dataset.offline = "failed";
  }
  root.dataset.offline ??= "loading";
  review();
}

/** Also brings back a service worker whose install failed, or that the browser has erased. */
async function register() {
  const silence = setTimeout(() => (root.dataset.offline ??= "failed"), ANSWER_MS);
  registration = await navigator.serviceWorker
    .register("service-worker.js")
    .catch(() => navigator.serviceWorker.getRegistration().catch(() => undefined));
  clearTimeout(silence);
  checkCopy();
  if (!registration) return;
  const follow = () => registration?.installing?.addEventListener("statechange", checkCopy);
  registration.onupdatefound = follow;
  follow();
  if (registration.active && Date.now() - lastUpdate > UPDATE_MS) {
    registration.update().then(
      () => (lastUpdate = Date.now()),
      () => {},
    );
  }
}

/**
 * If a page is left just before `register` answers, WebKit never installs the service worker, nor
 * answers again until it is restarted.
 * @param {MouseEvent} click
 */
async function delayLink(click) {
  const link = /** @type {Element} */ (click.target).closest("a:not([download], [target])");
  if (!firstAnswer || !(link instanceof HTMLAnchorElement) || click.defaultPrevented) return;
  if (click.ctrlKey || click.metaKey || click.shiftKey) return;
  click.preventDefault();
  await Promise.race([firstAnswer, new Promise((resolve) => setTimeout(resolve, LINK_DELAY_MS))]);
  location.assign(link.href);
}

export function keepOffline() {
  // Only Safari has this. An app on its home screen starts with none of Safari's storage.
  if ("standalone" in navigator) root.dataset.safari = navigator.standalone ? "app" : "tab";
  // An address in plain http has no service worker, and a browser may forbid it.
  try {
    let hadVersion = navigator.serviceWorker.controller !== null;
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      if (hadVersion) location.reload();
      hadVersion = true;
    });
  } catch {
    root.dataset.offline = "failed";
    return;
  }
  document.addEventListener("click", ({ target }) => {
    if (/** @type {Element} */ (target).closest("[data-update]")) update();
  });
  addEventListener("click", delayLink);
  document.addEventListener("visibilitychange", () => (document.hidden ? review() : register()));
  addEventListener("online", register);
  setInterval(() => root.dataset.offline === "failed" && !document.hidden && register(), RETRY_MS);
  const answer = register().finally(() => (firstAnswer = null));
  if (!navigator.serviceWorker.controller) firstAnswer = answer;
}

for (const kind of ["pointerdown", "keydown"]) {
  addEventListener(kind, () => (isTouched = true), { capture: true });
}
