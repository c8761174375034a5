// How a game in play is written to the player's data, and what that data says about it.
import { dailyDate, randomSeed } from '../engine/seed.js';
import { toStoredGame, type Game } from './game.js';
import { isLaterTry, isRewound, keepFirstTry } from './history.js';
import type { PlayerData } from './player-data.js';
import { countGame, hasCountedDaily, removeHighScore } from './statistics.js';

/** Marks a daily game as practice unless it is the day's first try, played with the day's own dice. */
export function checkDailyTry({ history, statistics }: PlayerData, game: Game): Game {
  const stored = toStoredGame(game);
  const date = dailyDate(stored.seed);
  if (!date || game.practice) return game;
  history.refresh();
  statistics.refresh();
  const isKept = history.value.dailyTries.some(({ seed }) => seed === stored.seed);
  // The statistics remember more days than the history keeps games for.
  const wasCounted = !isKept && game.engine.state.status !== 'over' && hasCountedDaily(statistics.value, date);
  const practice = wasCounted || isLaterTry(history.value, stored) || stored.moves.some(({ type }) => type === 'enter');
  return practice ? { ...game, practice } : game;
}

/** Marks an imported game as practice if this browser has seen more of it than the file has. */
export function checkImport({ history }: PlayerData, game: Game): Game {
  history.refresh();
  if (!isRewound(history.value, game.engine.toJSON())) return game;
  // With an id of its own, so that it can't pass for the game that it was copied from.
  return { ...game, id: game.id && randomSeed(), practice: true };
}

/** Brings the statistics and the history up to date with a game. With `review`, its points lost will be worked out. */
export function recordGame({ history, statistics }: PlayerData, game: Game, review: boolean): void {
  const stored = toStoredGame(game);
  if (game.engine.state.status === 'over') statistics.update((value) => countGame(value, game, Date.now(), review));
  else if (stored.assisted) statistics.update((value) => removeHighScore(value, game.id));
  if (dailyDate(stored.seed)) history.update((value) => keepFirstTry(value, stored));
}
