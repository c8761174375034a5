import { dailySeed } from '../../engine/seed.js';
import { newGame } from '../../state/new-games.js';
import type { Store } from '../../state/types.js';
import { orFirstTry } from '../../storage/first-tries.js';
import type { Game } from '../../storage/game.js';

/** Brings up today's daily game, or its first try if there has been one. With a date, starts that day's as practice. */
export function openDaily(store: Store, practiceDate?: string): void {
  const { config, data, ownName } = store.state;
  const fresh = newGame(config, { seed: practiceDate ? `daily-${practiceDate}` : dailySeed(), players: [ownName] });
  const first = orFirstTry(data, fresh);
  // A first try that midnight has cut short can still be finished.
  const isPractice = !!practiceDate && (first.practice || first.engine.state.status !== 'playing');
  const makeGame = (): Game => (isPractice ? { ...fresh, practice: true } : first);
  store.dispatch({ type: 'switch-game', makeGame, wait: true, remembersFriends: true });
  store.dispatch({ type: 'begin-play' });
}
