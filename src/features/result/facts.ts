import { localDay } from '../../engine/seed.js';
import type { Hideable } from '../../state/config.js';
import type { StoreState } from '../../state/types.js';
import { isTodaysFirstTry, type Game } from '../../storage/game.js';
import { historyOf } from '../../storage/history.js';
import { dailyStatus, type DailyStatus } from '../../storage/streaks.js';
import type { Summary } from './ending.js';

/** What the result is drawn and shared from. */
export interface ResultFacts {
  readonly game: Game;
  readonly summary: Summary;
  /** Given for today's daily game, and for a try in a league. */
  readonly daily?: DailyStatus;
  readonly hidden: ReadonlySet<Hideable>;
}

/** There are none until the game is over. */
export function factsOf({ game, data, config: { hidden } }: StoreState, summary?: Summary): ResultFacts | undefined {
  if (!summary || game.engine.state.status !== 'over') return;
  const daily =
    isTodaysFirstTry(game) || game.online?.league ? dailyStatus(historyOf(data).value, localDay()) : undefined;
  return { game, summary: hidden.has('statistics') ? { ...summary, places: [] } : summary, daily, hidden };
}
