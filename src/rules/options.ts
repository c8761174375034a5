import { yahtzeeBoxes } from './columns.js';
import { has } from './data.js';
import { allAlike, points } from './patterns.js';
import type { Boxes, Category, Rules } from './types.js';

/** What the joker rules say about a roll. */
export interface Joker {
  /** Where it must go: in its own upper box, in a lower box, in another upper box, or wherever the player likes. */
  readonly place: 'own' | 'lower' | 'upper' | 'any';
  readonly allowed: readonly Category[];
  /** Whether it fits the wild boxes, as it does once its own box is written in every column. */
  readonly wild: boolean;
}

const openBoxes = (rules: Rules, boxes: Boxes): Category[] => rules.categories.filter(({ id }) => !has(boxes, id));

/** Whether the card has a `yahtzee` box, and it passes this test in every column. */
function everyYahtzeeBox(rules: Rules, test: (id: string) => boolean): boolean {
  const found = yahtzeeBoxes(rules);
  return found.length > 0 && found.every(({ id }) => test(id));
}

/** The joker that these faces are, if they are one. The one place that knows the joker rules. */
export function jokerFor(rules: Rules, boxes: Boxes, faces: readonly number[]): Joker | undefined {
  if (rules.joker === 'none' || !allAlike(faces) || !everyYahtzeeBox(rules, (id) => has(boxes, id))) return;
  const open = openBoxes(rules, boxes);
  const own = open.filter(
    ({ section, pattern }) => section === 'upper' && pattern.type === 'face' && pattern.face === faces[0],
  );
  const lower = open.filter(({ section }) => section === 'lower');
  const wild = !own.length;
  if (rules.joker === 'free') return { place: 'any', allowed: open, wild };
  if (own.length) return { place: 'own', allowed: own, wild };
  return lower.length ? { place: 'lower', allowed: lower, wild } : { place: 'upper', allowed: open, wild };
}

/** The boxes that may take these faces, with their points. */
export function optionsFor(rules: Rules, boxes: Boxes, faces: readonly number[]): Record<string, number> {
  const joker = jokerFor(rules, boxes, faces);
  const allowed = joker?.allowed ?? openBoxes(rules, boxes);
  return Object.fromEntries(allowed.map((category) => [category.id, points(category, faces, joker?.wild)]));
}

/** The bonus that these faces earn as a further Yahtzee, before any column has its say. */
export const extraBonusFor = (rules: Rules, boxes: Boxes, faces: readonly number[]): number =>
  allAlike(faces) && everyYahtzeeBox(rules, (id) => boxes[id] > 0) ? rules.extraYahtzeeBonus : 0;

/** What that bonus comes to in a box that scores these points. A column multiplies it, but pays none for a 0. */
export const extraBonusIn = ({ multiplier }: Category, scored: number, bonus: number): number =>
  multiplier ? (scored > 0 ? bonus * multiplier : 0) : bonus;
