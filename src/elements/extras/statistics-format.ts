import { isRecord } from '../../rules/data.js';
import { parseFormat1 } from '../game/settings.js';
import type { StoredGame } from '../game/session.js';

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

export const emptyStatistics = (): Statistics => ({ format: 1, tallies: [], counted: [], unreviewed: [] });

const every = (list: unknown, check: (item: Record<string, unknown>) => boolean): boolean =>
  Array.isArray(list) && list.every((item) => isRecord(item) && check(item));

const numbers = (...values: unknown[]): boolean => values.every(Number.isFinite);

const isResult = ({ id, name, seat, time, total, yahtzees, lost = 0 }: Record<string, unknown>): boolean =>
  typeof id === 'string' && typeof name === 'string' && numbers(seat, time, total, yahtzees, lost);

const isTally = ({ rules, games, cards, points, bonuses, yahtzees, high, recent }: Record<string, unknown>): boolean =>
  typeof rules === 'string' &&
  numbers(games, cards, points, bonuses, yahtzees) &&
  every(high, isResult) &&
  every(recent, isResult);

export function parseStatistics(text: string): Statistics {
  const data = parseFormat1(text);
  if (!every(data.tallies, isTally) || !Array.isArray(data.counted) || !every(data.unreviewed, () => true)) {
    throw new Error('Its statistics are damaged.');
  }
  return data as unknown as Statistics;
}
