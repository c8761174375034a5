import { YahtzeeEngine } from '../../engine/engine.js';
import { playAsExpert } from '../../match/expert-game.js';
import type { ReadySolution } from '../../match/solutions.js';
import type { Rules } from '../../rules/types.js';

/** What the expert computer scores when it plays alone on this seed's dice. */
export function expertTotal(solution: ReadySolution, rules: Rules, seed: string): number {
  // Opened as a save, since a stored game's seed may be longer than a new game's can be.
  const engine = YahtzeeEngine.fromJSON({ ...new YahtzeeEngine({ rules }).toJSON(), seed });
  return playAsExpert(solution, engine).state.cards[0].total;
}
