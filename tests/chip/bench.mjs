// Prints the table of docs/performance.md, and exits 1 if a target is missed. run.py starts it.
//   node bench.mjs --uf2 F --elf F --bootrom F --drive FOLDER --kit JSON [options] [MEASURE...]
import fs from 'fs';
import { parseArgs } from 'util';
import { readChip } from './board.mjs';
import { BASELINE, PRODUCT } from './measures.mjs';
import { install } from './table.mjs';
import { ROWS } from './targets.mjs';

const text = { type: 'string' };
const { values: given, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    uf2: text, elf: text, bootrom: text, drive: text, kit: text, baseline: text, miss: text,
    profile: { type: 'boolean' },
  },
});
const kit = JSON.parse(fs.readFileSync(given.kit)); // the saves, the fonts and the example games

/** Gives a function that takes one measure of this drive, with the same dice however it is run. */
function measurer(chip, drive, measures) {
  let switchOn;
  return (name) => {
    if (!measures[name]) return {};
    switchOn ??= install(chip, given, drive, kit);
    let seed = 6;
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    return measures[name](switchOn, random, kit);
  };
}

function written(figure, digits = 1) {
  if (figure === undefined) return '';
  if (Array.isArray(figure)) return figure.map((each) => written(each, digits)).join(' / ');
  return figure === Infinity ? 'never' : figure.toFixed(digits);
}

const print = (...cells) => console.log(`| ${cells.join(' | ')} |`);

/** Returns the exit status. */
async function main() {
  const all = Object.keys(PRODUCT), unknown = positionals.find((name) => !all.includes(name));
  if (unknown) throw new Error(`there is no measure '${unknown}', only ${all.join(', ')}`);
  const chip = await readChip(given);
  const product = measurer(chip, given.drive, PRODUCT);
  const baseline = given.baseline ? measurer(chip, given.baseline, BASELINE) : () => ({});
  let missed = 0;
  print('Measure', 'Target', 'Pen Timer', 'Baseline');
  print('---', '---:', '---:', '---:');
  for (const measure of positionals.length ? positionals : all) {
    let ours = {};
    try {
      ours = product(measure);
    } catch (error) { // the other measures may still say something
      console.error(error.message);
      print(measure, '', '**failed**', '');
      missed++;
    }
    const usual = baseline(measure);
    for (const [key, figure] of Object.entries(ours)) {
      const { name, target, least, digits } = ROWS[key];
      const held = target === undefined || [figure].flat().every((each) => (least ? each >= target : each <= target));
      missed += !held;
      const result = written(figure, digits) + (held ? '' : ' **missed**');
      print(name, least ? `at least ${target}` : target, result, written(usual[key], digits));
    }
  }
  console.log(missed ? `\nTargets missed: ${missed}.` : '\nEvery target holds.');
  return missed ? 1 : 0;
}

process.exitCode = await main().catch((error) => {
  console.error(`make chip: ${error.message}`);
  return 2;
});
