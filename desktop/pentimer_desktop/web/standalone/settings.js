// The form for settings. Each field is named for its key, and is saved as soon as it is left.

import { $ } from "../page/dom.js";
import { saySaved, sayUnsaved } from "./saved.js";

const SAVED = "Saved.";
const WAITING = "Saved. The timer takes it when this clock is over.";

const fields = [...$("settings").querySelectorAll("[name]")];
let waiting = false;

function fill(field, values) {
  const value = values[field.name];
  field.value = Array.isArray(value) ? value.join(", ") : value;
  field.ariaInvalid = null;
}

export function showSettings(values) {
  for (const field of fields) fill(field, values);
}

export function showWaiting(now) {
  waiting = now;
  const verdict = $("settings-verdict");
  if ([SAVED, WAITING].includes(verdict.textContent)) saySaved(verdict, waiting ? WAITING : SAVED);
}

function report({ problem }, field) {
  const label = field ? `${field.labels[0].firstChild.textContent.trim()}: ` : "";
  if (problem) sayUnsaved($("settings-verdict"), `Not saved. ${label}${problem}`);
  else saySaved($("settings-verdict"), waiting ? WAITING : SAVED);
}

// Both resolve to { problem } or to { values }.
export function connectSettings(edit, useDefaults) {
  $("settings").onsubmit = (event) => event.preventDefault();
  for (const field of fields) {
    field.onchange = async () => {
      const typed = field.value;
      const answer = await edit(field.name, typed);
      if (answer.problem) field.ariaInvalid = "true";
      else if (field.value === typed) fill(field, answer.values); // which shows how it was read
      report(answer, field);
    };
  }
  $("defaults").onclick = async () => {
    const answer = await useDefaults();
    if (!answer.problem) showSettings(answer.values);
    report(answer);
  };
}
