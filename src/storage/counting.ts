// How games get into the statistics of a `PlayerData`.
import { addFinishedDays } from './daily.js';
import { addFinishedGames, toFinishedGame } from './finished-games.js';
import { checkDailyTry, recordTry } from './first-tries.js';
import type { Game } from './game.js';
import { historyOf } from './history.js';
import type { PlayerData } from './player-data.js';
import { statisticsFormat } from './statistics-format.js';
import type { Statistics } from './statistics-types.js';
import { countedRecord, countGame, removeHighScore } from './statistics.js';
import type { StoredValue } from './stored-value.js';
import { withUnnamedAs } from './unnamed-games.js';

export const statisticsOf = (data: PlayerData): StoredValue<Statistics> => data.open(':statistics', statisticsFormat);

/** Hands the daily games that statistics of format 1 had counted over to the history, so that they make a streak. */
function takeOverMigratedDays(data: PlayerData): void {
  const statistics = statisticsOf(data);
  statistics.refresh();
  const { migratedDays } = statistics.value;
  if (migratedDays) historyOf(data).update((value) => addFinishedDays(value, migratedDays));
}

/** Brings the statistics up to date with a game. With `review`, its points lost will be worked out. */
export function recordResult(data: PlayerData, game: Game, review: boolean): void {
  takeOverMigratedDays(data);
  const { engine, id, leftAt = Date.now() } = game;
  const statistics = statisticsOf(data);
  if (engine.state.status === 'over') {
    statistics.update((value) => countGame(value, game, leftAt, review));
    const record = countedRecord(statistics.value, game);
    if (record) addFinishedGames(data, [toFinishedGame(game, record)]);
  } else if (engine.assisted) {
    statistics.update((value) => removeHighScore(value, id));
  }
}

/** Reads the statistics, and counts the games that ended while their code was missing. */
export function catchUpStatistics(data: PlayerData, review: boolean = true): void {
  takeOverMigratedDays(data);
  data.uncounted.refresh();
  for (const finished of data.uncounted.value) {
    const game = checkDailyTry(data, finished);
    recordTry(data, game);
    recordResult(data, game, review);
  }
  if (statisticsOf(data).isSaved) data.uncounted.remove();
}

/** The statistics as they are shown to the person with this name. */
export const shownStatistics = (data: PlayerData, name: string): Statistics =>
  withUnnamedAs(statisticsOf(data).value, name);
