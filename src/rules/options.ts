import { has } from './data.js';
import { allAlike, points } from './patterns.js';
import type { Boxes, Category, Rules } from './types.js';

/** What the joker rules say about a roll. */
export interface Joker {
  /** Where it must go: in its own upper box, in a lower box, in another upper box, or wherever the player likes. */
  readonly place: 'own' | 'lower' | 'upper' | 'any';
  readonly allowed: readonly Category[];
  /** Whether it fits the wild boxes, as it does once its own box is written. */
  readonly wild: boolean;
}

const openBoxes = (rules: Rules, boxes: Boxes): Category[] => rules.categories.filter(({ id }) => !has(boxes, id));

/** The joker that these faces are, if they are one. The one place that knows the joker rules. */
export function jokerFor(rules: Rules, boxes: Boxes, faces: readonly number[]): Joker | undefined {
  if (rules.joker === 'none' || !has(boxes, 'yahtzee') || !allAlike(faces)) return;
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

/** The bonus that these faces earn as a further Yahtzee, whichever box takes them. */
export const extraBonusFor = (rules: Rules, boxes: Boxes, faces: readonly number[]): number =>
  boxes.yahtzee > 0 && allAlike(faces) ? rules.extraYahtzeeBonus : 0;
