// The daily games that were played, and what has been seen of other games, so that known dice can't be played as new.
import type { YahtzeeEngine } from '../engine/engine.js';
import { dailyDate, DAY_MS, localDay } from '../engine/seed.js';
import {
  boolean,
  check,
  formatNumber,
  hashOf,
  listOf,
  objectWith,
  optional,
  parseChecked,
  text,
  type Check,
} from './checks.js';
import { progressOf } from './copies.js';
import { addFinishedDays } from './daily.js';
import { fromStoredGame, type Game, type StoredGame } from './game.js';
import type { DailyTry, History, Progress, Run } from './history-types.js';
import type { PlayerData } from './player-data.js';
import { toPortableGame } from './portable-game.js';
import { count, day, time } from './record-checks.js';
import type { Format, StoredValue } from './stored-value.js';

export type { History };

/**
 * An unfinished first try can count until `dailyTries` later daily games have been begun. An earlier export of one of the
 * latest games that were `left` opens as practice.
 */
const MAX = { dailyTries: 3, left: 50 };

const checkRun: Check = (run, path) => {
  objectWith({ first: day, last: day })(run, path);
  check('two days in order', () => (run as Run).first <= (run as Run).last)(run, path);
};

const checkGame: Check = (game, path) => {
  objectWith({ table: objectWith({ id: text }) })(game, path);
  fromStoredGame(game);
};

export const checkDailyHistory = objectWith({
  format: formatNumber(1),
  dailyTries: listOf(objectWith({ game: checkGame, begun: time, late: optional(boolean), finished: optional(time) })),
  runs: listOf(checkRun),
  leagueRuns: optional(listOf(checkRun)),
  scores: listOf(objectWith({ date: day, total: count, time })),
});

const shape: Check = (history, path) => {
  checkDailyHistory(history, path);
  objectWith({ left: listOf(objectWith({ dice: text, game: optional(text), moves: count, assisted: boolean })) })(
    history,
    path,
  );
};

export const historyFormat: Format<History> = {
  empty: { format: 1, dailyTries: [], runs: [], scores: [], left: [] },
  parse: (json) => parseChecked(json, 'history', shape),
};

export const historyOf = (data: PlayerData): StoredValue<History> => data.open(':history', historyFormat);

/** What a save and an engine both have. */
type Played = Pick<YahtzeeEngine, 'seed' | 'moves'> & { readonly assisted?: boolean };

const measure = ({ seed, moves, assisted }: Played): Progress => ({
  dice: hashOf(seed),
  moves: progressOf(moves).length,
  assisted: !!assisted,
});

export const findTry = ({ dailyTries }: History, seed: string): DailyTry | undefined =>
  dailyTries.find(({ game }) => game.seed === seed);

/** The first try at the daily game with this seed. */
export function firstTry(history: History, seed: string): Game | undefined {
  const first = findTry(history, seed);
  return first && fromStoredGame(first.game);
}

/** Whether the first try at this daily game was another game than this one. */
export function isLaterTry(history: History, { seed, table }: StoredGame): boolean {
  const first = findTry(history, seed);
  return !!first && first.game.table?.id !== table?.id;
}

/** The first tries that are begun, and can still be finished as such. */
export const unfinishedTries = ({ dailyTries }: History): DailyTry[] =>
  dailyTries.filter(({ game, finished }) => finished === undefined && !game.table?.practice);

/** Changes the game of the try with this seed. */
export const changeTry = (history: History, seed: string, change: (game: StoredGame) => StoredGame): History => ({
  ...history,
  dailyTries: history.dailyTries.map((other) =>
    other.game.seed === seed ? { ...other, game: change(other.game) } : other,
  ),
});

/** The tries of the latest days, oldest first. */
export const latestTries = (tries: readonly DailyTry[]): DailyTry[] =>
  tries.toSorted((a, b) => (a.game.seed < b.game.seed ? -1 : 1)).slice(-MAX.dailyTries);

const hasSameMoves = (stored: StoredGame, { engine }: Game): boolean =>
  JSON.stringify(fromStoredGame(stored).engine.moves) === JSON.stringify(engine.moves);

/**
 * Whether a try can add its day to the streak. The player may have changed time zones since it began, so the time only
 * has to be one at which that day had yet to end somewhere.
 */
export const countsForStreak = ({ game, begun, late }: DailyTry): boolean =>
  !late && !game.table?.practice && begun < Date.parse(dailyDate(game.seed) ?? '') + 1.5 * DAY_MS;

/**
 * Keeps a daily game if it is the day's first try, and marks the day as done when that ends. A try begins with the
 * first of the day's dice that are rolled.
 */
export function keepFirstTry(history: History, game: Game, now: number): History {
  const stored = toPortableGame({ ...game, leftAt: undefined });
  const date = dailyDate(stored.seed);
  const hasBegun = stored.moves.some(({ type }) => type === 'roll');
  const earlier = findTry(history, stored.seed);
  const today = localDay(now);
  // A link or a file from a day still to come must not push today's try out of the few that are kept.
  if (!date || (date > today && !earlier) || !game.id || !hasBegun || isLaterTry(history, stored)) return history;

  const { players, state } = game.engine;
  const isOver = state.status === 'over';
  // The first ending stands, also against a copy from before it that another device plays on.
  if (earlier?.finished !== undefined && (!isOver || !hasSameMoves(earlier.game, game))) return history;
  const start = earlier ?? { begun: now, ...(date < today && { late: true }) };
  const attempt = { ...start, game: stored, finished: earlier?.finished ?? (isOver ? now : undefined) };
  const others = history.dailyTries.filter((other) => other !== earlier);
  const kept = { ...history, dailyTries: latestTries([...others, attempt]) };
  const card = state.cards.find((_, seat) => !players[seat].computer);
  const counts = isOver && card && countsForStreak(attempt);
  return counts ? addFinishedDays(kept, [{ date, total: card.total, time: now }]) : kept;
}

/** Notes how far a game had come when it gave way to another. */
export function noteLeft(history: History, save: Played, id: string = ''): History {
  const progress = measure(save);
  if (!progress.moves) return history;
  const game = hashOf(id);
  const earlier = history.left.find((other) => other.dice === progress.dice && other.game === game);
  const furthest: Progress = {
    dice: progress.dice,
    game,
    moves: Math.max(progress.moves, earlier?.moves ?? 0),
    assisted: progress.assisted || !!earlier?.assisted,
  };
  return { ...history, left: [...history.left.filter((other) => other !== earlier), furthest].slice(-MAX.left) };
}

/** Whether a save is from before a point that this browser has seen: later dice, or a hint. With an id, only in that game. */
export function isRewound(history: History, save: Played, id?: string): boolean {
  const { dice, moves, assisted } = measure(save);
  const left = history.left.filter(({ game }) => id === undefined || game === hashOf(id));
  return [...left, ...history.dailyTries.map(({ game }) => measure(game))].some(
    (seen) => seen.dice === dice && (seen.moves > moves || (seen.assisted && !assisted)),
  );
}
