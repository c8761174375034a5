import { YahtzeeEngine } from '../../engine/engine.js';
import { checkSaveSize } from '../../engine/save.js';
import type { StoredGame } from '../game/session.js';

export function exportGame({ table, ...save }: StoredGame): void {
  const text = JSON.stringify({ ...save, table: { id: table?.id } });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([`${text}\n`], { type: 'application/json' }));
  link.download = `yahtzee-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 1000);
}

/** The game in a file, and its id for the statistics. Throws `bad-save`. */
export async function importGame(file: Blob): Promise<[YahtzeeEngine, string]> {
  checkSaveSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Windows editors may have saved it again as UTF-16.
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error('The file is not UTF-8 text. Save it as UTF-8.');
  }
  const engine = YahtzeeEngine.fromJSON(text);
  const { table, seed }: StoredGame = JSON.parse(text.trim());
  return [engine, `${table?.id ?? seed}`.slice(0, 100)];
}
