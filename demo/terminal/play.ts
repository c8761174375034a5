// Yahtzee in a terminal, on nothing but the engine's public entry.
import { readBox, readDice } from './answers.js';
import { engineFromArguments, nameOfRules } from './arguments.js';
import { drawCard, drawDice, drawOptions, drawReport } from './drawing.js';
import { furtherYahtzeeNotes, scoreNotes, specialRules } from './messages.js';
import { Prompt, Quit } from './prompt.js';

const engine = engineFromArguments(process.argv.slice(2));
const { rules } = engine;
const prompt = new Prompt(() => drawReport(engine).join('\n'));

const print = (...lines: string[]): void => console.log(lines.join('\n'));

/** Rolls until the player keeps the dice or has no rolls left. */
async function rollDice(): Promise<void> {
  for (let roll = 1; ; roll++) {
    engine.roll();
    print('', ...drawDice(engine, roll), ...furtherYahtzeeNotes(engine));
    if (!engine.state.rollsLeft) return;
    const question = 'Roll which dice again? (like "1 3", "all", or Enter to keep)';
    const again = await prompt.ask(question, (answer) => readDice(engine, answer));
    if (!again.length) return;
    for (const index of engine.state.dice.keys()) engine.hold(index, !again.includes(index));
  }
}

async function fillBox(): Promise<void> {
  print('', ...drawOptions(engine));
  const box = await prompt.ask('Fill which box? (number or name)', (answer) => readBox(engine, answer));
  const [before] = engine.state.cards;
  engine.score(box.id);
  print(...scoreNotes(rules, box, before, engine.state.cards[0]));
  const { savedRolls, status } = engine.state;
  if (savedRolls && status !== 'over') print(`Saved rolls: ${savedRolls[0]}.`);
}

// A reader such as `head` may leave before the game ends.
process.stdout.on('error', () => process.exit());

print(
  `Yahtzee! Rules: ${nameOfRules(rules)}. Seed: ${engine.toJSON().seed}.`,
  ...specialRules(rules),
  'At any question, "?" prints a report on the dice and the boxes, and "q" quits.',
);
try {
  while (engine.state.status !== 'over') {
    print('', `=== Round ${engine.state.round} of ${rules.categories.length} ===`, ...drawCard(engine));
    await rollDice();
    await fillBox();
  }
  print('', '=== Game over ===', ...drawCard(engine), '', `Grand total: ${engine.state.cards[0].total}`);
} catch (error) {
  if (!(error instanceof Quit)) throw error;
  print('', `Stopped in round ${engine.state.round}. Total so far: ${engine.state.cards[0].total}`);
} finally {
  prompt.close();
}
