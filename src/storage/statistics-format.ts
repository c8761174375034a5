import { levels } from '../engine/players.js';
import { isRecord } from '../rules/data.js';
import { boolean, check, formatNumber, listOf, objectWith, optional, text, type Check } from './checks.js';
import { count, day, mapOf, number, time, wholeNumberFrom } from './record-checks.js';
import { migrateStatistics } from './statistics-migration.js';
import type { Statistics } from './statistics-types.js';
import type { Format } from './stored-value.js';

export type { Statistics };

const perLevel = (item: Check): Check => objectWith(Object.fromEntries(levels.map((level) => [level, optional(item)])));

const card = { seat: count, name: text, total: count, lost: optional(number), estimated: optional(boolean) };
const scores = listOf(objectWith({ ...card, time }));

const gameRecord = objectWith({
  number: wholeNumberFrom(1),
  id: text,
  rules: text,
  time,
  revision: optional(count),
  computers: optional(perLevel(count)),
  results: listOf(
    objectWith({ ...card, bonus: optional(boolean), yahtzees: optional(count), unranked: optional(boolean) }),
  ),
});

const tally = objectWith({
  rules: text,
  name: optional(text),
  time,
  games: count,
  cards: count,
  points: count,
  bonuses: count,
  yahtzees: count,
  versus: perLevel(objectWith({ wins: count, losses: count, ties: count })),
  ranked: mapOf(
    check('a total', (key) => /^\d+$/.test(String(key))),
    count,
  ),
  unknownUpTo: optional(count),
  high: scores,
  recent: scores,
});

const ledger = objectWith({
  id: text,
  floor: count,
  games: listOf(gameRecord),
  archive: objectWith({ cleared: count, through: count, counted: listOf(text), tallies: listOf(tally) }),
});

export const checkSharedStatistics = objectWith({ format: formatNumber(2), ledgers: listOf(ledger) });

const checkOwnFields = objectWith({
  device: optional(text),
  // Their moves are checked when they are replayed. One that fails there costs only its own review.
  unreviewed: listOf(objectWith({})),
  migratedDays: optional(listOf(objectWith({ date: day, total: optional(count), time: optional(time) }))),
});

export const statisticsFormat: Format<Statistics> = {
  empty: { format: 2, ledgers: [], unreviewed: [] },
  parse(json) {
    const stored: unknown = JSON.parse(json);
    const value = isRecord(stored) && stored.format === 1 ? migrateStatistics(stored) : stored;
    checkSharedStatistics(value, 'statistics');
    checkOwnFields(value, 'statistics');
    return value as Statistics;
  },
};
