import type { DieAdvice } from '../../elements/shared/hint-mark.js';
import type { GameState } from '../../engine/types.js';
import { diceToKeep } from '../../match/rule-of-thumb.js';
import type { Solution } from '../../match/solutions.js';
import type { RankedMove } from '../../solver/index.js';
import type { HintExplanation } from '../../solver/win/race.js';

/** What the coach has to say about one state. */
export type Advice =
  | { readonly status: 'solving'; readonly progress: number }
  | { readonly status: 'none'; readonly reason: 'rules' | 'download' }
  | {
      readonly status: 'ready';
      readonly best: RankedMove;
      /** Whether the expected points are exact. A chance to win always is. */
      readonly exact: boolean;
      readonly explanation: HintExplanation;
      readonly nextBest: readonly RankedMove[];
      /** What to do with each die, given those that are held now. */
      readonly dice: readonly (DieAdvice | undefined)[];
      /** The faces of the held dice that should be rolled. */
      readonly release: readonly number[];
    };

const NEXT_BEST = 2;

/** By the dice of a roll, which stay one array while they are held and let go, so that no tap waits for a reason. */
const explanations = new WeakMap<GameState['dice'], HintExplanation>();

export function adviceFor(solution: Solution, state: GameState): Advice {
  if (solution.status === 'solving') return solution;
  if (solution.status !== 'ready')
    return { status: 'none', reason: solution.status === 'unsolvable' ? 'rules' : 'download' };
  const { exact } = solution.strategy;
  const [best, ...others] = solution.strategy.rank(state, { goal: 'win' });
  const keep = best.type === 'keep' ? diceToKeep(state, best.faces) : [];
  const dice = keep.map((kept, index) => (kept ? 'hold' : state.held[index] ? 'release' : undefined));
  const release = (state.dice as number[]).filter((_, index) => dice[index] === 'release');
  const explanation = explanations.get(state.dice) ?? solution.explain(state);
  explanations.set(state.dice, explanation);
  return { status: 'ready', best, exact, explanation, nextBest: others.slice(0, NEXT_BEST), dice, release };
}
