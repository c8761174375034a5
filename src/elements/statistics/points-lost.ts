// Points lost are worked out when the statistics are opened, so that finishing a game never fetches the solver.
import { YahtzeeEngine } from '../../engine/engine.js';
import type { Rules } from '../../rules/types.js';
import type { Strategy } from '../../solver/index.js';
import type { StoredGame } from '../../storage/game.js';
import type { Result, Statistics } from '../../storage/statistics-format.js';
import { tallyKey } from '../../storage/statistics.js';

function unreviewedGames({ unreviewed }: Statistics, key: string): { stored: StoredGame; engine: YahtzeeEngine }[] {
  return unreviewed.flatMap((stored) => {
    try {
      const engine = YahtzeeEngine.fromJSON(stored);
      return tallyKey(engine.rules) === key ? [{ stored, engine }] : [];
    } catch {
      // The score is counted, and only its review is lost.
      return [];
    }
  });
}

/** The rules of this tally, if some of its games are still to be reviewed. */
export const unreviewedRules = (statistics: Statistics, key: string): Rules | undefined =>
  unreviewedGames(statistics, key)[0]?.engine.rules;

/** Fills in the points lost in this tally's unreviewed games. Without a strategy, it gives up on them. */
export function addPointsLost(statistics: Statistics, key: string, strategy?: Strategy): Statistics {
  const games = unreviewedGames(statistics, key);
  if (!games.length) return statistics;
  const reviews = new Map(games.map(({ stored, engine }) => [stored.table?.id, strategy?.review(engine)]));
  const withLost = (result: Result): Result => {
    const lost = reviews.get(result.id)?.[result.seat]?.lost;
    return lost === undefined ? result : { ...result, lost: Math.round(lost * 100) / 100 };
  };
  return {
    ...statistics,
    tallies: statistics.tallies.map((tally) =>
      tally.rules === key ? { ...tally, recent: tally.recent.map(withLost) } : tally,
    ),
    unreviewed: statistics.unreviewed.filter((game) => !games.some(({ stored }) => stored === game)),
  };
}
