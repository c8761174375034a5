import { playersKey } from '../state/config.js';
import type { Store } from '../state/types.js';
import { Account } from './account.js';

const accounts = new WeakMap<Store, { scope: string; account: Account }>();

/**
 * The account that an element's features share. It is another one after the page has changed the server or the storage
 * key. Features hear of any change in it as the event `configured`.
 */
export function accountOf(store: Store): Account {
  const { config, data } = store.state;
  const storageKey = playersKey(config);
  const scope = `${config.server} ${storageKey}`;
  const known = accounts.get(store);
  if (known?.scope === scope) return known.account;
  const account = new Account({
    server: config.server,
    storageKey,
    area: { ...data.area, onChange() {} },
    memberToken: () => store.state.config.memberToken,
    onChange: () => store.dispatch({ type: 'data-changed' }),
  });
  accounts.set(store, { scope, account });
  return account;
}
