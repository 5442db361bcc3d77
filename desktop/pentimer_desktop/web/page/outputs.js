// Shows what the pins say. Each function takes one member of the server's frame.

const $ = (id) => document.getElementById(id);

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

let audio, oscillator, volume;
let lastTone = null; // the device's time, in microseconds, of the last change of pitch
let lag = 0; // seconds from the device's clock to the audio clock

// A browser allows sound only after a key or a click.
export function allowSound() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (!audio) {
    audio = new AudioContext();
    oscillator = new OscillatorNode(audio, { type: "square" });
    volume = new GainNode(audio, { gain: 0 });
    oscillator.connect(volume).connect(audio.destination);
    oscillator.start();
  }
  audio.resume();
}

export function silence() {
  lastTone = null;
  volume?.gain.cancelScheduledValues(0);
  volume?.gain.setValueAtTime(0, audio.currentTime);
}

export const outputs = {
  on(on) { $("power").checked = on; },
  plugged(plugged) { $("plugged").checked = plugged; },
  text(lines) { $("text").textContent = lines.join(". "); },
  console(lines) { $("console").textContent = lines.join("\n"); },
  trouble(text) { $("trouble").textContent = text; },
  tip(out) { $("tip").style.translate = `0 ${out * 70}px`; },
  clicks(clicks) { $("knurl").style.rotate = `${clicks * 18}deg`; },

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
      $("ring").replaceChildren(...pixels.map(() => element("i", "")));
    }
    pixels.forEach((pixel, n) => {
      const { style } = $("ring").children[n];
      style.setProperty("--at", `${n / pixels.length}turn`);
      style.setProperty("--light", `rgb(${pixel})`);
      style.setProperty("--glow", `rgba(${pixel}, ${(Math.max(...pixel) / 255) ** 2 * 0.7})`);
    });
  },

  // Notes keep the device's own spacing, however unevenly the frames arrive.
  tones(tones) {
    for (const [time, pitch] of tones) {
      if (!audio || lastTone === null || time <= lastTone) continue;
      const ahead = time / 1e6 + lag - audio.currentTime;
      if (ahead < 0 || ahead > 0.25) lag += 0.04 - ahead;
      if (pitch) oscillator.frequency.setValueAtTime(pitch, time / 1e6 + lag);
      volume.gain.setTargetAtTime(pitch ? 0.06 : 0, time / 1e6 + lag, 0.002);
    }
    lastTone = tones.at(-1)[0];
    $("buzzer").classList.toggle("sounding", tones.at(-1)[1] > 0);
  },

  standings(line) {
    if (!line) return;
    const rows = line.scores.map((score, n) => ({ score, n })).sort((a, b) => b.score - a.score);
    const turns = `${line.turns} ${line.turns === 1 ? "turn" : "turns"}`;
    $("game").textContent = line.game.replaceAll("_", " ");
    $("progress").textContent = `${line.winners.length ? "Finished after" : "After"} ${turns}`;
    $("standings").replaceChildren(...rows.map(({ score, n }) => {
      const row = element("li", "");
      const won = line.winners.includes(n + 1);
      row.classList.toggle("winner", won);
      const name = line.names?.[n] ?? `Seat ${n + 1}`;
      row.append(element("span", won ? `${name} wins` : name), element("b", score));
      return row;
    }));
  },
};
