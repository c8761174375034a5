// The entry of the backup's lazy chunk.
import { dailyDate } from '../../engine/seed.js';
import { createBackup, mergeBackup, readBackup, type Backup, type MergeMode } from '../../storage/backup.js';
import { includes, progressOf } from '../../storage/copies.js';
import type { Game } from '../../storage/game.js';
import { firstTry, isRewound } from '../../storage/history.js';
import { isArchived, recordsOf } from '../../storage/ledgers.js';
import type { PlayerData } from '../../storage/player-data.js';
import { withGame, withoutGame } from '../../storage/waiting.js';
import { isTodaysFirstTry, type CurrentGame } from '../game/current-game.js';
import type { GameStarter } from '../game/game-starter.js';
import { seedOf } from '../game/page-games.js';

export function exportData(current: CurrentGame): Backup {
  current.followOtherTab();
  return createBackup(current.data, current.game);
}

const isAssisted = ({ engine }: Game): boolean => !!engine.toJSON().assisted;

/** Help with a game on one device is help with it on all. */
function shareAssistance(game: Game, current: CurrentGame): void {
  const isCopy = (other: Game): boolean => !!game.id && other.id === game.id && seedOf(other) === seedOf(game);
  if (isCopy(current.game) && isAssisted(game)) current.markAssisted();
  if ([current.game, ...current.data.waiting.value].filter(isCopy).some(isAssisted)) game.engine.markAssisted();
}

/** Whether a game that is new to this table may take it, which must cost the player nothing that they have chosen. */
function mayTakeTable(game: Game, { game: own, page, data }: CurrentGame): boolean {
  const { rules, state } = own.engine;
  if (page.oneGame) {
    return (
      state.status === 'ready' &&
      seedOf(game) === seedOf(own) &&
      JSON.stringify(game.engine.rules) === JSON.stringify(rules)
    );
  }
  // If the position before its latest move is behind this browser, the player has had this game and moved on.
  const save = game.engine.toJSON();
  const justBefore = { ...save, moves: progressOf(save.moves).slice(0, -1) };
  if (isRewound({ ...data.history.value, dailyTries: [] }, justBefore)) return false;
  return state.status === 'ready' ? !own.challenge : state.status === 'over' && game.engine.state.status === 'playing';
}

/**
 * A game in progress that this browser has played further, and then dropped unfinished, comes back as practice, since
 * its next dice are known. Its id follows from the old one, so that a second restore adds nothing.
 */
function revive(game: Game, { data }: CurrentGame): Game | undefined {
  const { ledgers } = data.statistics.value;
  const wasFinished = recordsOf(ledgers, game.id).length > 0 || isArchived(ledgers, game.id);
  // The history has a daily game's first try.
  if (wasFinished || game.engine.state.status !== 'playing' || dailyDate(seedOf(game))) return;
  return { ...game, id: `${game.id}~`, practice: true };
}

/** Puts a backup's game on the table if that costs nothing, and otherwise with the games that wait. */
function place(game: Game, wasOnTable: boolean, current: CurrentGame, starter: GameStarter, mode: MergeMode): void {
  shareAssistance(game, current);
  const { data, game: own } = current;
  // This browser has the game already, or has played it further.
  if ([own, ...data.waiting.value].some((other) => includes(other, game))) return;
  if (includes(game, own)) return starter.continueAs(game);
  if (isRewound(data.history.value, game.engine.toJSON(), game.id)) {
    const revived = mode === 'restore' && revive(game, current);
    if (revived) place(revived, false, current, starter, mode);
    return;
  }
  if (wasOnTable && mayTakeTable(game, current)) return starter.continueAs(game);

  const first = firstTry(data.history.value, seedOf(game));
  const isInHistory = isTodaysFirstTry(game) && !!first && includes(first, game);
  if (game.engine.state.status === 'playing' && !isInHistory) data.waiting.update((waiting) => withGame(waiting, game));
  else data.waiting.update((waiting) => withoutGame(waiting, game));
}

/** The merged history may know more of the daily game on the table, even if the other device has moved on from it. */
function followFirstTry(current: CurrentGame, starter: GameStarter): void {
  const own = current.game;
  const first = current.orFirstTry(own);
  if (!includes(own, first) && (own.engine.state.status === 'ready' || includes(first, own))) starter.continueAs(first);
}

/** Merges in what was played before the page gave a `storage-key`. */
export function carryOver(earlier: PlayerData, current: CurrentGame, starter: GameStarter): void {
  importData({ ...createBackup(earlier, current.game), game: undefined }, current, starter, 'sync');
}

/** Merges data in, and returns whether that changed anything. Throws `bad-save`, having changed nothing. */
export function importData(input: unknown, current: CurrentGame, starter: GameStarter, mode: MergeMode): boolean {
  const backup = readBackup(input);
  const before = JSON.stringify(exportData(current));
  const { game, waiting } = mergeBackup(current.data, backup, mode);
  for (const other of waiting) place(other, false, current, starter, mode);
  if (game) place(game, true, current, starter, mode);
  followFirstTry(current, starter);
  return JSON.stringify(exportData(current)) !== before;
}
