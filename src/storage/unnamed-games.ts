import { seatName } from '../engine/players.js';
import type { GameRecord, Statistics, Tally } from './statistics-types.js';

/**
 * The statistics as they are shown: the games that one person played without a name are filed under this one. What is
 * stored stays as it is, since devices can only be merged while a record never changes.
 */
export function withUnnamedAs(statistics: Statistics, name: string): Statistics {
  if (!name) return statistics;
  const named = <T extends { name?: string }>(item: T): T => ({ ...item, name });
  const claimGame = (game: GameRecord): GameRecord => {
    const [result, other] = game.results;
    return result && !other && result.name === seatName(result.seat) ? { ...game, results: [named(result)] } : game;
  };
  // A sum no longer says who else was playing, so it goes by the first seat.
  const claimTally = (tally: Tally): Tally =>
    tally.name === seatName(0)
      ? { ...tally, name, high: tally.high.map(named), recent: tally.recent.map(named) }
      : tally;
  const ledgers = statistics.ledgers.map(({ games, archive, ...rest }) => ({
    ...rest,
    games: games.map(claimGame),
    archive: { ...archive, tallies: archive.tallies.map(claimTally) },
  }));
  return { ...statistics, ledgers };
}
