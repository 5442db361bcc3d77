// The form for names: a field for each seat. They are saved whenever a field is left or moved.

import { $, element } from "../page/dom.js";
import { namesIn, wordsIn } from "./pasted.js";
import { saySaved, sayUnsaved } from "./saved.js";

const FEWEST_FIELDS = 3;
const TOOLS = [["↑", "Move seat # up", -1], ["↓", "Move seat # down", 1], ["×", "Remove seat #", 0]];

const list = $("seats");
let saveNames;
let saved = ""; // the names, as JSON
let drawn = new Map(); // how the little screen shows each

const fieldOf = (row) => row.querySelector("textarea");
const tidy = (row) => fieldOf(row).value.trim().replace(/\s+/g, " ");

function typedNames() {
  const names = [...list.children].map(tidy);
  return names.slice(0, names.findLastIndex(Boolean) + 1);
}

function relabel() {
  [...list.children].forEach((row, place) => {
    const seat = `Seat ${place + 1}`;
    Object.assign(fieldOf(row), { ariaLabel: seat, placeholder: seat });
    row.querySelectorAll("button").forEach((button, n) => {
      const [, label, way] = TOOLS[n];
      button.ariaLabel = label.replace("#", place + 1);
      button.disabled = !list.children[place + way];
    });
    const shown = drawn.get(tidy(row)) ?? tidy(row);
    row.lastChild.textContent = shown === tidy(row) ? "" : `The little screen shows ${shown || seat}.`;
  });
}

async function save() {
  const names = typedNames();
  relabel();
  if (JSON.stringify(names) === saved) return;
  saved = JSON.stringify(names);
  const answer = await saveNames(names);
  if (answer.problem) {
    saved = "";
    return sayUnsaved($("names-verdict"), `Not saved: ${answer.problem}`);
  }
  const read = answer.values.PLAYERS;
  drawn = new Map(read.map((name, n) => [name, answer.drawn[n]]));
  relabel();
  const count = `${read.length} ${read.length === 1 ? "seat" : "seats"}`;
  saySaved($("names-verdict"), read.length ? `Saved ${count}.` : "Saved with no names.");
}

// The row under this one, which is made if there is none, or if it must be empty and is not.
function rowAfter(row, empty = false) {
  if (!row.nextSibling || (empty && tidy(row.nextSibling))) row.after(newRow());
  return row.nextSibling;
}

// Gives each name in a field a seat of its own, and returns the last of their rows.
function spread(row, split = namesIn) {
  const text = fieldOf(row).value.trim();
  const [first = "", ...others] = split(text);
  const rows = [row];
  fieldOf(row).value = first;
  for (const name of others) {
    rows.push(rowAfter(rows.at(-1), true));
    fieldOf(rows.at(-1)).value = name;
  }
  if (others.length && !/[\n\t]/.test(text)) { // Bo, Jr may be one person
    suggest("Keep as one name", () => {
      for (const other of rows.slice(1)) other.remove();
      fieldOf(row).value = text;
    });
  } else if (!others.length && wordsIn(first).length > 1) {
    suggest(`Split into ${wordsIn(first).length} names`, () => spread(row, wordsIn));
  }
  return rows.at(-1);
}

// Offers another reading of what was just typed.
function suggest(label, take) {
  Object.assign($("suggestion"), { textContent: label, hidden: false });
  $("suggestion").onclick = () => {
    $("suggestion").hidden = true;
    take();
    save();
  };
}

function useTool(row, button, way) {
  $("suggestion").hidden = true;
  if (way < 0) row.after(row.previousSibling);
  else if (way > 0) row.before(row.nextSibling);
  else row.remove();
  save();
  if (!way) $("add").focus({ preventScroll: true });
  else if (button.disabled) row.querySelector("button:enabled").focus();
}

// A textarea, since an input would turn a pasted list's line breaks into spaces.
function newRow(name = "") {
  const row = element("li");
  const field = element("textarea", name, {
    rows: 1, wrap: "off", dir: "auto", autocomplete: "off", autocapitalize: "words", spellcheck: false, enterKeyHint: "next",
  });
  let edited = false;

  function finish() {
    const last = edited ? spread(row) : row;
    edited = false;
    return last;
  }

  function moveOn() {
    const last = finish();
    if (tidy(last) || last.nextSibling) fieldOf(rowAfter(last)).focus();
    save();
  }

  field.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    moveOn();
  };
  field.oninput = ({ inputType }) => {
    edited = true;
    $("suggestion").hidden = true;
    const pastedList = inputType === "insertFromPaste" && wordsIn(field.value).length > 1;
    if (pastedList || /[\n\t]/.test(field.value)) moveOn();
  };
  field.onblur = () => {
    finish();
    save();
  };
  const tools = TOOLS.map(([sign, , way]) => element("button", sign, {
    type: "button", className: "action plain", onclick: ({ target }) => useTool(row, target, way),
  }));
  row.append(field, ...tools, element("p", "", { className: "small" }));
  return row;
}

export function showNames(names, shown) {
  saved = JSON.stringify(names);
  drawn = new Map(names.map((name, n) => [name, shown[n]]));
  const count = Math.max(names.length, FEWEST_FIELDS);
  list.replaceChildren(...Array.from({ length: count }, (_, n) => newRow(names[n])));
  relabel();
}

// `keep` is given the names, and resolves to { problem } or to how they were read.
export function connectNames(keep) {
  saveNames = keep;
  $("add").onclick = () => {
    fieldOf(list.appendChild(newRow())).focus();
    relabel();
  };
  // A phone that is locked in mid-name may never come back to it.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && list.contains(document.activeElement)) document.activeElement.blur();
  });
}
