import { YahtzeeEngine } from '../engine/engine.js';
import { parseSaveText } from '../engine/save.js';
import type { Save } from '../engine/types.js';
import { isRecord } from '../rules/data.js';
import type { Format } from './stored-value.js';

/** The page's `rules`, `players` and `seed` when a game began, as text. Each is left out where it was the default. */
export type Basis = Partial<Record<'rules' | 'players' | 'seed', string>>;

/** A game and what the element knows about it. */
export interface Game {
  readonly engine: YahtzeeEngine;
  /** Lets the statistics count the game once. It is empty for a game that isn't to count. */
  readonly id: string;
  /** Whether its dice were known beforehand, so that it doesn't count. */
  readonly practice: boolean;
  readonly basis?: Basis;
}

/** A game as it is stored and exported: the engine's save, with one more key. */
export type StoredGame = Save & { table?: { id?: string; basis?: Basis; practice?: true } };

export const toStoredGame = ({ engine, id, basis, practice }: Game): StoredGame => ({
  ...engine.toJSON(),
  table: { id, basis, ...(practice && { practice }) },
});

/** Replays a stored game. Throws `bad-save` for a bad game, but never loses a good one over a bad `table`. */
export function fromStoredGame(stored: unknown): Game {
  const { table, ...save } = isRecord(stored) ? stored : { table: undefined };
  const engine = YahtzeeEngine.fromJSON((isRecord(stored) ? save : stored) as Save);
  const { id, basis, practice } = isRecord(table) ? table : ({} as Record<string, unknown>);
  const texts = Object.entries(isRecord(basis) ? basis : {}).filter(([, value]) => typeof value === 'string');
  return {
    engine,
    id: typeof id === 'string' ? id : engine.toJSON().seed,
    practice: practice === true,
    basis: Object.fromEntries(texts),
  };
}

export const gameFormat: Format<Game | undefined> = {
  empty: undefined,
  parse: (text) => fromStoredGame(parseSaveText(text)),
  stringify: (game) => JSON.stringify(toStoredGame(game!)),
};
