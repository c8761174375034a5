import { isRecord } from '../rules/data.js';
import { fail, refuse } from '../rules/error.js';
import type { Save } from './types.js';

/** In bytes. The longest game that the rules allow needs under 950 kB. */
const MAX_SAVE_SIZE = 1_000_000;

export function checkSaveSize(bytes: number): void {
  if (bytes > MAX_SAVE_SIZE) fail('bad-save', 'The save is over 1 MB, which is larger than any game.');
}

/** Runs a step of reading or writing JSON, and reports its failure as a bad save. */
function asJSON<T>(step: () => T): T {
  try {
    return step();
  } catch (error) {
    return fail('bad-save', `The save is not JSON: ${(error as Error).message}`);
  }
}

/** Parses a save's text. `trim()` takes off a byte-order mark too. */
export const parseSaveText = (text: string): unknown => asJSON(() => JSON.parse(text.trim()));

/** Reads a save's outer shape. Its rules, players and moves are checked by replaying them. */
export function readSave(input: unknown): Save {
  const BAD = 'bad-save';
  const text = typeof input === 'string' ? input : asJSON(() => JSON.stringify(input) ?? '');
  checkSaveSize(new Blob([text.slice(0, MAX_SAVE_SIZE + 1)]).size);
  const save = parseSaveText(text);
  if (!isRecord(save)) refuse(BAD, 'A save', 'an object', save);
  const { format, rules, players, seed, moves } = save;
  if (typeof format === 'number' && format > 1) fail(BAD, `The save has format ${format}, and needs a newer release.`);
  if (format !== 1) refuse(BAD, "A save's format", '1', format);
  if (!rules || !players || typeof seed !== 'string' || !Array.isArray(moves)) {
    fail(BAD, 'The save lacks its rules, players, seed or moves.');
  }
  return save as unknown as Save;
}
