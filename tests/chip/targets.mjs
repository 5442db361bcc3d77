// The rows of the table. A target is the most that is allowed, unless the row says `least`.
// Where a row has several figures, each must meet it.

const unread = (where) => ({ name: `Button unread: ${where} (ms)`, target: 60 });
const heap = (where, target = 50) => ({ name: `Least free heap: ${where} (kB)`, target, least: true });
const LONG_GAMES = 'Duplik / Pass the Pen / Caution Signs';

export const ROWS = {
  blank: { name: 'Power-on to Ready, blank flash (ms)', target: 1900 },
  blankUnread: unread('from that first picture on'),
  format2: { name: `Power-on into a full sector of format 2: ${LONG_GAMES} (ms)`, target: 2500 },
  format3: { name: 'The same in format 3, and with Duplik over (ms)', target: 2500 },
  savedUnread: unread('from the first picture of any of those'),
  reload: { name: 'One write to the drive, to Ready again (ms)', target: 1500 },

  press: { name: 'Press to servo, worst of 24 starts and 24 stops (ms)', target: 10 },
  saving: { name: 'Press to servo when the press also saves, worst of 4 (ms)', target: 15 },
  alarm: { name: 'Alarm error in a game of twelve, worst of 5 (ms)', target: 3 },
  pass: { name: 'Longest pass of a running clock (ms)', target: 6 },
  collections: { name: 'Collections inside those five clocks', target: 0, digits: 0 },
  click: { name: 'Click to a finished screen, plain and in a game (ms)', target: 25 },

  kindsPress: { name: 'Counting / hidden / one-press clock: press to servo (ms)', target: 10 },
  count: { name: 'Counting clock: press to its click, worst of 16 (ms)', target: 10 },
  move: { name: 'One-press clock: press to the tip out again, worst of 8 (ms)', target: 15 },
  moveUnread: unread('in those moves'),
  kindsAlarm: { name: 'The three kinds: alarm error (ms)', target: 3 },
  kindsPass: { name: 'The three kinds: longest pass (ms)', target: 6 },
  kindsCollections: { name: 'The three kinds: collections inside a clock', target: 0, digits: 0 },

  newGame: unread('New game on blank flash, to its first clock'),
  undo: unread('Undo in the longest game / its last answer again'),
  evening: unread('Evening / Rematch that erases / its Undo'),
  erase: unread('New game in the longest game / Start that erases'),
  players: unread('Players, to Correct / Away / Extra time'),
  history: unread('History, to fix the first / a middle / the last turn'),
  newGameHeap: heap('from blank flash, through set-up, to the first clock'),
  playHeap: heap('in play, in the last turn of a full sector'),
  tourHeap: heap('in play, after all nine games and the screens behind the menu'),
  eveningHeap: heap('in that Undo, Evening and Rematch', 35),
  eraseHeap: heap('in that New game and Start', 35),
  playersHeap: heap('in Players', 35),
  historyHeap: heap('in History', 35),
  historyPiece: { name: 'Least free heap in one piece, in History (kB)' },
  worstHeap: { name: 'Least free heap: all of those in turn, with every game opened and the self-test (kB)' },

  examples: { name: 'Example games played', digits: 0 },
  wrong: { name: "Of those, with a console line that differs from the simulator's", target: 0, digits: 0 },
};
