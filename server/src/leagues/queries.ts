// What the files of this folder share in their use of the database.
import { sql, type RawBuilder } from 'kysely';
import { Conflict } from '../database/store.js';
import { unavailable } from '../refusal.js';

/** A statement, or a part of one. */
export type Sql = RawBuilder<unknown>;

const ATTEMPTS = 5;

/** It is empty for a player who has been deleted. */
export const nameOf = (player: Sql): Sql => sql`coalesce((select name from players where id = ${player}), '')`;

/**
 * Every change to a league begins with this. PostgreSQL then makes them one after another, and each statement that
 * follows sees all earlier ones. SQLite does so anyway. `leagues` is an id or a query for ids.
 */
export const lockLeagues = (leagues: string | Sql): Sql => sql`update leagues set size = size where id in (${leagues})`;

/** Fails its transaction with a conflict, unless what was read before it began is still true. */
export const insist = (condition: Sql): Sql => sql`insert into leagues (id) select null where not (${condition})`;

export const hasStatus = (league: string, player: string, status: 'member' | 'removed'): Sql =>
  sql`exists (select 1 from league_members where league = ${league} and player = ${player} and status = ${status})`;

/** Reads, decides and writes, and does it all again if another request was first. */
export async function untilCommitted<T>(attempt: () => Promise<T>): Promise<T> {
  for (let attempts = 1; ; attempts++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
      if (attempts === ATTEMPTS) throw unavailable(new Error('A change to a league kept meeting others.'));
    }
  }
}
