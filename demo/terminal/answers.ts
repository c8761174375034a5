// Reads the player's answers. Each refusal is worded here, because the engine's own errors name boxes by their ids.
import type { Category, YahtzeeEngine } from 'yahtzee-elements/engine';
import { boxesNamed, nameOfBox } from './box-names.js';
import { whereJokerGoes } from './messages.js';
import { BadAnswer } from './prompt.js';

/** The indexes of the dice that the answer names. */
export function readDice({ rules, state }: YahtzeeEngine, answer: string): number[] {
  const all = [...state.dice.keys()];
  if (answer === '' || answer === 'none') return [];
  if (answer === 'all') return all;
  const indexes = (answer.match(/10|[^\s,;#]/g) ?? []).map((place) => Number(place) - 1);
  if (indexes.length && indexes.every((index) => all.includes(index))) {
    // "2 2" most likely means the dice that show 2, and rolling only die #2 would spoil the turn.
    if (new Set(indexes).size === indexes.length) return indexes;
  }
  throw new BadAnswer(
    `Name each die once, by its place from 1 to ${rules.dice}, not its face. Or type "all".\n` +
      'To fill a box, press Enter first.',
  );
}

/** The box that the answer names, which may take the dice now. */
export function readBox(engine: YahtzeeEngine, answer: string): Category {
  const { categories, dice } = engine.rules;
  const { cards, options } = engine.state;
  const found = boxesNamed(answer, categories, dice);
  if (!found.length) throw new BadAnswer(`Type a box's number, from 1 to ${categories.length}, or its name.`);
  if (found.length > 1) {
    const choices = found.map((box) => `${nameOfBox(box)} (box ${categories.indexOf(box) + 1})`);
    throw new BadAnswer(`That could be ${choices.join(' or ')}.`);
  }

  const [box] = found;
  if (Object.hasOwn(cards[0].boxes, box.id))
    throw new BadAnswer(`${nameOfBox(box)} is already written. Choose an open box.`);
  if (!Object.hasOwn(options, box.id))
    throw new BadAnswer(`This joker can't go in ${nameOfBox(box)}. ${whereJokerGoes(engine)}`);
  return box;
}
