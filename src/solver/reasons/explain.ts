import { Scorecard } from '../../engine/scorecard.js';
import type { Card, GameState } from '../../engine/types.js';
import type { Decision, RankedMove, Strategy } from '../types.js';
import { aimOf } from './aim.js';
import { bonusReason } from './bonus.js';
import { cardAfter, nextRolls, stateWith } from './states.js';
import type { Explanation, Reason } from './types.js';

/** A lead under this would be shown as 0.0. */
const ABOUT_EQUAL = 0.05;

/** The move that a player would most likely make instead: the box that pays most, if it pays no less, or the next best. */
function temptingMove({ options }: GameState, [best, ...others]: RankedMove[]): RankedMove {
  if (best.type === 'keep') return others[0];
  const most = Math.max(...Object.values(options));
  return others.find((move) => move.type === 'score' && options[move.category] === most) ?? others[0];
}

function reasonAgainst(strategy: Strategy, state: GameState, moves: RankedMove[], other: RankedMove): Reason {
  const [best] = moves;
  const lead = best.expected - other.expected;
  if (best.type === 'keep') {
    const bestBox = moves.find(({ type }) => type === 'score')!;
    return aimOf(strategy, state, best, bestBox) ?? { type: 'lead', other, lead };
  }
  if (other.type === 'keep') return bonusReason(strategy, state, best.category) ?? { type: 'stop', lead };
  const { category } = other;
  const paysNoLess = state.options[category] >= state.options[best.category];
  return (
    bonusReason(strategy, state, best.category, category) ??
    (paysNoLess ? { type: 'saves', category, lead } : { type: 'lead', other, lead })
  );
}

function findReason(strategy: Strategy, state: GameState, played?: RankedMove): Reason {
  const moves = strategy.rank(state);
  if (moves.length === 1) return { type: 'only-move' };
  const closest = played ?? moves[1];
  if (moves[0].expected - closest.expected < ABOUT_EQUAL) return { type: 'equal', other: closest };
  return reasonAgainst(strategy, state, moves, played ?? temptingMove(state, moves));
}

/** Why the first of `strategy.rank(state)` is best, or why it beats the move that was `played`. The dice must be rolled. */
export function explain(strategy: Strategy, state: GameState, played?: RankedMove): Explanation {
  return { reason: findReason(strategy, state, played), options: state.options };
}

/** Why the best move beats what was played, for one of a player's decisions in a review. */
export function explainDecision(strategy: Strategy, decisions: readonly Decision[], index: number): Explanation {
  const { rules } = strategy;
  let card: Card = { name: '', ...new Scorecard(rules) };
  let rolls = rules.rolls;
  const stateAt = ({ dice, roll }: Decision): GameState =>
    stateWith(rules, card, dice, roll === null ? 0 : rolls - roll);
  for (const decision of decisions.slice(0, index)) {
    if (decision.move.type !== 'score') continue;
    const state = stateAt(decision);
    card = cardAfter(rules, state, decision.move.category);
    rolls = nextRolls(rules, state.rollsLeft);
  }
  return explain(strategy, stateAt(decisions[index]), decisions[index].move);
}
