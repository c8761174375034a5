import { fromStoredGame, toStoredGame, type Game, type StoredGame } from './game.js';

const MAX_ID_LENGTH = 100;

/** A game as it travels. What the page's attributes were is no business of another page's. */
export const toPortableGame = (game: Game): StoredGame => toStoredGame({ ...game, basis: undefined });

/** Opens a game from a file or a backup, whose id could be anything. */
export function fromPortableGame(stored: unknown): Game {
  const game = fromStoredGame(stored);
  return { ...game, id: game.id.slice(0, MAX_ID_LENGTH) };
}
