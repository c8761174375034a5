// What this browser has seen of earlier games, so that dice which are already known can't be played as new.
import type { Save } from '../engine/types.js';
import { boolean, count, formatNumber, hashOf, listOf, objectWith, parseChecked, text } from './checks.js';
import { fromStoredGame, type Game, type StoredGame } from './game.js';
import type { Format } from './stored-value.js';

/** How far a game had come. */
interface Progress {
  /** A hash of its seed. */
  readonly dice: string;
  /** How many rolls, entries and boxes it had. */
  readonly moves: number;
  readonly assisted: boolean;
}

export interface History {
  readonly format: 1;
  /** The first try at each of the latest daily games, finished or not, oldest first. */
  readonly dailyTries: readonly StoredGame[];
  /** The latest games that gave way to another. */
  readonly left: readonly Progress[];
}

const MAX = { dailyTries: 3, left: 50 };

const shape = objectWith({
  format: formatNumber(1),
  dailyTries: listOf((game) => fromStoredGame(game)),
  left: listOf(objectWith({ dice: text, moves: count, assisted: boolean })),
});

export const historyFormat: Format<History> = {
  empty: { format: 1, dailyTries: [], left: [] },
  parse: (json) => parseChecked(json, 'history', shape),
};

const progressOf = ({ seed, moves, assisted }: Save): Progress => ({
  dice: hashOf(seed),
  moves: moves.filter(({ type }) => type !== 'hold').length,
  assisted: !!assisted,
});

const findTry = ({ dailyTries }: History, seed: string): StoredGame | undefined =>
  dailyTries.find((game) => game.seed === seed);

/** The first try at the daily game with this seed. */
export function firstTry(history: History, seed: string): Game | undefined {
  const stored = findTry(history, seed);
  return stored && fromStoredGame(stored);
}

/** Whether the first try at this daily game was another game than this one. */
export function isLaterTry(history: History, { seed, table }: StoredGame): boolean {
  const first = findTry(history, seed);
  return !!first && first.table?.id !== table?.id;
}

/** Keeps a daily game if it is the day's first try. A try begins with the first of the day's dice that are rolled. */
export function keepFirstTry(history: History, game: StoredGame): History {
  if (!game.table?.id || isLaterTry(history, game) || !game.moves.some(({ type }) => type === 'roll')) return history;
  const dailyTries = [...history.dailyTries.filter(({ seed }) => seed !== game.seed), game]
    .sort((a, b) => (a.seed < b.seed ? -1 : 1))
    .slice(-MAX.dailyTries);
  return { ...history, dailyTries };
}

/** Notes how far a game had come when it gave way to another. */
export function noteLeft(history: History, save: Save): History {
  const progress = progressOf(save);
  if (!progress.moves) return history;
  const earlier = history.left.find(({ dice }) => dice === progress.dice);
  const furthest: Progress = {
    dice: progress.dice,
    moves: Math.max(progress.moves, earlier?.moves ?? 0),
    assisted: progress.assisted || !!earlier?.assisted,
  };
  return { ...history, left: [...history.left.filter((other) => other !== earlier), furthest].slice(-MAX.left) };
}

/** Whether a save is from before a point that this browser has seen: later dice, or a hint. */
export function isRewound(history: History, save: Save): boolean {
  const { dice, moves, assisted } = progressOf(save);
  return [...history.left, ...history.dailyTries.map(progressOf)].some(
    (seen) => seen.dice === dice && (seen.moves > moves || (seen.assisted && !assisted)),
  );
}
