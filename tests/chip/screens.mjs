// Walks through every screen behind the menu, whatever the game in hand.

export const GAMES = [
  'Caution Signs', 'Chaotic Studio', 'Duplik', 'Pass the Pen', 'Starlink',
  'Any game', 'Fishbowl', 'Hot potato', 'Chess clock', 'Score pad',
];

/** Clears any message with a click there and back, since a press might answer a question. */
const onward = (table) => table.turn(1).turn(-1);
const menu = (table, ...entries) => onward(table).push().choose(...entries);

/** Changes the turn's last answer but one, or its only one, and gives any that are then asked. */
export function fix(table, turn) {
  const writes = table.events('flash').length;
  menu(table, 'History', `Turn ${turn}`).turn(1).press().turn(1).press(false, `the fix of turn ${turn}`);
  for (let n = 0; n < 30 && table.events('flash').length === writes && !table.said('no longer fit'); n++) table.press();
  return table;
}

/** Each entry that changes nothing for good. It ends where it began. */
export function lookRound(table) {
  menu(table, 'Scores').push().choose('Evening', 'Games won').push().turn(1).push();
  table.choose('Sound').push().choose('History').push().push();
  const players = (...entries) => menu(table, 'Players', ...entries);
  const undo = () => table.doze(5000).push().choose('Undo').doze(5000);
  players('Correct').press().choose('+1'); undo();
  players('Extra time').press(); undo();
  players('Name').press().choose('Spell', 'Z', 'Done'); undo();
  return table;
}

/** Sets up each of these games, and starts none. It ends in the list of games. */
export function setUp(table, games) {
  menu(table, 'New game');
  for (const game of games) table.choose(game).press().push().push();
  table.choose(games[0]).press();
  for (const entry of ['First', 'Seats', 'Teams', 'Who plays', 'Extra time']) table.choose(entry).push();
  return table.push().push();
}

const AT_MENU = ['Scores', 'Back to game'];
const ERRANDS = ['Players', 'Players', 'Players', 'History', 'History', 'Undo', 'Evening', 'New game', 'New game'];
const READY = /^(10|15|20|30|60|90)$/;

/** From anywhere, by taking back any answers and ending any clock. */
function backToMenu(table) {
  for (let n = 0; n < 80 && !AT_MENU.includes(table.selection); n++) {
    if (table.selection === 'Carry on' && n > 9) table.choose('End now').wait(1600).press(); // a count needs it
    else if (table.selection === 'Carry on') table.choose('End now').wait(1600);
    else if (table.selection === 'No' && n > 2) table.choose('Yes');
    else if (table.isRunning && n % 2) table.press();
    else table.push();
  }
  table.must(AT_MENU.includes(table.selection), 'the menu is out of reach');
}

/** Goes into one entry of the menu after another, and chooses at random there. It ends no game. */
export function wander(table, random, errands) {
  const below = (count) => Math.floor(random() * count);
  for (let n = 0; n < errands; n++) {
    backToMenu(table);
    const errand = ERRANDS[below(ERRANDS.length)];
    for (let clicks = 0; clicks < 14 && table.selection !== errand; clicks++) table.turn(1);
    if (table.selection !== errand) continue;
    table.press();
    for (let depth = 0; depth < 6; depth++) {
      const word = table.turn(random() < 0.7 ? below(7) : 0).selection;
      const isFinal = errand === 'New game' ? word === 'Yes' : READY.test(word);
      if (!word || isFinal || word === 'New evening') break;
      table.press();
    }
  }
  return table;
}

/** Ends the game, and takes back its rematch. */
export function finish(table) {
  menu(table, 'End game').push().choose('Rematch').push().choose('Undo').doze(5000);
  table.must(table.line.over || table.line.winners.length, 'the rematch was not taken back');
  return table;
}
