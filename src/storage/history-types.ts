// The shape of the stored history.
import type { StoredGame } from './game.js';

/** How far a game had come. */
export interface Progress {
  /** A hash of its seed. */
  readonly dice: string;
  /** A hash of its id. A page's fixed seed or a link gives different games the same dice. */
  readonly game?: string;
  /** How many rolls, entries and boxes it had. */
  readonly moves: number;
  readonly assisted: boolean;
}

/** The first try at a daily game. Its times are in milliseconds since 1970. */
export interface DailyTry {
  readonly game: StoredGame;
  readonly begun: number;
  /** Whether it was begun on a later day than its own, by the player's calendar at that time. */
  readonly late?: boolean;
  /** When it ended. */
  readonly finished?: number;
}

/** Days in a row on which the daily game was finished. */
export interface Run {
  readonly first: string;
  readonly last: string;
}

export interface DailyScore {
  readonly date: string;
  readonly total: number;
  /** When it was made. */
  readonly time: number;
}

/** The part of the history that goes to other devices. Each list has the oldest first. */
export interface DailyHistory {
  readonly format: 1;
  /** The first try at each of the latest daily games, finished or not. */
  readonly dailyTries: readonly DailyTry[];
  readonly runs: readonly Run[];
  /** The days on which a try in a league was begun, if it was finished. They add to a streak, and use up no daily game. */
  readonly leagueRuns?: readonly Run[];
  readonly scores: readonly DailyScore[];
}

export interface History extends DailyHistory {
  /** The latest games that gave way to another. */
  readonly left: readonly Progress[];
}
