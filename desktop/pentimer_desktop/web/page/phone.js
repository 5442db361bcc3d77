// What a phone can do for the table: keep its screen on, and shake at time up.

import { $ } from "./dom.js";

const SHAKE_MS = [300, 100, 300, 100, 500];
const RETRY_MS = 1000; // a system that drops the lock at once must not keep the page busy

let wanted = false;
let lock = null; // a promise of the browser's lock, or of null if it was refused
let retry;

async function takeLock() {
  const granted = await navigator.wakeLock?.request("screen").catch(() => null);
  $("dims").hidden = Boolean(granted) || document.hidden;
  granted?.addEventListener("release", askAgain);
  if (!granted && navigator.wakeLock) askAgain();
  return granted;
}

function askAgain() {
  lock = null;
  clearTimeout(retry);
  retry = setTimeout(() => keepAwake(wanted), RETRY_MS);
}

export function keepAwake(on) {
  wanted = on;
  if (wanted && !document.hidden) {
    lock ??= takeLock();
  } else {
    lock?.then((granted) => {
      granted?.removeEventListener("release", askAgain);
      granted?.release();
    });
    lock = null;
  }
}

// A hidden page loses its lock, and some browsers grant one only during a touch.
document.addEventListener("visibilitychange", () => keepAwake(wanted));
addEventListener("pointerup", () => keepAwake(wanted));

$("vibrate").checked = true;
// Firefox for Android and a computer's browser have the function too, and it does nothing there.
const canShake = navigator.vibrate && navigator.maxTouchPoints && !navigator.userAgent.includes("Firefox/");
$("vibrate").closest("label").hidden = !canShake;

export function shake() {
  const allowed = $("vibrate").checked && navigator.userActivation?.hasBeenActive !== false;
  if (allowed) navigator.vibrate?.(SHAKE_MS);
}
