import { fail } from '../rules/error.js';
import type { Boxes, Rules } from '../rules/types.js';
import type { PlainMove } from './reasons/types.js';
import type { RankedMove } from './types.js';

/** What a player sees when they must choose. */
export interface Choice {
  readonly boxes: Boxes;
  /** The total so far without the upper bonus, which an evaluator pays at the end. */
  readonly banked: number;
  readonly dice: readonly number[];
  readonly rollsLeft: number;
  readonly options: Boxes;
}

/** A way to value moves under one set of rules. Ranking, the review and the computers are all built on this. */
export interface Evaluator {
  readonly rules: Rules;
  /** Whether the values are exact. If not, they are estimates. */
  readonly exact: boolean;
  /** The average total of a fresh game. */
  readonly expectedScore: number;
  /** Lists the moves, best first. `foresight` is the weight of later turns: only at 1 is `expected` the truth. */
  rank(choice: Choice, foresight?: number): RankedMove[];
}

/** Rounds to about a millionth in binary, so that equal moves tie and sums of values are exact. */
export const onGrid = (value: number): number => Math.round(value * 2 ** 20) / 2 ** 20;

/** The same for two moves that do the same thing. */
export const moveName = (move: PlainMove): string => (move.type === 'keep' ? move.faces.join() : move.category);

export const refuseOtherRules = (): never =>
  fail('bad-rules', 'This game has other rules than the strategy. Solve the rules of this game.');
