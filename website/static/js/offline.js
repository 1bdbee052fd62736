// Has the service worker keep the site, and lets a new version in between two games.

const root = document.documentElement;
const PLAYING = `playing ${new URL(".", location.href)}`; // The service worker looks for this lock.
const CHECK_MS = 3600_000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(() => void) | null} */
let endGame = null;
let isTouched = false;
let lastCheck = Date.now();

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
  const { active, installing, waiting } = registration;
  root.dataset.offline = active ? "ready" : installing || waiting ? "loading" : "failed";
  const { held = [] } = await navigator.locks.query();
  const canUpdate = Boolean(active && waiting) && !endGame && !held.some(isGame);
  if (canUpdate && (document.hidden || !isTouched)) update();
  root.toggleAttribute("data-can-update", canUpdate && isTouched);
}

/** @param {LockInfo} lock */
const isGame = (lock) => lock.name === PLAYING;

function check() {
  lastCheck = Date.now();
  register();
}

async function register() {
  try {
    registration = await navigator.serviceWorker.register("service-worker.js");
  } catch {
    root.dataset.offline = navigator.serviceWorker.controller ? "ready" : "failed";
    return;
  }
  const follow = () => registration?.installing?.addEventListener("statechange", review);
  registration.onupdatefound = follow;
  follow();
  review();
  if (registration.active) registration.update().catch(() => {});
}

export function keepOffline() {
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
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && Date.now() - lastCheck > CHECK_MS) check();
    else review();
  });
  addEventListener("online", check);
  register();
}

for (const kind of ["pointerdown", "keydown"]) {
  addEventListener(kind, () => (isTouched = true), { capture: true });
}
