import { createHash, randomBytes, randomInt } from 'node:crypto';
import { CODE_LENGTH, KEY_PREFIX } from '../../src/online/player-protocol.js';
import { times } from '../../src/rules/data.js';

/** It leaves out the characters that look like others: 0 and O, 1, I and L, and U, which looks like V. */
const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTVWXYZ';

/** A game's id or a token: 128 random bits. */
export const randomId = (): string => randomBytes(16).toString('base64url');

/** A public id. It has a form of its own, so that nobody takes it for a secret, and so that it never begins with a dash. */
export const randomPlayerId = (): string => `player_${randomId()}`;

export const randomKey = (): string => KEY_PREFIX + randomBytes(24).toString('base64url');

/** 49 bits, which is plenty for ten minutes of a few guesses. */
export const randomCode = (): string =>
  times(CODE_LENGTH, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');

/** Secrets are random, and long or short-lived, so they need no salt and no slow hash. */
export const hash = (secret: string): string => createHash('sha256').update(secret).digest('base64url');

/** The same secret always gives the same token in a game, so a join can be repeated with nothing more stored. */
export const tokenFor = (game: string, secret: string): string => hash(`${game} ${secret}`);

/** Whether this has the form of a seat's token, which comes from `randomId` or `tokenFor`. */
export const isSeatToken = (token: string): boolean => /^([\w-]{22}|[\w-]{43})$/.test(token);

/** What follows "Bearer" in an Authorization header. Any other scheme is a proxy's business. */
export const bearerIn = (authorization: string = ''): string | undefined =>
  /^Bearer(?: +|$)(.*)/i.exec(authorization)?.[1];
