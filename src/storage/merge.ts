// Merges two devices' data. Each merge is idempotent, commutative and associative: it only unites lists, and picks
// between two versions of one thing by an order that every device agrees on.
import { isRecord } from '../rules/data.js';
import { firstScores, joinRuns } from './daily.js';
import type { DailyHistory, DailyTry } from './history-types.js';
import { latestTries } from './history.js';
import type { Settings } from './settings.js';
import type { Ledger, SharedStatistics } from './statistics-types.js';

const compare = <T extends number | string>(a: T, b: T): number => (a < b ? -1 : Number(a > b));

const withSortedKeys = (_key: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compare(a, b))) : value;

/** JSON that doesn't depend on the order in which keys were added. */
export const canonicalText = (value: unknown): string => JSON.stringify(value, withSortedKeys) ?? '';

/** The item with the highest rank, comparing the first numbers first. Among equals, the one with the most to say. */
function best<T>(items: readonly T[], rank: (item: T) => number[] = () => []): T {
  return items.reduce((a, b) => {
    const rankOfB = rank(b);
    const order = rank(a)
      .map((number, index) => compare(number, rankOfB[index]))
      .find(Boolean);
    if (order) return order > 0 ? a : b;
    const [textA, textB] = [canonicalText(a), canonicalText(b)];
    return (compare(textA.length, textB.length) || compare(textA, textB)) > 0 ? a : b;
  });
}

/** The items that share a key, in order of their keys. */
function groups<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const byKey = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!byKey.get(key)?.push(item)) byKey.set(key, [item]);
  }
  return [...byKey].sort(([a], [b]) => compare(a, b)).map(([, group]) => group);
}

function mergeLedger(copies: readonly Ledger[]): Ledger {
  const floor = copies.reduce((highest, copy) => Math.max(highest, copy.floor), 0);
  const open = copies.flatMap(({ games }) => games).filter(({ number }) => number > floor);
  // Two copies of a record differ only if one has been reviewed, which makes it the longer.
  const games = groups(open, ({ number, id }) => `${number} ${id}`).map((versions) => best(versions));
  return {
    id: copies[0].id,
    floor,
    games: games.sort((a, b) => a.number - b.number),
    archive: best(
      copies.map(({ archive }) => archive),
      ({ cleared, through }) => [cleared, through],
    ),
  };
}

export const mergeStatistics = (...all: SharedStatistics[]): SharedStatistics => ({
  format: 2,
  ledgers: groups(
    all.flatMap(({ ledgers }) => ledgers),
    ({ id }) => id,
  ).map(mergeLedger),
});

/** Of two devices' first tries, the one that was finished first stands, or else the one that has come furthest. */
const rankOfTry = ({ game, begun, finished = Infinity }: DailyTry): number[] => [
  game.table?.practice ? 0 : 1,
  -finished,
  game.moves.filter(({ type }) => type !== 'hold').length,
  game.assisted ? 1 : 0,
  -begun,
];

export function mergeHistory(...all: DailyHistory[]): DailyHistory {
  const tries = all.flatMap(({ dailyTries }) => dailyTries);
  const leagueRuns = joinRuns(all.flatMap(({ leagueRuns = [] }) => leagueRuns));
  return {
    format: 1,
    dailyTries: latestTries(groups(tries, ({ game }) => game.seed).map((rivals) => best(rivals, rankOfTry))),
    runs: joinRuns(all.flatMap(({ runs }) => runs)),
    ...(leagueRuns.length > 0 && { leagueRuns }),
    scores: firstScores(all.flatMap(({ scores }) => scores)),
  };
}

/** Each setting as it was chosen last. One with a time but no value was put back to follow the page. */
export function mergeSettings(...all: Settings[]): Settings {
  const choices = all.flatMap(({ changedAt = {}, ...chosen }) => {
    const values = new Map<string, unknown>(Object.entries(chosen));
    const times = new Map(Object.entries(changedAt));
    return [...values.keys(), ...times.keys()].map((key) => ({ key, value: values.get(key), time: times.get(key) }));
  });
  const latest = groups(choices, ({ key }) => key).map((rivals) => best(rivals, ({ time = -Infinity }) => [time]));
  const entriesOf = (field: 'value' | 'time'): [string, unknown][] =>
    latest.filter((choice) => choice[field] !== undefined).map((choice) => [choice.key, choice[field]]);
  const times = entriesOf('time');
  return {
    ...Object.fromEntries(entriesOf('value')),
    ...(times.length > 0 && { changedAt: Object.fromEntries(times) as Settings['changedAt'] }),
    format: 1,
  };
}
