// What the game says about jokers and bonuses. The points come from the engine, and are never worked out here.
import { YahtzeeEngine, type Card, type Category, type Rules } from 'yahtzee-elements/engine';

const orList = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** The box that governs jokers and their bonus. Its label depends on the rules. */
const yahtzeeBox = ({ categories }: Rules): Category | undefined => categories.find(({ id }) => id === 'yahtzee');

/** What the card calls the bonus for further Yahtzees, if the rules have one. */
export function yahtzeeBonusLabel(rules: Rules): string | undefined {
  const box = yahtzeeBox(rules);
  return box && rules.extraYahtzeeBonus ? `${box.label} bonus` : undefined;
}

/** The bonuses that these rules offer, for the start of the game. */
export function bonusRules(rules: Rules): string[] {
  const { upperBonus, extraYahtzeeBonus } = rules;
  const name = yahtzeeBox(rules)?.label;
  const lines: string[] = [];
  if (upperBonus)
    lines.push(`Reach ${upperBonus.threshold} in the upper boxes for a ${upperBonus.points}-point bonus.`);
  if (name && extraYahtzeeBonus) {
    lines.push(`Once you have scored a ${name}, each further one earns a ${extraYahtzeeBonus}-point bonus.`);
  }
  return lines;
}

/** Which boxes may take the joker that the dice show. */
export function whereJokerGoes({ rules, state }: YahtzeeEngine): string {
  const open = rules.categories.filter(({ id }) => !Object.hasOwn(state.cards[0].boxes, id));
  const allowed = open.filter(({ id }) => Object.hasOwn(state.options, id));
  if (allowed.length > 1 && allowed.length === open.length) return 'It may go in any open box.';
  return `It must go in ${orList.format(allowed.map(({ label }) => label))}.`;
}

/** The Yahtzee bonus that these dice would earn. It is the same in every box, so a copy of the game tries the first. */
function bonusOnOffer(engine: YahtzeeEngine): number {
  const copy = YahtzeeEngine.fromJSON(engine.toJSON());
  copy.score(Object.keys(copy.state.options)[0]);
  return copy.state.cards[0].yahtzeeBonus - engine.state.cards[0].yahtzeeBonus;
}

/** What there is to say when the dice show a Yahtzee and its box is written. For any other dice, nothing. */
export function furtherYahtzeeNotes(engine: YahtzeeEngine): string[] {
  const { rules, state } = engine;
  const box = yahtzeeBox(rules);
  if (!box || !Object.hasOwn(state.cards[0].boxes, box.id) || new Set(state.dice).size > 1) return [];

  const lines: string[] = [];
  if (rules.joker !== 'none') lines.push(`This ${box.label} is a joker. ${whereJokerGoes(engine)}`);
  if (rules.extraYahtzeeBonus) {
    const bonus = bonusOnOffer(engine);
    lines.push(
      bonus
        ? `These dice earn a ${bonus}-point ${box.label} bonus, on top of the box's points.`
        : `There is no ${rules.extraYahtzeeBonus}-point bonus, because your ${box.label} box holds 0.`,
    );
  }
  return lines;
}

/** What writing a box brought, from the card before and after. */
export function scoreNotes(rules: Rules, box: Category, before: Card, after: Card): string[] {
  const points = after.boxes[box.id];
  const yahtzeeBonus = after.yahtzeeBonus - before.yahtzeeBonus;
  const lines = [`${box.label}: ${points}.`];
  if (yahtzeeBonus) lines.push(`You earn the ${yahtzeeBonus}-point ${yahtzeeBonusLabel(rules)}.`);
  if (after.upperBonus > before.upperBonus) lines.push(`You earn the ${after.upperBonus}-point upper bonus.`);

  const hasTurnsLeft = Object.keys(after.boxes).length < rules.categories.length;
  if (box === yahtzeeBox(rules) && points && rules.extraYahtzeeBonus && hasTurnsLeft) {
    lines.push(`From now on, each further ${box.label} earns a ${rules.extraYahtzeeBonus}-point bonus.`);
  }
  return lines;
}
