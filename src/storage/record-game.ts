// How a game in play is written to the player's data, and what that data says about it.
import { dailyDate, randomSeed } from '../engine/seed.js';
import { includes } from './copies.js';
import { addFinishedDays, isDone } from './daily.js';
import { fromStoredGame, toStoredGame, type Game, type StoredGame } from './game.js';
import { changeTry, findTry, firstTry, isLaterTry, isRewound, keepFirstTry } from './history.js';
import { unfinishedTries, type History } from './history.js';
import type { PlayerData } from './player-data.js';
import { countGame, hasCountedDaily, removeHighScore } from './statistics.js';
import { withGame } from './waiting.js';

/** Hands the daily games that statistics of format 1 had counted over to the history, so that they make a streak. */
export function takeOverMigratedDays({ history, statistics }: PlayerData): void {
  statistics.refresh();
  const { migratedDays } = statistics.value;
  if (!migratedDays) return;
  history.update((value) => addFinishedDays(value, migratedDays));
}

/** Marks a daily game as practice unless it is the day's first try, played with the day's own dice. */
export function checkDailyTry(data: PlayerData, game: Game): Game {
  // Every game that comes up passes through here, so the streak is right from the first screen on.
  takeOverMigratedDays(data);
  const { history, statistics } = data;
  const stored = toStoredGame(game);
  const date = dailyDate(stored.seed);
  if (!date || game.practice) return game;
  history.refresh();
  // More days are remembered than games are kept for.
  const wasFinished = isDone(history.value, date) || hasCountedDaily(statistics.value, date);
  const wasCounted = wasFinished && !findTry(history.value, stored.seed) && game.engine.state.status !== 'over';
  // A copy of the first try may have been played on differently here, after another device had finished it.
  const first = wasFinished && firstTry(history.value, stored.seed);
  const hasOtherEnding = first && !includes(first, game);
  // A game without an id arrived finished, so it is somebody else's.
  const practice =
    !game.id ||
    wasCounted ||
    hasOtherEnding ||
    isLaterTry(history.value, stored) ||
    stored.moves.some(({ type }) => type === 'enter');
  return practice ? { ...game, practice } : game;
}

/** Marks an imported game as practice if this browser has seen more of it than the file has. */
export function checkImport({ history }: PlayerData, game: Game): Game {
  history.refresh();
  const save = game.engine.toJSON();
  const first = firstTry(history.value, save.seed);
  if (first && JSON.stringify(first.engine.toJSON()) === JSON.stringify(save)) return { ...first, basis: game.basis };
  if (!isRewound(history.value, save)) return game;
  // With an id of its own, so that it can't pass for the game that it was copied from.
  return { ...game, id: game.id && randomSeed(), practice: true };
}

/** Changes the history, which has room for only a few tries. An unfinished one that loses its place waits instead. */
export function updateHistory({ history, waiting }: PlayerData, change: (history: History) => History): void {
  history.update((before) => {
    const after = change(before);
    for (const { game } of unfinishedTries(before)) {
      if (!findTry(after, game.seed)) waiting.update((games) => withGame(games, fromStoredGame(game)));
    }
    return after;
  });
}

/** Whether practice on the same dice has reached the round in which a game stands, and so shows what is to come in it. */
function isRehearsal(practice: Game, { engine }: Game): boolean {
  const { seed, assisted } = engine.toJSON();
  return !assisted && seed === practice.engine.toJSON().seed && practice.engine.state.round >= engine.state.round;
}

/** Marks the unfinished games that a move in this practice game rehearses as assisted. */
export function markRehearsed({ history, waiting }: PlayerData, practice: Game): void {
  const { seed } = practice.engine.toJSON();
  const isHelped = (game: Game): boolean =>
    game.id !== practice.id && game.engine.state.status === 'playing' && isRehearsal(practice, game);
  const assist = (game: StoredGame): StoredGame => ({ ...game, assisted: true });
  history.update((value) => {
    const first = firstTry(value, seed);
    return first && isHelped(first) ? changeTry(value, seed, assist) : value;
  });
  waiting.update((games) =>
    games.some(isHelped)
      ? games.map((game) => (isHelped(game) ? fromStoredGame(assist(toStoredGame(game))) : game))
      : games,
  );
}

/** Brings the statistics and the history up to date with a game. With `review`, its points lost will be worked out. */
export function recordGame(data: PlayerData, game: Game, review: boolean): void {
  takeOverMigratedDays(data);
  const { statistics } = data;
  const stored = toStoredGame(game);
  const now = Date.now();
  if (game.engine.state.status === 'over') statistics.update((value) => countGame(value, game, now, review));
  else if (stored.assisted) statistics.update((value) => removeHighScore(value, game.id));
  if (dailyDate(stored.seed)) updateHistory(data, (value) => keepFirstTry(value, game, now));
}
