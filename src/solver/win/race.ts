import type { GameState } from '../../engine/types.js';
import { explain } from '../reasons/explain.js';
import type { Explanation } from '../reasons/types.js';
import type { Strategy } from '../types.js';
import { finisherInTurn } from './seats.js';

/** Where the player in turn stands, in the last round of a game with several players. */
export type Race =
  /**
   * The best move plays to `win`, to `lead` those who are still to play, or to `tie` where no more can be had. That
   * `needs` so many points, bonuses included: 0 or less for a player who has them already.
   */
  | { readonly aim: 'win' | 'lead' | 'tie'; readonly needs: number }
  /** The best move `secures` the win, or the game is `won` or `lost` whatever the player does. */
  | { readonly aim: 'secures' | 'won' | 'lost' };

/** The explanation of a hint. Where there is a `race`, the hint plays to win, and `reason` may be about another move. */
export interface HintExplanation extends Explanation {
  readonly race?: Race;
}

function raceIn(strategy: Strategy, state: GameState): Race | undefined {
  const moves = strategy.rank(state, { goal: 'win' });
  const { chance } = moves[0];
  if (chance === undefined) return;
  if (chance === 0) return { aim: 'lost' };
  if (chance === 1) return { aim: moves.at(-1)!.chance === 1 ? 'won' : 'secures' };

  const { cards, player } = state;
  const rival = Math.max(...cards.filter((_, seat) => seat !== player).map(({ total }) => total));
  const behind = rival - cards[player].total;
  const isLast = player === cards.length - 1;
  // The last player's box settles the game, so one that neither wins nor loses is a tie.
  const ties = (isLast && moves[0].type === 'score') || finisherInTurn(strategy.rules, state).totals.at(-1) === rival;
  return ties ? { aim: 'tie', needs: behind } : { aim: isLast ? 'win' : 'lead', needs: behind + 1 };
}

/** Why the first of `strategy.rank(state, { goal: 'win' })` is best. The dice must be rolled. */
export const explainHint = (strategy: Strategy, state: GameState): HintExplanation => ({
  ...explain(strategy, state),
  race: raceIn(strategy, state),
});
