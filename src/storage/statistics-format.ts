import { boolean, count, formatNumber, listOf, number, objectWith, optional } from './checks.js';
import { parseChecked, text, wholeNumberFrom } from './checks.js';
import type { StoredGame } from './game.js';
import type { Format } from './stored-value.js';

/** One person's card in one finished game. */
export interface Result {
  /** The game's id. */
  id: string;
  seat: number;
  name: string;
  /** When it was counted, in milliseconds since 1970. */
  time: number;
  total: number;
  bonus: boolean;
  yahtzees: number;
  assisted: boolean;
  /** Points lost by choices, once the game has been reviewed. */
  lost?: number;
}

/** The statistics of one rule set. The counts cover all time; the lists are short. */
export interface Tally {
  /** A built-in set's id, or `house-` and a hash of the rules. */
  rules: string;
  games: number;
  /** People's cards in those games. */
  cards: number;
  points: number;
  bonuses: number;
  yahtzees: number;
  high: Result[];
  recent: Result[];
}

/** The statistics as they are stored. */
export interface Statistics {
  format: 1;
  /** The most recently played comes last. */
  tallies: Tally[];
  /** The ids of the latest games, so that none counts twice. */
  counted: string[];
  /** Recent games whose `lost` is still to be worked out. */
  unreviewed: StoredGame[];
}

/** The last moment that a `Date` can hold. */
const MAX_TIME = 8.64e15;

const results = listOf(
  objectWith({
    id: text,
    seat: count,
    name: text,
    time: wholeNumberFrom(0, MAX_TIME),
    total: count,
    bonus: boolean,
    yahtzees: count,
    assisted: boolean,
    lost: optional(number),
  }),
);

const tally = objectWith({
  rules: text,
  games: wholeNumberFrom(1),
  cards: wholeNumberFrom(1),
  points: count,
  bonuses: count,
  yahtzees: count,
  high: results,
  recent: results,
});

const shape = objectWith({
  format: formatNumber(1),
  tallies: listOf(tally),
  counted: listOf(text),
  // Their moves are checked when they are replayed. One that fails there costs only its own review.
  unreviewed: listOf(objectWith({})),
});

export const statisticsFormat: Format<Statistics> = {
  empty: { format: 1, tallies: [], counted: [], unreviewed: [] },
  parse: (json) => parseChecked(json, 'statistics', shape),
};
