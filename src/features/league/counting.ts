// How tries get into the streak and the statistics, on whichever device they were played.
import type { Account } from '../../account/account.js';
import { localDay } from '../../engine/seed.js';
import type { JoinedLeague } from '../../online/league-protocol.js';
import type { ServerError } from '../../online/server-api.js';
import type { Store } from '../../state/types.js';
import { hashOf } from '../../storage/checks.js';
import { recordResult, statisticsOf } from '../../storage/counting.js';
import { addDays, addLeagueDays } from '../../storage/daily.js';
import { historyOf } from '../../storage/history.js';
import { isArchived, standingRecord } from '../../storage/ledgers.js';
import type { Memory } from './memory.js';
import { fetchFinishedTries, fetchTry, type TryLog } from './requests.js';

/** It is the same on every device, so that their statistics count a try once when they are merged. */
export const statisticsId = (game: string): string => `try-${hashOf(game)}`;

/** A streak is made of the player's own calendar days, whatever the league's time zone is. */
function addToStreak(store: Store, beginnings: readonly number[]): void {
  const days = beginnings.map((time) => localDay(time));
  historyOf(store.state.data).update((history) => addLeagueDays(history, days));
}

/** Counts a finished try, unless it has been counted. */
export function countTry(store: Store, { log, events }: TryLog): void {
  const { data, config } = store.state;
  const leftAt = Math.min(Date.now(), events.at(-1)!.at);
  const game = { engine: log.engine!, id: statisticsId(log.id), practice: false, online: { player: 0 }, leftAt };
  recordResult(data, game, !config.hidden.has('review'));
  addToStreak(store, [events[0].at]);
  store.dispatch({ type: 'stored' });
}

/** Counts the tries that ended out of this tag's sight. */
export class CatchUp {
  /** For each league, how it stood when its tries were last asked for. */
  readonly #seen = new Map<string, string>();

  constructor(
    private readonly store: Store,
    private readonly account: Account,
    private readonly memory: Memory,
  ) {}

  /** Call it with each answer of the server's. It asks only about a league in which a try may have ended. */
  follow(leagues: readonly JoinedLeague[]): void {
    for (const { league, today, todaysTry, yesterdaysTry } of leagues) {
      const standing = [this.account.me?.player, today, todaysTry?.status === 'finished', !yesterdaysTry].join();
      if (this.#seen.get(league) === standing) continue;
      this.#seen.set(league, standing);
      this.#count(league, today).catch(() => this.#seen.delete(league));
    }
  }

  async #count(league: string, today: string): Promise<void> {
    const { store, memory } = this;
    const { api } = this.account;
    const [{ data }, { owner }] = [store.state, memory];
    const isSamePlayer = (): boolean => store.state.data === data && memory.owner === owner;
    const counted = memory.value.counted?.find((other) => other.league === league)?.day;
    const tries = await fetchFinishedTries(api, league, counted && addDays(counted, 1));
    if (!isSamePlayer()) return;
    const beginnings = tries.map(({ begunAt }) => begunAt);
    addToStreak(store, beginnings);
    for (const { game } of tries) {
      if (this.#isCounted(game)) continue;
      // A try whose log has expired still makes a day of the streak.
      const found = await fetchTry(api, game).catch((error: ServerError) => {
        if (error.code !== 'unknown-game') throw error;
      });
      if (!isSamePlayer()) return;
      if (found) countTry(store, found);
    }
    const others = memory.value.counted?.filter((other) => other.league !== league) ?? [];
    // Yesterday's try may yet be finished.
    memory.change({ counted: [...others, { league, day: addDays(today, -2) }] });
    if (tries.length) store.dispatch({ type: 'data-changed' });
  }

  #isCounted(game: string): boolean {
    const statistics = statisticsOf(this.store.state.data);
    statistics.refresh();
    const { ledgers } = statistics.value;
    return isArchived(ledgers, statisticsId(game)) || !!standingRecord(ledgers, statisticsId(game));
  }
}
