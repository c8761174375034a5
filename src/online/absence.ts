// What a game's log says about the turns that a player didn't play.
import type { OnlineEvent } from './protocol.js';

/** The server writes a rematch's first events in one go, well within this time. */
const SET_UP_WITHIN_MS = 1000;

/** What has been done for a seat without its owner. */
export interface Absence {
  /** The skips and releases. */
  readonly requests: readonly Extract<OnlineEvent, { type: 'skip' | 'release' }>[];
  /** The ids of the boxes that the server wrote. */
  readonly boxes: readonly string[];
}

/** A seat's absence after the event with this number. */
export function absenceOf(events: readonly OnlineEvent[], seat: number, after: number = 0): Absence {
  const own = events.slice(after).filter((event) => event.seat === seat);
  return {
    requests: own.filter((event) => event.type === 'skip' || event.type === 'release'),
    boxes: own.flatMap((event) => (event.type === 'score' && event.auto ? event.category : [])),
  };
}

/** Whether a seat is away by its owner's choice. A rematch begins with a `leave` for released seats too, which is none. */
export function hasLeft(events: readonly OnlineEvent[], seat: number): boolean {
  const latest = events.findLast((event) => event.seat === seat && ['leave', 'release', 'return'].includes(event.type));
  if (latest?.type !== 'leave') return false;
  const before = events.slice(0, latest.n - 1).findLast(({ type }) => type !== 'leave');
  return before?.type !== 'start' || latest.at - events[0].at >= SET_UP_WITHIN_MS;
}

/** Whether a seat's owner has written a box. A roll proves nothing, since an open page makes a turn's first by itself. */
export const hasPlayed = (events: readonly OnlineEvent[], seat: number): boolean =>
  events.some((event) => event.seat === seat && event.type === 'score' && !event.auto);
