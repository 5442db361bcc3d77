// The form for people: a row for each, known by their id. people.py makes every change.

import { SECOND_TAP_MS } from "../page/choices.js";
import { $ } from "../page/dom.js";
import { namesIn, wordsIn } from "./pasted.js";
import { saySaved, sayUnsaved } from "./saved.js";

const FEWEST_ROWS = 3;

const list = $("people");
const verdict = $("names-verdict");
const suggestion = $("suggestion");
let askEngine;
let people = [];
let changes = Promise.resolve();
let waiting = 0; // changes that have no answer yet, and until then no row moves
let removedAt = -Infinity;

const part = (row, name) => row.querySelector(`.${name}`);
const idOf = (row) => row?.person?.id ?? null; // a spare row has none

// Resolves to the change's result, or rejects with why it was refused.
async function ask(...change) {
  const answer = await askEngine(...change);
  if (answer.problem) throw new Error(answer.problem);
  people = answer.people;
  return answer.result;
}

// Changes go one at a time, so that each knows the ids that the last one gave out. `make` may
// resolve to something to tell the table.
function change(make) {
  waiting += 1;
  suggestion.hidden = true;
  changes = changes.then(make).then(
    (news) => saySaved(verdict, news || "Saved."),
    ({ message }) => sayUnsaved(verdict, `Not changed: ${message}.`),
  ).then(() => {
    waiting -= 1;
    showPeople(people);
  });
}

// Offers another reading of what was just done.
function suggest(label, make) {
  Object.assign(suggestion, { textContent: label, hidden: false, onclick: () => change(make) });
}

// Gives a row's person the first name, and the others to those who follow.
async function name(row, names) {
  const rows = [...list.children];
  for (const above of rows.slice(0, rows.indexOf(row)).filter((other) => !other.person)) {
    if (!row.person) above.person = { id: (await ask("name", null, [""]))[0] };
  }
  const ids = await ask("name", idOf(row), names.length ? names : [""]);
  row.person ??= { id: ids[0] };
  return ids;
}

async function takeText(row, text, split = namesIn) {
  const names = split(text).map((each) => each.replace(/\s+/g, " "));
  if (!row.person && !names.length) return;
  const known = people.map(({ id }) => id);
  const [, ...others] = await name(row, names);
  if ([1, 2].includes(others.length) && !/[\n\t]/.test(text)) { // Bo, Jr may be one person
    suggest("Keep as one name", async () => {
      for (const id of others) await (known.includes(id) ? ask("name", id, [""]) : ask("remove", id));
      await name(row, [text.replace(/\s+/g, " ")]);
    });
  } else if (!others.length && wordsIn(text).length > 1) {
    suggest(`Split into ${wordsIn(text).length} names`, () => takeText(row, text, wordsIn));
  }
}

function remove(row, { timeStamp }) {
  if (timeStamp < removedAt + SECOND_TAP_MS) return; // the next row has come under the finger
  removedAt = timeStamp;
  change(async () => {
    const { id, name: typed, called, plays, extra } = people.find((person) => person.id === idOf(row));
    const next = idOf(row.nextSibling);
    const news = await ask("remove", id);
    suggest(`Put ${typed || called} back`, async () => {
      await ask("restore", id, typed, next);
      if (extra) await ask("give_extra", id, true);
      return ask("tick", id, plays);
    });
    return `Removed ${typed || called}. ${news}`;
  });
}

// A textarea, since an input would turn a pasted list's line breaks into spaces.
function connectField(row, field) {
  let taken = null; // what the field was left with

  function finish() {
    if (!row.edited) return;
    const text = field.value.trim();
    row.edited = false;
    taken = field.value = namesIn(text)[0] ?? "";
    change(() => takeText(row, text).catch((refusal) => {
      field.value = text; // to be put right
      row.edited = true;
      throw refusal;
    }));
  }

  function moveOn() {
    const isList = namesIn(field.value).length > 1; // whose names take the next rows
    finish();
    if (field.value && !row.nextSibling) list.append(newRow());
    const next = isList ? list.lastChild : row.nextSibling;
    if (next) part(next, "name").focus({ preventScroll: isList });
  }

  field.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    moveOn();
  };
  field.oninput = ({ inputType }) => {
    if (!row.edited && field.value === taken) return; // a browser may tell of each line of a list
    taken = null;
    row.edited = true;
    const pastedList = inputType === "insertFromPaste" && wordsIn(field.value).length > 1;
    if (pastedList || /[\n\t]/.test(field.value)) moveOn();
  };
  field.onfocus = () => (taken = null);
  field.onblur = finish;
}

function newRow() {
  const row = $("person").content.firstElementChild.cloneNode(true);
  const swapWith = (side) => () => change(() => ask("swap", idOf(row), idOf(row[side])));
  connectField(row, part(row, "name"));
  part(row, "plays").onchange = ({ target: { checked } }) => change(() => ask("tick", idOf(row), checked));
  part(row, "extra").onclick = () => change(() => ask("give_extra", idOf(row), !row.person.extra));
  part(row, "team").onclick = () => change(() => ask("change_team", idOf(row)));
  part(row, "up").onclick = swapWith("previousSibling");
  part(row, "down").onclick = swapWith("nextSibling");
  part(row, "remove").onclick = (event) => remove(row, event);
  return row;
}

function fill(row, place) {
  const { person } = row;
  const field = part(row, "name");
  row.classList.toggle("spare", !person);
  Object.assign(field, { ariaLabel: `Name ${place + 1}`, placeholder: person?.called ?? "Add a name" });
  if (!person) return;
  const who = person.name || person.called;
  if (!row.edited && field.value !== person.name) field.value = person.name;
  Object.assign(part(row, "plays"), { checked: person.plays, ariaLabel: `${who} plays` });
  Object.assign(part(row, "team"), { textContent: person.team, hidden: !person.team, ariaLabel: `${who} is in ${person.team}` });
  Object.assign(part(row, "extra"), { ariaPressed: person.extra, ariaLabel: `Extra time for ${who}` });
  Object.assign(part(row, "up"), { disabled: place === 0, ariaLabel: `Move ${who} up` });
  Object.assign(part(row, "down"), { disabled: place === people.length - 1, ariaLabel: `Move ${who} down` });
  part(row, "remove").ariaLabel = `Remove ${who}`;
  part(row, "small").textContent = who === person.called ? "" : `The little screen shows ${person.called}.`;
}

export function showPeople(latest) {
  people = latest;
  if (waiting) return;
  const old = [...list.children];
  const rows = people.map((person) => {
    return Object.assign(old.find((row) => idOf(row) === person.id) ?? newRow(), { person });
  });
  const focus = document.activeElement;
  rows.push(...old.filter((row) => !row.person && (row.edited || row.contains(focus))));
  while (rows.length < FEWEST_ROWS || rows.at(-1).person) {
    rows.push(old.find((row) => !row.person && !rows.includes(row)) ?? newRow());
  }
  // The others go round the row that has the focus, which would lose it if it were moved.
  const still = rows.find((row) => row.contains(focus));
  for (const row of old) if (!rows.includes(row)) row.remove();
  if (rows.some((row, place) => row !== list.children[place])) {
    still?.before(...rows.slice(0, rows.indexOf(still)));
    list.append(...rows.slice(rows.indexOf(still) + 1));
  }
  rows.forEach(fill);
  if (still && focus.disabled) still.querySelector(".up:enabled, .down:enabled")?.focus();
}

// `asker` is given one of the changes in people.py, and resolves to the engine's answer.
export function connectNames(asker) {
  askEngine = asker;
  // A phone that is locked in mid-name may never come back to it.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && list.contains(document.activeElement)) document.activeElement.blur();
  });
}
