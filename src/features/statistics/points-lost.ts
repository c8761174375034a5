// Points lost are worked out when the statistics are opened, so that finishing a game never fetches the solver.
import { YahtzeeEngine } from '../../engine/engine.js';
import type { Rules } from '../../rules/types.js';
import type { Strategy } from '../../solver/index.js';
import type { StoredGame } from '../../storage/game.js';
import { standingRecord } from '../../storage/ledgers.js';
import type { GameRecord, Statistics } from '../../storage/statistics-types.js';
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
  const engines = new Map(
    games.map(({ stored, engine }) => [standingRecord(statistics.ledgers, stored.table?.id ?? ''), engine]),
  );
  const withLost = (record: GameRecord): GameRecord => {
    const engine = engines.get(record);
    if (!engine || !strategy) return record;
    const reviews = strategy.review(engine);
    const results = record.results.map((result) => {
      const lost = reviews[result.seat]?.lost;
      // The ending that counts may be one that another device reached.
      const isSameCard = engine.state.cards[result.seat]?.total === result.total;
      if (lost === undefined || !isSameCard) return result;
      return { ...result, lost: Math.round(lost * 100) / 100, ...(!strategy.exact && { estimated: true }) };
    });
    return { ...record, results };
  };
  return {
    ...statistics,
    ledgers: statistics.ledgers.map((ledger) => ({ ...ledger, games: ledger.games.map(withLost) })),
    unreviewed: statistics.unreviewed.filter((game) => !games.some(({ stored }) => stored === game)),
  };
}
