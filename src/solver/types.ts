import type { YahtzeeEngine } from '../engine/engine.js';
import type { GameState } from '../engine/types.js';
import type { Rules } from '../rules/types.js';

/**
 * A move, with the player's expected final total if they make it and then play for the highest average. Where it is
 * ranked to win, it also has their `chance` to win, from 0 to 1, if they make it and then play to win.
 */
export type RankedMove =
  /** Keep these faces and roll the other dice. They ascend, and are never all the dice. */
  | { readonly type: 'keep'; readonly faces: number[]; readonly expected: number; readonly chance?: number }
  /** Write the dice into this box. */
  | { readonly type: 'score'; readonly category: string; readonly expected: number; readonly chance?: number };

/** One choice that a player made: what to keep, or which box to write. */
export interface Decision {
  /** From 1. */
  readonly round: number;
  /** The roll of the turn that it came after, from 1; `null` for entered dice. */
  readonly roll: number | null;
  /** The dice that the player saw, in their order on the table. */
  readonly dice: number[];
  /** What the player did. */
  readonly move: RankedMove;
  /**
   * What `rank` puts first. If that was less likely to win than the move played, it is the first that wasn't, which may
   * be the move itself. Then both have a `chance`.
   */
  readonly best: RankedMove;
  /** `best.expected - move.expected`. */
  readonly lost: number;
}

/** One player's game so far. Once it is over, their total is exactly `expectedScore + luck - lost`. */
export interface Review {
  /** How far the dice have moved the expected final total; negative for bad dice. The price of playing to win counts here. */
  readonly luck: number;
  /** The expected points given away by choices. */
  readonly lost: number;
  /** Every choice, in order. */
  readonly decisions: Decision[];
}

/** How `rank` values moves. */
export interface RankOptions {
  /** The weight of later turns, from 0 to 1 (the default). The weaker computers use less, and so play greedily. */
  foresight?: number;
  /** `win` orders the moves by their `chance` in the last round of a game with several players. */
  goal?: 'win';
}

/** Best play under one set of rules: the highest expected score, unless `rank` is asked for the best chance to win. */
export interface Strategy {
  /** The rules that it is for. */
  readonly rules: Rules;
  /** Whether the values are exact. If not, they are estimates. */
  readonly exact: boolean;
  /** The average total of a fresh game. */
  readonly expectedScore: number;
  /** Every distinct legal move of the player in turn, best first. Empty before a roll and when the game is over. */
  rank(state: GameState, options?: RankOptions): RankedMove[];
  /** Each player's luck and choices so far, in seat order. */
  review(engine: Pick<YahtzeeEngine, 'toJSON'>): Review[];
}

/** What a solve may give, and how to follow and stop it. */
export interface SolveOptions {
  /** Gives an estimated strategy where an exact one is impossible, or would take more than about two seconds. */
  estimate?: boolean;
  /** Stops the work, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Told the share that is done, rising from 0 to 1. */
  onProgress?: (progress: number) => void;
}
