import { checkSaveSize, parseSaveText } from '../../engine/save.js';
import { isRecord } from '../../rules/data.js';
import { fromStoredGame, toStoredGame, type Game } from '../../storage/game.js';

const MAX_ID_LENGTH = 100;

/** Why a file can't be imported. `reason` is for the player, and the message for the page's developer. */
export class ImportError extends Error {
  constructor(
    readonly reason: 'size' | 'not-a-game' | 'newer' | 'damaged',
    message: string,
  ) {
    super(message);
  }
}

/** A game's file. What the page's attributes were is no business of another page's. */
export const exportText = (game: Game): string => `${JSON.stringify(toStoredGame({ ...game, basis: undefined }))}\n`;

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
    throw new Error('The file is not UTF-8 text. Save it as UTF-8.');
  }
}

/** The game in a file. Rejects with an `ImportError`. */
export async function readGameFile(file: Blob): Promise<Game> {
  let reason: ImportError['reason'] = 'size';
  try {
    checkSaveSize(file.size);
    reason = 'not-a-game';
    const content = parseSaveText(decode(new Uint8Array(await file.arrayBuffer())));
    if (isRecord(content) && typeof content.format === 'number') reason = content.format > 1 ? 'newer' : 'damaged';
    const game = fromStoredGame(content);
    return { ...game, id: game.id.slice(0, MAX_ID_LENGTH) };
  } catch (error) {
    throw new ImportError(reason, (error as Error).message);
  }
}
