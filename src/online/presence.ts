// What goes on at a table but stays out of its log: who is looking, and their reactions.
import type { OnlineEvent } from './protocol.js';

/** All that players can say to each other. */
export const REACTIONS = ['👍', '👏', '😮', '😂', '😭', '🍀'] as const;

export interface Reaction {
  readonly seat: number;
  readonly emoji: (typeof REACTIONS)[number];
}

export interface Presence {
  /** The seats whose owners have the game in view. */
  readonly here: readonly number[];
  /** When each of the others last had it in view, by seat. */
  readonly lastSeen: Readonly<Record<number, number>>;
}

/** How long a host must have been gone before any seated player may start. */
const HOST_GONE_AFTER_MS = 2 * 60_000;

/** From when the others may start a lobby in place of its host. `now` is the server's time. */
export function hostGoneAt(events: readonly OnlineEvent[], host: number, presence: Presence, now: number): number {
  if (presence.here.includes(host)) return Infinity;
  const latest = events.findLast((event) => ('by' in event ? event.by : event.seat) === host);
  // A time in the future comes from a clock that was fast, and must not hold up the game.
  const times = [latest?.at, presence.lastSeen[host]].filter((time) => time! <= now + HOST_GONE_AFTER_MS);
  return Math.max(0, ...(times as number[])) + HOST_GONE_AFTER_MS;
}
