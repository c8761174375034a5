// What the server says about leagues. docs/leagues.md describes it for people.
//
// Each route needs a player's key or a member token, and so may answer 401, except the one marked "anybody". Each route
// with a `:league` may answer 404 `unknown-league`.
//
// POST /v1/leagues { name, rules, timeZone }
//   201 { league }. Its maker is its owner and first member.
//   422 `bad-name`, `bad-rules` or `bad-time-zone`; 409 `too-many-leagues`; 429 `rate-limited`.
// GET /v1/leagues/:league (anybody)
//   200 `League`.
// PATCH /v1/leagues/:league { isClosed }
//   200 `League`. 403 `not-owner`.
// POST /v1/leagues/:league/members
//   201 `JoinedLeague`, or 200 for a member. The site's own league is joined in the same way.
//   403 `removed` or `league-closed`; 409 `league-full` or `too-many-leagues`.
// GET /v1/leagues/:league/members?after=
//   200 `MemberPage`. 403 `not-owner`.
// DELETE /v1/leagues/:league/members/:player
//   204, also if they have gone already. A player who names themselves leaves, and may come back to their results.
//   Anybody else is removed for good. 403 `not-owner`.
// POST /v1/leagues/:league/tries
//   200 { game, day }: today's try, the same on every call and device, finished or not. 403 `not-member`.
// GET /v1/leagues/:league/tries?from=2027-01-31
//   200 { tries: `FinishedTry[]` }: the reader's own from that day on, oldest first. Only the latest `MAX_LISTED_TRIES`.
//   403 `not-member`; 422 `bad-day`.
// GET /v1/leagues/:league/dice?day=2027-01-31
//   200 `DayDice`, only for a member who has finished their own try of that day. `day` is today unless given.
//   403 `not-member` or `play-first`; 422 `bad-day`.
// GET /v1/leagues/:league/table?period=day&day=2027-01-31&after=
//   200 `LeagueTable`. `period` is `day` and `day` is today unless given. 403 `not-member`; 422 `bad-day`.
//
// A try is played and read through a game's routes, as seat 0, with the player's key. Its log begins with `create`,
// which has `league` and `day`, and `start`. Its stream has no presence or reactions.
//
// POST /v1/games/:game/actions
//   409 `not-in-try` or `already-started` for anything but a move; 409 `too-late` once the day after its own has ended;
//   403 `not-member`, or `not-playing` for another player's.
// GET /v1/games/:game/events
//   For its owner, for members who have finished their own try of that day, and for all members once the next day has
//   ended. Otherwise 403 `not-member` or `play-first`. 404 `unknown-game` once the log has expired.
import type { RulesInput } from '../rules/types.js';
import type { Person } from './player-protocol.js';

export const MAX_LEAGUE_SIZE = 20_000;
/** How many leagues one player can be in. */
export const MAX_LEAGUES = 20;
/** A week's total is the sum of this many best days. */
export const BEST_DAYS = 5;
/** How many results it takes to be in the all-time table. */
export const GAMES_FOR_AVERAGE = 5;
export const ROWS_PER_PAGE = 50;
export const MAX_LISTED_TRIES = 400;
/** How many rolls of one round `DayDice` has at most. Only house rules with saved rolls allow more. */
export const MAX_DEALT_ROLLS = 50;

export const TRY_PREFIX = 'try_';
/** A try can be told from any other game by the form of its id. */
export const isTry = (game: string): boolean => /^try_[\w-]{32}$/.test(game);

/** A date in the league's time zone, such as `2027-01-31`. */
export type Day = string;

/** A week begins on Monday. */
export type Period = 'day' | 'week' | 'all';

/** What anybody who has a league's link may know. */
export interface League {
  readonly league: string;
  /** It has the limits of a player's name. */
  readonly name: string;
  readonly rules: RulesInput;
  /** Such as `Europe/Oslo`. */
  readonly timeZone: string;
  /** The number of members. */
  readonly size: number;
  /** Whether it takes no new members. */
  readonly isClosed: boolean;
}

/** One of the player's own tries. */
export interface OwnTry {
  readonly game: string;
  readonly day: Day;
  /** `lost` is a try whose log was deleted before its end. It has no result, and the day has no other. */
  readonly status: 'playing' | 'finished' | 'lost';
  /** Present once it is finished. */
  readonly total?: number;
}

/** With these, a device counts the tries that were played on another. The log may have expired. */
export interface FinishedTry {
  readonly game: string;
  readonly day: Day;
  /** In milliseconds since 1970. */
  readonly begunAt: number;
}

export interface DayDice {
  /** What each die shows if it is rolled: by round, then roll, then die, each from 0. */
  readonly faces: readonly (readonly (readonly number[])[])[];
}

/** An entry in `leagues` of `GET /v1/me`, where they are in the order of their names. */
export interface JoinedLeague extends League {
  readonly isOwner: boolean;
  readonly today: Day;
  /** When the day turns, in milliseconds since 1970. */
  readonly dayEndsAt: number;
  /** Absent until today's try has been begun. */
  readonly todaysTry?: OwnTry;
  /** Present while yesterday's try is unfinished. It can be played until `dayEndsAt`. */
  readonly yesterdaysTry?: OwnTry;
}

export interface TableRow extends Person {
  /** Equal totals share a place, and the places after it are left out: 1, 1, 3. */
  readonly place: number;
  /** The day's total, the sum of the week's best days, or the average to two decimals. */
  readonly total: number;
  /** In a week and in all time: how many tries they have finished in it. */
  readonly games?: number;
  /** In a day's table, for a reader who may read that day's tries. The log may have expired. */
  readonly game?: string;
}

/** Somebody who has seen a day's dice, and has no place for it. The name is empty if they have deleted themselves. */
export interface UnrankedTry extends Person {
  /** `second-try` is the later try of two players who have since been linked into one. */
  readonly reason: 'second-try' | 'left' | 'unfinished';
}

export interface LeagueTable {
  readonly period: Period;
  /** The day, or the week's Monday. All time has none. */
  readonly day?: Day;
  /** One page, best first. If the reader's own row is on another page, it is also here, first or last. */
  readonly rows: readonly TableRow[];
  /** The number of rows on all pages together. */
  readonly count: number;
  /** What to send as `after` for the next page, if there is one. */
  readonly next?: string;
  /** The reader's own row, always. Without a result, or enough of them, it has no place and is not among `rows`. */
  readonly own: Person & Partial<TableRow>;
  /** On the first page of a day's table: up to 20, in the order of the reasons above. */
  readonly unranked?: readonly UnrankedTry[];
  /** Present if there are more of those. */
  readonly hasMoreUnranked?: true;
}

export interface MemberPage {
  /** In the order of joining. */
  readonly members: readonly Person[];
  /** What to send as `after` for the next page, if there is one. */
  readonly next?: string;
}
