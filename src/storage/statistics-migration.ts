// Reads statistics of format 1. The outcome depends on nothing but the input, so two copies of it merge into one.
// Format 1 had no opponents, and kept names and totals only for high and recent scores. So a total below its high scores
// has no place, and a place above them doesn't say among how many games.
import { sum } from '../rules/data.js';
import { boolean, hashOf, listOf, objectWith, optional, text } from './checks.js';
import type { StoredGame } from './game.js';
import { count, isDay, number, time, wholeNumberFrom } from './record-checks.js';
import type { GameRecord, MigratedDay, Statistics, Tally } from './statistics-types.js';
import { emptyTally, groupTallies } from './tally.js';

interface OldResult {
  id: string;
  seat: number;
  name: string;
  time: number;
  total: number;
  bonus: boolean;
  yahtzees: number;
  assisted: boolean;
  lost?: number;
}

interface OldTally extends Pick<Tally, 'rules' | 'games' | 'cards' | 'points' | 'bonuses' | 'yahtzees'> {
  high: OldResult[];
  recent: OldResult[];
}

interface OldStatistics {
  tallies: OldTally[];
  counted: string[];
  unreviewed: StoredGame[];
}

const results = listOf(
  objectWith({
    id: text,
    seat: count,
    name: text,
    time,
    total: count,
    bonus: boolean,
    yahtzees: count,
    assisted: boolean,
    lost: optional(number),
  }),
);

const shape = objectWith({
  tallies: listOf(
    objectWith({
      rules: text,
      games: wholeNumberFrom(1),
      cards: wholeNumberFrom(1),
      points: count,
      bonuses: count,
      yahtzees: count,
      high: results,
      recent: results,
    }),
  ),
  counted: listOf(text),
  unreviewed: listOf(objectWith({})),
});

const isIn = (list: OldResult[], { id, seat }: OldResult): boolean =>
  list.some((other) => other.id === id && other.seat === seat);

/** The recent games, which are known card by card. */
function recordsOf({ rules, high, recent }: OldTally): Omit<GameRecord, 'number'>[] {
  // An undo after the end took a card off the high scores without marking it.
  const wasRemoved = (result: OldResult): boolean =>
    !isIn(high, result) && high.every(({ total }) => total < result.total);
  return [...new Set(recent.map(({ id }) => id))].map((id) => {
    const cards = recent.filter((result) => result.id === id);
    const results = cards.map((card) => {
      const { seat, name, total, bonus, yahtzees, assisted, lost } = card;
      return { seat, name, total, bonus, yahtzees, unranked: assisted || wasRemoved(card), lost };
    });
    return { id, rules, time: cards[0].time, results };
  });
}

/** The older games, of which only sums and high scores are known. */
function remainderOf(tally: OldTally): Tally[] {
  const { rules, high, recent } = tally;
  const older = (all: number, inRecent: (result: OldResult) => number): number =>
    Math.max(0, all - sum(recent.map(inRecent)));
  const cards = older(tally.cards, () => 1);
  const olderHigh = high.filter((result) => !isIn(recent, result));
  const names = new Set([...recent, ...high].map(({ name }) => name));
  // Format 1 didn't say whose they were. One card a game, and never a second name, is taken to mean one person.
  const owner = names.size === 1 && tally.cards === tally.games ? [...names][0] : undefined;
  const sums: Tally = {
    ...emptyTally(rules, owner),
    time: recent[0]?.time ?? 0,
    games: Math.max(0, tally.games - new Set(recent.map(({ id }) => id)).size),
    cards,
    points: older(tally.points, ({ total }) => total),
    bonuses: older(tally.bonuses, ({ bonus }) => Number(bonus)),
    yahtzees: older(tally.yahtzees, ({ yahtzees }) => yahtzees),
    unknownUpTo: cards > olderHigh.length ? high.at(-1)?.total : undefined,
  };
  const highScores = olderHigh.map(({ seat, name, time, total }) => ({
    ...emptyTally(rules, name),
    time,
    ranked: { [total]: 1 },
    high: [{ seat, name, time, total }],
  }));
  return cards ? [sums, ...highScores] : highScores;
}

/** A daily game's id was its date and its rules. */
function daysOf({ tallies, counted }: OldStatistics): MigratedDay[] {
  const known = tallies.flatMap(({ recent, high }) => [...recent, ...high]);
  return [...new Set([...counted, ...known.map(({ id }) => id)])].flatMap((id) => {
    const date = id.slice(0, 10);
    const result = known.find((other) => other.id === id);
    return isDay(date) ? { date, total: result?.total, time: result?.time } : [];
  });
}

/** Throws `bad-save` if these are no statistics of format 1. */
export function migrateStatistics(stored: unknown): Statistics {
  shape(stored, 'statistics');
  const old = stored as OldStatistics;
  // The archive stands for record number 1.
  const games = old.tallies
    .flatMap(recordsOf)
    .sort((a, b) => a.time - b.time)
    .map((game, index) => ({ ...game, number: index + 2 }));
  const counted = old.counted.filter((id) => !games.some((game) => game.id === id));
  const archive = { cleared: 0, through: 1, counted, tallies: groupTallies(old.tallies.flatMap(remainderOf)) };
  // A review doesn't change the id. The times tell apart two devices that have played only the same daily games.
  const id = `format-1-${hashOf(JSON.stringify([old.counted, games.map((game) => game.time)]))}`;
  return {
    format: 2,
    ledgers: [{ id, floor: 1, games, archive }],
    unreviewed: old.unreviewed,
    migratedDays: daysOf(old),
  };
}
