// All that the game takes from the solver, as one download, which is named after this file.
import type { ComputerLevel, GameState } from '../engine/types.js';
import { chooseMove, type RankedMove, type Strategy } from '../solver/index.js';
import type { PlainMove, Verdict } from '../solver/reasons/types.js';
import { verdictOn } from '../solver/reasons/verdict.js';
import { explainHint, type HintExplanation } from '../solver/win/race.js';

export { solve } from '../solver/index.js';

/** What computers and the coach ask about the rules that have been solved. */
export interface Adviser {
  readonly strategy: Strategy;
  chooseMove(state: GameState, level: ComputerLevel): RankedMove;
  /** Why the best move is best. It can take some milliseconds, so keep the answer. */
  explain(state: GameState): HintExplanation;
  /** The same, with how a legal move compares with the best. */
  verdictOn(state: GameState, move: PlainMove): Verdict;
}

export const adviserFor = (strategy: Strategy): Adviser => ({
  strategy,
  chooseMove: (state, level) => chooseMove(state, level, strategy, { goal: 'win' }),
  explain: (state) => explainHint(strategy, state),
  verdictOn: (state, move) => verdictOn(strategy, state, move),
});
