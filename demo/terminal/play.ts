// Yahtzee in a terminal, on nothing but the engine's public entry.
import { createInterface } from 'node:readline';
import { Hand, YahtzeeEngine, YahtzeeError, type Category } from 'yahtzee-elements/engine';

const USAGE = `Usage: npm run play -- [rules] [seed]
  rules  simple (the default), official, free-joker, yatzy, yacht, or house rules as JSON
  seed   any text; the same seed gives the same dice`;

/** Three rows of three places, for each face from 1. */
const PIPS = ['    o    ', 'o       o', 'o   o   o', 'o o   o o', 'o o o o o', 'o oo oo o'];

/** Thrown when the player quits or the input ends. */
class Quit extends Error {}

/** Thrown for an answer that deserves another try. */
class BadAnswer extends Error {}

function startEngine([rules, seed, ...extra]: string[]): YahtzeeEngine {
  if (rules === '--help' || rules === '-h') {
    console.log(USAGE);
    process.exit(0);
  }
  try {
    if (extra.length) throw new Error('Too many arguments.');
    return new YahtzeeEngine({ rules: rules?.trim().startsWith('{') ? JSON.parse(rules) : rules?.toLowerCase(), seed });
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : error}\n${USAGE}`);
    process.exit(2);
  }
}

const engine = startEngine(process.argv.slice(2));
const { rules } = engine;
const input = createInterface({ input: process.stdin, crlfDelay: Infinity });
// The iterator queues lines, where question() would drop those that a pipe delivers early.
const lines = input[Symbol.asyncIterator]();

function row(number: string | number, label: string, points: string | number): string {
  const width = Math.max(15, ...rules.categories.map((category) => category.label.length));
  return `${String(number).padStart(3)}  ${label.padEnd(width)}${String(points).padStart(5)}`;
}

function showCard(): void {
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

function showDice(): void {
  const { rollsLeft } = engine.state;
  const dice = engine.state.dice.map(Number);
  const inside = (face: number, line: number): string =>
    face <= PIPS.length ? [...PIPS[face - 1].slice(line * 3, line * 3 + 3)].join(' ') : line === 1 ? `  ${face}` : '';
  const draw = (part: (face: number, index: number) => string): void =>
    console.log(`  ${dice.map(part).join(' ')}`.trimEnd());
  console.log(`\nRoll ${rules.rolls - rollsLeft} of ${rules.rolls}: ${dice.join(' ')}`);
  draw(() => '+-------+');
  for (const line of [0, 1, 2]) draw((face) => `| ${inside(face, line).padEnd(5)} |`);
  draw(() => '+-------+');
  if (rollsLeft) draw((_, index) => `   #${index + 1}`.padEnd(9));
}

/** Asks until `take` accepts the answer. */
async function ask<T>(question: string, take: (answer: string) => T): Promise<T> {
  for (;;) {
    process.stdout.write(`${question} `);
    const { value = '', done } = await lines.next();
    // Only a terminal echoes what is typed.
    if (done || !process.stdin.isTTY) console.log(value);
    const answer = value.trim().toLowerCase();
    if (done || answer === 'q' || answer === 'quit') throw new Quit();
    try {
      if (answer !== '?' && answer !== 'report') return take(answer);
      console.log(`\n${new Hand(engine.state.dice, rules.sides).report(rules)}\n`);
    } catch (error) {
      if (!(error instanceof BadAnswer || error instanceof YahtzeeError)) throw error;
      console.log(error.message);
    }
  }
}

/** The indexes of the dice that the answer names. */
function readDice(answer: string): number[] {
  const all = [...engine.state.dice.keys()];
  if (answer === '' || answer === 'none') return [];
  if (answer === 'all') return all;
  const indexes = (answer.match(/10|[^\s,;#]/g) ?? []).map((place) => Number(place) - 1);
  if (indexes.length && indexes.every((index) => all.includes(index))) {
    // "2 2" most likely means the dice that show 2, and rolling only die #2 would spoil the turn.
    if (new Set(indexes).size === indexes.length) return indexes;
  }
  throw new BadAnswer(`Name each die once, by its place from 1 to ${rules.dice}, not its face. Or type "all".`);
}

/** The box that the answer names. */
function readBox(answer: string): Category {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s-]+/g, ' ');
  const names = ({ id, label }: Category, index: number): string[] => [plain(id), plain(label), String(index + 1)];
  const matching = (test: (name: string) => boolean): Category[] =>
    rules.categories.filter((category, index) => names(category, index).some(test));
  const exact = matching((name) => name === plain(answer));
  const found = exact.length ? exact : matching((name) => !!answer && name.startsWith(plain(answer)));
  if (found.length === 1) return found[0];
  if (found.length) throw new BadAnswer(`That could be ${found.map(({ label }) => label).join(' or ')}.`);
  throw new BadAnswer(`Type a box's number, from 1 to ${rules.categories.length}, or its name.`);
}

async function playTurn(): Promise<void> {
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
