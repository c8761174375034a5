import { fail } from '../rules/error.js';
import { faceOf } from './die.js';
import type { Roller } from './types.js';

/** Scrambles 32 bits one-to-one, so that each input bit sways every output bit. The constants are MurmurHash3's. */
function scramble(x: number): number {
  x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return x ^ (x >>> 16);
}

type Lanes = [number, number];

/** Two lanes, because with 32 bits of state some pairs of seeds would give the same game. */
function absorb([a, b]: Lanes, word: number): Lanes {
  const next = scramble((a ^ word) + 0x9e3779b9);
  return [scramble(b + next), next];
}

/**
 * Dice that are a hash of the seed and the die's place in the game, so holds and undo never shift later dice.
 * A seed must give the same game in every release: nothing here may change.
 */
export function seededRoller(seed: string): Roller {
  const start = [...seed].map((character) => character.codePointAt(0)!).reduce(absorb, [seed.length, 1]);
  return ({ round, player, roll, index, sides }) =>
    faceOf(([round, player, roll, index].reduce(absorb, start)[0] >>> 0) / 2 ** 32, sides);
}

/** A longer seed could make a save too large to be read back. */
export const MAX_SEED_LENGTH = 10_000;

/** Throws `bad-seed`. */
export function checkSeed(seed: string): string {
  if (seed.length <= MAX_SEED_LENGTH) return seed;
  return fail('bad-seed', `A seed can have up to ${MAX_SEED_LENGTH} characters, not ${seed.length}.`);
}

export const randomSeed = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join('-');

/** The date on the player's own calendar, like `2026-12-25`. */
export const localDay = (time: number = Date.now()): string =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** The seed of today's daily game. */
export const dailySeed = (): string => `daily-${localDay()}`;

/** The date of a daily game, or nothing for any other seed. */
export const dailyDate = (seed: string): string | undefined => /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];

export const DAY_MS = 86_400_000;

/** Until the player's own midnight. A day on which the clocks change has 23 or 25 hours. */
export const millisecondsToNextDaily = (now: number = Date.now()): number => new Date(now).setHours(24, 0, 0, 0) - now;
