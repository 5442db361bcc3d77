// Finds the names in a list as people type one, or paste it from a chat or a spreadsheet.

const BETWEEN = /[\n\t,;，、；،]/;
const ROWS = /[\n\t]/;
const ROW_NUMBER = /^ *\d+\t/gm;
const NUMBER_IN_LINE = / +(?=\d+[.)] *\p{L})/gu; // 1. Ann 2. Bo
const BULLET = /^(\d+[.)](?!\d) *(?=\S)|[-*•–] +)/;
const QUOTED = /^["“„«'‘](.*)["”“»'’]$/s;
const INNER_QUOTE = /["“”„«»]|(?<!\p{L})['‘’]|['‘’](?!\p{L})/u; // but not the one in O'Neil
const FULL_STOP = /(?<!(?:^|[ .])(?:\p{Lu}|Jr|Sr))[.。]+$/u; // Ann B. keeps hers
const AND = /(?:^| )(?:and|&) /i;

function unquoted(text) {
  const [, inside] = text.match(QUOTED) ?? [];
  return inside === undefined || INNER_QUOTE.test(inside) ? text : inside.trim();
}

// A full stop may stand inside the quotes or after them.
const bare = (text) => unquoted(text.trim().replace(FULL_STOP, "")).replace(FULL_STOP, "");

export function namesIn(text) {
  let list = bare(text).replace(/^\[(.*[,\n].*)\]$/s, "$1").replace(ROW_NUMBER, "");
  if (BULLET.test(list)) list = list.replace(NUMBER_IN_LINE, ",");
  const names = list.split(BETWEEN).map((part) => part.trim().replace(BULLET, "")).filter(Boolean);
  // Ann, Bo and Cy are three. But with a line each, or another "and", Bo and Cy are a team.
  if (names.length > 1 && !ROWS.test(list) && names.findIndex((name) => AND.test(name)) === names.length - 1) {
    names.push(...names.pop().split(AND));
  }
  return names.map(bare).filter(Boolean);
}

// The names, if spaces part them too.
export function wordsIn(text) {
  return namesIn(text).flatMap((name) => name.split(AND)).flatMap((name) => name.split(" ")).map(bare).filter(Boolean);
}
