// Runs MicroPython and engine.py, apart from the page, which can end it if a game hangs.

import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";

const HEAP_BYTES = 2 ** 21; // it grows if it must
const GARBAGE_BYTES = 2 ** 19; // between two collections; the build's own 16 kB keeps it busy

let tickEngine, answer, timer;
let zeroMs; // on the steady clock, which nobody can set

function tick(line = "") {
  clearTimeout(timer);
  const date = Date.now();
  const [changes, deviceMs, restMs] = JSON.parse(tickEngine((performance.now() - zeroMs) / 1000, line));
  if (changes.tones) changes.origin = date - deviceMs;
  if (Object.keys(changes).length) postMessage({ changes });
  timer = setTimeout(tick, restMs);
}

async function start({ wasm, files, settings, state }) {
  // The loader takes only an address. A data: address would be copied into every stack trace,
  // and MicroPython's exceptions then cost Firefox seconds at each import.
  self.fetch = async () => new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
  // It also refuses what it takes for an old Safari, as it does Android's WebView ("Version/4.0").
  Object.defineProperty(navigator, "userAgent", { value: "" });
  const python = await loadMicroPython({ url: "micropython.wasm", heapsize: HEAP_BYTES });
  for (const [path, bytes] of Object.entries(files)) {
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  }
  python.FS.writeFile("/drive/settings.toml", settings);
  python.runPython(`
import gc, os, sys
gc.threshold(${GARBAGE_BYTES})
os.chdir("/drive")
sys.path[:] = ["", "lib", "/built-in", "/engine"]
from pentimer_desktop.web.standalone.engine import Engine
sys.path.pop()
`);
  const keep = (values) => postMessage({ kept: JSON.parse(values) });
  const engine = python.globals.get("Engine")(JSON.stringify(state), keep);
  [tickEngine, answer] = [engine.tick, engine.form.answer];
  zeroMs = performance.now();
  tick();
}

function obey({ line, ask, sleptMs = 0 }) {
  zeroMs -= sleptMs;
  if (ask) postMessage({ answer: JSON.parse(answer(JSON.stringify(ask))) });
  tick(line);
  postMessage({ alive: true });
}

// The first message starts the engine. The others wait for that, in their order.
let started;
onmessage = ({ data }) => {
  started = (started ? started.then(() => obey(data)) : start(data)).catch(reportError);
  return started;
};
