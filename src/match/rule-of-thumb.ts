import type { GameState } from '../engine/types.js';
import { has, times } from '../rules/data.js';
import { countFace, points } from '../rules/patterns.js';
import type { Category, Pattern, Rules } from '../rules/types.js';

/** What to do with the dice on the table. */
export type PlannedMove = { type: 'keep'; faces: readonly number[] } | { type: 'score'; category: string };

interface Aim {
  readonly keep: number[];
  readonly expected: (rolls: number) => number;
}

/** The share of its highest score that a box of each kind brings in an ordinary game. */
const USUAL_SHARE: Record<Pattern['type'], number> = {
  any: 0.75,
  face: 0.5,
  run: 0.55,
  groups: 0.45,
  'all-alike': 0.2,
};
/** How much more an upper box's points count where they lead to a bonus. */
const BONUS_WEIGHT = 1.6;
/** What a roll must promise, in points, to be worth more now than in a later turn. */
const ROLL_PRICE = 2;

const bestBy = <T>(items: readonly T[], worth: (item: T) => number): T =>
  items.reduce((best, item) => (worth(item) > worth(best) ? item : best));

/** The faces that would fit a pattern with the fewest changes to these ones. High faces win a tie. */
function targetFor(pattern: Pattern, faces: readonly number[], { dice, sides }: Rules): number[] {
  const commonFirst = times(sides, (index) => sides - index).sort((a, b) => countFace(faces, b) - countFace(faces, a));
  switch (pattern.type) {
    case 'any':
      return times(dice, () => sides);
    case 'face':
      return times(dice, () => pattern.face);
    case 'all-alike':
      return times(dice, () => commonFirst[0]);
    case 'groups':
      return pattern.sizes.toSorted((a, b) => b - a).flatMap((size, group) => times(size, () => commonFirst[group]));
    case 'run': {
      const { from, length } = pattern;
      const runs = times(sides, (lower) => times(length, (step) => (from ?? sides - lower) + step));
      return bestBy(runs, (run) => (run.at(-1)! > sides ? -1 : run.filter((face) => faces.includes(face)).length));
    }
  }
}

/** What a box scores for these faces if the other dice are middling. It is 0 for faces that no roll can show. */
function scoreWith(box: Category, faces: readonly number[], { dice, sides }: Rules): number {
  if (faces.length > dice || !faces.every((face) => face <= sides)) return 0;
  return points(box, [...faces, ...times(dice - faces.length, (index) => Math.floor((sides + 1 + (index % 2)) / 2))]);
}

/** The dice to keep for a box, and roughly what they will score there after some more rolls. */
function aimAt(box: Category, faces: readonly number[], rules: Rules): Aim {
  const { dice, sides } = rules;
  const { type } = box.pattern;
  if (type === 'any') {
    const high = faces.filter((face) => face > (sides + 1) / 2);
    return { keep: high, expected: () => scoreWith(box, high, rules) };
  }
  const target = targetFor(box.pattern, faces, rules);
  const prize = scoreWith(box, target, rules);
  const keep = faces.filter((face, index) => countFace(faces.slice(0, index), face) < countFace(target, face));
  const free = dice - keep.length;
  const missing = target.length - keep.length;
  const chanceIn = (tries: number): number => 1 - (1 - 1 / sides) ** tries;
  if (type === 'face') return { keep, expected: (rolls) => (prize * (keep.length + free * chanceIn(rolls))) / dice };
  // The missing faces share the free dice. They get more out of them in a run, where any of those faces is of use.
  const triesEach = free / (type === 'run' ? Math.sqrt(missing) : missing);
  return { keep, expected: (rolls) => prize * chanceIn(rolls * triesEach) ** missing };
}

/**
 * Plain play for when there is no solver. It goes for the box that promises most beyond what it usually brings, so good
 * dice go in a high column and poor ones in a low one. Where rolls can be saved, each has a price.
 */
export function ruleOfThumb(
  rules: Rules,
  { dice, options, rollsLeft, round }: Pick<GameState, 'dice' | 'options' | 'rollsLeft' | 'round'>,
): PlannedMove {
  const faces = dice as number[];
  const turnsToCome = rules.categories.length - round;
  // The price falls as the store grows and the game runs out, so that no roll is hoarded to the end.
  const price = rules.saveRolls ? (ROLL_PRICE * turnsToCome) / (turnsToCome + rollsLeft / 2) : 0;
  const plans = rules.categories
    .filter(({ id }) => has(options, id))
    .flatMap((box): { move: PlannedMove; worth: number }[] => {
      const usual = USUAL_SHARE[box.pattern.type] * scoreWith(box, targetFor(box.pattern, [], rules), rules);
      const weight = box.section === 'upper' && rules.upperBonus ? BONUS_WEIGHT : 1;
      const { keep, expected } = aimAt(box, faces, rules);
      return [
        { move: { type: 'score', category: box.id }, worth: (options[box.id] - usual) * weight },
        ...times(keep.length < faces.length ? rollsLeft : 0, (more) => ({
          move: { type: 'keep', faces: keep } as const,
          worth: (expected(more + 1) - usual) * weight - price * (more + 1),
        })),
      ];
    });
  return bestBy(plans, ({ worth }) => worth).move;
}

/** Which dice make up these faces. Dice that are already held come first. */
export function diceToKeep({ dice, held }: Pick<GameState, 'dice' | 'held'>, faces: readonly number[]): boolean[] {
  const keep = dice.map(() => false);
  const order = [...dice.keys()].sort((a, b) => +held[b] - +held[a]);
  for (const face of faces) keep[order.find((index) => dice[index] === face && !keep[index])!] = true;
  return keep;
}
