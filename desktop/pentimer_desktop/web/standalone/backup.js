// Saves all that the page keeps to a file, and opens such a file again.
//
// The file is JSON, gzipped for the sake of gzip's checksum: { pentimer, flash, settings, vibrate }.

import { $, download } from "../page/dom.js";
import { saySaved, sayUnsaved } from "./saved.js";
import { isImage } from "./store.js";

const FORMAT = 1;
const LARGEST_FILE = 32_768; // packed or unpacked
const LARGEST_SETTINGS = 8192; // as in the firmware
const BLANK = btoa("\xff".repeat(4096));
const NOT_OURS = "is not a file that Pen Timer saved, or it is damaged";

async function save(page) {
  const { flash, ...rest } = await page.kept();
  const json = new Blob([JSON.stringify({ pentimer: FORMAT, flash: flash || BLANK, ...rest })]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  const name = download(new Blob([packed], { type: "application/octet-stream" }), "pentimer");
  sayUnsaved($("backup-verdict"), `Saved as ${name}.`, false);
}

// A small file can unpack to megabytes, so this fails at the limit.
function unpacked(file) {
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > LARGEST_FILE) stream.error();
      else stream.enqueue(chunk);
    },
  });
  return new Response(file.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit));
}

// Resolves to { values }, or to { problem }.
async function read(file, page) {
  if (file.size > LARGEST_FILE) return { problem: NOT_OURS };
  const contents = await unpacked(file).json().catch(() => null);
  const { pentimer, flash, settings, vibrate } = contents ?? {};
  if (pentimer > FORMAT) return { problem: "is from a newer Pen Timer" };
  if (pentimer !== FORMAT || !isImage(flash) || typeof settings !== "string") return { problem: NOT_OURS };
  if (new Blob([settings]).size > LARGEST_SETTINGS) return { problem: "holds over 8 kB of settings" };
  if (!(await page.opens(flash))) return { problem: "holds a game that this Pen Timer cannot read" };
  return { values: { flash, settings, vibrate: vibrate !== false } };
}

async function open(file, page) {
  const refuse = (cause) => sayUnsaved($("backup-verdict"), `${cause}. Nothing has changed.`);
  const { values, problem } = await read(file, page);
  if (problem) return refuse(`${file.name} ${problem}`);
  if (page.holdsClock()) return refuse("A clock is in play: finish it first");
  const { flash, settings } = await page.kept();
  const isLoss = !["", BLANK, values.flash].includes(flash) || ![page.defaults, values.settings].includes(settings);
  if (isLoss && !confirm(`Replace this evening's games, names and settings with those in ${file.name}?`)) {
    return sayUnsaved($("backup-verdict"), "Nothing has changed.", false);
  }
  await page.replaceAll(values);
  saySaved($("backup-verdict"), `Opened ${file.name}.`);
}

// `page` has the default settings, kept(), opens(flash), holdsClock() and replaceAll(values).
export function connectBackup(page) {
  $("save").onclick = () => save(page);
  $("open").onclick = () => $("file").click();
  $("file").onchange = ({ target }) => {
    const [file] = target.files;
    target.value = ""; // so that the same file can be chosen again
    if (file) open(file, page);
  };
}
