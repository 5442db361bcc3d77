// Starts the page on the engine that it carries within itself.

import { connectControls } from "../page/controls.js";
import { $ } from "../page/dom.js";
import { show, stop } from "../page/outputs.js";
import { connectBackup } from "./backup.js";
import { connectNames, showPeople } from "./names.js";
import { stayOffline } from "./offline.js";
import { Runner } from "./runner.js";
import { showRefusal } from "./saved.js";
import { connectSettings, showSettings, showWaiting } from "./settings.js";
import { watchSleep } from "./sleep.js";
import { Store } from "./store.js";

const RETRY_MS = 2000;
const NOT_RUNNING = { problem: "the timer is not running" };

let packed, store, runner;
let queue = Promise.resolve();
let holdsClock = false;
let askedToPersist = false;
const lasting = { plugged: true, console: [] }; // what a restart does not change
const tabs = new BroadcastChannel("pentimer");

// The build puts each part in an element of its own, gzipped and in base64.
async function unpack(id) {
  const bytes = Uint8Array.from(atob($(id).textContent), (byte) => byte.charCodeAt(0));
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

// From file://, WebKit lets a worker read a data: address but not a blob: one.
function dataAddress(bytes, type) {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([bytes], { type }));
  return new Promise((resolve) => (reader.onload = () => resolve(reader.result)));
}

// The engine sends the flash before the frame that acknowledges an answer. Both wait their turn
// here, so the frame is shown only once the flash is on the disk.
function inTurn(job) {
  const done = queue.then(job);
  queue = done.catch(reportError);
  return done;
}

const settingsFile = () => store.values.settings ?? packed.defaults;

function end(trouble = "") {
  runner?.end();
  runner = null;
  stop();
  show({ trouble });
}

async function keep(values) {
  if (!runner) return;
  if (!(await store.keep(values))) {
    end("Pen Timer is open in another tab, and the game has moved there.");
    $("here").hidden = false;
    $("page").inert = true;
  } else if (store.trouble !== $("trouble").textContent) {
    show({ trouble: store.trouble });
  }
  showRefusal(store.refusal);
  // Not before there is something to lose: Firefox asks the user.
  const isWorthAsking = Boolean(values?.flash || values?.settings);
  if (isWorthAsking && !askedToPersist) navigator.storage?.persist?.();
  askedToPersist ||= isWorthAsking;
}

// Once the page says that nothing is being kept, the play no longer waits for the disk.
async function keepFirst(values) {
  const kept = keep(values);
  if (!store.refusal) await kept;
}

// A board cannot write while a clock runs, but a page can. No frame waits for it, or the alarm might.
function keepClock(clock) {
  if (clock === (store.values.clock ?? "")) return;
  if (store.refusal) store.values.clock = clock; // for the next retry
  else keep({ clock });
}

function showChanges(changes) {
  if ("clock" in changes) keepClock(changes.clock);
  if (changes.people) showPeople(changes.people);
  for (const name of Object.keys(lasting)) lasting[name] = changes[name] ?? lasting[name];
  holdsClock = changes.holdsClock ?? holdsClock;
  if ("waiting" in changes) showWaiting(changes.waiting);
  show(changes);
}

function start(hung = false) {
  end(store.trouble);
  const { worker, wasm, files } = packed;
  const clock = hung || store.damaged ? [] : (store.values.clock?.match(/-?\d+/g) ?? []).map(Number);
  const state = { ...lasting, hung, clock, flash: store.flash };
  const whileItRuns = (job) => (given) => inTurn(() => runner === mine && job(given));
  const mine = new Runner(worker, { wasm, files, settings: settingsFile(), state }, {
    changes: whileItRuns(showChanges),
    kept: whileItRuns(keepFirst),
    hung: whileItRuns(() => start(true)),
    failed,
  });
  runner = mine;
}

function failed(cause) {
  end(`Pen Timer could not start: ${cause}. It needs a browser from 2024 or later.`);
}

async function fillForms() {
  $("vibrate").checked = store.values.vibrate ?? true;
  const read = await runner?.ask("values");
  if (read) showSettings(read.values);
}

async function playHere() {
  store = new Store();
  await store.open();
  tabs.postMessage("taken over");
  $("here").hidden = true;
  $("page").inert = false;
  start();
  fillForms();
}

// Asks form.py. Resolves to its answer or to { problem }, once what it changed is on the disk.
async function ask(...question) {
  const answer = await runner?.ask(...question);
  await queue;
  return (runner && answer) ?? NOT_RUNNING;
}

// An iPhone leaves the focus in a field when a button is tapped.
function leaveField() {
  if (document.activeElement.closest("form")) document.activeElement.blur();
}

function replaceAll(values) {
  return inTurn(async () => {
    await keep({ ...values, clock: "" });
    if (!runner) return;
    start();
    fillForms();
  });
}

async function main() {
  const [worker, wasm, rest] = await Promise.all(["worker", "wasm", "files"].map(unpack));
  packed = {
    ...JSON.parse(new TextDecoder().decode(rest)),
    worker: await dataAddress(worker, "text/javascript"),
    wasm,
  };
  await inTurn(playHere);
  connectControls((line) => runner?.tell({ line }));
  $("object").addEventListener("pointerdown", leaveField, { capture: true });
  $("choices").addEventListener("click", leaveField);
  watchSleep((sleptMs) => runner?.tell({ sleptMs }));
  connectNames((...change) => ask("people", ...change));
  connectSettings((key, typed) => ask("set", key, typed), () => ask("reset", packed.defaults));
  connectBackup({
    defaults: packed.defaults,
    async kept() {
      await ask("values"); // after any change that a form has just made
      return { flash: store.flash, settings: settingsFile(), vibrate: $("vibrate").checked };
    },
    opens: async (flash) => (await runner?.ask("opens", flash))?.whole,
    holdsClock: () => holdsClock,
    replaceAll,
  });
  $("vibrate").onchange = () => inTurn(() => keep({ vibrate: $("vibrate").checked }));
  $("here").onclick = () => inTurn(playHere);

  const check = () => inTurn(keep);
  tabs.onmessage = check;
  document.addEventListener("visibilitychange", check); // a frozen tab heard no message
  const retry = () => setTimeout(() => Promise.resolve(store.refusal && keep()).then(retry), RETRY_MS);
  retry(); // full storage may be freed
  for (const part of document.querySelectorAll(".owners")) part.hidden = false;
}

$("download").hidden = true; // a recording is for the desktop's simulator
stayOffline();
main().catch((error) => failed(error.message));
