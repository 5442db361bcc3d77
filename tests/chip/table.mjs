// The emulated device on a table, with a hand to work it and an eye to read the dial.
import { Board, NVM, PINS, flashImage } from './board.mjs';
import { watchCalls, watchCollections, watchPystack } from './probe.mjs';
import { selection } from './reader.mjs';

const LONGEST_LIST = 200;
const TIP_IN_US = 1400; // a longer pulse has the tip out
const SLOW_SCREEN_MS = 220;
const PROFILED = ['gc_collect', 'do_load', 'mp_raw_code_load_file', 'common_hal_nvm_bytearray_set_bytes'];

/** A board, switched on, that has shown its first screen. */
class Table {
  #rests = 0;
  waits = []; // for each press or push: what it was, and the ms until the screen was finished
  #said = []; // on the console

  constructor(chip, flash, fonts, profiles) {
    const board = (this.board = new Board({ ...chip, flash }));
    this.fonts = fonts;
    watchCollections(board);
    board.onEvent = ({ kind, text }) => kind === 'console' && this.#said.push(text);
    board.hook('common_hal_time_delay_ms', ([ms]) => (this.#rests += ms > 0));
    if (profiles) watchCalls(board, PROFILED);
    if (profiles) watchPystack(board);
    board.run(30e3, () => board.reads.length > 4);
    this.settle();
    this.#explain(`Power-on, ${board.ms.toFixed(0)} ms`, board.profile, 24);
  }

  events(kind, since = 0) { return this.board.log.filter((e) => e.kind === kind && e.ms >= since); }

  get line() { return JSON.parse(this.lines.at(-1) ?? '{}'); }
  get lines() { return this.#said.filter((text) => text[0] === '{'); }
  get selection() { return selection(this.board.picture, this.fonts); }

  get isRunning() { return this.events('servo').findLast((move) => move.us).us > TIP_IN_US; }

  said(text) { return this.#said.some((line) => line.includes(text)); }

  must(ok, what) {
    if (!ok) throw new Error([`The bench lost its way: ${what}. The console ended:`, ...this.#said.slice(-10)].join('\n  '));
  }

  /** The longest time that the button went unread. */
  gap(from, to = Infinity) {
    const reads = [from, ...this.board.reads.filter((ms) => ms > from && ms <= to)];
    return reads.reduce((most, ms, n) => Math.max(most, n ? ms - reads[n - 1] : 0), 0);
  }

  /** From a contact to the first command that moves the servo by more than a creep. */
  lag(contact) {
    const before = this.events('servo').findLast((move) => move.us && move.ms < contact).us;
    const moved = this.events('servo', contact).find((move) => move.us && Math.abs(move.us - before) > 50);
    return (moved?.ms ?? Infinity) - contact;
  }

  /** The least that any collection has left free, in kB. */
  heap(since = 0, what = 'free') { return Math.min(...this.events('gc', since).map((gc) => gc[what])) / 1000; }

  wait(ms) {
    this.board.run(this.board.ms + ms);
    return this;
  }

  /** Let time pass in leaps, which is quick. No timing can be taken across it. */
  doze(ms) {
    const end = this.board.ms + ms;
    // A leap between reading the time and setting a sleep's alarm would make that sleep endless.
    for (this.settle(); this.board.ms < end; this.settle()) {
      this.board.clock.tick(Math.min(250, end - this.board.ms) * 1e6);
    }
    return this;
  }

  /** Wait until the loop rests, which it does only with nothing left to load, replay or draw. */
  settle() {
    const limit = this.board.ms + 30e3, rests = this.#rests + 2;
    this.board.run(limit, () => this.#rests >= rests);
    this.must(!this.#said.some((text) => text.startsWith('Traceback')), 'the firmware raised');
    this.must(this.board.ms < limit, 'the loop has stopped');
    return this;
  }

  /** It ends when another press would count. One that dozes is held only until it is seen. */
  tap(pin, dozes = false, what = '') {
    this.contact = this.board.ms;
    if (!dozes) {
      this.board.tap(pin, this.contact);
      this.board.profile &&= new Map();
      const drawn = this.wait(170).settle().events('oled', this.contact);
      const ms = (drawn.at(-1)?.ms ?? this.contact) - this.contact;
      this.waits.push({ what, ms, unanswered: (drawn[0]?.ms ?? this.contact) - this.contact });
      if (ms > SLOW_SCREEN_MS) this.#explain(`${what}, ${ms.toFixed(0)} ms`, this.board.profile, 12);
      return this.wait(Math.max(0, this.contact + 320 - this.board.ms));
    }
    for (const level of [false, true]) {
      this.board.set(pin, level);
      this.wait(10).settle().doze(50);
    }
    return this.doze(this.contact + 500 - this.board.ms);
  }

  press(dozes, what = this.selection) { return this.tap(PINS.button, dozes, what ?? 'a press'); }
  push(dozes) { return this.tap(PINS.push, dozes, `a push at ${this.selection}`); }

  turn(clicks) {
    for (let n = 0; n < Math.abs(clicks); n++) {
      this.board.click(this.board.ms, clicks > 0);
      this.wait(10).settle();
    }
    return this;
  }

  /** Turn until the dial reads this. */
  select(wanted) {
    const plain = (text) => text?.toLowerCase().replace(/^\+/, ''), offered = new Set();
    for (const way of [1, -1]) {
      for (const seen = new Set(); seen.size < LONGEST_LIST; this.turn(way)) {
        const shown = this.selection;
        if (plain(shown) === plain(wanted)) return this;
        if (seen.has(shown)) break;
        seen.add(shown);
        offered.add(shown);
      }
    }
    return this.must(false, `'${wanted}' is not among ${[...offered].join(', ')}`);
  }

  /** Turn towards a number. Quick clicks take strides in a long range, so pause when it is near. */
  spin(wanted) {
    const toGo = () => Number(wanted) - Number(this.selection);
    for (let clicks = 0, stride = 1; toGo() && clicks < LONGEST_LIST; clicks++) {
      const before = toGo();
      if (Math.abs(before) <= 10 * stride) this.doze(200);
      this.turn(Math.sign(before));
      stride = Math.abs(before - toGo());
    }
    return this;
  }

  choose(...words) {
    for (const word of words) this.select(word).press();
    return this;
  }

  #explain(what, profile, count = 8) {
    if (!profile) return;
    const rows = [...profile].sort(([, one], [, other]) => other.own - one.own).slice(0, count);
    console.error(`${what}: ${rows.map(([name, row]) => `${name} ${row.own.toFixed(1)} (x${row.calls})`).join(', ')}`);
    const { most, size, where } = this.board.pystack;
    console.error(`  The stack has held ${most} of ${size} bytes, in ${where}`);
  }
}

/** Put a drive on a board. The result switches on a fresh copy of it, with a save or without. */
export function install(chip, { uf2, profile }, drive, { saves, fonts }) {
  // A new drive's first power-on rewrites boot_out.txt, which takes 1.3 s more: get that over with.
  const first = new Board({ ...chip, flash: flashImage({ uf2, drive }) });
  first.run(10e3, () => first.log.at(-1)?.text?.includes('code.py output'));
  return (save) => {
    const flash = first.flash.slice();
    if (save) flash.set(Buffer.from(saves[save], 'hex'), NVM);
    const table = new Table(chip, flash, fonts, profile);
    table.must(!save || table.line.game, `'${save}' did not open`);
    return table;
  };
}
