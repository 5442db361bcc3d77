// Connects to the device, and turns mouse, wheel, touch and keys into its contacts and clicks.

import { allowSound, outputs, silence } from "./outputs.js";

const $ = (id) => document.getElementById(id);
const SWITCH_KEYS = { " ": "button", Escape: "dial" };
const TURN_KEYS = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };
const CLICK_ANGLE = Math.PI / 6;
const WHEEL_STEP = 50;

let socket;

function connect() {
  socket = new WebSocket(`ws://${location.host}/pins`);
  socket.onmessage = ({ data }) => {
    for (const [name, value] of Object.entries(JSON.parse(data))) outputs[name](value);
  };
  socket.onclose = () => {
    silence();
    outputs.trouble("The simulator has stopped. Start it again and the game carries on.");
    setTimeout(connect, 1000);
  };
}

function send(line) {
  allowSound();
  if (socket.readyState === WebSocket.OPEN) socket.send(line);
}

const turn = (way) => send(way > 0 ? "turn +1" : "turn -1");

function tap(name) {
  send(`hold ${name}`);
  send(`release ${name}`);
}

// Space belongs to a workbench control that was reached with Tab, and otherwise to the button.
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === " " && event.target.closest("aside")) return;
  if (event.key in TURN_KEYS) turn(TURN_KEYS[event.key]);
  else if (!(event.key in SWITCH_KEYS)) return;
  else if (!event.repeat) send(`hold ${SWITCH_KEYS[event.key]}`);
  event.preventDefault();
});
addEventListener("keyup", (event) => {
  if (!(event.key in SWITCH_KEYS)) return;
  if (!event.target.closest("aside")) event.preventDefault();
  send(`release ${SWITCH_KEYS[event.key]}`);
});
addEventListener("blur", () => {
  for (const name of Object.values(SWITCH_KEYS)) {
    if ($(name).classList.contains("down")) send(`release ${name}`);
  }
});
document.querySelector("aside").addEventListener("click", (event) => {
  if (event.detail) setTimeout(() => document.activeElement.blur());
});

// Enter and screen readers make a click with no pointer behind it.
for (const name of Object.values(SWITCH_KEYS)) {
  $(name).onclick = (event) => { if (event.detail === 0) tap(name); };
}

$("button").onpointerdown = (event) => {
  if (event.button) return;
  $("button").setPointerCapture(event.pointerId);
  send("hold button");
};
$("button").onpointerup = $("button").onpointercancel = () => send("release button");

// Dragging round the dial turns it; letting go without having turned it is a push.
let drag = null;

function angleOf(event) {
  const { x, y, width, height } = $("dial").getBoundingClientRect();
  const [dx, dy] = [event.clientX - x - width / 2, event.clientY - y - height / 2];
  return Math.hypot(dx, dy) < width / 5 ? null : Math.atan2(dy, dx);
}

$("dial").onpointerdown = (event) => {
  if (event.button) return;
  $("dial").setPointerCapture(event.pointerId);
  drag = { angle: angleOf(event), turned: false };
};
$("dial").onpointermove = (event) => {
  const angle = angleOf(event);
  if (!drag || angle === null) return;
  drag.angle ??= angle;
  const moved = Math.atan2(Math.sin(angle - drag.angle), Math.cos(angle - drag.angle));
  if (Math.abs(moved) < CLICK_ANGLE) return;
  drag = { angle, turned: true };
  turn(moved);
};
$("dial").onpointerup = () => {
  if (drag && !drag.turned) tap("dial");
  drag = null;
};
$("dial").onpointercancel = () => { drag = null; };

let rolled = 0;
$("object").addEventListener("wheel", (event) => {
  if (event.ctrlKey) return;
  event.preventDefault();
  rolled += event.deltaMode ? Math.sign(event.deltaY) * WHEEL_STEP : event.deltaY;
  if (Math.abs(rolled) < WHEEL_STEP) return;
  turn(rolled);
  rolled = 0;
}, { passive: false });

$("left").onclick = () => turn(-1);
$("right").onclick = () => turn(1);
$("power").onchange = ({ target }) => send(target.checked ? "power-on" : "power-off");
$("plugged").onchange = ({ target }) => send(target.checked ? "plug-screen" : "unplug-screen");

connect();
