import type { Rules } from '../rules/types.js';
import { play, startGame, type Position } from './position.js';
import type { Move } from './types.js';

/** One move of a log, with the positions on either side of it. */
export interface Step {
  readonly before: Position;
  readonly move: Move;
  readonly after: Position;
}

/** Plays a log from the start of a game, and throws at the first illegal move. All readers of a log go through this. */
export function* replay(rules: Rules, players: number, moves: readonly Move[]): Generator<Step> {
  let before = startGame(rules, players);
  for (const input of moves) {
    const [after, move] = play(rules, before, input);
    yield { before, move, after };
    before = after;
  }
}
