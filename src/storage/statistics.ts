// Changes to the statistics. Each function returns new statistics, or the same object if there is nothing to change.
import type { YahtzeeEngine } from '../engine/engine.js';
import { playerInTurn } from '../engine/position.js';
import { replay } from '../engine/replay.js';
import { dailyDate } from '../engine/seed.js';
import { sum } from '../rules/data.js';
import { allAlike } from '../rules/patterns.js';
import type { Rules } from '../rules/types.js';
import { hashOf } from './checks.js';
import type { Game, StoredGame } from './game.js';
import type { Result, Statistics, Tally } from './statistics-format.js';

/** These bound the stored statistics, however many games are played. */
const MAX = { high: 20, recent: 30, counted: 200, houseTallies: 6, name: 100, unreviewedText: 60_000 };

/** The key under which games of these rules are filed. */
export const tallyKey = (rules: Rules): string =>
  rules.id === 'house' ? `house-${hashOf(JSON.stringify(rules))}` : rules.id;

/** A daily game goes by its date, since only one try at it counts. */
function resultId({ engine, id }: Game): string {
  const date = dailyDate(engine.toJSON().seed);
  return date ? `${date}-${tallyKey(engine.rules)}` : id;
}

/** The result of each person in a finished game. */
function resultsOf(engine: YahtzeeEngine, id: string, time: number): Result[] {
  const { rules, players, state } = engine;
  const { moves, assisted } = engine.toJSON();
  const steps = [...replay(rules, players.length, moves)];
  return state.cards.flatMap(({ name, total, upperBonus }, seat) => {
    if (players[seat].computer) return [];
    const own = steps.filter(({ before }) => playerInTurn(before) === seat);
    const made = (type: string): boolean => own.some(({ move }) => move.type === type);
    return {
      id,
      seat,
      name: [...name].slice(0, MAX.name).join(''),
      time,
      total,
      bonus: upperBonus > 0,
      yahtzees: own.filter(({ before, move }) => move.type === 'score' && allAlike(before.hand.faces)).length,
      // Typing faces into a game of rolled dice is help too.
      assisted: !!assisted || (made('roll') && made('enter')),
    };
  });
}

/** A tally with one game's results added, in place of those that it had before, if any. */
function withResults(tally: Tally, results: Result[], earlier: Result[]): Tally {
  const gain = (value: (result: Result) => number): number => sum(results.map(value)) - sum(earlier.map(value));
  const others = (list: Result[]): Result[] => list.filter(({ id }) => id !== results[0].id);
  return {
    ...tally,
    games: tally.games + (earlier.length ? 0 : 1),
    cards: tally.cards + gain(() => 1),
    points: tally.points + gain(({ total }) => total),
    bonuses: tally.bonuses + gain(({ bonus }) => Number(bonus)),
    yahtzees: tally.yahtzees + gain(({ yahtzees }) => yahtzees),
    high: [...others(tally.high), ...results.filter(({ assisted }) => !assisted)]
      .sort((a, b) => b.total - a.total)
      .slice(0, MAX.high),
    recent: [...others(tally.recent), ...results].slice(-MAX.recent),
  };
}

/** Puts a tally last, and drops the house rules that were played longest ago. */
function withTally(tallies: Tally[], tally: Tally): Tally[] {
  const all = [...tallies.filter(({ rules }) => rules !== tally.rules), tally];
  const stale = all.filter(({ rules }) => rules.startsWith('house')).slice(0, -MAX.houseTallies);
  return all.filter((other) => !stale.includes(other));
}

/** The latest games that fit in the room for those that await review. */
function latestThatFit(games: StoredGame[]): StoredGame[] {
  let room = MAX.unreviewedText;
  const tooOld = games.findLastIndex((game) => (room -= JSON.stringify(game).length) < 0);
  return games.slice(tooOld + 1);
}

/** Counts a finished game, once. With `review`, it also keeps the moves until their points lost are worked out. */
export function countGame(statistics: Statistics, game: Game, time: number, review: boolean): Statistics {
  if (!game.id || game.practice) return statistics;
  const { engine } = game;
  const save = engine.toJSON();
  const id = resultId(game);
  const results = resultsOf(engine, id, time);
  if (!results.length) return statistics;

  const key = tallyKey(engine.rules);
  const blank: Tally = { rules: key, games: 0, cards: 0, points: 0, bonuses: 0, yahtzees: 0, high: [], recent: [] };
  const tally = statistics.tallies.find(({ rules }) => rules === key) ?? blank;
  const isCounted = statistics.counted.includes(id);
  const earlier = isCounted ? tally.recent.filter((result) => result.id === id) : [];
  if (isCounted) {
    // Only a game that is finished again after an undo replaces its first ending.
    const ending = (list: Result[]): string => String(list.map(({ total, assisted }) => [total, assisted]));
    const undone = save.assisted && !dailyDate(save.seed) && earlier.length === results.length;
    if (!undone || ending(earlier) === ending(results)) return statistics;
  }

  const unreviewed = statistics.unreviewed.filter(({ table }) => table?.id !== id);
  return {
    ...statistics,
    tallies: withTally(statistics.tallies, withResults(tally, results, earlier)),
    counted: isCounted ? statistics.counted : [...statistics.counted, id].slice(-MAX.counted),
    unreviewed: review ? latestThatFit([...unreviewed, { ...save, table: { id } }]) : unreviewed,
  };
}

export const hasHighScore = ({ tallies }: Statistics, id: string): boolean =>
  tallies.some(({ high }) => high.some((result) => result.id === id));

export function removeHighScore(statistics: Statistics, id: string): Statistics {
  if (!hasHighScore(statistics, id)) return statistics;
  const without = (tally: Tally): Tally => ({ ...tally, high: tally.high.filter((result) => result.id !== id) });
  return { ...statistics, tallies: statistics.tallies.map(without) };
}

export const hasCountedDaily = ({ counted }: Statistics, date: string): boolean =>
  counted.some((id) => id.startsWith(`${date}-`));
