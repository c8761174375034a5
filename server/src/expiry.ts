// Games expire by the minutes for which a server has been running on their database, and never by the date. So a month
// switched off, an old backup or a wrong clock costs no game.
import type { Store } from './database/store.js';
import { Games } from './games.js';
import { purgeLeagues } from './leagues/purge.js';
import { describeError, log } from './log.js';
import { forgetIdlePlayers } from './players/departures.js';
import { expiryStatements } from './players/outcomes.js';

const MINUTE_MS = 60_000;
/** Keeps the deletion clear of a move that was accepted at the last moment. */
const MARGIN_MINUTES = 5;
const SWEEP_EVERY_MS = 10 * MINUTE_MS;

/** Does some work now, and again each time that it has been over for this long. */
function repeat(work: () => Promise<void>, milliseconds: number, signal: AbortSignal): void {
  void work().finally(() =>
    setTimeout(() => signal.aborted || repeat(work, milliseconds, signal), milliseconds).unref(),
  );
}

/** Counts the uptime, and deletes expired games and players who never played from time to time. It gives the function that stops both. */
export function expireGames(store: Store): () => void {
  const stopper = new AbortController();
  const { signal } = stopper;
  const stored = new Games(store);
  let minuteSeen: number | undefined;

  async function countMinute(): Promise<void> {
    // A minute in which nobody could move doesn't count.
    minuteSeen = await store.advanceUptime(minuteSeen).catch(() => undefined);
  }

  async function sweep(): Promise<void> {
    let games = 0;
    try {
      for await (const game of store.idleGames(store.keepMinutes + MARGIN_MINUTES)) {
        if (signal.aborted) return;
        await store.deleteGame(game, await expiryStatements(store, stored, game));
        games++;
      }
      if (games) log.info({ games }, 'Deleted expired games.');
      await forgetIdlePlayers(store);
      await purgeLeagues(store, signal);
    } catch (error) {
      if (!signal.aborted) log.error(describeError((error as Error).cause ?? error), 'Could not delete expired games.');
    }
  }

  repeat(countMinute, MINUTE_MS, signal);
  repeat(sweep, SWEEP_EVERY_MS, signal);
  return () => stopper.abort();
}
