import { addDays, isDone, lengthOf, runWith, streaksOf } from './daily.js';
import type { History } from './history-types.js';

export interface DailyStatus {
  /** Whether today's first try is finished. */
  readonly done: boolean;
  /** Whether today's first try is begun, and can be resumed. */
  readonly inProgress: boolean;
  /** The finished days in a row up to today, or up to yesterday while today's game is still to be finished. */
  readonly streak: number;
  readonly bestStreak: number;
}

/** A day counts when its first try, begun on that day, is finished, and so it does for a try in a league. Practice never counts. */
export function dailyStatus(history: History, today: string): DailyStatus {
  const done = isDone(history, today);
  const streaks = streaksOf(history);
  const last = runWith(streaks, today) ? today : addDays(today, -1);
  const run = runWith(streaks, last);
  const todaysTry = history.dailyTries.find(({ game }) => game.seed === `daily-${today}`);
  return {
    done,
    inProgress: !done && !!todaysTry && todaysTry.finished === undefined && !todaysTry.game.table?.practice,
    streak: run ? lengthOf({ first: run.first, last }) : 0,
    bestStreak: streaks.reduce((best, other) => Math.max(best, lengthOf(other)), 0),
  };
}
