// What a player's choice changes in their settings.
import type { Settings, Switch } from '../storage/settings.js';
import type { Config } from './config.js';
import { fitName } from './own-name.js';
import type { Store } from './types.js';

/** A switch that is put back where the page has it follows the page again. */
export const switchChoice = ({ switches }: Config, name: Switch, on: boolean): Partial<Settings> => ({
  [name]: on === switches[name] ? undefined : on,
});

/** An empty name says that the player would rather give none. The page's name for them goes on following the page. */
export function chooseName(store: Store, typed: string): void {
  const name = fitName(typed);
  const isThePages = name && name === fitName(store.state.config.playerName);
  store.dispatch({ type: 'choose', changes: { name: isThePages ? undefined : name } });
}
