// A player's data as one piece of JSON, for another device or an account. It leaves out the moves of the latest finished
// games, which a site that syncs would otherwise send again after every box.
import { isRecord } from '../rules/data.js';
import { YahtzeeError } from '../rules/error.js';
import { formatNumber, listOf, objectWith, optional } from './checks.js';
import { catchUpStatistics, statisticsOf } from './counting.js';
import { dropClearedGames } from './finished-games.js';
import { updateHistory } from './first-tries.js';
import { fromStoredGame, type Game, type StoredGame } from './game.js';
import type { DailyHistory } from './history-types.js';
import { checkDailyHistory, historyFormat, historyOf } from './history.js';
import { canonicalText, mergeHistory, mergeSettings, mergeStatistics } from './merge.js';
import { checkStoredPlayer, type StoredPlayer } from './online-players.js';
import type { PlayerData } from './player-data.js';
import { fromPortableGame, toPortableGame } from './portable-game.js';
import { restoreStatistics } from './restore.js';
import { settingsFormat, type Settings } from './settings.js';
import { checkSharedStatistics, statisticsFormat } from './statistics-format.js';
import type { SharedStatistics } from './statistics-types.js';

const TYPE = 'yahtzee-backup';

/** In bytes. It is about all the room that a browser gives a site. */
const MAX_BACKUP_SIZE = 5_000_000;

/** A player's data as plain JSON. */
export interface Backup {
  readonly type: typeof TYPE;
  readonly format: 1;
  /** The game on the table, unless it has yet to begin. */
  readonly game?: StoredGame;
  readonly waiting: readonly StoredGame[];
  readonly settings: Settings;
  readonly statistics: SharedStatistics;
  readonly history: DailyHistory;
  /** The keys to the player's online games. Only a file that the player saves has them, and never `exportData()`. */
  readonly players?: readonly StoredPlayer[];
}

/** The games in a backup. */
export interface BackupGames {
  /** The one that was on the table, which may be finished. */
  readonly game?: Game;
  readonly waiting: readonly Game[];
}

/** A sync passes "Clear statistics" on from one side to the other. A restore keeps every game that either side has. */
export type MergeMode = 'sync' | 'restore';

/** Why a backup was refused. Its code is `bad-save`. `reason` is for the player, and the message for a developer. */
export class BackupError extends YahtzeeError {
  constructor(
    readonly reason: 'size' | 'encoding' | 'not-a-game' | 'newer' | 'damaged',
    message: string,
  ) {
    super('bad-save', message);
  }
}

const emptyBackup: Backup = {
  type: TYPE,
  format: 1,
  waiting: [],
  settings: settingsFormat.empty,
  statistics: mergeStatistics(statisticsFormat.empty),
  history: mergeHistory(historyFormat.empty),
};

/** The player's data, with this game as the one on the table. Equal data gives equal JSON. */
export function createBackup(data: PlayerData, current: Game): Backup {
  const { waiting, settings } = data;
  const history = historyOf(data);
  catchUpStatistics(data);
  for (const stored of [waiting, settings, history]) stored.refresh();
  // An unstarted game is only a random seed, which would make every backup differ from the last.
  const isWorthKeeping = current.engine.state.status !== 'ready' || !!current.challenge;
  const backup: Backup = {
    ...emptyBackup,
    game: isWorthKeeping ? toPortableGame(current) : undefined,
    waiting: waiting.value.map(toPortableGame),
    // Merging with nothing puts the lists in order, and leaves out what is only this browser's.
    settings: mergeSettings(settings.value),
    statistics: mergeStatistics(statisticsOf(data).value),
    history: mergeHistory(history.value),
  };
  return JSON.parse(canonicalText(backup)) as Backup;
}

/** Throws a `BackupError` if this is more than a backup may have. Call it with a file's size before reading the file. */
export function checkBackupSize(bytes: number): void {
  if (bytes > MAX_BACKUP_SIZE) throw new BackupError('size', 'The backup is over the limit of 5 MB.');
}

function parse(input: unknown): unknown {
  let text = '';
  try {
    text = typeof input === 'string' ? input : (JSON.stringify(input) ?? '');
    checkBackupSize(text.length);
    checkBackupSize(new Blob([text]).size);
    // `trim()` takes off a byte-order mark too.
    return JSON.parse(text.trim());
  } catch (error) {
    if (error instanceof BackupError) throw error;
    // Sorted keys put the type at the end, where a file that was cut short has lost it.
    const reason = /"(format|moves)"\s*:/.test(text) ? 'damaged' : 'not-a-game';
    throw new BackupError(reason, `The backup is not JSON: ${(error as Error).message}`);
  }
}

function refuseNewer(what: string, value: unknown, known: number): void {
  if (!isRecord(value) || typeof value.format !== 'number' || value.format <= known) return;
  throw new BackupError('newer', `${what} has format ${value.format}, and needs a newer release.`);
}

const checkGame = (game: unknown): void => void fromStoredGame(game);

// The games come last, because replaying them takes the longest.
const shape = objectWith({
  format: formatNumber(1),
  settings: (settings, path) => {
    objectWith({})(settings, path);
    settingsFormat.parse(JSON.stringify(settings));
  },
  statistics: checkSharedStatistics,
  history: checkDailyHistory,
  players: optional(listOf(checkStoredPlayer)),
  waiting: listOf(checkGame),
  game: optional(checkGame),
});

/**
 * Checks a backup, given as an object or as text, and returns a copy. An exported game is read as a backup that holds
 * nothing else. Throws a `BackupError`.
 */
export function readBackup(input: unknown): Backup {
  const content = parse(input);
  if (
    !isRecord(content) ||
    (content.type !== TYPE && typeof content.format !== 'number' && !('moves' in content && 'rules' in content))
  ) {
    throw new BackupError('not-a-game', 'This is neither a backup nor an exported game.');
  }
  const isSingleGame = content.type !== TYPE && !('statistics' in content);
  const backup: Record<string, unknown> = isSingleGame ? { ...emptyBackup, game: content } : content;
  refuseNewer('The backup', backup, 1);
  refuseNewer('The game', backup.game, 1);
  for (const [part, known] of Object.entries({ settings: 1, statistics: 2, history: 1 })) {
    refuseNewer(`backup.${part}`, backup[part], known);
  }
  try {
    shape(backup, 'backup');
    // Unknown keys pass the checks, and whatever is in them must not make a merge fail halfway.
    return JSON.parse(canonicalText(backup)) as Backup;
  } catch (error) {
    throw new BackupError('damaged', (error as Error).message);
  }
}

/** A merge that brings nothing new must write nothing, or a site that syncs on each change would never rest. */
const isSame = (a: unknown, b: unknown): boolean => canonicalText(a) === canonicalText(b);

/** Merges the settings, statistics and daily history of a backup that has been read. Its games are the caller's to place. */
export function mergeBackup(data: PlayerData, backup: Backup, mode: MergeMode = 'sync'): BackupGames {
  const games = { game: backup.game && fromPortableGame(backup.game), waiting: backup.waiting.map(fromPortableGame) };
  catchUpStatistics(data);
  data.settings.update((own) => {
    const merged = mergeSettings(own, backup.settings);
    return isSame(merged, mergeSettings(own)) ? own : merged;
  });
  statisticsOf(data).update((own) => {
    const merged = (mode === 'restore' ? restoreStatistics : mergeStatistics)(own, backup.statistics);
    return isSame(merged, mergeStatistics(own)) ? own : { ...own, ...merged };
  });
  dropClearedGames(data, statisticsOf(data).value);
  updateHistory(data, (own) => {
    const merged = mergeHistory(own, backup.history);
    return isSame(merged, mergeHistory(own)) ? own : { ...own, ...merged };
  });
  return games;
}
