// Takes a player's data out of the game and into it.
import { dailyDate } from '../../engine/seed.js';
import { adoptedGame } from '../../state/new-games.js';
import { resumption } from '../../state/resumption.js';
import { switchChoice } from '../../state/choices.js';
import type { Store, StoreState } from '../../state/types.js';
import { createBackup, mergeBackup, readBackup, type Backup, type MergeMode } from '../../storage/backup.js';
import { includes, progressOf } from '../../storage/copies.js';
import { statisticsOf } from '../../storage/counting.js';
import { orFirstTry } from '../../storage/first-tries.js';
import { isTodaysFirstTry, type Game } from '../../storage/game.js';
import { firstTry, historyOf, isRewound } from '../../storage/history.js';
import { checkImport } from '../../storage/imported-games.js';
import { isArchived, recordsOf } from '../../storage/ledgers.js';
import type { PlayerData } from '../../storage/player-data.js';
import { withGame, withoutGame } from '../../storage/waiting.js';
import { isPadGame } from './pad-game.js';

export function exportData(store: Store): Backup {
  store.dispatch({ type: 'read-storage' });
  return createBackup(store.state.data, store.state.ownGame);
}

const isAssisted = ({ engine }: Game): boolean => engine.assisted;

/** Puts a backup's game on the table, in place of one that has nothing to lose. */
function continueAs(store: Store, game: Game): void {
  store.dispatch({ type: 'switch-game', ...resumption(store.state.config, game), wait: false, origin: 'backup' });
}

/** Help with a game on one device is help with it on all. */
function shareAssistance(game: Game, store: Store): void {
  const { ownGame, data } = store.state;
  const isCopy = (other: Game): boolean => !!game.id && other.id === game.id && other.engine.seed === game.engine.seed;
  if (isCopy(ownGame) && isAssisted(game)) store.dispatch({ type: 'mark-assisted' });
  if ([ownGame, ...data.waiting.value].filter(isCopy).some(isAssisted)) game.engine.markAssisted();
}

/** Whether a game that is new to this table may take it, which must cost the player nothing that they have chosen. */
function mayTakeTable(game: Game, { ownGame: own, config, data }: StoreState): boolean {
  const { rules, state } = own.engine;
  if (config.oneGame) {
    return (
      state.status === 'ready' &&
      game.engine.seed === own.engine.seed &&
      JSON.stringify(game.engine.rules) === JSON.stringify(rules)
    );
  }
  // If the position before its latest move is behind this browser, the player has had this game and moved on.
  const { seed, assisted, moves } = game.engine;
  const justBefore = { seed, assisted, moves: progressOf(moves).slice(0, -1) };
  if (isRewound({ ...historyOf(data).value, dailyTries: [] }, justBefore)) return false;
  return state.status === 'ready' ? !own.challenge : state.status === 'over' && game.engine.state.status === 'playing';
}

/**
 * A game in progress that this browser has played further, and then dropped unfinished, comes back as practice, since
 * its next dice are known. Its id follows from the old one, so that a second restore adds nothing.
 */
function revive(game: Game, { data }: StoreState): Game | undefined {
  const { ledgers } = statisticsOf(data).value;
  const wasFinished = recordsOf(ledgers, game.id).length > 0 || isArchived(ledgers, game.id);
  // The history has a daily game's first try.
  if (wasFinished || game.engine.state.status !== 'playing' || dailyDate(game.engine.seed)) return;
  return { ...game, id: `${game.id}~`, practice: true };
}

/** Puts a backup's game on the table if that costs nothing, and otherwise with the games that wait. */
function place(game: Game, wasOnTable: boolean, store: Store, mode: MergeMode): void {
  shareAssistance(game, store);
  const { data, ownGame: own } = store.state;
  // This browser has the game already, or has played it further.
  if ([own, ...data.waiting.value].some((other) => includes(other, game))) return;
  if (includes(game, own)) return continueAs(store, game);
  if (isRewound(historyOf(data).value, game.engine, game.id)) {
    const revived = mode === 'restore' && revive(game, store.state);
    if (revived) place(revived, false, store, mode);
    return;
  }
  if (wasOnTable && mayTakeTable(game, store.state)) return continueAs(store, game);

  const first = firstTry(historyOf(data).value, game.engine.seed);
  const isInHistory = isTodaysFirstTry(game) && !!first && includes(first, game);
  if (game.engine.state.status === 'playing' && !isInHistory) data.waiting.update((waiting) => withGame(waiting, game));
  else data.waiting.update((waiting) => withoutGame(waiting, game));
}

/** The merged history may know more of the daily game on the table, even if the other device has moved on from it. */
function followFirstTry(store: Store): void {
  const { data, ownGame: own } = store.state;
  const first = orFirstTry(data, own);
  if (!includes(own, first) && (own.engine.state.status === 'ready' || includes(first, own))) continueAs(store, first);
}

/** Merges data in. Throws `bad-save`, having changed nothing. */
export function importData(store: Store, input: unknown, mode: MergeMode): void {
  const backup = readBackup(input);
  const before = JSON.stringify(exportData(store));
  const { game, waiting } = mergeBackup(store.state.data, backup, mode);
  for (const other of waiting) place(other, false, store, mode);
  if (game) place(game, true, store, mode);
  followFirstTry(store);
  if (JSON.stringify(exportData(store)) === before) return;
  store.dispatch({ type: 'data-changed' });
  store.dispatch({ type: 'stored' });
}

/** Brings along the results and waiting games from before the page gave a `storage-key`, if there are any. */
export function carryOver(store: Store, earlier: PlayerData): void {
  const backup = createBackup(earlier, store.state.ownGame);
  if (backup.statistics.ledgers.length || backup.waiting.length)
    importData(store, { ...backup, game: undefined }, 'sync');
}

/** Opens a game from a file. */
export function importGame(store: Store, { engine, id, practice, challenge }: Game): void {
  const { config, data } = store.state;
  store.dispatch({
    type: 'switch-game',
    makeGame: () => checkImport(data, { ...adoptedGame(config, engine, id), practice, challenge }),
  });
  if (isPadGame(engine))
    store.dispatch({ type: 'choose', changes: switchChoice(store.state.config, 'scorePad', true) });
}
