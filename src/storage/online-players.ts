// Who the person at this browser is on each server.
import { check, formatNumber, listOf, objectWith, parseChecked, text } from './checks.js';
import { isKey } from '../online/player-protocol.js';
import type { Format } from './stored-value.js';

export interface StoredPlayer {
  /** The key is only ever sent to this address. */
  readonly server: string;
  readonly player: string;
  readonly key: string;
}

export interface OnlinePlayers {
  readonly format: 1;
  readonly players: readonly StoredPlayer[];
}

const shape = objectWith({
  format: formatNumber(1),
  players: listOf(objectWith({ server: text, player: text, key: check('a key', isKey) })),
});

export const onlinePlayersFormat: Format<OnlinePlayers> = {
  empty: { format: 1, players: [] },
  parse: (json) => parseChecked(json, 'players', shape),
};
