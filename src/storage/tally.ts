// Adding up cards.
import { levels } from '../engine/players.js';
import { sum } from '../rules/data.js';
import type { GameRecord, Outcomes, Tally } from './statistics-types.js';

/** How many high and recent scores a tally keeps. The points lost per game are the mean over the recent ones. */
const MAX = { high: 20, recent: 30 };

export const emptyTally = (rules: string, name?: string): Tally => ({
  rules,
  name,
  time: 0,
  games: 0,
  cards: 0,
  points: 0,
  bonuses: 0,
  yahtzees: 0,
  versus: {},
  ranked: {},
  high: [],
  recent: [],
});

const outcome = (own: number, other: number): Outcomes => ({
  wins: Number(own > other),
  losses: Number(own < other),
  ties: Number(own === other),
});

/** A tally for each person's card in a game. */
export function talliesOf({ rules, time, computers = {}, results }: GameRecord): Tally[] {
  const opponents = levels.filter((level) => computers[level] !== undefined);
  return results.map(({ seat, name, total, bonus, yahtzees = 0, unranked, lost, estimated }, index) => {
    const score = { seat, name, time, total, lost, ...(estimated && { estimated }) };
    return {
      rules,
      name,
      time,
      games: index === 0 ? 1 : 0,
      cards: 1,
      points: total,
      bonuses: bonus ? 1 : 0,
      yahtzees,
      versus: Object.fromEntries(opponents.map((level) => [level, outcome(total, computers[level]!)])),
      ranked: unranked ? {} : { [total]: 1 },
      high: unranked ? [] : [score],
      recent: [score],
    };
  });
}

function addVersus(tallies: readonly Tally[]): Tally['versus'] {
  return Object.fromEntries(
    levels.flatMap((level) => {
      const all = tallies.flatMap(({ versus }) => versus[level] ?? []);
      const add = (key: keyof Outcomes): number => sum(all.map((outcomes) => outcomes[key]));
      return all.length ? [[level, { wins: add('wins'), losses: add('losses'), ties: add('ties') }]] : [];
    }),
  );
}

/** The sum of these tallies, filed under the given rules and name. */
export function addTallies(tallies: readonly Tally[], rules: string, name?: string): Tally {
  const add = (key: 'games' | 'cards' | 'points' | 'bonuses' | 'yahtzees'): number =>
    sum(tallies.map((tally) => tally[key]));
  const ranked: Record<string, number> = {};
  for (const [total, times] of tallies.flatMap((tally) => Object.entries(tally.ranked))) {
    ranked[total] = (ranked[total] ?? 0) + times;
  }
  const unknown = tallies.flatMap(({ unknownUpTo }) => unknownUpTo ?? []);
  return {
    rules,
    name,
    time: tallies.reduce((latest, { time }) => Math.max(latest, time), 0),
    games: add('games'),
    cards: add('cards'),
    points: add('points'),
    bonuses: add('bonuses'),
    yahtzees: add('yahtzees'),
    versus: addVersus(tallies),
    ranked,
    unknownUpTo: unknown.length ? Math.max(...unknown) : undefined,
    high: tallies
      .flatMap(({ high }) => high)
      .sort((a, b) => b.total - a.total || a.time - b.time || a.seat - b.seat)
      .slice(0, MAX.high),
    recent: tallies
      .flatMap(({ recent }) => recent)
      .sort((a, b) => a.time - b.time || a.seat - b.seat)
      .slice(-MAX.recent),
  };
}

/** One tally for each person under each rule set, the most recently played first. */
export function groupTallies(tallies: readonly Tally[]): Tally[] {
  const groups = new Map<string, Tally[]>();
  for (const tally of tallies) {
    const key = JSON.stringify([tally.rules, tally.name]);
    if (!groups.get(key)?.push(tally)) groups.set(key, [tally]);
  }
  return [...groups.values()]
    .map((group) => (group.length > 1 ? addTallies(group, group[0].rules, group[0].name) : group[0]))
    .sort((a, b) => b.time - a.time);
}
