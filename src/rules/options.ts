import { has } from './data.js';
import { allAlike, points } from './patterns.js';
import type { Boxes, Rules } from './types.js';

/** The boxes that may take these faces, with their points. The one place that knows the joker rules. */
export function optionsFor(rules: Rules, boxes: Boxes, faces: readonly number[]): Record<string, number> {
  let allowed = rules.categories.filter(({ id }) => !has(boxes, id));
  let wild = false;
  if (rules.joker !== 'none' && has(boxes, 'yahtzee') && allAlike(faces)) {
    const own = allowed.filter(
      ({ section, pattern }) => section === 'upper' && pattern.type === 'face' && pattern.face === faces[0],
    );
    const lower = allowed.filter(({ section }) => section === 'lower');
    wild = !own.length;
    if (rules.joker === 'forced') allowed = own.length ? own : lower.length ? lower : allowed;
  }
  return Object.fromEntries(allowed.map((category) => [category.id, points(category, faces, wild)]));
}

/** The bonus that these faces earn as a further Yahtzee, whichever box takes them. */
export const extraBonusFor = (rules: Rules, boxes: Boxes, faces: readonly number[]): number =>
  boxes.yahtzee > 0 && allAlike(faces) ? rules.extraYahtzeeBonus : 0;
