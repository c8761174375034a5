// The `yahtzee` query parameter of a challenge: `c1.`, the challenge as JSON in base64url, a dot and a checksum.
// Links are out there for good, so version 1 must be readable by every later release.
import { cleanName } from '../engine/clean-name.js';
import { seatName } from '../engine/players.js';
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
  /** The challenge that this score answers. A release that knows no answers takes the link for a plain challenge. */
  readonly answers?: Challenge;
}

/** Key by key, since a backup has them in another order. */
export const isSameScore = (one: Challenge, other?: Challenge): boolean =>
  (['name', 'total', 'assisted'] as const).every((key) => one[key] === other?.[key]);

/** Whether this link has brought up that game. */
export const isGameOf = ({ seed, challenge }: ChallengeLink, game: Game): boolean =>
  game.engine.seed === seed && isSameScore(challenge, game.challenge);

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

/** A name as a link carries it. */
export const linkName = (name: string): string => shorten(cleanName(name));

/** A finished solo game's score, as a link carries it. */
export function scoreOf({ engine, practice }: Game): Challenge {
  const [{ name }] = engine.players;
  return {
    name: name === seatName(0) ? '' : linkName(name),
    total: engine.state.cards[0].total,
    assisted: !!engine.assisted || practice,
  };
}

const toFields = ({ name, total, assisted }: Challenge): unknown[] => [shorten(name), total, assisted];

function fromFields([name, total, assisted]: unknown[]): Challenge {
  const challenge = { name, total, assisted };
  if (!isChallenge(challenge)) throw new Error('It lacks a name or a score.');
  return { ...challenge, name: shorten(challenge.name) };
}

export function encodeChallenge({ rules, seed, challenge, answers }: ChallengeLink): string {
  const fields = [rulesToJSON(rules), seed, ...toFields(challenge), ...(answers ? toFields(answers) : [])];
  const body = toBase64Url(JSON.stringify(fields));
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
    const [rules = null, seed, ...scores] = JSON.parse(fromBase64Url(body)) as unknown[];
    if (typeof seed !== 'string' || seed.length > MAX_SEED_LENGTH) throw new Error('It lacks a seed.');
    const answered = scores.slice(3);
    return {
      rules: resolveRules(rules),
      seed,
      challenge: fromFields(scores),
      ...(answered.length > 0 && { answers: fromFields(answered) }),
    };
  } catch (error) {
    throw new LinkError('damaged', `The link is damaged. ${(error as Error).message}`);
  }
}
