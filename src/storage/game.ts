import { YahtzeeEngine } from '../engine/engine.js';
import { parseSaveText } from '../engine/save.js';
import type { Save } from '../engine/types.js';
import { isRecord } from '../rules/data.js';
import type { Format } from './stored-value.js';

/** The page's `rules`, `players` and `seed` when a game began, as text. Each is left out where it was the default. */
export type Basis = Partial<Record<'rules' | 'players' | 'seed', string>>;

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

/** A game and what the element knows about it. */
export interface Game {
  readonly engine: YahtzeeEngine;
  /** Lets the statistics count the game once. It is empty for a game that isn't to count. */
  readonly id: string;
  /** Whether its dice were known beforehand, so that it doesn't count. */
  readonly practice: boolean;
  readonly basis?: Basis;
  /** Present if its dice came from a link, which keeps it off the high scores. */
  readonly challenge?: Challenge;
  /** The points in its log that an undo or a correction has removed. See `copies.ts`. */
  readonly takenBack?: readonly string[];
}

/** A game as it is stored and exported: the engine's save, with one more key. */
export type StoredGame = Save & {
  table?: { id?: string; basis?: Basis; practice?: true; challenge?: Challenge; takenBack?: readonly string[] };
};

export const toStoredGame = ({ engine, id, basis, practice, challenge, takenBack }: Game): StoredGame => ({
  ...engine.toJSON(),
  table: {
    id,
    basis,
    ...(practice && { practice }),
    ...(challenge && { challenge }),
    ...(!!takenBack?.length && { takenBack }),
  },
});

/** Replays a stored game. Throws `bad-save` for a bad game, but never loses a good one over a bad `table`. */
export function fromStoredGame(stored: unknown): Game {
  const { table, ...save } = isRecord(stored) ? stored : { table: undefined };
  const engine = YahtzeeEngine.fromJSON((isRecord(stored) ? save : stored) as Save);
  const { id, basis, practice, challenge, takenBack } = isRecord(table) ? table : ({} as Record<string, unknown>);
  const texts = Object.entries(isRecord(basis) ? basis : {}).filter(([, value]) => typeof value === 'string');
  return {
    engine,
    id: typeof id === 'string' ? id : engine.toJSON().seed,
    practice: practice === true,
    basis: Object.fromEntries(texts),
    ...(isChallenge(challenge) && { challenge }),
    ...(Array.isArray(takenBack) && { takenBack: takenBack.filter((point) => typeof point === 'string') }),
  };
}

export const gameFormat: Format<Game | undefined> = {
  empty: undefined,
  parse: (text) => fromStoredGame(parseSaveText(text)),
  stringify: (game) => JSON.stringify(toStoredGame(game!)),
};
