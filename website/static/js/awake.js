// Keeps the screen on during a game. The browser lets go each time that the page is hidden.

let isWanted = false;
/** @type {WakeLockSentinel | undefined} */
let lock;
let queue = Promise.resolve();

async function apply() {
  if (!isWanted) await lock?.release();
  else if (!document.hidden && (lock?.released ?? true)) {
    lock = await navigator.wakeLock?.request("screen");
  }
}

function settle() {
  queue = queue.then(apply).catch(() => {}); // A low battery refuses it.
}

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  isWanted = wanted;
  settle();
}

document.addEventListener("visibilitychange", settle);
addEventListener("click", settle); // Safari gives it only after a tap.
