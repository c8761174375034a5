// Which records count, and how the ledgers stay small however many games are played.
import { sum } from '../rules/data.js';
import type { GameRecord, Ledger, Tally } from './statistics-types.js';
import { groupTallies, talliesOf } from './tally.js';

/**
 * Storage is bounded, and a sum can't be taken apart again. A device keeps its latest `records` and `dailyRecords` singly,
 * and then the ids of `counted` more. So a game that two devices finished can be miscounted if, when they merge, both have
 * it only as a sum or one has lost its id. If one clears the statistics, only the other's single records survive.
 * Beyond `people` names under one rule set, older games count only under "Everybody". `houseRules` is how many sets of
 * them are kept, and `ledgers` how many devices without recent games.
 */
const MAX = { records: 200, dailyRecords: 366, counted: 200, houseRules: 6, people: 16, ledgers: 100 };

/** Daily games have a ledger of their own and stay in it longer, because two devices often play the same one. */
const DAILY_SUFFIX = '/daily';

const ledgerId = (device: string, isDaily: boolean): string => (isDaily ? device + DAILY_SUFFIX : device);

const emptyLedger = (id: string): Ledger => ({
  id,
  floor: 0,
  games: [],
  archive: { cleared: 0, through: 0, counted: [], tallies: [] },
});

const lastNumber = ({ floor, games }: Ledger): number => games.at(-1)?.number ?? floor;

export const isArchived = (ledgers: readonly Ledger[], id: string): boolean =>
  ledgers.some(({ archive }) => archive.counted.includes(id));

/** Puts first the ending that counts: the one that was reached first, as last corrected. Every device must agree. */
const byPrecedence = (a: GameRecord, b: GameRecord): number =>
  a.time - b.time || (b.revision ?? 0) - (a.revision ?? 0) || (endingOf(a) < endingOf(b) ? -1 : 1);

/** A text that is the same for two records if they say the same about a game. */
export const endingOf = ({ results, computers = {} }: Pick<GameRecord, 'results' | 'computers'>): string =>
  JSON.stringify([
    results.map(({ name, total, bonus, yahtzees, unranked }) => [name, total, !!bonus, yahtzees ?? 0, !!unranked]),
    Object.entries(computers).sort(),
  ]);

/** Every record of one game. */
export const recordsOf = (ledgers: readonly Ledger[], id: string): GameRecord[] =>
  ledgers.flatMap(({ games }) => games.filter((game) => game.id === id));

/** The record that counts for a game, unless the game has been archived. */
export const standingRecord = (ledgers: readonly Ledger[], id: string): GameRecord | undefined =>
  isArchived(ledgers, id) ? undefined : recordsOf(ledgers, id).sort(byPrecedence)[0];

/** The record that counts for each game that hasn't been archived. */
function standingRecords(ledgers: readonly Ledger[]): GameRecord[] {
  const standing = new Map<string, GameRecord>();
  for (const game of ledgers.flatMap(({ games }) => games)) {
    const rival = standing.get(game.id);
    if (!rival || byPrecedence(game, rival) < 0) standing.set(game.id, game);
  }
  for (const id of ledgers.flatMap(({ archive }) => archive.counted)) standing.delete(id);
  return [...standing.values()];
}

/** All that counts, as one tally for each person under each rule set, the most recently played first. */
export const allTallies = (ledgers: readonly Ledger[]): Tally[] =>
  groupTallies([...ledgers.flatMap(({ archive }) => archive.tallies), ...standingRecords(ledgers).flatMap(talliesOf)]);

/** The house rules that were played last, given tallies with the most recent first. */
export const latestHouseRules = (tallies: readonly Tally[]): string[] =>
  [...new Set(tallies.map(({ rules }) => rules))].filter((key) => key.startsWith('house')).slice(0, MAX.houseRules);

/** Drops the house rules that were played longest ago, and pools the cards of the people who played longest ago. */
function trimTallies(tallies: readonly Tally[]): Tally[] {
  const house = latestHouseRules(tallies);
  const kept = tallies.filter(({ rules }) => !rules.startsWith('house') || house.includes(rules));
  const pooled = kept.map((tally) => {
    const people = kept.filter(({ rules, name }) => rules === tally.rules && name !== undefined);
    if (people.indexOf(tally) < MAX.people) return tally;
    return { ...tally, name: undefined, ranked: {}, unknownUpTo: tally.high[0]?.total };
  });
  return groupTallies(pooled);
}

/** Moves a ledger's first record into its archive. */
function archiveFirst(ledgers: readonly Ledger[], ledger: Ledger): Ledger[] {
  const [game, ...games] = ledger.games;
  const { archive } = ledger;
  const sums = standingRecord(ledgers, game.id) === game && {
    counted: [...archive.counted, game.id].slice(-MAX.counted),
    tallies: trimTallies(groupTallies([...talliesOf(game), ...archive.tallies])),
  };
  // A ledger that was copied along with a whole browser can have two records with one number.
  const floor = games[0]?.number === game.number ? ledger.floor : game.number;
  const changed = { ...ledger, floor, games, archive: { ...archive, ...sums, through: game.number } };
  return ledgers.map((other) => (other === ledger ? changed : other));
}

/** Archives the oldest records, whichever device wrote them, until the daily ledgers or the others have few enough. */
function archiveOldest(ledgers: readonly Ledger[], isDaily: boolean): readonly Ledger[] {
  for (;;) {
    const open = ledgers.filter(({ id, games }) => games.length && id.endsWith(DAILY_SUFFIX) === isDaily);
    if (sum(open.map(({ games }) => games.length)) <= (isDaily ? MAX.dailyRecords : MAX.records)) return ledgers;
    ledgers = archiveFirst(ledgers, open.sort((a, b) => a.games[0].time - b.games[0].time)[0]);
  }
}

/** Beyond the limit, drops the fully archived ledgers of other devices that hold the fewest cards. */
function dropSmallest(ledgers: readonly Ledger[], device: string): readonly Ledger[] {
  const size = ({ archive }: Ledger): number => sum(archive.tallies.map(({ cards }) => cards));
  const dropped = ledgers
    .filter(({ id, games }) => !games.length && !id.startsWith(device))
    .sort((a, b) => size(b) - size(a))
    .slice(MAX.ledgers);
  return ledgers.filter((ledger) => !dropped.includes(ledger));
}

/** Adds a record to one of this device's ledgers, and makes room for it. */
export function addRecord(
  ledgers: readonly Ledger[],
  device: string,
  isDaily: boolean,
  record: Omit<GameRecord, 'number'>,
): readonly Ledger[] {
  const id = ledgerId(device, isDaily);
  const own = ledgers.find((ledger) => ledger.id === id) ?? emptyLedger(id);
  const games = [...own.games, { ...record, number: lastNumber(own) + 1 }];
  const all = [...ledgers.filter((ledger) => ledger !== own), { ...own, games }];
  return dropSmallest(archiveOldest(archiveOldest(all, false), true), device);
}

/** Removes a ledger's games, and remembers how far that went so that a merge doesn't bring them back. */
export function clearLedger(ledger: Ledger): Ledger {
  const last = lastNumber(ledger);
  // The ids stay, or the finished game on the table would be counted again.
  const counted = [...ledger.archive.counted, ...ledger.games.map(({ id }) => id)].slice(-MAX.counted);
  return { id: ledger.id, floor: last, games: [], archive: { cleared: last, through: last, counted, tallies: [] } };
}
