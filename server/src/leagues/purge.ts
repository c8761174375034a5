// Deleting a league only marks it. Its rows, of which there may be millions, go a few at a time.
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Store } from '../database/store.js';
import { untilCommitted } from '../database/transactions.js';
import { lockLeagues, type Sql } from './queries.js';

const COUNTS_PER_STEP = 2000;

/** Commits a step, and then leaves the database to others for as long as that took. */
async function step(store: Store, league: string, ...statements: Sql[]): Promise<void> {
  const began = performance.now();
  await untilCommitted(() => store.writeUnlessConflict(lockLeagues(league), ...statements));
  await sleep(performance.now() - began);
}

/** Returns whether there was anything left to delete. */
async function purgeSome(store: Store): Promise<boolean> {
  const [found] = await store.read(sql<{ id: string; player: string | null; width: number | null }>`
    select id, (select min(player) from league_members where league = id) as player,
      (select width from league_counts where league = id limit 1) as width
    from leagues where is_deleted = 1 limit 1`);
  if (!found) return false;
  const { id, player, width } = found;
  const deleteFrom = (tables: string[], rows: Sql) =>
    tables.map((name) => sql`delete from ${sql.table(name)} where ${rows}`);

  if (player) {
    const whose = sql`league = ${id} and player = ${player}`;
    const logs = sql`delete from events where game in (select game from league_tries where ${whose})`;
    await step(store, id, logs, ...deleteFrom(['league_tries', 'league_standings', 'league_members'], whose));
  } else if (width) {
    const key = sql`league, period, day, width, low`;
    const some = sql`select ${key} from league_counts where league = ${id} limit ${sql.lit(COUNTS_PER_STEP)}`;
    await step(store, id, sql`delete from league_counts where (${key}) in (${some})`);
  } else {
    await step(
      store,
      id,
      sql`delete from league_second_tries where league = ${id}`,
      sql`delete from leagues where id = ${id}`,
    );
  }
  return true;
}

/** Deletes what is left of all deleted leagues. If it is stopped, the next call goes on from there. */
export async function purgeLeagues(store: Store, signal?: AbortSignal): Promise<void> {
  while (!signal?.aborted && (await purgeSome(store)));
}
