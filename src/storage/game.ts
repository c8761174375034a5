import { YahtzeeEngine } from '../engine/engine.js';
import { parseSaveText } from '../engine/save.js';
import { dailySeed } from '../engine/seed.js';
import type { Save } from '../engine/types.js';
import type { Pace } from '../online/protocol.js';
import { isRecord } from '../rules/data.js';
import type { Format } from './stored-value.js';

/** The page's `rules`, `players` and `seed` when a game began, as text. Each is left out where it was the default. */
export type GameAttributes = Partial<Record<'rules' | 'players' | 'seed', string>>;

/** A score that somebody else made on the same dice, and sent in a link. */
export interface Challenge {
  /** Empty if the sender has none. */
  readonly name: string;
  readonly total: number;
  /** Whether the sender had an undo or a hint, or knew the dice. */
  readonly assisted: boolean;
}

export const isChallenge = (value: unknown): value is Challenge =>
  isRecord(value) &&
  typeof value.name === 'string' &&
  Number.isSafeInteger(value.total) &&
  Number(value.total) >= 0 &&
  typeof value.assisted === 'boolean';

/** What undos and corrections have removed from a game's log. `copies.ts` uses it to tell an older copy from a later one. */
export interface TakenBack {
  /** How many undos and corrections there have been. */
  readonly times: number;
  /** A hash of each point in the log that they removed. */
  readonly points: readonly string[];
}

const isTakenBack = (value: unknown): value is TakenBack =>
  isRecord(value) &&
  Number.isSafeInteger(value.times) &&
  Array.isArray(value.points) &&
  value.points.every((point) => typeof point === 'string');

/** A game and what the element knows about it. */
export interface Game {
  readonly engine: YahtzeeEngine;
  /** Lets the statistics count the game once. It is empty for a game that isn't to count. */
  readonly id: string;
  /** Whether its dice were known beforehand, so that it doesn't count. */
  readonly practice: boolean;
  readonly basis?: GameAttributes;
  /** Present if its dice came from a link, which keeps it off the high scores. */
  readonly challenge?: Challenge;
  readonly takenBack?: TakenBack;
  /** Whether its challenge came only after the game had begun on the player's own dice, so that it still counts in full. */
  readonly challengedLate?: boolean;
  /** When a game began to wait, to be played on or to be counted, in milliseconds since 1970. */
  readonly leftAt?: number;
  /** Present for a game on a server, which is never stored here. */
  readonly online?: {
    /** The game's id on the server, which is also its invitation. */
    readonly id?: string;
    readonly pace?: Pace;
    /** The seat of each player. */
    readonly seats?: readonly number[];
    /** The index of the person at this screen. Somebody who only watches has none. */
    readonly player?: number;
    /** Whether the server has made some of their moves, which keeps the game off the high scores. */
    readonly wasPlayedFor?: boolean;
    /** For a try in a league: that league's name, and the day whose dice these are. */
    readonly league?: { readonly name: string; readonly day: string };
    /** For each player, the ids of the boxes on show that the server wrote. */
    readonly serverBoxes?: readonly ReadonlySet<string>[];
  };
}

export const isTodaysFirstTry = ({ engine, practice }: Game): boolean => engine.seed === dailySeed() && !practice;

/** A game as it is stored and exported: the engine's save, with one more key. */
export type StoredGame = Save & {
  table?: {
    id?: string;
    basis?: GameAttributes;
    practice?: true;
    challenge?: Challenge;
    takenBack?: TakenBack;
    challengedLate?: true;
    leftAt?: number;
  };
};

export const toStoredGame = ({
  engine,
  id,
  basis,
  practice,
  challenge,
  takenBack,
  challengedLate,
  leftAt,
}: Game): StoredGame => ({
  ...engine.toJSON(),
  table: {
    id,
    basis,
    ...(practice && { practice }),
    ...(challenge && { challenge }),
    ...(takenBack && { takenBack }),
    ...(challengedLate && { challengedLate }),
    ...(leftAt && { leftAt }),
  },
});

/** In the year 9892. A later time makes no date. */
const LATEST_TIME = 2.5e14;

/** Replays a stored game. Throws `bad-save` for a bad game, but never loses a good one over a bad `table`. */
export function fromStoredGame(stored: unknown): Game {
  const { table, ...save } = isRecord(stored) ? stored : { table: undefined };
  const engine = YahtzeeEngine.fromJSON((isRecord(stored) ? save : stored) as Save);
  const { id, basis, practice, challenge, takenBack, challengedLate, leftAt } = isRecord(table)
    ? table
    : ({} as Record<string, unknown>);
  const texts = Object.entries(isRecord(basis) ? basis : {}).filter(([, value]) => typeof value === 'string');
  return {
    engine,
    id: typeof id === 'string' ? id : engine.seed,
    practice: practice === true,
    basis: Object.fromEntries(texts),
    ...(isChallenge(challenge) && { challenge }),
    ...(isTakenBack(takenBack) && { takenBack }),
    ...(challengedLate === true && { challengedLate }),
    ...(typeof leftAt === 'number' && leftAt > 0 && leftAt < LATEST_TIME && { leftAt }),
  };
}

export const gameFormat: Format<Game | undefined> = {
  empty: undefined,
  parse: (text) => fromStoredGame(parseSaveText(text)),
  stringify: (game) => (game ? JSON.stringify(toStoredGame(game)) : ''),
};
