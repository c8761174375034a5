// The `yahtzee` query parameter of a challenge: `c1.`, the challenge as JSON in base64url, a dot and a checksum.
// Links are out there for good, so version 1 must be readable by every later release.
import { MAX_SEED_LENGTH } from '../engine/seed.js';
import { resolveRules, rulesToJSON } from '../rules/resolve.js';
import type { Rules } from '../rules/types.js';
import { hashOf } from './checks.js';
import { isChallenge, type Challenge, type Game } from './game.js';

const VERSION = 1;
/** In characters. It keeps a link short. */
const MAX_NAME = 24;
/** Room for the largest house rules with the longest seed. */
const MAX_LENGTH = 200_000;

export interface ChallengeLink {
  readonly rules: Rules;
  readonly seed: string;
  readonly challenge: Challenge;
}

/** Whether this link has brought up that game. */
export function isGameOf({ seed, challenge }: ChallengeLink, game: Game): boolean {
  // Key by key, since a backup has them in another order.
  const keys = ['name', 'total', 'assisted'] as const;
  return game.engine.seed === seed && keys.every((key) => game.challenge?.[key] === challenge[key]);
}

/** Why a link can't be opened. `reason` is for the player, and the message for the page's developer. */
export class LinkError extends Error {
  constructor(
    readonly reason: 'damaged' | 'newer',
    message: string,
  ) {
    super(message);
  }
}

function toBase64Url(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(encoded: string): string {
  const bytes = atob(encoded.replaceAll('-', '+').replaceAll('_', '/'));
  return new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

/** Control characters and halves of a surrogate pair show nothing, and take eight characters each in a link. */
const shorten = (name: string): string => [...name.replace(/[\p{Cc}\p{Cs}]/gu, '')].slice(0, MAX_NAME).join('').trim();

export function encodeChallenge({ rules, seed, challenge }: ChallengeLink): string {
  const { name, total, assisted } = challenge;
  const body = toBase64Url(JSON.stringify([rulesToJSON(rules), seed, shorten(name), total, assisted]));
  return `c${VERSION}.${body}.${hashOf(body)}`;
}

/** Reads a stranger's parameter. Throws a `LinkError`. */
export function decodeChallenge(value: string): ChallengeLink {
  const version = Number(/^c(\d+)\./.exec(value)?.[1]);
  if (version > VERSION) throw new LinkError('newer', `The link has version ${version}, and needs a newer release.`);
  try {
    // A messenger may have taken the full stop or the bracket after a link for a piece of it.
    const [, body, checksum] = (value.length <= MAX_LENGTH && /^c1\.([\w-]+)\.([\da-z]+)\W*$/.exec(value)) || [];
    if (!body || hashOf(body) !== checksum) throw new Error('It is cut short or has been changed.');
    const [rules = null, seed, name, total, assisted] = JSON.parse(fromBase64Url(body)) as unknown[];
    const challenge = { name, total, assisted };
    if (typeof seed !== 'string' || seed.length > MAX_SEED_LENGTH || !isChallenge(challenge)) {
      throw new Error('It lacks a seed, a name or a score.');
    }
    return { rules: resolveRules(rules), seed, challenge: { ...challenge, name: shorten(challenge.name) } };
  } catch (error) {
    throw new LinkError('damaged', `The link is damaged. ${(error as Error).message}`);
  }
}
