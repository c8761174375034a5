import type { YahtzeeEngine } from '../../engine/engine.js';
import { dailyDate } from '../../engine/seed.js';
import type { ReadySolution } from '../../match/solutions.js';
import { sum, times } from '../../rules/data.js';
import { expertTotal } from './expert-total.js';

/** How well a round was played, whatever its dice were. */
export type Grade = 'good' | 'fair' | 'poor';

/** One player's game. The analysis's `average`, `luck` and `choices` are whole, and add up to their total. */
export interface Play {
  readonly luck: number;
  /** Zero or less. */
  readonly choices: number;
  readonly rounds: readonly Grade[];
}

/** What the solver makes of a finished game. */
export interface Analysis {
  /** What best play averages. */
  readonly average: number;
  /** By seat. */
  readonly plays: readonly Play[];
  /** What the expert scores on a daily game's dice. */
  readonly expert?: number;
  /** Whether all this comes from an exact strategy. */
  readonly exact: boolean;
}

/** What a round's choices may cost, as a share of an average round: about half a point and three on the usual card. */
const GOOD_SHARE = 0.025;
const FAIR_SHARE = 0.16;

function gradeOf(shareLost: number): Grade {
  if (shareLost <= GOOD_SHARE) return 'good';
  return shareLost <= FAIR_SHARE ? 'fair' : 'poor';
}

export function analyse(solution: ReadySolution, engine: YahtzeeEngine): Analysis {
  const { strategy } = solution;
  const { rules, seed, state } = engine;
  const average = Math.round(strategy.expectedScore);
  const roundCount = rules.categories.length;
  // House rules may have no points to win.
  const averageRound = strategy.expectedScore / roundCount || 1;
  const plays = strategy.review(engine).map(({ lost, decisions }, seat): Play => {
    const choices = -Math.round(lost);
    const lostIn = (round: number): number => sum(decisions.map((made) => (made.round === round ? made.lost : 0)));
    return {
      // Luck takes the rounding, as it does in the review.
      luck: state.cards[seat].total - average - choices,
      choices,
      rounds: times(roundCount, (index) => gradeOf(lostIn(index + 1) / averageRound)),
    };
  });
  const expert = dailyDate(seed) ? expertTotal(solution, rules, seed) : undefined;
  return { average, plays, expert, exact: strategy.exact };
}
