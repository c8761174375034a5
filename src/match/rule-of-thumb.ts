import type { GameState } from '../engine/types.js';
import { has } from '../rules/data.js';
import { countFace } from '../rules/patterns.js';
import type { Rules } from '../rules/types.js';

/** What to do with the dice on the table. */
export type PlannedMove = { type: 'keep'; faces: readonly number[] } | { type: 'score'; category: string };

const bestBy = <T>(items: readonly T[], worth: (item: T) => number): T =>
  items.reduce((best, item) => (worth(item) > worth(best) ? item : best));

/** Plain play for when there is no solver: take a fixed prize, else collect dice alike, then write the best box. */
export function ruleOfThumb(rules: Rules, { dice, options, rollsLeft }: GameState): PlannedMove {
  const faces = dice as number[];
  const box = bestBy(
    rules.categories.filter(({ id }) => has(options, id)),
    // A box that takes anything is worth saving for a bad turn.
    ({ id, pattern }) => options[id] * (pattern.type === 'any' ? 0.4 : pattern.type === 'face' ? 1.3 : 1),
  );
  const common = bestBy(faces, (face) => countFace(faces, face) + face / 100);
  const keep = faces.filter((face) => face === common);
  const prize = typeof box.score === 'number' && options[box.id] > 0;
  return rollsLeft && !prize && keep.length < faces.length
    ? { type: 'keep', faces: keep }
    : { type: 'score', category: box.id };
}

/** Which dice make up these faces. Dice that are already held come first. */
export function diceToKeep({ dice, held }: GameState, faces: readonly number[]): boolean[] {
  const keep = dice.map(() => false);
  const order = [...dice.keys()].sort((a, b) => +held[b] - +held[a]);
  for (const face of faces) keep[order.find((index) => dice[index] === face && !keep[index])!] = true;
  return keep;
}
