// Yahtzee in a terminal, on nothing but the engine's public entry.
import { createInterface } from 'node:readline';
import { Hand, YahtzeeEngine, YahtzeeError } from 'yahtzee-elements/engine';

const USAGE = `Usage: npm run play -- [rules] [seed]
  rules  simple (the default), official, free-joker, yatzy, yacht, or house rules as JSON
  seed   any text; the same seed gives the same dice`;

/** Three rows of three places, for each face from 1. */
const PIPS = ['    o    ', 'o       o', 'o   o   o', 'o o   o o', 'o o o o o', 'o oo oo o'];

/** Thrown when the player quits or the input ends. */
class Quit extends Error {}

/** Thrown for an answer that deserves another try. */
class BadAnswer extends Error {}

/** @param {string[]} args @returns {YahtzeeEngine} */
function startEngine([rules, seed, ...extra]) {
  if (rules === '--help' || rules === '-h') {
    console.log(USAGE);
    process.exit(0);
  }
  try {
    if (extra.length) throw new Error('Too many arguments.');
    return new YahtzeeEngine({ rules: rules?.trim().startsWith('{') ? JSON.parse(rules) : rules?.toLowerCase(), seed });
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    process.exit(2);
  }
}

const engine = startEngine(process.argv.slice(2));
const { rules } = engine;
const input = createInterface({ input: process.stdin, crlfDelay: Infinity });
// The iterator queues lines, where question() would drop those that a pipe delivers early.
const lines = input[Symbol.asyncIterator]();

/** @param {string | number} number @param {string} label @param {string | number} points @returns {string} */
function row(number, label, points) {
  const width = Math.max(15, ...rules.categories.map((category) => category.label.length));
  return `${String(number).padStart(3)}  ${label.padEnd(width)}${String(points).padStart(5)}`;
}

function showCard() {
  const [{ boxes, upperSubtotal, upperBonus, yahtzeeBonus, total }] = engine.state.cards;
  const [upper, lower] = ['upper', 'lower'].map((part) =>
    rules.categories.flatMap(({ id, label, section }, index) =>
      section === part ? row(index + 1, label, Object.hasOwn(boxes, id) ? boxes[id] : '.') : [],
    ),
  );
  if (rules.upperBonus) upper.push(row('', `Bonus (${upperSubtotal}/${rules.upperBonus.threshold})`, upperBonus));
  if (rules.extraYahtzeeBonus) lower.push(row('', 'Yahtzee bonus', yahtzeeBonus));
  lower.push(row('', 'Total', total));
  for (let line = 0; line < Math.max(upper.length, lower.length); line++) {
    console.log(`${upper[line] ?? row('', '', '')}    ${lower[line] ?? ''}`.trimEnd());
  }
}

function showDice() {
  const { dice, rollsLeft } = engine.state;
  const inside = (face, line) =>
    face <= PIPS.length ? [...PIPS[face - 1].slice(line * 3, line * 3 + 3)].join(' ') : line === 1 ? `  ${face}` : '';
  const draw = (part) => console.log(`  ${dice.map(part).join(' ')}`.trimEnd());
  console.log(`\nRoll ${rules.rolls - rollsLeft} of ${rules.rolls}: ${dice.join(' ')}`);
  draw(() => '+-------+');
  for (const line of [0, 1, 2]) draw((face) => `| ${inside(face, line).padEnd(5)} |`);
  draw(() => '+-------+');
  if (rollsLeft) draw((_, index) => `   #${index + 1}`.padEnd(9));
}

/**
 * Asks until `take` accepts the answer.
 * @template T @param {string} question @param {(answer: string) => T} take @returns {Promise<T>}
 */
async function ask(question, take) {
  for (;;) {
    process.stdout.write(`${question} `);
    const { value = '', done } = await lines.next();
    // Only a terminal echoes what is typed.
    if (done || !process.stdin.isTTY) console.log(value);
    const answer = value.trim().toLowerCase();
    if (done || answer === 'q' || answer === 'quit') throw new Quit();
    try {
      if (answer !== '?' && answer !== 'report') return take(answer);
      console.log(`\n${Hand.of(engine.state.dice, rules.sides).report(rules)}\n`);
    } catch (error) {
      if (!(error instanceof BadAnswer || error instanceof YahtzeeError)) throw error;
      console.log(error.message);
    }
  }
}

/** @param {string} answer @returns {number[]} the indexes of the dice that it names */
function readDice(answer) {
  const all = [...engine.state.dice.keys()];
  if (answer === '' || answer === 'none') return [];
  if (answer === 'all') return all;
  const indexes = (answer.match(/10|[^\s,;#]/g) ?? []).map((place) => place - 1);
  if (indexes.length && indexes.every((index) => all.includes(index))) {
    // "2 2" most likely means the dice that show 2, and rolling only die #2 would spoil the turn.
    if (new Set(indexes).size === indexes.length) return indexes;
  }
  throw new BadAnswer(`Name each die once, by its place from 1 to ${rules.dice}, not its face. Or type "all".`);
}

/** @param {string} answer @returns {import('yahtzee-elements/engine').Category} the box that it names */
function readBox(answer) {
  const plain = (text) => text.toLowerCase().replace(/[\s-]+/g, ' ');
  const names = ({ id, label }, index) => [plain(id), plain(label), String(index + 1)];
  const matching = (test) => rules.categories.filter((category, index) => names(category, index).some(test));
  const exact = matching((name) => name === plain(answer));
  const found = exact.length ? exact : matching((name) => answer && name.startsWith(plain(answer)));
  if (found.length === 1) return found[0];
  if (found.length) throw new BadAnswer(`That could be ${found.map(({ label }) => label).join(' or ')}.`);
  throw new BadAnswer(`Type a box's number, from 1 to ${rules.categories.length}, or its name.`);
}

async function playTurn() {
  console.log(`\n=== Round ${engine.state.round} of ${rules.categories.length} ===`);
  showCard();
  for (;;) {
    engine.roll();
    showDice();
    if (!engine.state.rollsLeft) break;
    const again = await ask('Roll which dice again? (like "1 3", "all", or Enter to keep)', readDice);
    if (!again.length) break;
    for (const index of engine.state.dice.keys()) engine.hold(index, !again.includes(index));
  }

  const { options } = engine.state;
  console.log();
  rules.categories.forEach(({ id, label }, index) => {
    if (Object.hasOwn(options, id)) console.log(row(index + 1, label, options[id]));
  });
  await ask('Fill which box? (number or name)', (answer) => {
    const { id, label } = readBox(answer);
    engine.score(id);
    console.log(`${label}: ${options[id]}.`);
  });
}

// A reader such as `head` may leave before the game ends.
process.stdout.on('error', () => process.exit());

console.log(`Yahtzee! Rules: ${rules.id}. Seed: ${engine.toJSON().seed}.`);
console.log('At any question, "?" prints a report on the dice and "q" quits.');
try {
  while (engine.state.status !== 'over') await playTurn();
  console.log('\n=== Game over ===');
  showCard();
  console.log(`\nGrand total: ${engine.state.cards[0].total}`);
} catch (error) {
  if (!(error instanceof Quit)) throw error;
  console.log(`\nStopped in round ${engine.state.round}. Total so far: ${engine.state.cards[0].total}`);
} finally {
  input.close();
}
