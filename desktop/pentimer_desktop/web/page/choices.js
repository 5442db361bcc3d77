// Shows what the dial offers as buttons. For a tap, the engine turns the dial and presses.

import { $, element } from "./dom.js";
import { Keypad } from "./keypad.js";

// Nobody reads a question and answers it this soon: such a tap was meant for the one before.
const UNREAD_MS = 250;
const LATE_SLAP_MS = 1500; // nor does a tap for a clock that has just run out answer anything
// A choice that starts a clock or erases something also waits out a slow double tap.
export const SECOND_TAP_MS = 1200;
const SAME_PLACE_PX = 24;
const ROW_PX = 44;
const GAP_PX = 4;
const MARGINS_PX = 4; // beside a label
const MOST_SQUEEZED = 0.6; // a word that would need smaller type than this is broken
const LONG_LIST = 100; // of numbers: one of these can also be typed
const SHORT_LABEL = 5; // characters
const LONG_LABEL = 14;
const NARROWEST_PX = { short: 46, long: 80 };

const box = $("choices");
const caption = $("caption");
let send;
let offer = null;
let keypad = null;
let openTimers = [];
let lastTap = null; // the click that made the last choice
let landedOn = null; // the button that a pointer came down on, if it was open then
let parked = false; // the focus waits on the yellow button for the next offer

const keysAreHere = () => box.contains(document.activeElement) && document.activeElement !== landedOn;

// Keys and screen readers make a click with no pointer behind it.
const hasPointer = (click) => Boolean(click.pointerType && click.detail);

function closeAll() {
  openTimers.forEach(clearTimeout);
  for (const button of box.children) button.ariaDisabled = "true";
}

function openAfter(ms, buttons) {
  return setTimeout(() => buttons.forEach((button) => (button.ariaDisabled = null)), ms);
}

// Those that the last choice would hit if it were made again. `place` has the keys' focus.
function underLastTap(place) {
  if (!hasPointer(lastTap)) return [...box.children].filter((_, n) => n === Math.max(place, 0));
  const { clientX: x, clientY: y } = lastTap;
  return [...box.children].filter((button) => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    return Math.max(left - x, x - right, top - y, y - bottom) < SAME_PLACE_PX;
  });
}

// As few columns as will show every choice with no scrolling.
function arrange() {
  if (!offer || keypad) return;
  const count = offer.labels.length;
  const longOnes = [...offer.labels, ...offer.notes].filter((text) => text.length > SHORT_LABEL);
  const kind = longOnes.length <= count / 10 ? "short" : "long";
  const rows = Math.max(1, Math.floor(box.clientHeight / ROW_PX));
  const usual = Math.min(count, kind === "long" ? 2 : Math.ceil(Math.sqrt(count)));
  const most = Math.max(1, Math.floor(box.clientWidth / NARROWEST_PX[kind]));
  const columns = Math.min(most, Math.max(usual, Math.ceil(count / rows)));
  const roomy = box.clientWidth / columns > 2 * NARROWEST_PX[kind];
  const scrolls = count > rows * columns; // half a row at the foot then shows that there is more
  box.style.setProperty("--columns", columns);
  box.style.setProperty("--row", `${scrolls ? box.clientHeight / (rows - 0.5) - GAP_PX : ROW_PX - GAP_PX}px`);
  box.style.setProperty("--type", kind === "short" ? "1.25rem" : roomy ? "1.15rem" : "0.95rem");
  squeeze([...box.children]);
}

// Shrinks the type of each button until its longest word fits, whatever the system's font is.
function squeeze(buttons) {
  for (const button of buttons) {
    button.style.removeProperty("--squeeze");
    button.classList.remove("breaks");
  }
  const text = new Range();
  const shares = buttons.map((button) => {
    text.selectNodeContents(button);
    return (button.clientWidth - MARGINS_PX) / text.getBoundingClientRect().width;
  });
  buttons.forEach((button, n) => {
    if (shares[n] < 1) button.style.setProperty("--squeeze", Math.max(shares[n], MOST_SQUEEZED));
    button.classList.toggle("breaks", shares[n] < MOST_SQUEEZED);
  });
}

function choose(event, place) {
  const button = event.currentTarget;
  if (button.ariaDisabled || (hasPointer(event) && landedOn !== button)) return;
  lastTap = event;
  closeAll();
  button.classList.add("taken");
  send(`choose ${offer.id} ${place}`);
}

export function showCaption(text) {
  Object.assign(caption, { textContent: text, className: "" });
  if (caption.scrollWidth > caption.clientWidth) caption.className = "long";
}

function reveal(button) {
  const below = button.offsetTop - box.scrollTop;
  if (below < 0 || below + button.offsetHeight > box.clientHeight) {
    box.scrollTop = button.offsetTop - (box.clientHeight - button.offsetHeight) / 2;
  }
}

// `place` is where the dial stands.
export function showPlace(place) {
  if (keypad) return keypad.follow(offer.numbers ? offer.numbers[0] + place : Number(offer.labels[place]));
  const button = box.children[place];
  box.querySelector("[aria-current]")?.removeAttribute("aria-current");
  if (!button) return;
  button.ariaCurrent = "true";
  if (keysAreHere()) button.focus({ preventScroll: true });
  reveal(button);
}

// It counts places from its lowest number.
function showKeypad(ends) {
  keypad = new Keypad(ends, (event, number) => choose(event, number - ends[0]));
  box.className = "keypad";
  box.style.removeProperty("--type");
  box.replaceChildren(...keypad.parts);
}

function showButtons(place) {
  const { labels = [], notes } = offer ?? {};
  keypad = null;
  box.className = "";
  box.replaceChildren(...labels.map((label, n) => {
    const className = label.length > LONG_LABEL ? "long" : "";
    const button = element("button", label, { className, onclick: (event) => choose(event, n) });
    if (notes[n]) {
      Object.assign(button, { ariaLabel: label, ariaDescription: notes[n] });
      button.append(element("small", notes[n]));
    }
    return button;
  }));
  const low = Number(labels[0]);
  if (labels.length > LONG_LIST && labels.every((label, n) => Number(label) === low + n)) {
    const onclick = () => {
      showKeypad([low, low + labels.length - 1]);
      showPlace(place);
    };
    box.append(element("button", "Type a number", { className: "typing", onclick }));
  }
}

// Says whether the keypad took a key of the keyboard.
export const typeKey = (key) => Boolean(keypad?.press(key));

export function showOffer(next, place, ringing) {
  const closedMs = ringing && offer?.running ? LATE_SLAP_MS : UNREAD_MS;
  const focused = keysAreHere() || (parked && document.activeElement === $("button"));
  offer = next;
  if (offer?.numbers) showKeypad(offer.numbers);
  else showButtons(place);
  closeAll();
  arrange();
  const current = keypad ? box.querySelector(".enter") : box.children[place];
  parked = focused && !current;
  if (focused) (current ?? $("button")).focus({ preventScroll: true });
  showPlace(place);
  const heldMs = offer?.final && lastTap ? lastTap.timeStamp + SECOND_TAP_MS - performance.now() : 0;
  const held = heldMs > closedMs ? underLastTap(place) : [];
  const others = [...box.children].filter((button) => !held.includes(button));
  openTimers = [openAfter(closedMs, others), openAfter(heldMs, held)];
}

export function connectChoices(sendLine) {
  send = sendLine;
  box.onpointerdown = ({ target }) => (landedOn = target.closest("button:not([aria-disabled])"));
  new ResizeObserver(() => {
    showCaption(caption.textContent);
    arrange();
    box.querySelectorAll("[aria-current]").forEach(reveal);
  }).observe(box);
}
