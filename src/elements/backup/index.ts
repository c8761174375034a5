// The entry of the backup's lazy chunk.
import type { Move } from '../../engine/types.js';
import { createBackup, mergeBackup, readBackup, type Backup } from '../../storage/backup.js';
import type { Game } from '../../storage/game.js';
import { isRewound } from '../../storage/history.js';
import { withGame } from '../../storage/waiting.js';
import type { CurrentGame } from '../game/current-game.js';
import type { GameStarter } from '../game/game-starter.js';
import { seedOf } from '../game/page-games.js';

export function exportData(current: CurrentGame): Backup {
  current.followOtherTab();
  return createBackup(current.data, current.game);
}

/** Holds are left out, since a later one replaces an earlier one in the log. */
const progressOf = ({ engine }: Game): Move[] => engine.toJSON().moves.filter(({ type }) => type !== 'hold');

/** Whether one game has all the moves of the other, so that the other has nothing to lose. */
function includes(longer: Game, shorter: Game): boolean {
  const moves = progressOf(shorter);
  const isSameGame = longer.id === shorter.id && seedOf(longer) === seedOf(shorter);
  return isSameGame && JSON.stringify(progressOf(longer).slice(0, moves.length)) === JSON.stringify(moves);
}

/** Puts a backup's game on the table if that costs nothing, and otherwise with the games that wait. */
function place(game: Game, wasOnTable: boolean, current: CurrentGame, starter: GameStarter): void {
  const { data, page } = current;
  const { status } = game.engine.state;
  const own = current.game;
  const ownStatus = own.engine.state.status;
  // This browser has the game already, or has played it further.
  if (
    [own, ...data.waiting.value].some((other) => includes(other, game)) ||
    isRewound(data.history.value, game.engine.toJSON())
  )
    return;
  if (includes(game, own)) return starter.continueAs(game);

  const isTableFree = ownStatus === 'ready' || (ownStatus === 'over' && status === 'playing');
  const fitsPage = !page.oneGame || (ownStatus === 'ready' && seedOf(game) === seedOf(own));
  if (wasOnTable && isTableFree && fitsPage) starter.continueAs(game);
  else if (status === 'playing') data.waiting.update((waiting) => withGame(waiting, game));
  else data.waiting.update((waiting) => waiting.filter((other) => !includes(game, other)));
}

/** Merges data in, and returns whether that changed anything. Throws `bad-save`, having changed nothing. */
export function importData(input: unknown, current: CurrentGame, starter: GameStarter): boolean {
  const backup = readBackup(input);
  const before = JSON.stringify(exportData(current));
  const { game, waiting } = mergeBackup(current.data, backup);
  for (const other of waiting) place(other, false, current, starter);
  if (game) place(game, true, current, starter);
  return JSON.stringify(exportData(current)) !== before;
}
