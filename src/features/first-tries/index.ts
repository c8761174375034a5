// Dice that a player has seen count only once. This keeps each day's first try, and marks later ones as practice.
import type { Install } from '../../elements/shared/feature.js';
import { dailyDate } from '../../engine/seed.js';
import type { StoreState } from '../../state/types.js';
import { checkDailyTry, markRehearsed, orFirstTry, recordTry } from '../../storage/first-tries.js';
import type { Game } from '../../storage/game.js';
import { historyOf, noteLeft } from '../../storage/history.js';
import type { PlayerData } from '../../storage/player-data.js';

function checkGame({ data, isRemembered }: StoreState, game: Game, mayResume: boolean): Game {
  const { seed, state } = game.engine;
  if (!dailyDate(seed)) return game;
  if (state.status === 'ready') return checkDailyTry(data, mayResume ? orFirstTry(data, game) : game);
  // Where nothing is stored, any try may be a replay.
  return checkDailyTry(data, isRemembered ? game : { ...game, practice: true });
}

export const install: Install = (store) => {
  /** The data that has been caught up with. */
  let known: PlayerData | undefined;

  return {
    handle(request) {
      if (request.type === 'check-game') request.onDone(checkGame(store.state, request.game, request.mayResume));
      else if (request.type === 'record-game') recordTry(store.state.data, request.game);
      else if (request.type === 'read-storage') historyOf(store.state.data).refresh();
      else if (request.type === 'game-played' && request.game.practice) markRehearsed(store.state.data, request.game);
      else if (request.type === 'game-left') {
        historyOf(store.state.data).update((history) => noteLeft(history, request.game.engine, request.game.id));
      }
    },
    onEvent({ type }) {
      if (type !== 'configured' || store.state.data === known) return;
      const data = (known = store.state.data);
      historyOf(data).refresh();
      // The stored game may have been played before this code had arrived.
      if (data.game.value) recordTry(data, checkDailyTry(data, data.game.value));
      store.dispatch({ type: 'data-changed' });
    },
  };
};
