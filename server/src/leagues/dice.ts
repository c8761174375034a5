// What follows from a league's secret. Stored tries depend on it, so none of this may ever change.
import { createHmac } from 'node:crypto';
import { TRY_PREFIX, type Day } from '../../../src/online/league-protocol.js';

/** Names one face. Rounds and rolls count from 1, and dice from 0. */
export interface Throw {
  readonly day: Day;
  readonly round: number;
  readonly roll: number;
  readonly die: number;
}

const sign = (secret: string, ...words: (string | number)[]): Buffer =>
  createHmac('sha256', secret).update(words.join(' ')).digest();

/** The remainder is taken of all 256 bits, so no face is likelier than another by more than 2^-256. */
export function faceOf(secret: string, { day, round, roll, die }: Throw, sides: number): number {
  const number = BigInt(`0x${sign(secret, 'face', day, round, roll, die).toString('hex')}`);
  return Number(number % BigInt(sides)) + 1;
}

/** Two tries that a player begins at once have one id, so the database takes only one of their logs. */
export const tryId = (secret: string, day: Day, player: string): string =>
  TRY_PREFIX + sign(secret, 'try', day, player).toString('base64url').slice(0, 32);
