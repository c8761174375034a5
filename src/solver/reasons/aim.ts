import type { GameState } from '../../engine/types.js';
import { sum } from '../../rules/data.js';
import { allAlike, points as pointsIn } from '../../rules/patterns.js';
import { findCategory } from '../../rules/resolve.js';
import type { Rules } from '../../rules/types.js';
import type { RankedMove, Strategy } from '../types.js';
import { chanceOf, followTurn, type Ending } from './endings.js';
import { cardInTurn } from './states.js';
import type { Aim, OtherAims, Reason } from './types.js';

/** A reason that a keep could be given, and the endings that speak for it. */
interface Candidate {
  readonly endings: readonly Ending[];
  aim(): Aim;
}

/** Whether an ending's box would score less without the dice that show this face. */
function needsFace(rules: Rules, { category, dice }: Ending, face: number): boolean {
  if (allAlike(dice)) return dice[0] === face;
  const box = findCategory(rules, category);
  const others = dice.filter((other) => other !== face);
  return pointsIn(box, others) < pointsIn(box, dice);
}

/** The item with the highest value, if that is above 0. */
function greatest<T>(items: readonly T[], valueOf: (item: T) => number): T | undefined {
  const values = items.map(valueOf);
  const most = Math.max(...values);
  return most > 0 ? items[values.indexOf(most)] : undefined;
}

/**
 * What a keep is aiming at: the box or bonus that brings most of what rolling gains over writing a box now. Each kept
 * face that does little for that aim is put down to the box in which it gains most.
 */
export function aimOf(
  strategy: Strategy,
  state: GameState,
  keep: Extract<RankedMove, { type: 'keep' }>,
  bestBox: RankedMove,
): Reason | undefined {
  const { rules } = strategy;
  const before = cardInTurn(state);
  const { endings, isWhole } = followTurn(strategy, before, keep.faces, state.rollsLeft);
  const gainOf = (some: readonly Ending[]): number =>
    sum(some.map(({ chance, expected }) => chance * Math.max(0, expected - bestBox.expected)));
  const scoringIn = (category: string): Ending[] =>
    endings.filter((ending) => ending.category === category && ending.points > 0);

  /** With columns, a bonus comes in several sizes. */
  const bonuses = (
    type: 'aim-upper-bonus' | 'aim-yahtzee-bonus',
    field: 'upperBonus' | 'yahtzeeBonus',
  ): Candidate[] => {
    const earned = ({ card }: Ending): number => card[field] - before[field];
    return [...new Set(endings.map(earned))].filter(Boolean).map((points) => {
      const earns = (ending: Ending): boolean => earned(ending) === points;
      return { endings: endings.filter(earns), aim: () => ({ type, points, chance: chanceOf(endings, earns) }) };
    });
  };

  const box = (category: string): Candidate => {
    const scoring = scoringIn(category);
    if (!isWhole) return { endings: scoring, aim: () => ({ type: 'aim-box', category }) };
    const aim = (): Aim => {
      // Nobody aims at a disappointment, so the target is the least that lives up to what the keep promises.
      const most = Math.max(...scoring.map(({ points }) => points));
      const good = scoring.filter(({ expected }) => expected >= keep.expected);
      const points = Math.min(most, ...good.map((ending) => ending.points));
      const chance = chanceOf(endings, (ending) => ending.category === category && ending.points >= points);
      return { type: 'aim', category, points, orMore: points < most, chance };
    };
    // A further Yahtzee speaks for its bonus, whichever box takes it.
    return { endings: scoring.filter(({ card }) => card.yahtzeeBonus === before.yahtzeeBonus), aim };
  };

  const boxes = rules.categories.map(({ id }) => id);
  const candidates = [
    ...(isWhole ? [...bonuses('aim-yahtzee-bonus', 'yahtzeeBonus'), ...bonuses('aim-upper-bonus', 'upperBonus')] : []),
    ...boxes.map(box),
  ];
  const chosen = greatest(candidates, (candidate) => gainOf(candidate.endings));
  if (!chosen) return;
  const aim = chosen.aim();

  const gainWith = (face: number, some: readonly Ending[]): number =>
    gainOf(some.filter((ending) => needsFace(rules, ending, face)));
  const otherBoxes = boxes.filter((id) => !('category' in aim) || id !== aim.category);
  const also: OtherAims = keep.faces.flatMap((face) => {
    if (gainWith(face, chosen.endings) > gainOf(chosen.endings) / 2) return [];
    const category = greatest(otherBoxes, (id) => gainWith(face, scoringIn(id)));
    return category ? { face, category } : [];
  });
  return { ...aim, also };
}
