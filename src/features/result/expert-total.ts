import { YahtzeeEngine } from '../../engine/engine.js';
import { diceToKeep } from '../../match/rule-of-thumb.js';
import type { ReadySolution } from '../../match/solutions.js';
import type { Rules } from '../../rules/types.js';

/**
 * What the expert computer scores when it plays alone on this seed's dice. It plays without `keep-holds`, which can
 * change which of two dice alike is rolled, so that everybody is told the same total.
 */
export function expertTotal(solution: ReadySolution, rules: Rules, seed: string): number {
  // Opened as a save, since a stored game's seed may be longer than a new game's can be.
  const engine = YahtzeeEngine.fromJSON({ ...new YahtzeeEngine({ rules }).toJSON(), seed });
  while (engine.state.status !== 'over') {
    engine.roll();
    const move = solution.chooseMove(engine.state, 'expert');
    if (move.type === 'score') engine.score(move.category);
    // A seed rolls by position, so these must be the very dice that a computer's seat would hold.
    else diceToKeep(engine.state, move.faces).forEach((held, index) => engine.hold(index, held));
  }
  return engine.state.cards[0].total;
}
