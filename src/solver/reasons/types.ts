import type { Boxes } from '../../rules/types.js';
import type { RankedMove } from '../types.js';

/**
 * Why the best move is best. A chance is exact, and is that of a player who goes on making the best move. A `lead` is
 * how far the best move is ahead of the other, in expected points.
 */
export type Reason =
  /** A keep aims to write these points in this box this turn, or more if `orMore`. */
  | {
      readonly type: 'aim';
      readonly category: string;
      readonly points: number;
      readonly orMore: boolean;
      readonly chance: number;
    }
  /** A keep aims to earn a bonus this turn. */
  | { readonly type: 'aim-upper-bonus' | 'aim-yahtzee-bonus'; readonly points: number; readonly chance: number }
  /** The box earns the upper bonus. */
  | { readonly type: 'earns-bonus'; readonly points: number }
  /** The chance of ending the game with the upper bonus, and what it would be after writing another box. */
  | { readonly type: 'bonus-chance'; readonly chance: number; readonly category: string; readonly otherChance: number }
  /** Writing another box would make the upper bonus impossible. */
  | { readonly type: 'bonus-at-stake'; readonly category: string }
  /** Another box pays as much or more now, and is better left open. */
  | { readonly type: 'saves'; readonly category: string; readonly lead: number }
  /** Writing a box is better than rolling again. */
  | { readonly type: 'stop'; readonly lead: number }
  | { readonly type: 'lead'; readonly other: RankedMove; readonly lead: number }
  | { readonly type: 'equal'; readonly other: RankedMove }
  | { readonly type: 'only-move' };

/** A reason, with the points that each box offered, which the words for a move need. */
export interface Explanation {
  readonly reason: Reason;
  readonly options: Boxes;
}
