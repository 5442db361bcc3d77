// What the bench measures. Each measure is given `switchOn`, `random`, and the saves and example games.
import { PINS } from './board.mjs';
import { call } from './probe.mjs';
import { GAMES, finish, fix, lookRound, setUp, wander } from './screens.mjs';

const LONG_GAMES = ['duplik', 'pass_the_pen', 'caution_signs'];
const ORDINARY = ['duplik', 'teams', 'any_game', 'score_pad', 'chess_clock'];
const WANDERED = ['ordinary duplik', 'duplik 4', 'pass_the_pen 3', 'hungry 24 in teams'];
const ALARM_HZ = 4000;

const readyAt = (table) => table.events('oled').at(-1).ms;
const toneAfter = (table, ms) => table.events('buzzer', ms).find((tone) => tone.us)?.ms ?? Infinity;
const alarmAfter = (table, ms) => table.events('buzzer', ms).find((tone) => Math.abs(tone.hz - ALARM_HZ) < 20)?.ms;
const collectionsIn = (table, from, to) => table.events('gc').filter((gc) => gc.start > from && gc.start < to).length;
const erases = (table) => table.events('flash').filter((write) => write.what === 'erase').length;

/** The longest wait for a screen. The slowest few go to the console, to say what to mend. */
function slowest(name, table) {
  const waits = table.waits.toSorted((one, other) => other.ms - one.ms);
  const list = waits.slice(0, 8).map(({ what, ms }) => `${what} ${ms.toFixed(0)}`).join(', ');
  console.error(`${name}, ${table.heap().toFixed(1)} kB (${table.heap(0, 'largest').toFixed(1)} in one piece): ${list}`);
  return waits[0].ms;
}

/** The longest that a press or a push left the screen as it was. */
const unanswered = (table) => Math.max(...table.waits.map((wait) => wait.unanswered));

/** Every other start meets the redraw after a click, and every other stop a new second's. */
function startsAndStops(table, random, backToReady) {
  const { board } = table.wait(1000), lags = [];
  for (let n = 0; n < 24; n++) {
    if (n % 2) board.click(board.ms, n % 4 === 1);
    const start = board.ms + 3 + n * 1.3 + random(), stop = start + (n % 2 ? 995 : 500) + n * 1.3;
    for (const at of [start, stop]) board.tap(PINS.button, at, 100);
    board.run(stop + 400);
    lags.push(table.lag(start), table.lag(stop));
    backToReady(table);
  }
  return Math.max(...lags);
}

/** Five clocks of 10 s, each started by one press and left to run out. */
function fiveClocks(table, random) {
  const errors = [], lags = [], passes = [];
  let collections = 0;
  for (let n = 0; n < 5; n++) {
    const start = table.wait(random() * 10).press().contact, zero = start + 10e3;
    table.board.run(zero + 1700);
    errors.push(toneAfter(table, zero - 400) - zero);
    lags.push(table.lag(start));
    passes.push(table.gap(start + 110, zero - 10));
    collections += collectionsIn(table, start, zero);
  }
  const alarm = Math.max(...errors.map(Math.abs));
  return { lags, alarm, pass: Math.max(...passes), collections };
}

function twelveClicks(table, random) {
  const lags = [];
  table.wait(300);
  for (let n = 0; n < 12; n++) {
    const at = table.board.ms + random() * 5;
    table.board.click(at, n % 2 === 0);
    lags.push(table.wait(150).events('oled', at).at(-1).ms - at - 3);
  }
  return Math.max(...lags);
}

/** What a computer's single write to the drive does. */
function reload(switchOn) {
  const table = switchOn().wait(500), since = table.board.ms;
  call(table.board, 'autoreload_trigger', 0);
  const drawn = table.wait(4000).events('oled', since + 300).at(-1)?.ms ?? Infinity;
  return { reload: drawn - since };
}

/** Starts the waiting clock, calls `meanwhile`, and lets it run out. */
function oneClock(table, seconds, meanwhile = () => {}) {
  const start = table.press().contact;
  meanwhile();
  while (!alarmAfter(table, start) && table.board.ms < start + 30e3) table.wait(200);
  const sounded = alarmAfter(table, start) ?? Infinity;
  // A hidden length is a whole number of tenths, so an error of over 50 ms would pass for less.
  const length = seconds ? 1000 * seconds : 100 * Math.round((sounded - start) / 100);
  return {
    kindsPress: table.lag(start),
    kindsAlarm: Math.abs(sounded - start - length),
    kindsPass: table.gap(start + 110, sounded - 10),
    kindsCollections: collectionsIn(table, start, sounded - 3),
  };
}

/** Fishbowl, on a dial of 5 s: a press and a click as often as they count. */
function countingClock(table, random, lags) {
  return oneClock(table, 5, () => {
    for (let n = 0; n < 8; n++) {
      const { contact } = table.wait(random() * 10).press();
      lags.push(toneAfter(table, contact) - contact);
      if (n % 4 === 3) table.turn(-1);
    }
  });
}

/** Chess, where a press ends one clock, saves and starts the next. That one runs from its tone. */
function chessMoves(table, random) {
  const first = table.press().contact, lags = [], passes = [];
  const out = table.events('servo', first).find((move) => move.us).us;
  let collections = 0;
  for (let n = 0; n < 8; n++) {
    const { contact } = table.wait(random() * 10).press();
    const moves = table.wait(700).events('servo', contact).filter((move) => move.us);
    lags.push((moves.find((move) => Math.abs(move.us - out) < 20)?.ms ?? Infinity) - contact);
    passes.push(table.gap(contact + 110));
    collections += collectionsIn(table, contact + 110, Infinity);
  }
  table.must(table.line.turns === 8, 'a press did not end a move');
  return { move: Math.max(...lags), pass: Math.max(...passes), collections };
}

/** Each returns its figures, by their keys in targets.mjs. */
export const PRODUCT = {
  boot: (switchOn) => ({ blank: readyAt(switchOn()) }),

  resume(switchOn) {
    const open = (format) => LONG_GAMES.map((game) => readyAt(switchOn(`${game} ${format}`)));
    return { format2: open(2), format3: open(3), format4: [...open(4), readyAt(switchOn('duplik over'))] };
  },

  reload,

  press(switchOn, random) {
    const endNow = (table) => table.choose('End now');
    return { press: startsAndStops(switchOn(), random, endNow) };
  },

  // Pass the Pen for twelve, on its last card: each `Nobody` saves and starts the next clock.
  alarm(switchOn, random) {
    const { lags, ...figures } = fiveClocks(switchOn('pass_the_pen 4').wait(500), random);
    return { saving: Math.max(...lags.slice(1)), ...figures };
  },

  click(switchOn, random) {
    const lags = [switchOn(), switchOn('pass_the_pen 4')].map((table) => twelveClicks(table, random));
    return { click: lags, clickRows: twelveClicks(switchOn('four'), random) };
  },

  kinds(switchOn, random) {
    const counts = [], ready = (save) => switchOn(save).wait(300);
    const counting = [0, 1].map(() => countingClock(ready('fishbowl'), random, counts));
    const clocks = [counting[0], oneClock(ready('hot potato')), oneClock(ready('chess, 5 s left'), 5)];
    const { pass, collections, ...moves } = chessMoves(ready('chess'), random);
    const six = chessMoves(ready('chess for six'), random);
    moves.move = Math.max(moves.move, six.move);
    for (const key in counting[1]) clocks[0][key] = Math.max(counting[0][key], counting[1][key]);
    clocks[2].kindsPass = Math.max(clocks[2].kindsPass, pass, six.pass);
    clocks[2].kindsCollections += collections + six.collections;
    const { kindsPress, ...rest } = Object.fromEntries(
      Object.keys(clocks[0]).map((key) => [key, clocks.map((clock) => clock[key])]),
    );
    return { kindsPress, ...rest, count: Math.max(...counts), ...moves };
  },

  // CircuitPython keeps each name that it meets, so the last game has less room than the first.
  first(switchOn) {
    const table = switchOn().push().choose('New game', 'Starlink', '3', 'Start');
    table.press().press().choose('Seat 2').press().press();
    setUp(lookRound(table), GAMES).choose('Fishbowl').press().choose('Start', 'Yes').press().push();
    table.must(table.line.game === 'fishbowl', 'the last game did not start');
    return { first: slowest('A first game', table), firstHeap: table.heap() };
  },

  ordinary(switchOn) {
    const tables = ORDINARY.map((name) => {
      const table = lookRound(switchOn(`ordinary ${name}`));
      if (name !== 'chess_clock') fix(table, 1);
      return finish(setUp(table, ['Starlink']).push().push());
    });
    return {
      ordinary: tables.map((table, n) => slowest(ORDINARY[n], table)),
      ordinaryHeap: Math.min(...tables.map((table) => table.heap())),
    };
  },

  longest(switchOn) {
    const table = switchOn('duplik 4'), last = () => table.waits.at(-1).ms, longest = [];
    table.push().choose('Undo'); longest.push(last());
    table.doze(5000).push().choose('History'); longest.push(last());
    table.push().choose('Players', 'Away').press(); longest.push(last());
    const fixes = [1, 15, 29].map((turn) => {
      const before = `${table.line.scores}`;
      fix(table, turn).must(`${table.line.scores}` !== before, 'a fix failed');
      return table.waits.findLast(({ what }) => what.startsWith('the fix')).ms;
    });
    finish(setUp(lookRound(table), GAMES).push().choose('Self-test').push().push());
    table.push().choose('Evening', 'New evening', 'Yes');
    table.must(erases(table) >= 2, 'Rematch or New evening did not erase');
    const longestOther = slowest('The longest Duplik', table);
    return { longest: [...longest, fixes[0]], fixes: fixes.slice(1), longestOther, busy: unanswered(table), longestHeap: table.heap() };
  },

  hungry(switchOn, random, { saves }) {
    const starts = [], heaps = [];
    for (const name of Object.keys(saves).filter((each) => each.startsWith('hungry'))) {
      const table = switchOn(name), ready = readyAt(table);
      table.doze(5000);
      for (let n = 0; n < 60 && table.selection !== 'Scores'; n++) table.push(); // each may take back an answer
      if (table.line.turns) table.choose('History').press().push().push();
      table.choose('Players', 'Name').press().push().push().push();
      table.choose('Evening', 'Games won').push().push().choose('New game', 'Any game').press();
      table.choose('Seats').press().push().push().choose('Start');
      if (table.selection === 'No') table.choose('Yes');
      table.must(table.line.turns === 0, `no game could follow '${name}'`);
      slowest(`${name}, ready in ${ready.toFixed(0)} ms`, table);
      starts.push(ready);
      heaps.push(table.heap());
    }
    return { hungryStart: starts, hungryHeap: heaps };
  },

  wander(switchOn, random) {
    const tables = WANDERED.map((name) => wander(switchOn(name).doze(5000), random, 24));
    tables.forEach((table, n) => slowest(WANDERED[n], table));
    return { wanderHeap: tables.map((table) => table.heap()) };
  },

  games(switchOn, random, { examples }) {
    if (!examples.length) throw new Error('There is no such script in examples/.');
    const wrong = examples.filter(({ name, actions, lines }) => {
      const table = switchOn();
      const verbs = {
        press: () => table.press(true),
        push: () => table.push(true),
        turn: (clicks) => table.turn(clicks),
        choose: (word) => table.spin(word).select(word).press(true),
        wait: (us) => table.doze(us / 1000),
      };
      for (const [verb, argument] of actions) verbs[verb](argument);
      const differs = `${table.lines}` !== `${lines}`;
      if (differs) console.error(`${name} ended on ${table.lines.at(-1)}, and not ${lines.at(-1)}`);
      return differs;
    });
    return { examples: examples.length, wrong: wrong.length };
  },
};

/** The same, as far as they apply to a timer that has no games and saves nothing. */
export const BASELINE = {
  boot: (switchOn) => ({ blank: readyAt(switchOn()) }),
  press: (switchOn, random) => ({ press: startsAndStops(switchOn(), random, () => {}) }),
  alarm: (switchOn, random) => fiveClocks(switchOn().wait(500), random),
  click: (switchOn, random) => ({ click: twelveClicks(switchOn(), random) }),
  reload,
};
