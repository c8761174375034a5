import { destination, pino } from 'pino';

// A log that is slow or can't be written, as on a full disk, must not stop the games. Lines past this length are dropped.
const output = destination({ sync: false, maxLength: 1_000_000 }).on('error', () => {});

/** Writes JSON lines. Nothing from a request may go in: not a name, a token or a game's id, which is its invitation. */
export const log = pino({}, output);

/** What may be logged of an error. A database's other fields, such as `detail`, quote the rows at fault. */
export function describeError(error: unknown): { code?: string; reason: string } {
  const { code, message } = error as { code?: string; message?: string };
  return { code, reason: message || code || String(error) };
}
