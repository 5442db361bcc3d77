// A keypad for a number that is too large to find in a list.

import { element } from "./dom.js";

const KEYS = ["⌫", "1", "2", "3", "OK", "4", "5", "6", "7", "8", "9", "±", "0"];
const NAMES = { "⌫": "Rub out", "±": "Minus" };
const KEYBOARD = { Backspace: "⌫", "-": "±", Enter: "OK" };

export class Keypad {
  #ends;
  #number;
  #digits = ""; // none until one is typed
  #display = element("p", "", { className: "typed", ariaLive: "polite" });
  #keys;

  // `take` is given the click on OK, and the number.
  constructor([low, high], take) {
    this.#ends = [low, high];
    this.#keys = KEYS.map((key) => element("button", key, {
      ariaLabel: NAMES[key] ?? null,
      className: key === "OK" ? "enter" : "",
      disabled: key === "±" && low >= 0,
      onclick: (event) => {
        if (key !== "OK") this.#type(key, event.currentTarget);
        else if (this.#fits()) take(event, this.#number);
      },
    }));
    this.parts = [this.#display, ...this.#keys];
  }

  // Until something is typed, it shows the dial's number.
  follow(number) {
    this.#digits = "";
    this.#show(number);
  }

  // Says whether a key of the keyboard is one of its own.
  press(key) {
    const button = this.#keys[KEYS.indexOf(KEYBOARD[key] ?? key)];
    button?.click();
    return Boolean(button);
  }

  #fits() {
    return this.#number >= this.#ends[0] && this.#number <= this.#ends[1];
  }

  #type(key, button) {
    if (button.ariaDisabled) return;
    const longest = Math.max(...this.#ends.map((end) => `${Math.abs(end)}`.length));
    const [, sign, digits] = this.#digits.match(/(-?)0*(\d*)/);
    if (key === "⌫") this.#digits = this.#digits.slice(0, -1);
    else if (key === "±") this.#digits = (sign ? "" : "-") + digits;
    else if (digits.length <= longest) this.#digits = sign + digits + key;
    this.#show(Number(this.#digits) || 0);
  }

  #show(number) {
    this.#number = number;
    const text = this.#digits.startsWith("-") && !number ? "-" : `${number}`;
    this.#display.replaceChildren(text, element("small", this.#ends.join(" to ")));
    this.#display.classList.toggle("wrong", !this.#fits());
  }
}
