import type { GameState } from '../../engine/types.js';
import { moveName } from '../evaluator.js';
import { judge } from '../judge.js';
import type { Strategy } from '../types.js';
import { explain } from './explain.js';
import type { PlainMove, Verdict } from './types.js';

/** Judges a legal move just as a review would, and says why the best move is best. */
export function verdictOn(strategy: Strategy, state: GameState, chosen: PlainMove): Verdict {
  const moves = strategy.rank(state);
  const { move, best } = judge(strategy.rules, state, moves, moveName(chosen));
  const lost = best.expected - move.expected;
  const { options } = state;
  if (move.chance === undefined)
    return { move, best, lost, ...explain(strategy, state, move === best ? undefined : move) };
  // The other reasons are for the move with the most points, which isn't the better one here.
  return { move, best, lost, options, reason: lost ? { type: 'lead', other: move, lead: lost } : { type: 'to-win' } };
}
