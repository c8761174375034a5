import type { Boxes } from '../../rules/types.js';
import type { Decision, RankedMove } from '../types.js';

/** What a keep aims at this turn. A chance is exact, and is that of a player who goes on making the best move. */
export type Aim =
  /** These points in this box, or more if `orMore`. */
  | {
      readonly type: 'aim';
      readonly category: string;
      readonly points: number;
      readonly orMore: boolean;
      readonly chance: number;
    }
  /** This box, in a turn that is too long to work out the chance. */
  | { readonly type: 'aim-box'; readonly category: string }
  | { readonly type: 'aim-upper-bonus' | 'aim-yahtzee-bonus'; readonly points: number; readonly chance: number };

/** The kept faces that do little for the aim, and the box that each is for. */
export type OtherAims = readonly { readonly face: number; readonly category: string }[];

/** Why the best move is best. A `lead` is how far it is ahead of the other move, in expected points. */
export type Reason =
  | (Aim & { readonly also: OtherAims })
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
  /** The same, where it keeps so many rolls for later turns. */
  | { readonly type: 'saves-rolls'; readonly rolls: number; readonly lead: number }
  | { readonly type: 'lead'; readonly other: RankedMove; readonly lead: number }
  /** The move gives up points for a better chance to win. */
  | { readonly type: 'to-win' }
  | { readonly type: 'only-move' };

/** A reason, with the points that each box offered, which the words for a move need. */
export interface Explanation {
  /** There may be none if another move is `equal`. */
  readonly reason?: Reason;
  /** A move that is about as good. */
  readonly equal?: RankedMove;
  readonly options: Boxes;
}

/** A move without its value. The faces of a keep ascend. */
export type PlainMove =
  { readonly type: 'keep'; readonly faces: readonly number[] } | { readonly type: 'score'; readonly category: string };

/** How a move compares with the best one, and why that is the best. */
export type Verdict = Pick<Decision, 'move' | 'best' | 'lost'> & Explanation;
