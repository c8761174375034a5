// Who the person at this browser is on each server. Backups use this too, so it imports none of the online code.
import { check, formatNumber, listOf, objectWith, optional, parseChecked, text, type Check } from './checks.js';
import { time } from './record-checks.js';
import type { Format } from './stored-value.js';

export interface StoredPlayer {
  /** The key is only ever sent to this address. */
  readonly server: string;
  /** Whom the key was made for. They may since have become part of another player. */
  readonly player: string;
  readonly key: string;
}

/** A key that is not in use, and may yet lead to games: one from a backup, or one that the server has refused. */
export interface SpareKey extends StoredPlayer {
  /** When this device gave it up. A backup's has none, and belongs to the device that made the backup. */
  readonly refusedAt?: number;
}

export interface OnlinePlayers {
  readonly format: 1;
  /** One for each server at most. */
  readonly players: readonly StoredPlayer[];
  /** The latest first. */
  readonly spares?: readonly SpareKey[];
}

/** An error quotes the value at fault and reaches the page, so this one hides what may be most of a key. */
const key: Check = (value, path) =>
  check('a key', () => typeof value === 'string' && /^key_[\w-]{32}$/.test(value))('…', path);

const fields = { server: text, player: text, key };

export const checkStoredPlayer: Check = objectWith(fields);

const shape = objectWith({
  format: formatNumber(1),
  players: listOf(checkStoredPlayer),
  spares: optional(listOf(objectWith({ ...fields, refusedAt: optional(time) }))),
});

export const onlinePlayersFormat: Format<OnlinePlayers> = {
  empty: { format: 1, players: [] },
  parse: (json) => parseChecked(json, 'players', shape),
};

/** One key for each server: the one in use or, failing that, the latest spare. */
export function keysToBackUp({ players, spares = [] }: OnlinePlayers): StoredPlayer[] {
  const all = [...players, ...spares];
  return all
    .filter((entry) => entry === all.find(({ server }) => server === entry.server))
    .map(({ server, player, key }) => ({ key, player, server }));
}

/** Adds a backup's keys as spares, so that none replaces a key in use. It returns the same object if none is new. */
export function withRestoredKeys(stored: OnlinePlayers, restored: readonly StoredPlayer[]): OnlinePlayers {
  const { players, spares = [] } = stored;
  const added = keysToBackUp({ format: 1, players: restored }).filter(
    ({ server, key }) => ![...players, ...spares].some((known) => known.server === server && known.key === key),
  );
  return added.length ? { ...stored, spares: [...added, ...spares] } : stored;
}
