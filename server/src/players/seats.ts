// Which player sits where. A log knows only seats, so a player can be merged or deleted and no log changes.
import { sql } from 'kysely';
import { createLookup } from '../database/lookup.js';
import type { Statement } from '../database/schema.js';
import type { Store } from '../database/store.js';
import { holdLog, holdPlayers, insist, lockPlayers } from '../database/transactions.js';
import type { Addition, Game } from '../game.js';
import { Refusal, unavailable } from '../refusal.js';
import { recordOutcome, summaryOf } from './outcomes.js';

/**
 * How a seat's game shows in its player's list. `seen` has ended, and the player has been told. `removed` is off the
 * list. `absent` is off the record too: a rematch that the player never came to.
 */
export type Listing = 'listed' | 'seen' | 'removed' | 'absent';

export class Seats {
  readonly #store: Store;
  readonly #find;

  constructor(store: Store) {
    this.#store = store;
    this.#find = createLookup<[string, string], { seat: number | null }>(
      store,
      (wanted) => sql`
        select value ->> 0 as asked, (select seat from seats where game = value ->> 1 and player = value ->> 2) as seat
        from ${wanted}`,
    );
  }

  async seatOf(game: string, player: string): Promise<number | undefined> {
    return (await this.#find([game, player]))!.seat ?? undefined;
  }

  /** The seats that are players', and not guests'. */
  playersIn(game: string): Promise<{ seat: number; player: string; listing: Listing }[]> {
    return this.#store.read(sql`select seat, player, listing from seats where game = ${game} and player is not null`);
  }

  /** The statements that give a player a new seat. If they have just been merged or deleted, the request must come again. */
  async take(game: string, seat: number, player: string): Promise<Statement[]> {
    const [found] = await this.#store.read(sql`select 1 from players where id = ${player}`);
    if (!found) throw unavailable(new Error('A player was merged or deleted during their request.'));
    return [
      ...holdPlayers(player),
      sql`insert into seats (game, seat, player, at) values (${game}, ${seat}, ${player}, ${Date.now()})`,
      sql`delete from invitations where game = ${game} and player = ${player}`,
    ];
  }

  /** Makes a guest's seat a player's. Throws `seat-taken`, or a `Conflict` if the game has moved on. */
  async claim(game: Game, seat: number, player: string): Promise<void> {
    const { id, referee } = game;
    const hasNoSeat = sql`not exists (select 1 from seats where game = ${id} and player = ${player})`;
    await this.#store.writeUnlessConflict(
      ...holdLog(id, game.length),
      ...holdPlayers(player),
      sql`insert into seats (game, seat, player, at)
        values (${id}, ${seat}, ${player}, ${Date.now()}) on conflict do nothing`,
      // The game has ended, and its guests have rows.
      sql`update seats set player = ${player}
        where game = ${id} and seat = ${seat} and player is null and name is not null and ${hasNoSeat}`,
      ...(referee.position ? [markAsPlaying(id)] : []),
      ...(referee.isOver ? [recordOutcome(this.#store, id, summaryOf(game))] : []),
    );
    if ((await this.seatOf(id, player)) === seat) return;
    throw new Refusal('seat-taken', "This seat is another player's, or this player has another seat in the game.");
  }

  /**
   * Those who have deleted themselves, or want no more invitations from whoever asks for a rematch. The statements go
   * with that rematch, so that nobody is merged or deleted halfway through it.
   */
  async absentFromRematch(game: string, asker: number): Promise<{ absentSeats: number[]; statements: Statement[] }> {
    const absent = sql`from seats where game = ${game} and ((player is null and name is null) or exists (
      select 1 from blocks where blocks.player = seats.player
        and blocked = (select player from seats where game = ${game} and seat = ${asker})))`;
    const rows = await this.#store.read(sql<{ seat: number }>`select seat ${absent}`);
    return {
      absentSeats: rows.map(({ seat }) => seat),
      statements: [
        lockPlayers(sql`in (select player from seats where game = ${game})`),
        insist(sql`(select count(*) ${absent}) = ${rows.length}`),
      ],
    };
  }

  /** Keeps the seats in step with a game's new events. */
  readonly companion = ({ game, events }: Addition): Statement[] => {
    const { id, referee } = game;
    // A league keeps track of its tries.
    if (referee.tryOf) return [];
    // Of the other games, only a rematch is made and started at once.
    const isRematch = events[0].type === 'create' && !!referee.position;
    const statements = events.flatMap((event) => {
      const ofSeat = () => sql`game = ${id} and seat = ${event.seat}`;
      switch (event.type) {
        case 'start':
          return [
            sql`delete from seats where game = ${id} and seat not in (${sql.join(event.seats)})`,
            sql`delete from invitations where game = ${id}`,
            markAsPlaying(id),
          ];
        case 'remove':
          return sql`delete from seats where ${ofSeat()}`;
        case 'leave':
          return isRematch ? sql`update seats set listing = 'absent' where ${ofSeat()}` : [];
        case 'return':
          return sql`update seats set listing = 'listed' where ${ofSeat()}`;
        case 'rematch':
          return referee.playingSeats.map((seat, place) =>
            carryOver({ game: id, seat }, { game: event.game, seat: place }),
          );
        default:
          return [];
      }
    });
    const hasEnded = referee.isOver && events.at(-1)!.type === 'score';
    return hasEnded ? [...statements, recordOutcome(this.#store, id, summaryOf(game))] : statements;
  };
}

const markAsPlaying = (game: string): Statement =>
  sql`update players set has_played = 1 where has_played = 0 and id in (select player from seats where game = ${game})`;

interface Place {
  readonly game: string;
  readonly seat: number;
}

/** Gives a player's seat in a rematch the same owner. The seat of somebody who has deleted themselves stays nobody's. */
const carryOver = (from: Place, to: Place): Statement => sql`
  insert into seats (game, seat, player, at)
  select ${to.game}, cast(${to.seat} as integer), player, cast(${Date.now()} as bigint) from seats
  where game = ${from.game} and seat = ${from.seat} and (player is not null or name is null)`;
