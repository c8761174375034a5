import { playersKey } from '../state/config.js';
import { storedPlayersOf } from '../state/stored-players.js';
import type { Store } from '../state/types.js';
import { Account } from './account.js';

const accounts = new WeakMap<Store, { scope: string; account: Account }>();

/**
 * The account that an element's features share. It is another one after the page has changed the server or the storage
 * key. Features hear of any change in it as the event `configured`, also of one that another tab has made.
 */
export function accountOf(store: Store): Account {
  const { config } = store.state;
  const scope = `${config.server} ${playersKey(config)}`;
  const known = accounts.get(store);
  if (known?.scope === scope) return known.account;
  if (!known) store.subscribe(({ type }) => type === 'configured' && accountOf(store).followStorage());
  const account = new Account({
    server: config.server,
    stored: storedPlayersOf(store),
    // The page may have moved on to another server, whose token this account's must never see.
    memberToken: () => (store.state.config.server === config.server ? store.state.config.memberToken : ''),
    onChange: () => store.dispatch({ type: 'data-changed' }),
  });
  accounts.set(store, { scope, account });
  return account;
}
