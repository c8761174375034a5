// The keys to a player's online games travel only in a file that the player saves or opens. `exportData()` leaves them
// out and `importData()` passes over them, since sites sync through those two without asking anybody.
import { storedPlayersOf } from '../../state/stored-players.js';
import type { Store } from '../../state/types.js';
import { keysToBackUp, withRestoredKeys, type StoredPlayer } from '../../storage/online-players.js';

export const keysOf = (store: Store): StoredPlayer[] => keysToBackUp(storedPlayersOf(store).value);

/** Stores a backup's keys. Each waits until a page names its server. */
export function restoreKeys(store: Store, restored: readonly StoredPlayer[]): void {
  storedPlayersOf(store).update((stored) => withRestoredKeys(stored, restored));
  const forThisPage = restored.find(({ server }) => server === store.state.config.server);
  if (forThisPage?.server) store.dispatch({ type: 'key-restored', key: forThisPage.key });
}
