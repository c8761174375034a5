import type { GameState } from '../../engine/types.js';
import type { RankedMove, Strategy } from '../types.js';
import { aimOf } from './aim.js';
import { bonusReason } from './bonus.js';
import type { Explanation, Reason } from './types.js';

/** A lead under this would be shown as 0.0. */
const ABOUT_EQUAL = 0.05;

const isAboutEqual = (best: RankedMove, other: RankedMove): boolean => best.expected - other.expected < ABOUT_EQUAL;

/** How many rolls a box that is written now would leave for later turns. */
const rollsSaved = ({ rules }: Strategy, { round, rollsLeft }: GameState): number =>
  rules.saveRolls && round < rules.categories.length ? rollsLeft : 0;

/**
 * The move that a player would most likely make in place of the best, among those that are clearly worse. For a box
 * that is to roll on, or to take the box that pays most, whichever comes closer.
 */
function temptingMove(strategy: Strategy, state: GameState, [best, ...others]: RankedMove[]): RankedMove | undefined {
  const worse = others.filter((move) => !isAboutEqual(best, move));
  if (best.type === 'keep') return worse[0];
  const keep = others.find(({ type }) => type === 'keep');
  // With rolls to save, the question is always why not to use one.
  if (rollsSaved(strategy, state)) return keep;
  const most = Math.max(...Object.values(state.options));
  const paysMost = (move: RankedMove): boolean => move.type === 'score' && state.options[move.category] === most;
  return worse.find((move) => move === keep || paysMost(move)) ?? worse.find(({ type }) => type === 'score');
}

/** Why a box is written, in place of another move. */
function reasonForBox(
  strategy: Strategy,
  state: GameState,
  best: Extract<RankedMove, { type: 'score' }>,
  other?: RankedMove,
): Reason | undefined {
  const bonus = bonusReason(strategy, state, best.category, other?.type === 'score' ? other.category : undefined);
  if (bonus || !other) return bonus;
  const lead = best.expected - other.expected;
  if (other.type === 'keep') {
    const rolls = rollsSaved(strategy, state);
    return rolls ? { type: 'saves-rolls', rolls, lead } : { type: 'stop', lead };
  }
  const { category } = other;
  return state.options[category] >= state.options[best.category] ? { type: 'saves', category, lead } : undefined;
}

/** Why the first of `strategy.rank(state)` is best, or why it beats the move that was `played`. The dice must be rolled. */
export function explain(strategy: Strategy, state: GameState, played?: RankedMove): Explanation {
  const { options } = state;
  const moves = strategy.rank(state);
  const [best] = moves;
  if (moves.length === 1) return { options, reason: { type: 'only-move' } };
  const closest = played ?? moves[1];
  const equal = isAboutEqual(best, closest) ? closest : undefined;
  const other = played && !equal ? played : temptingMove(strategy, state, moves);
  const bestBox = moves.find(({ type }) => type === 'score')!;
  const reason =
    best.type === 'keep' ? aimOf(strategy, state, best, bestBox) : reasonForBox(strategy, state, best, other);
  const rival = other ?? closest;
  if (reason || isAboutEqual(best, rival)) return { options, reason, equal };
  return { options, reason: { type: 'lead', other: rival, lead: best.expected - rival.expected }, equal };
}
