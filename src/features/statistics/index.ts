// Counts finished games, and shows the statistics and high scores.
import type { Install } from '../../elements/shared/feature.js';
import { addEnglish } from '../../i18n/catalog.js';
import { statisticsMessages } from '../../i18n/en/statistics.js';
import { sharedMessages } from '../../i18n/en/shared.js';
import { catchUpStatistics, recordResult, statisticsOf } from '../../storage/counting.js';
import { addFinishedGames, finishedGamesOf } from '../../storage/finished-games.js';
import { checkDailyTry } from '../../storage/first-tries.js';
import type { PlayerData } from '../../storage/player-data.js';
import { FinishedGamePage } from './finished-game-page.js';
import { StatisticsPage } from './statistics-page.js';
import { warnBeforeUndo } from './undo-warning.js';

addEnglish({ ...sharedMessages, ...statisticsMessages });

export const install: Install = (store) => {
  /** The data that has been caught up with. */
  let known: PlayerData | undefined;
  const isReviewed = (): boolean => !store.state.config.hidden.has('review');

  function catchUp(data: PlayerData): void {
    known = data;
    catchUpStatistics(data, isReviewed());
    // The page may have closed before the stored game was counted, or before its undo was.
    if (data.game.value) recordResult(data, checkDailyTry(data, data.game.value), isReviewed());
    store.dispatch({ type: 'data-changed' });
  }

  /** Their results come in a backup, which has no moves. */
  function bringFinishedGames(from: PlayerData): void {
    catchUpStatistics(from, isReviewed());
    finishedGamesOf(from).refresh();
    addFinishedGames(store.state.data, finishedGamesOf(from).value);
  }

  return {
    pages: { statistics: StatisticsPage, finishedGame: FinishedGamePage },
    handle(request) {
      if (request.type === 'undo' && !request.isConfirmed) return warnBeforeUndo(store);
      if (request.type === 'carry-over') bringFinishedGames(request.from);
      if (request.type !== 'record-game') return false;
      const { data } = store.state;
      // Those that ended earlier come first.
      catchUpStatistics(data, isReviewed());
      recordResult(data, request.game, isReviewed());
      return true;
    },
    onEvent({ type }) {
      if (type !== 'configured') return;
      const { data, panel } = store.state;
      if (data !== known) catchUp(data);
      else if (panel) statisticsOf(data).refresh();
      if (panel) finishedGamesOf(data).refresh();
    },
  };
};
