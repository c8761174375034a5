// A request reads, decides and then writes. These make its write fail if what it has read is no longer true.
import { sql } from 'kysely';
import { unavailable } from '../refusal.js';
import type { Statement } from './schema.js';
import { Conflict } from './store.js';

const ATTEMPTS = 5;

/** Fails its transaction with a conflict unless this holds, by putting null into a column that takes none. */
export const insist = (condition: Statement): Statement =>
  sql`insert into uptime (minutes) select cast(null as integer) where not (${condition})`;

/**
 * Whatever ends a player or gives them something begins with this, so that PostgreSQL makes such changes one after
 * another. `isTheirs` is the end of a condition, such as `= 'an id'`.
 */
export const lockPlayers = (isTheirs: Statement): Statement =>
  sql`update players set has_played = has_played where id ${isTheirs}`;

/** Locks these players, and insists that none has been deleted or merged into another. */
export function holdPlayers(...players: string[]): Statement[] {
  const isTheirs = sql`in (${sql.join(players)})`;
  return [lockPlayers(isTheirs), insist(sql`(select count(*) from players where id ${isTheirs}) = ${players.length}`)];
}

/** Insists that a log still has this length, and makes its next event wait, by taking that event's place for a moment. */
export const holdLog = (game: string, length: number): Statement[] => [
  sql`insert into events (game, n, at, body) values (${game}, ${length + 1}, 0, '')`,
  sql`delete from events where game = ${game} and n = ${length + 1}`,
];

/** Reads, decides and writes, and does it all again if another request was first. */
export async function untilCommitted<T>(attempt: () => Promise<T>): Promise<T> {
  for (let attempts = 1; ; attempts++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
      if (attempts === ATTEMPTS) throw unavailable(new Error('A change kept meeting others.'));
    }
  }
}
