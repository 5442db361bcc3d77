// Says that something was saved, but only for as long as the browser's storage does keep it.

import { say } from "../page/dom.js";

const claims = new Map(); // by verdict
let refusal = "";

function showClaim(text, verdict) {
  say(verdict, refusal ? `In use, but not saved: ${refusal}.` : text, Boolean(refusal));
}

export function saySaved(verdict, text) {
  claims.set(verdict, text);
  showClaim(text, verdict);
}

export function sayUnsaved(verdict, text, refused = true) {
  claims.delete(verdict);
  say(verdict, text, refused);
}

// `cause` says why the storage keeps nothing, and is empty once it does.
export function showRefusal(cause) {
  if (cause === refusal) return;
  refusal = cause;
  claims.forEach(showClaim);
}
