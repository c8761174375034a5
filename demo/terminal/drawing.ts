// The dice, the card and the report, as lines of text.
import { Hand, type Category, type Rules, type YahtzeeEngine } from 'yahtzee-elements/engine';
import { nameOfBox } from './box-names.js';
import { drawColumnCard, drawColumnOptions } from './columns.js';
import { furtherYahtzeeNotes, yahtzeeBonusLabel } from './messages.js';

/** Three rows of three places, for each face from 1. */
const PIPS = ['    o    ', 'o       o', 'o   o   o', 'o o   o o', 'o o o o o', 'o oo oo o'];

/** One line of a table of boxes, aligned with the others. */
function row(rules: Rules, number: string | number, label: string, points: string | number): string {
  const labels = [...rules.categories.map(nameOfBox), yahtzeeBonusLabel(rules) ?? ''];
  const width = Math.max(15, ...labels.map(({ length }) => length));
  return `${String(number).padStart(3)}  ${label.padEnd(width)}${String(points).padStart(5)}`;
}

const boxRow = (rules: Rules, box: Category, points: string | number): string =>
  row(rules, rules.categories.indexOf(box) + 1, nameOfBox(box), points);

/** The scorecard. Without columns, the upper and lower sections stand side by side. */
export function drawCard({ rules, state }: YahtzeeEngine): string[] {
  if (rules.columns) return drawColumnCard(rules, state.cards[0]);
  const [{ boxes, upperSubtotal, upperBonus, yahtzeeBonus, total }] = state.cards;
  const [upper, lower] = ['upper', 'lower'].map((section) =>
    rules.categories
      .filter((box) => box.section === section)
      .map((box) => boxRow(rules, box, Object.hasOwn(boxes, box.id) ? boxes[box.id] : '.')),
  );
  if (rules.upperBonus)
    upper.push(row(rules, '', `Bonus (${upperSubtotal}/${rules.upperBonus.threshold})`, upperBonus));
  const bonusLabel = yahtzeeBonusLabel(rules);
  if (bonusLabel) lower.push(row(rules, '', bonusLabel, yahtzeeBonus));
  lower.push(row(rules, '', 'Total', total));
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, line) =>
    `${upper[line] ?? row(rules, '', '', '')}    ${lower[line] ?? ''}`.trimEnd(),
  );
}

/** One of the three lines inside a die: pips, or a numeral for a face that has no pattern. */
function faceLine(face: number, line: number): string {
  if (face > PIPS.length) return line === 1 ? `  ${face}` : '';
  return [...PIPS[face - 1].slice(line * 3, line * 3 + 3)].join(' ');
}

/** The dice after this roll of the turn, numbered while they can be rolled again. */
export function drawDice({ state: { dice, rollsLeft } }: YahtzeeEngine, roll: number): string[] {
  const across = (draw: (face: number, index: number) => string): string =>
    `  ${dice.map(Number).map(draw).join(' ')}`.trimEnd();
  const edge = across(() => '+-------+');
  return [
    `Roll ${roll} of ${roll + rollsLeft}: ${dice.join(' ')}`,
    edge,
    ...[0, 1, 2].map((line) => across((face) => `| ${faceLine(face, line).padEnd(5)} |`)),
    edge,
    ...(rollsLeft ? [across((_, index) => `   #${index + 1}`.padEnd(9))] : []),
  ];
}

/** The boxes that may take the dice, with their points. */
export function drawOptions({ rules, state: { options } }: YahtzeeEngine): string[] {
  if (rules.columns) return drawColumnOptions(rules, options);
  return rules.categories
    .filter(({ id }) => Object.hasOwn(options, id))
    .map((box) => boxRow(rules, box, options[box.id]));
}

/** How many dice show each face, and for every box whether it is open and what it would score or already holds. */
export function drawReport(engine: YahtzeeEngine): string[] {
  const { rules, state } = engine;
  const { boxes } = state.cards[0];
  const hand = new Hand(state.dice, rules.sides);
  const faces = Array.from({ length: rules.sides }, (_, index) => index + 1);
  const columns = (numbers: number[]): string => numbers.map((number) => String(number).padStart(3)).join('');

  function reportOn(box: Category): string {
    if (Object.hasOwn(state.options, box.id)) return `${boxRow(rules, box, state.options[box.id])}  open`;
    if (Object.hasOwn(boxes, box.id)) return `${boxRow(rules, box, '-')}  written, with ${boxes[box.id]}`;
    return `${boxRow(rules, box, '-')}  open, but not for this joker`;
  }

  return [
    `Face ${columns(faces)}`,
    `Count${columns(faces.map((face) => hand.count(face)))}`,
    '',
    'What these dice would score:',
    ...rules.categories.map(reportOn),
    ...furtherYahtzeeNotes(engine),
  ];
}
