// What the game says about jokers and bonuses. The points come from the engine and its rules.
import type { Card, Category, Rules, YahtzeeEngine } from 'yahtzee-elements/engine';
import { nameOfBox } from './box-names.js';

const orList = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** The boxes that govern jokers and their bonus, one for each column. Their label depends on the rules. */
const yahtzeeBoxes = ({ categories }: Rules): Category[] => categories.filter(({ id, row = id }) => row === 'yahtzee');

/** What the card calls the bonus for further Yahtzees, if the rules have one. */
export function yahtzeeBonusLabel(rules: Rules): string | undefined {
  const [box] = yahtzeeBoxes(rules);
  return box && rules.extraYahtzeeBonus ? `${box.label} bonus` : undefined;
}

/** The saved rolls, columns and bonuses of these rules, for the start of the game. */
export function specialRules(rules: Rules): string[] {
  const { upperBonus, extraYahtzeeBonus, saveRolls, columns } = rules;
  const name = yahtzeeBoxes(rules)[0]?.label;
  const lines = saveRolls ? ["Rolls that you don't use are saved for later turns."] : [];
  if (columns) lines.push('Each column multiplies its points, and has its own bonuses, which it multiplies too.');
  if (upperBonus)
    lines.push(`Reach ${upperBonus.threshold} in the upper boxes for a ${upperBonus.points}-point bonus.`);
  if (name && extraYahtzeeBonus) {
    lines.push(
      `Once you have scored a ${name}${columns ? ' in every column' : ''}, each further one earns a ${extraYahtzeeBonus}-point bonus.`,
    );
  }
  return lines;
}

/** Which boxes may take the joker that the dice show. */
export function whereJokerGoes({ rules, state }: YahtzeeEngine): string {
  const open = rules.categories.filter(({ id }) => !Object.hasOwn(state.cards[0].boxes, id));
  const allowed = open.filter(({ id }) => Object.hasOwn(state.options, id));
  if (allowed.length > 1 && allowed.length === open.length) return 'It may go in any open box.';
  return `It must go in ${orList.format(allowed.map(nameOfBox))}.`;
}

/** What there is to say when the dice show a Yahtzee and its box is written. For any other dice, nothing. */
export function furtherYahtzeeNotes(engine: YahtzeeEngine): string[] {
  const { rules, state } = engine;
  const { boxes } = state.cards[0];
  const all = yahtzeeBoxes(rules);
  const [box] = all;
  if (!box || !all.every(({ id }) => Object.hasOwn(boxes, id)) || new Set(state.dice).size > 1) return [];

  const lines: string[] = [];
  if (rules.joker !== 'none') lines.push(`This ${box.label} is a joker. ${whereJokerGoes(engine)}`);
  if (rules.extraYahtzeeBonus) {
    const zero = all.find(({ id }) => !boxes[id]);
    const how = rules.columns ? 'times the column, in any box where they score' : "on top of the box's points";
    lines.push(
      zero
        ? `There is no ${rules.extraYahtzeeBonus}-point bonus, because your ${nameOfBox(zero)} box holds 0.`
        : `These dice earn a ${rules.extraYahtzeeBonus}-point ${box.label} bonus, ${how}.`,
    );
  }
  return lines;
}

/** What writing a box brought, from the card before and after. */
export function scoreNotes(rules: Rules, box: Category, before: Card, after: Card): string[] {
  const points = after.boxes[box.id];
  const yahtzeeBonus = after.yahtzeeBonus - before.yahtzeeBonus;
  const upperBonus = after.upperBonus - before.upperBonus;
  const lines = [`${nameOfBox(box)}: ${points}.`];
  if (yahtzeeBonus) lines.push(`You earn the ${yahtzeeBonus}-point ${yahtzeeBonusLabel(rules)}.`);
  if (upperBonus) lines.push(`You earn the ${upperBonus}-point upper bonus.`);

  const hasTurnsLeft = Object.keys(after.boxes).length < rules.categories.length;
  const all = yahtzeeBoxes(rules);
  if (all.includes(box) && all.every(({ id }) => after.boxes[id]) && rules.extraYahtzeeBonus && hasTurnsLeft) {
    lines.push(`From now on, each further ${box.label} earns a ${rules.extraYahtzeeBonus}-point bonus.`);
  }
  return lines;
}
