// What the server says about a player. docs/protocol.md describes it for people.
import type { Rules } from '../rules/types.js';
import type { Pace } from './protocol.js';

/** A key can be told from a seat's token by its form, so that a move with a token needs no search for a player. */
export const KEY_PREFIX = 'key_';
export const isKey = (value: unknown): value is string => typeof value === 'string' && /^key_[\w-]{32}$/.test(value);

export const CODE_LENGTH = 10;
export const CODE_LIFETIME_MS = 10 * 60_000;

/** A code as the server made it, from the way that somebody has typed or pasted it. */
export const cleanCode = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}\u2212\u30fc]/gu, '')
    .toUpperCase();

/** A player as others may know them. */
export interface Person {
  readonly player: string;
  readonly name: string;
}

/** Somebody at the table of a listed game. */
export interface ListedSeat {
  readonly seat: number;
  /** Empty if they have deleted themselves since the game ended. */
  readonly name: string;
  /** A guest has none. */
  readonly player?: string;
  readonly total: number;
  readonly away: boolean;
  /** How many of their turns have been skipped since they last wrote a box. */
  readonly skips: number;
}

/** Where a game stands. */
export interface GameSummary {
  /** `expired` is a game that was deleted unfinished. The log of one that is `over` may be gone too. */
  readonly status: 'lobby' | 'playing' | 'over' | 'expired';
  readonly rules: Rules['id'];
  readonly pace: Pace;
  /** Those in the lobby or, from the start on, the players in turn order. */
  readonly seats: readonly ListedSeat[];
  /** These two are present while the game is being played. */
  readonly seatInTurn?: number;
  readonly round?: number;
  readonly rounds: number;
  /** When the turn in hand began or, if there is none, the time of the latest event. */
  readonly since: number;
  /** The number of the latest event. */
  readonly length: number;
}

/** A row in a player's list of games. */
export interface ListedGame extends GameSummary {
  readonly game: string;
  readonly seat: number;
  /** Whether it is the player's turn, or a lobby that they could start. */
  readonly isWaiting: boolean;
  /** Whether it has ended or expired, and no device has yet reported that it has said so. */
  readonly isUnseen: boolean;
  /** Those who have been invited to its lobby, and have not joined. */
  readonly invited: readonly (Person & { readonly hasDeclined: boolean })[];
}

/** A seat that an earlier opponent offers. To accept it, join the game. */
export interface Invitation extends Pick<GameSummary, 'rules' | 'pace' | 'since'> {
  readonly game: string;
  readonly from: Person;
}

/** Somebody with whom the player has finished a game. The counts are the player's. */
export interface Opponent extends Person {
  readonly wins: number;
  readonly losses: number;
  readonly ties: number;
  /** Whether the player has stopped their invitations. */
  readonly isBlocked: boolean;
}

/** The answer to `GET /v1/me`. */
export interface Me<League = unknown> extends Person {
  /** Whether the player is one of the site's members, who has no key and can't be renamed. */
  readonly isMember: boolean;
  /** The unfinished games and then the latest ended ones, each with the newest first. */
  readonly games: readonly ListedGame[];
  readonly invitations: readonly Invitation[];
  /** The latest first. */
  readonly opponents: readonly Opponent[];
  readonly leagues: readonly League[];
}

/** One of a player's keys. */
export interface Device {
  readonly device: string;
  /** What the device called itself, which may be nothing. */
  readonly name: string;
  readonly linkedAt: number;
  /** Whether it is the one that has asked. */
  readonly isThis: boolean;
}
