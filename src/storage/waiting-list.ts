// All the games that a player can go back to, and how one is discarded.
import { includes } from './copies.js';
import { fromStoredGame, type Game } from './game.js';
import { changeTry, firstTry, historyOf, unfinishedTries, type History } from './history.js';
import type { PlayerData } from './player-data.js';
import { withoutGame } from './waiting.js';

/** The waiting games and the unfinished daily games of other days, the latest first. Today's has a button of its own. */
export function gamesThatWait(waiting: readonly Game[], history: History, inHand: Game, today: string): Game[] {
  const tries = unfinishedTries(history)
    .filter(({ game }) => game.seed !== `daily-${today}`)
    .map(({ game, begun }) => ({ ...fromStoredGame(game), leftAt: begun }))
    .filter((game) => ![inHand, ...waiting].some(({ id }) => id === game.id));
  return [...tries, ...waiting].sort((a, b) => (a.leftAt ?? 0) - (b.leftAt ?? 0)).reverse();
}

/** Removes a waiting game from every place that would bring it back. */
export function discardGame(data: PlayerData, game: Game): void {
  const { seed } = game.engine;
  data.waiting.update((waiting) => withoutGame(waiting, game));
  // A game that waits because the page has changed is stored as well, until another is played.
  if (data.game.value && includes(game, data.game.value)) data.game.set(undefined);
  historyOf(data).update((history) => {
    const first = firstTry(history, seed);
    if (!first || !includes(game, first)) return history;
    // It stays the day's first try, so that no later one can pass for that.
    return changeTry(history, seed, (stored) => ({ ...stored, table: { ...stored.table, practice: true } }));
  });
}
