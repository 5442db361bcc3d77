// The rows of the table. A target is the most that is allowed, unless the row says `least`.
// Where a row has several figures, each must meet it.

const heap = (where) => ({ name: `Least free heap: ${where} (kB)`, target: 20, least: true });
const LONG_GAMES = 'Duplik / Pass the Pen / Caution Signs';

export const ROWS = {
  blank: { name: 'Power-on to Ready, blank flash (ms)', target: 2200, digits: 0 },
  format2: { name: `Power-on into a full sector of format 2: ${LONG_GAMES} (ms)`, target: 3000, digits: 0 },
  format3: { name: 'The same in format 3 (ms)', target: 3000, digits: 0 },
  format4: { name: 'The same in format 4, and with Duplik over (ms)', target: 3000, digits: 0 },
  hungryStart: { name: 'Power-on into each hungry save (ms)', target: 5000, digits: 0 },
  reload: { name: 'One write to the drive, to Ready again (ms)', digits: 0 },

  press: { name: 'Press to servo, worst of 24 starts and 24 stops (ms)', target: 10 },
  saving: { name: 'Press to servo when the press also saves, worst of 4 (ms)', target: 15 },
  alarm: { name: 'Alarm error in a game of twelve, worst of 5 (ms)', target: 3 },
  pass: { name: 'Longest pass of a running clock (ms)', target: 6 },
  collections: { name: 'Collections inside those five clocks', target: 0, digits: 0 },
  click: { name: 'Click to a finished screen, plain / in a game (ms)', target: 25 },
  clickRows: { name: 'The same when `Usually 10 s` comes or goes, and moves four totals (ms)', target: 25 },

  kindsPress: { name: 'Counting / hidden / one-press clock: press to servo (ms)', target: 10 },
  count: { name: 'Counting clock: press to its click, worst of 16 (ms)', target: 10 },
  move: { name: 'One-press clock: press to the tip out again, worst of 8 (ms)', target: 15 },
  kindsAlarm: { name: 'The three kinds: alarm error (ms)', target: 3 },
  kindsPass: { name: 'The three kinds: longest pass (ms)', target: 6 },
  kindsCollections: { name: 'The three kinds: collections inside a clock', target: 0, digits: 0 },

  first: { name: 'Slowest screen: a first game, and the set-up of all ten (ms)', target: 250, digits: 0 },
  ordinary: {
    name: 'Slowest screen, fourth game: Duplik / in teams / Any game / Score pad / chess (ms)', target: 250, digits: 0,
  },
  longest: { name: 'The longest Duplik: Undo / History / Away / a fix of turn 1 (ms)', target: 1000, digits: 0 },
  fixes: { name: 'There too: a fix of a middle / the last turn (ms)', target: 1000, digits: 0 },
  longestOther: { name: 'There too: the slowest of all its screens, with two erases (ms)', digits: 0 },
  busy: { name: 'There too: longest wait for any sign on the screen (ms)', target: 250, digits: 0 },
  firstHeap: heap('that first game'),
  ordinaryHeap: heap('those fourth games'),
  longestHeap: heap('the longest Duplik'),
  hungryHeap: heap('the hungry saves, to History and into the next game'),
  wanderHeap: heap('a random walk, in a fourth game / the longest Duplik / Pass the Pen / 24 in teams'),

  examples: { name: 'Example games played', digits: 0 },
  wrong: { name: "Of those, with a console line that differs from the simulator's", target: 0, digits: 0 },
};
