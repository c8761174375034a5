// The three ways in which a player ends: deleted, merged into another, or forgotten for never having played.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Statement } from '../database/schema.js';
import type { Store } from '../database/store.js';
import { holdPlayers, insist, lockPlayers, untilCommitted } from '../database/transactions.js';
import type { Games } from '../games.js';
import { ignoreDamage } from './outcomes.js';

const PLAYERS_PER_SWEEP = 100;

/** Tables outside this folder that have rows about players. The statements run once those players are locked. */
export interface PlayerRecords {
  merge(from: string, into: string): Statement[];
  forget(player: string): Statement[];
}

/** `isTheirs` is the end of a condition, such as `= 'an id'`. */
const deleteOwnRows = (isTheirs: Statement): Statement[] => [
  // The rows of a game stay while it has a log, or another player who can see them.
  sql`delete from seats where game in (select game from seats where player ${isTheirs})
    and not exists (select 1 from events where events.game = seats.game and n = 1)
    and not exists (
      select 1 from seats as other
      where other.game = seats.game and other.player is not null and not (other.player ${isTheirs}))`,
  sql`update seats set player = null, name = null where player ${isTheirs}`,
  ...['devices', 'codes', 'subscriptions', 'invitations', 'blocks'].map(
    (table) => sql`delete from ${sql.table(table)} where player ${isTheirs}`,
  ),
  sql`delete from invitations where sender ${isTheirs}`,
  sql`delete from blocks where blocked ${isTheirs}`,
  sql`delete from players where id ${isTheirs}`,
];

export class Departures {
  constructor(
    private readonly store: Store,
    private readonly games: Games,
    private readonly records: PlayerRecords,
  ) {}

  /** Has a seat leave its game, so that the others needn't wait for it. */
  async withdraw(game: string, seat: number): Promise<void> {
    await this.games.change(game, { decide: (loaded) => loaded.withdraw(seat) }).catch((error) => {
      if (error.code !== 'unknown-game') ignoreDamage(error);
    });
  }

  /** Leaves every game, and forgets the player. After a failure halfway, their key still works for another try. */
  delete(player: string): Promise<void> {
    const { store } = this;
    const isTheirs = sql`= ${player}`;
    const unfinished = sql<{ game: string; seat: number }>`
      select game, seat from seats where player = ${player} and ended_at = 0`;
    return untilCommitted(async () => {
      const seats = await store.read(unfinished);
      for (const { game, seat } of seats) await this.withdraw(game, seat);
      await store.writeUnlessConflict(
        lockPlayers(isTheirs),
        insist(sql`not exists (${unfinished} and not (game ${store.isOneOf(seats.map(({ game }) => game))}))`),
        ...this.records.forget(player),
        ...deleteOwnRows(isTheirs),
      );
    });
  }

  /** Gives all that one player has to another, in one commit with `also`. Throws a `Conflict` if either has gone. */
  async merge(from: string, into: string, also: readonly Statement[]): Promise<void> {
    const spareSeats = await this.#giveUpSpareSeats(from, into);
    const both = sql`in (${from}, ${into})`;
    await this.store.writeUnlessConflict(
      ...holdPlayers(from, into),
      ...also,
      ...this.records.merge(from, into),
      ...spareSeats,
      ...['seats', 'devices', 'subscriptions'].map(
        (table) => sql`update ${sql.table(table)} set player = ${into} where player = ${from}`,
      ),
      sql`update invitations set sender = ${into} where sender = ${from}`,
      sql`update invitations set player = ${into}
        where player = ${from} and game not in (select game from invitations where player = ${into})`,
      sql`delete from invitations where player = ${into}
        and exists (select 1 from seats where seats.game = invitations.game and seats.player = ${into})`,
      sql`insert into blocks (player, blocked)
        select ${into}, blocked from blocks where player = ${from} and blocked not ${both} on conflict do nothing`,
      sql`insert into blocks (player, blocked)
        select player, ${into} from blocks where blocked = ${from} and player not ${both} on conflict do nothing`,
      sql`update players set has_played = (select max(has_played) from players where id ${both}) where id = ${into}`,
      ...deleteOwnRows(sql`= ${from}`),
    );
  }

  /** A player has one seat in a game. Where the two have one each, the one that is in play stays, and the other leaves. */
  async #giveUpSpareSeats(from: string, into: string): Promise<Statement[]> {
    const shared = await this.store.read(sql<{ game: string; old: number; own: number }>`
      select theirs.game, theirs.seat as old, ours.seat as own
      from seats as theirs join seats as ours on ours.game = theirs.game and ours.player = ${into}
      where theirs.player = ${from}`);
    const statements = [];
    for (const { game, old, own } of shared) {
      const present = (await this.games.read(game).catch(ignoreDamage))?.referee.presentSeats ?? [];
      const spare = present.includes(old) && !present.includes(own) ? own : old;
      await this.withdraw(game, spare);
      statements.push(sql`update seats set player = null, name = null where game = ${game} and seat = ${spare}`);
    }
    return statements;
  }
}

/** Forgets those who have been there for as long as a game is kept, have never played, and wait in no lobby. */
export async function forgetIdlePlayers(store: Store): Promise<void> {
  const isIdle = sql`has_played = 0 and uptime < (select minutes from uptime) - ${store.keepMinutes}
    and not exists (select 1 from seats where player = players.id and ended_at = 0)`;

  /** Returns whether there were any. */
  async function forgetSome(): Promise<boolean> {
    const idle = await store.read(
      sql<{ id: string }>`select id from players where ${isIdle} limit ${sql.lit(PLAYERS_PER_SWEEP)}`,
    );
    if (!idle.length) return false;
    const isTheirs = store.isOneOf(idle.map(({ id }) => id));
    await store.writeUnlessConflict(
      lockPlayers(isTheirs),
      insist(sql`not exists (select 1 from players where id ${isTheirs} and not (${isIdle}))`),
      ...deleteOwnRows(isTheirs),
    );
    return true;
  }

  while (await untilCommitted(forgetSome)) await nextTurn();
}
