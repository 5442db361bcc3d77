// Turns keys, the wheel and the page's switches into the device's contacts and clicks.

import { connectBanks } from "./banks.js";
import { connectChoices, typeKey } from "./choices.js";
import { $ } from "./dom.js";
import { connectButton, connectDial } from "./gestures.js";

const SWITCH_KEYS = { " ": "button", Escape: "dial" };
const TURN_KEYS = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };
const WHEEL_STEP = 50;
const CONTROLS = "button, input, summary, a, [tabindex]";

// `send` takes one line of a script to the engine.
export function connectControls(send) {
  const device = {
    hold: (name) => send(`hold ${name}`),
    release: (name) => send(`release ${name}`),
    turn: (way) => send(way > 0 ? "turn +1" : "turn -1"),
    tap(name) {
      device.hold(name);
      device.release(name);
    },
  };
  connectChoices(send);
  connectBanks(() => device.tap("button"));
  connectKeys(device);
  connectWheel(device);
  connectButton(device);
  connectDial(device);

  // Keys and screen readers make a click with no pointer behind it.
  for (const name of Object.values(SWITCH_KEYS)) {
    $(name).onclick = (event) => {
      if (event.detail === 0) device.tap(name);
    };
  }
  $("left").onclick = () => device.turn(-1);
  $("right").onclick = () => device.turn(1);
  $("power").onchange = ({ target }) => send(target.checked ? "power-on" : "power-off");
  $("plugged").onchange = ({ target }) => send(target.checked ? "plug-screen" : "unplug-screen");
}

// Space works a control that was reached by keyboard, and the arrows scroll such a box, until a
// key works the device again. One that only has the focus because it was clicked has no claim on it.
function connectKeys(device) {
  const held = new Set();
  let clicked = null;

  function belongsToPage({ key, target }) {
    if (target.closest("form")) return true;
    if (target === clicked || target === $("button")) return false;
    return target.matches("[tabindex]") ? key !== "Escape" : key === " " && target.matches(CONTROLS);
  }

  function letGo(name) {
    if (held.delete(name)) device.release(name);
  }

  // A device with a mouse has keys. Any other is known to have them once one is pressed.
  document.body.classList.toggle("keyboard", matchMedia("(pointer: fine)").matches);
  addEventListener("pointerdown", ({ target }) => {
    clicked = target.closest("label")?.control ?? target.closest(CONTROLS);
  });
  addEventListener("keydown", (event) => {
    const name = SWITCH_KEYS[event.key];
    const inChoices = $("choices").contains(event.target);
    const way = TURN_KEYS[event.key];
    if (event.key === "Tab") clicked = null;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!event.target.closest("form")) document.body.classList.add("keyboard");
    if (event.repeat && event.key === "Enter") event.preventDefault(); // or it answers and answers
    const isForControl = event.key === "Enter" && event.target.matches(CONTROLS) && event.target !== clicked;
    if (!(event.target.closest("form") || isForControl || event.repeat) && typeKey(event.key)) event.preventDefault();
    if (!(name || way) || belongsToPage(event)) return;
    event.preventDefault();
    if (event.target !== $("button") && !inChoices) event.target.blur();
    if (way) {
      device.turn(way);
    } else if (!event.repeat) {
      held.add(name);
      device.hold(name);
    }
  });
  addEventListener("keyup", (event) => {
    if (held.has(SWITCH_KEYS[event.key])) event.preventDefault();
    letGo(SWITCH_KEYS[event.key]);
  });
  addEventListener("blur", () => held.forEach(letGo));
}

function connectWheel(device) {
  let rolled = 0;

  function roll(event) {
    if (event.ctrlKey) return; // a zoom
    event.preventDefault();
    rolled += event.deltaMode ? Math.sign(event.deltaY) * WHEEL_STEP : event.deltaY;
    if (Math.abs(rolled) < WHEEL_STEP) return;
    device.turn(rolled);
    rolled = 0;
  }

  $("object").addEventListener("wheel", roll, { passive: false });
}
