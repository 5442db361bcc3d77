// Keeps the flash and the settings on the browser's disk, for one tab at a time.
//
// It uses IndexedDB, which can be told to reach the disk before it reports success. localStorage
// cannot: Chromium may hold a write back for a minute.

const DATABASE = "pentimer";
const SHELF = "kept";
const KEY = "state"; // { owner, flash, clock, settings, vibrate }: one record, so never half a game
const PATIENCE_MS = 3000;

export const isImage = (flash) => /^[A-Za-z0-9+/]{5462}==$/.test(flash); // 4,096 bytes in base64

function connect() {
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = () => request.result.createObjectStore(SHELF);
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

// Version 1 of the page used localStorage. Its items stay there, and count only until there is a
// record. A tab of it that is still open stops when its owner's mark changes.
function firstVersions() {
  const kept = {};
  try {
    for (const name of ["flash", "settings"]) kept[name] = localStorage[`pentimer.${name}`];
    if (localStorage["pentimer.owner"]) localStorage["pentimer.owner"] = "moved";
  } catch {
    // A browser that refuses localStorage has nothing in it.
  }
  return kept;
}

// The tab that opened last owns the store, since on a phone the older ones are forgotten.
export class Store {
  values = {};
  damaged = false; // what was kept is no flash image
  refusal = ""; // why nothing is being kept
  #me = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #lastOwner = null; // as it was found, in case this tab's own mark could not be written
  #database = null;

  // Takes the store over from any other tab.
  async open() {
    let opening = true; // a read that comes too late must not make this tab the owner of a game
    await this.#update((record = firstVersions()) => {
      if (!opening) return null;
      ({ owner: this.#lastOwner, ...this.values } = record);
      return { ...record, owner: this.#me };
    });
    opening = false;
    this.damaged = this.values.flash !== undefined && !isImage(this.values.flash);
  }

  get flash() {
    return this.damaged ? "" : (this.values.flash ?? "");
  }

  get trouble() {
    if (this.refusal) return `The game is not being kept: ${this.refusal}. Save it to a file.`;
    return this.damaged ? "The game that this browser kept is damaged, and could not be opened." : "";
  }

  // Changes some of the values, and resolves once all are on the disk or `trouble` says why not.
  // It resolves to false if another tab has taken over.
  async keep(values = {}) {
    let mine = true;
    Object.assign(this.values, values);
    this.damaged &&= !values.flash;
    const write = (record) => {
      mine = !record || [this.#me, this.#lastOwner].includes(record.owner);
      const wanted = { ...this.values, owner: this.#me };
      const differs = Object.keys(wanted).some((name) => wanted[name] !== record?.[name]);
      return mine && differs ? wanted : null;
    };
    const wasSound = !this.refusal;
    await this.#update(write);
    if (wasSound && this.refusal) await this.#update(write); // on a new connection
    return mine;
  }

  async #update(change) {
    const late = new Promise((_, reject) => {
      setTimeout(reject, PATIENCE_MS, new DOMException("", "TimeoutError"));
    });
    try {
      await Promise.race([this.#transact(change), late]);
      this.refusal = "";
    } catch ({ name }) {
      this.#database = null; // a phone may have closed it while the page was away
      const causes = { QuotaExceededError: "is full", TimeoutError: "does not answer" };
      this.refusal = `this browser's storage ${causes[name] ?? "is turned off"}`;
    }
  }

  // `change` is given the record, and returns the one to put in its place, if any.
  async #transact(change) {
    const database = await (this.#database ??= connect());
    const transaction = database.transaction(SHELF, "readwrite", { durability: "strict" });
    const shelf = transaction.objectStore(SHELF);
    shelf.get(KEY).onsuccess = ({ target }) => {
      const record = change(target.result);
      if (record) shelf.put(record, KEY);
    };
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
    });
  }
}
