// The days on which the daily game was finished, and the streaks that they make. A day is written like `2026-12-25`.
import { DAY_MS } from '../engine/seed.js';
import type { DailyScore, History, Run } from './history-types.js';
import type { MigratedDay } from './statistics-types.js';

/** The calendar has the scores of the latest days, and marks the days of the latest streaks and of the longest. */
const MAX = { scores: 400, runs: 500 };

/** For calendar arithmetic, which takes a day as its midnight in UTC. The player's own date is `localDay()`. */
export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const addDays = (date: string, days: number): string => dayOf(Date.parse(date) + days * DAY_MS);

/** How many days there are from one to the other, with both. */
export const lengthOf = ({ first, last }: Run): number => (Date.parse(last) - Date.parse(first)) / DAY_MS + 1;

export const runWith = (runs: readonly Run[], date: string): Run | undefined =>
  runs.find(({ first, last }) => first <= date && date <= last);

/** Whether that day's own daily game has been finished. */
export const isDone = ({ runs }: History, date: string): boolean => !!runWith(runs, date);

/** The streaks, to which daily games and tries in leagues add alike. */
export const streaksOf = ({ runs, leagueRuns = [] }: History): Run[] => joinRuns([...runs, ...leagueRuns]);

/** Puts runs in order, and makes one of those that touch or overlap. */
export function joinRuns(runs: readonly Run[]): Run[] {
  const joined: Run[] = [];
  for (const { first, last } of runs.toSorted((a, b) => (a.first < b.first ? -1 : 1))) {
    const previous = joined.at(-1);
    if (!previous || Date.parse(first) - Date.parse(previous.last) > DAY_MS) joined.push({ first, last });
    else if (last > previous.last) joined[joined.length - 1] = { first: previous.first, last };
  }
  return joined;
}

/** The score that was made first on each of the latest days, oldest first. */
export const firstScores = (scores: readonly DailyScore[]): DailyScore[] =>
  scores
    .map(({ date, time, total }) => ({ date, time, total }))
    .sort((a, b) => Date.parse(a.date) - Date.parse(b.date) || a.time - b.time || a.total - b.total)
    .filter(({ date }, index, sorted) => date !== sorted[index - 1]?.date)
    .slice(-MAX.scores);

/** Adds days to runs, of which it keeps the latest and the longest. */
function withDays(earlier: readonly Run[], dates: readonly string[]): Run[] {
  const runs = joinRuns([...earlier, ...dates.map((date) => ({ first: date, last: date }))]);
  const longest = runs.reduce((best, run) => (lengthOf(run) > lengthOf(best) ? run : best));
  return runs.filter((run, index) => run === longest || index >= runs.length - MAX.runs);
}

/** Adds the days of finished tries in leagues to the streak. */
export function addLeagueDays(history: History, dates: readonly string[]): History {
  const { leagueRuns = [] } = history;
  const fresh = dates.filter((date) => !runWith(leagueRuns, date));
  return fresh.length ? { ...history, leagueRuns: withDays(leagueRuns, fresh) } : history;
}

/** Marks days as done, with their scores where those are known. A day that is done already stays as it is. */
export function addFinishedDays(history: History, days: readonly MigratedDay[]): History {
  const fresh = days.filter(({ date }) => !isDone(history, date));
  if (!fresh.length) return history;
  const dates = fresh.map(({ date }) => date);
  const scores = fresh.flatMap(({ date, total, time = 0 }) => (total === undefined ? [] : { date, total, time }));
  return {
    ...history,
    runs: withDays(history.runs, dates),
    scores: firstScores([...history.scores, ...scores]),
  };
}
