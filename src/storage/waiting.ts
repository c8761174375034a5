// Games in progress that have made way for the daily game, a challenge or a backup's game.
import { formatNumber, listOf, objectWith, parseChecked } from './checks.js';
import { includes } from './copies.js';
import { fromStoredGame, toStoredGame, type Game } from './game.js';
import type { Format } from './stored-value.js';

const shape = objectWith({ format: formatNumber(1), games: listOf(objectWith({})) });

export const waitingFormat: Format<readonly Game[]> = {
  empty: [],
  parse: (json) => parseChecked<{ games: unknown[] }>(json, 'waiting', shape).games.map(fromStoredGame),
  stringify: (games) => JSON.stringify({ format: 1, games: games.map(toStoredGame) }),
};

/** Removes the copies that this game has left behind. One that was played on differently stays. */
export function withoutGame(waiting: readonly Game[], game: Game): readonly Game[] {
  const others = waiting.filter((other) => !includes(game, other));
  return others.length < waiting.length ? others : waiting;
}

/** Adds a copy of the game, since a script may go on playing on the engine itself. */
export const withGame = (waiting: readonly Game[], game: Game): readonly Game[] => [
  ...withoutGame(waiting, game),
  fromStoredGame(toStoredGame({ ...game, leftAt: game.leftAt ?? Date.now() })),
];
