import type { YahtzeeEngine } from '../engine/engine.js';
import { diceToKeep } from './rule-of-thumb.js';
import type { ReadySolution } from './solutions.js';

/**
 * Has the expert computer play a solo game to its end. It plays without `keep-holds`, which can change which of two
 * dice alike is rolled, so that everybody is shown the same game.
 */
export function playAsExpert(solution: ReadySolution, engine: YahtzeeEngine): YahtzeeEngine {
  while (engine.state.status !== 'over') {
    engine.roll();
    const move = solution.chooseMove(engine.state, 'expert');
    if (move.type === 'score') engine.score(move.category);
    // Shared dice are rolled by position, so these must be the very dice that a computer's seat would hold.
    else diceToKeep(engine.state, move.faces).forEach((held, index) => engine.hold(index, held));
  }
  return engine;
}
