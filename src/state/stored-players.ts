import { onlinePlayersFormat, type OnlinePlayers } from '../storage/online-players.js';
import { StoredValue } from '../storage/stored-value.js';
import { playersKey } from './config.js';
import type { Store } from './types.js';

const opened = new WeakMap<Store, { key: string; stored: StoredValue<OnlinePlayers> }>();

/** An element's online keys, as they are now. The account and backups share one value, which may be only in memory. */
export function storedPlayersOf(store: Store): StoredValue<OnlinePlayers> {
  const { config, data } = store.state;
  const key = playersKey(config);
  if (opened.get(store)?.key !== key)
    opened.set(store, { key, stored: new StoredValue({ ...data.area, onChange() {} }, key, onlinePlayersFormat) });
  const { stored } = opened.get(store)!;
  stored.refresh();
  return stored;
}
