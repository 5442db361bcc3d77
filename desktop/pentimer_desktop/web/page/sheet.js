// The score sheet: the standings, the game turn by turn, and the evening. web/sheet.py makes it.

import { chart, hueOf } from "./chart.js";
import { $, element } from "./dom.js";
import { offerExports } from "./exports.js";

let tables = [];

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function progress({ over, ending, turnsDone, lowestWins }) {
  const after = { draw: "A draw after", lost: "Lost after" }[ending] ?? (over ? "Finished after" : "After");
  const turns = `${after} ${counted(turnsDone, "turn")}`;
  return lowestWins ? `${turns}. Lowest wins.` : turns;
}

function standing({ name, members, total, won, away }, place) {
  const label = element("span");
  label.append(element("bdi", name), won ? " wins" : "");
  if (away) label.append(" ", element("small", "away"));
  if (members.length) label.append(element("p", members.join(", "), { className: "small" }));
  const row = element("li");
  row.style.setProperty("--hue", hueOf(place));
  row.classList.toggle("winner", won);
  row.classList.toggle("away", Boolean(away));
  row.append(label, element("b", total));
  return row;
}

// A table is { title, head, rows, inWords }: the last gives one of its rows as a line of text.
// It may have a `narrow` form, for a window that is too small for its columns.
function turnsTable({ title, seats }, turns) {
  const names = seats.map(({ name }) => name);
  const totals = seats.map(({ total }) => total);
  const rows = turns.map(({ number, leader, points }) => [number, leader, ...points]);
  const outside = totals.map((total, n) => turns.reduce((left, { points }) => left - points[n], total));
  if (outside.some(Boolean)) rows.push(["Other", "", ...outside]);
  if (rows.length) rows.push(["Total", "", ...totals]);

  function gains(turn, points, space) {
    const each = points.flatMap((gain, n) => (gain || turn === "Total" ? `${names[n]}${space}${gain}` : []));
    return each.join(", ") || "no points";
  }
  function inWords([turn, leader, ...points]) {
    const label = typeof turn === "number" ? `Turn ${turn}` : turn;
    return `${label}${leader && ` (${leader})`}: ${gains(turn, points, " ")}`;
  }
  const narrow = {
    head: ["Turn", "Leader", "Points"],
    rows: rows.map(([turn, leader, ...points]) => [turn, leader, gains(turn, points, "\u00a0")]),
  };
  return { title: `${title}, turn by turn`, head: ["Turn", "Leader", ...names], rows, inWords, narrow };
}

function winsTable(wins) {
  const inWords = ([name, won]) => `${name}: ${counted(won, "game")} won`;
  return { title: "This evening", head: ["Name", "Games won"], rows: wins, inWords };
}

function resultTable({ number, title, ending, seats }) {
  const who = ({ name, members }) => (members.length ? `${name} (${members.join(", ")})` : name);
  return {
    title: `Game ${number}: ${title}`,
    head: ["Name", "Total", "Result"],
    rows: seats.map((seat) => [who(seat), seat.total, seat.won ? "won" : ending]),
    inWords: ([name, total, result]) => `${name}: ${total}${result && `, ${result}`}`,
  };
}

function tableOf({ head, rows }) {
  const table = element("table");
  const cell = (tag) => (value, n) => {
    const className = typeof rows.at(-1)[n] === "number" ? "number" : "";
    return element(tag, value, { className, dir: "auto" });
  };
  for (const row of rows) table.insertRow().append(...row.map(cell("td")));
  table.createTHead().insertRow().append(...head.map(cell("th")));
  return table;
}

function showTables() {
  const boxes = tables.map((table) => {
    const box = element("div", "", { tabIndex: 0, role: "group", ariaLabel: table.title });
    box.append(tableOf(table));
    return box;
  });
  $("tables").replaceChildren(...boxes.flatMap((box) => [element("h3", box.ariaLabel), box]));
  boxes.forEach((box, n) => {
    if (box.scrollWidth <= box.clientWidth) return;
    box.className = "narrow";
    box.replaceChildren(tableOf(tables[n].narrow ?? tables[n]));
  });
}

matchMedia("(orientation: portrait)").onchange = showTables;

// The sheet is null until the device has opened its save, and `turns` until they are replayed.
export function showSheet(sheet) {
  if (!sheet) return;
  const { game, turns, wins, results } = sheet;
  $("game").textContent = game?.title ?? "Scores";
  $("progress").textContent = game ? progress(game) : "No game. Push the knob and choose New game.";
  $("standings").replaceChildren(...(game?.standings ?? []).map((n) => standing(game.seats[n], n)));
  if (!turns) return;
  $("chart").replaceChildren(...(turns.length ? [chart(game.seats, turns)] : []));
  const ofGame = game ? [turnsTable(game, turns)] : [];
  tables = [...ofGame, winsTable(wins), ...results.map(resultTable)].filter(({ rows }) => rows.length);
  showTables();
  offerExports(tables);
}
