import type { GameState } from '../../engine/types.js';
import { sum } from '../../rules/data.js';
import type { RankedMove, Strategy } from '../types.js';
import { chanceOf, endingsOf, type Ending } from './endings.js';
import { cardInTurn } from './states.js';
import type { Reason } from './types.js';

/** A reason that a keep could be given, and the endings that speak for it. */
interface Candidate {
  readonly endings: readonly Ending[];
  reason(): Reason;
}

/**
 * What a keep is aiming at: the box or bonus that brings most of what rolling gains over writing a box now.
 * There is none if the turn is too long to follow.
 */
export function aimOf(
  strategy: Strategy,
  state: GameState,
  keep: Extract<RankedMove, { type: 'keep' }>,
  bestBox: RankedMove,
): Reason | undefined {
  const { rules } = strategy;
  const before = cardInTurn(state);
  const endings = endingsOf(strategy, before, keep.faces, state.rollsLeft);
  if (!endings) return;

  /** With columns, a bonus comes in several sizes. */
  const bonuses = (
    type: 'aim-upper-bonus' | 'aim-yahtzee-bonus',
    field: 'upperBonus' | 'yahtzeeBonus',
  ): Candidate[] => {
    const earned = ({ card }: Ending): number => card[field] - before[field];
    return [...new Set(endings.map(earned))].filter(Boolean).map((points) => {
      const earns = (ending: Ending): boolean => earned(ending) === points;
      return { endings: endings.filter(earns), reason: () => ({ type, points, chance: chanceOf(endings, earns) }) };
    });
  };

  const box = (category: string): Candidate => {
    const scoring = endings.filter((ending) => ending.category === category && ending.points > 0);
    const reason = (): Reason => {
      // Nobody aims at a disappointment, so the target is the least that lives up to what the keep promises.
      const most = Math.max(...scoring.map(({ points }) => points));
      const good = scoring.filter(({ expected }) => expected >= keep.expected);
      const points = Math.min(most, ...good.map((ending) => ending.points));
      const chance = chanceOf(endings, (ending) => ending.category === category && ending.points >= points);
      return { type: 'aim', category, points, orMore: points < most, chance };
    };
    // A further Yahtzee speaks for its bonus, whichever box takes it.
    return { endings: scoring.filter(({ card }) => card.yahtzeeBonus === before.yahtzeeBonus), reason };
  };

  const candidates = [
    ...bonuses('aim-yahtzee-bonus', 'yahtzeeBonus'),
    ...bonuses('aim-upper-bonus', 'upperBonus'),
    ...rules.categories.map(({ id }) => box(id)),
  ];
  const gains = candidates.map((candidate) =>
    sum(candidate.endings.map(({ chance, expected }) => chance * Math.max(0, expected - bestBox.expected))),
  );
  const most = Math.max(...gains);
  return most > 0 ? candidates[gains.indexOf(most)].reason() : undefined;
}
