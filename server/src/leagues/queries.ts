// What the files of this folder share in their use of the database.
import { sql, type RawBuilder } from 'kysely';

/** A statement, or a part of one. */
export type Sql = RawBuilder<unknown>;

/** It is empty for a player who has been deleted. */
export const nameOf = (player: Sql): Sql => sql`coalesce((select name from players where id = ${player}), '')`;

/**
 * Every change to a league begins with this. PostgreSQL then makes them one after another, and each statement that
 * follows sees all earlier ones. SQLite does so anyway. `leagues` is an id or a query for ids.
 */
export const lockLeagues = (leagues: string | Sql): Sql => sql`update leagues set size = size where id in (${leagues})`;

export const hasStatus = (league: string, player: string, status: 'member' | 'removed'): Sql =>
  sql`exists (select 1 from league_members where league = ${league} and player = ${player} and status = ${status})`;
