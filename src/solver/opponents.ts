import type { ComputerLevel, GameState } from '../engine/types.js';
import { oneOf } from '../rules/data.js';
import { fail } from '../rules/error.js';
import { moveName } from './rank.js';
import { choiceIn, misused, rankers } from './strategy.js';
import type { RankedMove, Strategy } from './types.js';

/**
 * What a point in a later turn is worth to each level, against one in this turn. The weaker ones are short-sighted as
 * people are: they spend Chance early, take a few points where a zero would cost less, and neglect the upper bonus.
 */
const FORESIGHT: Record<ComputerLevel, number> = { easy: 0.01, medium: 0.5, expert: 1 };

/**
 * A computer's move, as one of `strategy.rank(state)`. The same state gives the same move.
 * Throws `not-rolled` before the turn's first roll, and `game-over` after the game.
 */
export function chooseMove(state: GameState, level: ComputerLevel, strategy: Strategy): RankedMove {
  const foresight = FORESIGHT[oneOf('bad-players', 'The level', level, Object.keys(FORESIGHT) as ComputerLevel[])];
  const rank = rankers.get(strategy) ?? misused('the strategy that solve() resolves to', strategy);
  const choice =
    choiceIn(state) ??
    (state.status === 'over'
      ? fail('game-over', 'The game is over. Start a new one.')
      : fail('not-rolled', 'There is no move to choose yet. Roll first.'));
  const moves = rank(choice);
  if (foresight === 1) return moves[0];
  const name = moveName(rank(choice, foresight)[0]);
  return moves.find((move) => moveName(move) === name)!;
}
