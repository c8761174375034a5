// Undoes "Clear statistics" for the games that a backup or this device still has. A merge never lets a cleared record
// back into its ledger, and never counts a cleared id. So such games move to another ledger under other ids, where the
// next sync leaves them alone. Both follow from the old ones, so a second restore, here or elsewhere, adds nothing.
import { mergeStatistics } from './merge.js';
import type { Archive, Ledger, SharedStatistics } from './statistics-types.js';

/** What has been cleared on either side. */
interface Cleared {
  /** The number of the last cleared record of each ledger. */
  readonly upTo: ReadonlyMap<string, number>;
  readonly ids: ReadonlySet<string>;
}

/** An archive lists the ids that were cleared, and then those that have been added in since. This is where they meet. */
const firstAdded = ({ counted, cleared, through }: Archive): number =>
  Math.max(0, counted.length - (through - cleared));

const clearedIn = (ledgers: readonly Ledger[]): Cleared => ({
  upTo: new Map(ledgers.map(({ id, archive }) => [id, archive.cleared])),
  ids: new Set(ledgers.flatMap(({ archive }) => archive.counted.slice(0, firstAdded(archive)))),
});

/** The part of a ledger that a merge would remove, as ledgers that it keeps. */
function rescue({ id, floor, games, archive }: Ledger, cleared: Cleared): Ledger[] {
  const upTo = cleared.upTo.get(id) ?? 0;
  const lostGames = games.filter((game) => game.number <= upTo || cleared.ids.has(game.id));
  const losesSums = archive.cleared < upTo && archive.tallies.length > 0;
  if (!lostGames.length && !losesSums) return [];

  const renamed = (gameId: string): string => `${gameId}~`;
  const added = archive.counted.slice(firstAdded(archive));
  const rescued: Ledger = {
    // Sums that began at different clearings can't stand in for each other, so each has a ledger of its own.
    id: `restored-${archive.cleared}/${id}`,
    floor: losesSums ? floor : 0,
    games: lostGames.map((game) => ({ ...game, id: renamed(game.id) })),
    archive: losesSums
      ? { ...archive, cleared: 0, counted: added.map(renamed) }
      : { cleared: 0, through: 0, counted: [], tallies: [] },
  };
  // They may have been restored before, and cleared again.
  return [rescued, ...rescue(rescued, cleared)];
}

/** Leaves out the records that these statistics don't count themselves. */
function countingLedgers({ ledgers }: SharedStatistics): Ledger[] {
  const counted = new Set(ledgers.flatMap(({ archive }) => archive.counted));
  return ledgers.map((ledger) => ({ ...ledger, games: ledger.games.filter(({ id }) => !counted.has(id)) }));
}

/** Merges two sets of statistics so that every game that counts in either goes on counting, once. */
export function restoreStatistics(...sides: SharedStatistics[]): SharedStatistics {
  const merged = mergeStatistics(...sides);
  const cleared = clearedIn(merged.ledgers);
  const ledgers = sides.flatMap(countingLedgers).flatMap((ledger) => rescue(ledger, cleared));
  return mergeStatistics(merged, { format: 2, ledgers });
}
