import { createHash, randomBytes } from 'node:crypto';
import { isId } from '../../src/online/protocol.js';
import { Refusal } from './refusal.js';

/** A game's id or a token: 128 random bits. */
export const randomId = (): string => randomBytes(16).toString('base64url');

/** Tokens are random and long, so they need no salt and no slow hash. */
export const hash = (secret: string): string => createHash('sha256').update(secret).digest('base64url');

/** The same secret always gives the same token in a game, so a join can be repeated with nothing more stored. */
export const tokenFor = (game: string, secret: string): string => hash(`${game} ${secret}`);

/** The token in an Authorization header. Throws `bad-token`. */
export function readToken(authorization: string = ''): string {
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  if (!isId(token)) throw new Refusal('bad-token', 'An action needs the header "Authorization: Bearer <token>".');
  return token;
}
