import { BackupError, checkBackupSize, readBackup, type Backup } from '../../storage/backup.js';
import type { Game } from '../../storage/game.js';
import { fromPortableGame, toPortableGame } from '../../storage/portable-game.js';

/** A game's file. */
export const exportText = (game: Game): string => `${JSON.stringify(toPortableGame(game))}\n`;

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `${name}-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 1000);
}

function decode(bytes: Uint8Array): string {
  // Windows editors may have saved it again as UTF-16.
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // A picture isn't UTF-8 either, nor is a file that was cut in the middle of a letter. This throws their causes.
    readBackup(new TextDecoder(encoding).decode(bytes));
    throw new BackupError('encoding', 'The file is not UTF-8 text. Save it as UTF-8.');
  }
}

/** What a file holds: a backup, or a single game. Rejects with a `BackupError`. */
export async function readFile(file: Blob): Promise<{ backup: Backup } | { game: Game }> {
  checkBackupSize(file.size);
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  const backup = readBackup(text);
  if ('statistics' in JSON.parse(text.trim())) return { backup };
  return { game: fromPortableGame(backup.game) };
}
