// Starts the engine's worker and watches it, as a board's watchdog watches its program.

const WATCH_MS = 1000;
const WATCHDOG_S = 8;
const START_S = 30; // an old phone may take a while to compile MicroPython

export class Runner {
  #worker;
  #watch;
  #silentS = 0;
  #limitS = START_S;
  #asked = []; // who waits for each answer, in order

  // `start` is the worker's first message. `on` has changes(), kept(), hung() and failed().
  constructor(script, start, on) {
    this.#worker = new Worker(script, { type: "module" });
    this.#worker.onmessage = ({ data }) => {
      this.#silentS = 0;
      this.#limitS = WATCHDOG_S;
      if (data.kept) on.kept(data.kept);
      if (data.changes) on.changes(data.changes);
      if (data.answer) this.#asked.shift()(data.answer);
    };
    // Running out of memory ends a worker sooner than its watchdog would.
    const lost = (cause) => {
      this.end(); // so that nobody waits for its answers
      return this.#limitS === START_S ? on.failed(cause) : on.hung();
    };
    this.#worker.onerror = (event) => lost(event.message ?? "its engine did not load");
    this.#worker.postMessage(start);
    // Rounds are counted, not time: a frozen tab comes back late, with nothing wrong.
    this.#watch = setInterval(() => {
      if (this.#silentS >= this.#limitS) return lost("its engine does not answer");
      if (this.#silentS > 0) this.tell({}); // one that has just spoken is alive
      this.#silentS += 1;
    }, WATCH_MS);
  }

  // See obey() in worker.js for the members of a message.
  tell(message) {
    this.#worker.postMessage(message);
  }

  // Calls one of the methods in form.py. Resolves to its answer, or to null if the engine ends first.
  ask(name, ...given) {
    if (!this.#worker.onmessage) return Promise.resolve(null);
    this.tell({ ask: [name, ...given] });
    return new Promise((resolve) => this.#asked.push(resolve));
  }

  end() {
    clearInterval(this.#watch);
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    for (const resolve of this.#asked) resolve(null);
  }
}
