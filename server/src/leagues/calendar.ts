// A league's days. The server counts them from 1 January 1970, and writes them as dates only for others to read.
import { LRUCache } from 'lru-cache';
import type { Day, Period } from '../../../src/online/league-protocol.js';
import { quote } from '../../../src/rules/error.js';
import { Refusal } from '../refusal.js';

const DAY_MS = 24 * 60 * 60_000;

/** One day in one time zone. */
export interface Today {
  readonly day: number;
  /** In milliseconds since 1970. */
  readonly endsAt: number;
}

const formats = new LRUCache<string, Intl.DateTimeFormat>({
  max: 600,
  memoMethod: (timeZone) => new Intl.DateTimeFormat('en-US', { timeZone }),
});
// The first format loads the time zones, which takes tens of milliseconds. No request should wait for that.
formats.memo('UTC').format();

/** The latest answer for each time zone, with the time at which it was asked for. */
const latest = new Map<string, Today & { since: number }>();

function dayAt(timeZone: string, time: number): number {
  const parts = formats.memo(timeZone).formatToParts(time);
  const [year, month, day] = ['year', 'month', 'day'].map((name) => +parts.find(({ type }) => type === name)!.value);
  return Date.UTC(year, month - 1, day) / DAY_MS;
}

/** Nothing but the clock says what day it is, so a clock that is put right gives the right day at once. */
export function todayIn(timeZone: string, now: number = Date.now()): Today {
  const known = latest.get(timeZone);
  if (known && known.since <= now && now < known.endsAt) return known;
  const day = dayAt(timeZone, now);
  // A day may have 23 or 25 hours, and some have no midnight, so its end is searched for.
  let [within, endsAt] = [now, now + 2 * DAY_MS];
  while (endsAt - within > 1) {
    const middle = Math.floor((within + endsAt) / 2);
    if (dayAt(timeZone, middle) > day) endsAt = middle;
    else within = middle;
  }
  latest.set(timeZone, { day, endsAt, since: now });
  return { day, endsAt };
}

/** Whether a try of this day can still be finished. */
export const isOpen = (day: number, timeZone: string): boolean => todayIn(timeZone).day <= day + 1;

/** Day 0 was a Thursday. */
export const mondayOf = (day: number): number => day - ((day + 3) % 7);

/** The day under which a period's table is stored. */
export const firstDayOf = (period: Period, day: number): number => ({ day, week: mondayOf(day), all: 0 })[period];

export const writeDay = (day: number): Day => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** Throws `bad-day`. */
export function readDay(text: string): number {
  const day = Date.parse(text) / DAY_MS;
  if (day >= 0 && writeDay(day) === text) return day;
  throw new Refusal('bad-day', `A day must be a date such as 2027-01-31, not ${quote(text)}.`);
}

/** The name of a time zone, from the way that somebody has typed it. Throws `bad-time-zone`. */
export function readTimeZone(typed: string): string {
  try {
    const { timeZone } = formats.memo(typed.trim().replace(/\s+/g, '_')).resolvedOptions();
    // Only some versions of Node take an offset such as +01:00, and a league must open in all of them.
    if (/^[a-z]/i.test(timeZone)) return timeZone;
  } catch {
    // The refusal below says more than the RangeError does.
  }
  throw new Refusal('bad-time-zone', `A time zone must be a name such as Europe/Oslo or UTC, not ${quote(typed)}.`);
}
