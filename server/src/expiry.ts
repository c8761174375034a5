import type { Store } from './database/store.js';
import { describeError, log } from './log.js';

const MINUTE_MS = 60_000;
const KEEP_MS = 30 * 24 * 60 * MINUTE_MS;
const SWEEP_EVERY_MS = 10 * MINUTE_MS;

/** Whether a game whose latest event has this time is due for deletion. It takes no more moves. */
export const hasExpired = (changedAt: number): boolean => Date.now() - changedAt > KEEP_MS;

/** Deletes expired games, now and from time to time. It gives the function that stops this. */
export function sweepRegularly(store: Store): () => void {
  let timer: NodeJS.Timeout;
  let stopped = false;

  async function sweep(): Promise<void> {
    let deleted = 0;
    try {
      // The extra minute keeps the deletion clear of a move that was accepted at the last moment.
      deleted = await store.deleteSomeGames(Date.now() - KEEP_MS - MINUTE_MS);
      if (deleted) log.info({ games: deleted }, 'Deleted expired games.');
    } catch (error) {
      log.error(describeError(error), 'Could not delete expired games.');
    }
    if (!stopped) timer = setTimeout(sweep, deleted ? 0 : SWEEP_EVERY_MS);
  }

  void sweep();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
