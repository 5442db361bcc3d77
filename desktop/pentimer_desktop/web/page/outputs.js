// Shows what the pins say. An engine sends the members of its frame as they change.

import { showBanks } from "./banks.js";
import { showCaption, showOffer, showPlace } from "./choices.js";
import { $, element } from "./dom.js";
import { keepAwake, shake } from "./phone.js";
import { showSheet } from "./sheet.js";
import { play, setSound, silence, standBy } from "./sound.js";

const frame = {};

function showWhyItIsDark() {
  let why = "";
  if (!frame.on) why = "The power is off.";
  else if (frame.ended) why = "The program has stopped. The workbench's console says why.";
  else if (frame.asleep) why = "Asleep. Press the button to wake it.";
  $("dark").textContent = why;
  keepAwake(!why);
}

function lamp(angle) {
  const made = element("i");
  made.style.left = `${46 + 41.5 * Math.sin(angle)}%`;
  made.style.top = `${46 - 41.5 * Math.cos(angle)}%`;
  return made;
}

const outputs = {
  plugged(plugged) { $("plugged").checked = plugged; },
  text(lines) { $("text").textContent = lines.join(". "); },
  console(lines) { $("console").textContent = lines.join("\n"); },
  tip(out) { $("tip").style.translate = `0 ${out * 70}px`; },
  clicks(clicks) { $("knurl").style.rotate = `${clicks * 18}deg`; },
  alarm(ringing) { if (ringing) shake(); },
  offer(offer) { showOffer(offer, frame.place, frame.alarm); },
  banks: showBanks,
  caption: showCaption,
  place: showPlace,
  sheet: showSheet,
  asleep: showWhyItIsDark,
  ended: showWhyItIsDark,

  trouble(text) {
    $("trouble").textContent = text;
    if (text) $("banner").scrollIntoView({ block: "nearest" }); // a phone is usually scrolled past it
  },

  on(on) {
    $("power").checked = on;
    showWhyItIsDark();
  },

  running(running) {
    $("button").classList.toggle("stops", running);
    $("offer").classList.toggle("running", running);
    standBy(running);
  },

  writes(writes) {
    $("pen").classList.toggle("writes", writes);
    $("ink").textContent = writes ? "Writes" : "No ink";
  },

  closed(switches) {
    for (const [id, down] of Object.entries(switches)) $(id).classList.toggle("down", down);
  },

  screen(base64) {
    const pages = atob(base64);
    const image = new ImageData(128, 64);
    for (let y = 0; y < 64; y++) {
      for (let x = 0; x < 128; x++) {
        const lit = (pages.charCodeAt((y >> 3) * 128 + x) >> (y & 7)) & 1;
        if (lit) image.data.set([215, 240, 255, 255], (y * 128 + x) * 4);
      }
    }
    $("screen").getContext("2d").putImageData(image, 0, 0);
  },

  ring(pixels) {
    if ($("ring").children.length !== pixels.length) {
      $("ring").replaceChildren(...pixels.map((_, n) => lamp((2 * Math.PI * n) / pixels.length)));
    }
    pixels.forEach((pixel, n) => {
      const lit = $("ring").children[n];
      if (lit.dataset.light === `${pixel}`) return;
      lit.dataset.light = pixel;
      lit.style.setProperty("--light", `rgb(${pixel})`);
      lit.style.setProperty("--glow", `rgba(${pixel}, ${(Math.max(...pixel) / 255) ** 2 * 0.7})`);
    });
  },

  tones(tones) {
    play(tones, frame.origin);
    $("buzzer").classList.toggle("sounding", tones.at(-1)[1] > 0);
  },
};

export function show(changes) {
  Object.assign(frame, changes);
  if ("sound" in changes) setSound(changes.sound); // before any tone
  for (const [name, value] of Object.entries(changes)) outputs[name]?.(value);
}

// The engine has gone, perhaps in mid-note.
export function stop() {
  silence();
  showOffer(null);
  showBanks([]);
  keepAwake(false);
}
