import { sql } from 'kysely';
import type { GameSummary, ListedGame, Person } from '../../../src/online/player-protocol.js';
import { MIN_SEATED } from '../../../src/online/protocol.js';
import type { Store } from '../database/store.js';
import type { Games } from '../games.js';
import { Refusal } from '../refusal.js';
import type { Presences } from '../table/presences.js';
import type { Departures } from './departures.js';
import { ignoreDamage, summaryOf } from './outcomes.js';
import type { Listing, Seats } from './seats.js';

// The newest are listed.
const MAX_UNFINISHED = 200;
const MAX_ENDED = 20;

interface OwnSeat {
  readonly game: string;
  readonly seat: number;
  readonly listing: Listing;
  readonly summary: string | null;
}

interface SeatRow {
  readonly game: string;
  readonly seat: number;
  readonly player: string | null;
  readonly name: string | null;
}

interface InvitedRow extends Person {
  readonly game: string;
  readonly has_declined: number;
}

interface Parts {
  readonly store: Store;
  readonly games: Games;
  readonly seats: Seats;
  readonly presences: Presences;
  readonly departures: Departures;
}

/** A player's list of games. Its cost depends on their own games alone. */
export class GameList {
  constructor(private readonly parts: Parts) {}

  async of(player: string): Promise<ListedGame[]> {
    const { store } = this.parts;
    const listed = sql`select game, seat, listing, summary from seats where player = ${player} and listing in ('listed', 'seen')`;
    const [unfinished, ended] = await Promise.all([
      store.read(sql<OwnSeat>`${listed} and ended_at = 0 order by at desc limit ${sql.lit(MAX_UNFINISHED)}`),
      store.read(sql<OwnSeat>`${listed} and ended_at > 0 order by ended_at desc limit ${sql.lit(MAX_ENDED)}`),
    ]);
    const own = [...unfinished, ...ended];
    if (!own.length) return [];
    const isListed = store.isOneOf(own.map(({ game }) => game));
    const [seats, invited] = await Promise.all([
      store.read(sql<SeatRow>`select game, seat, player, name from seats where game ${isListed}`),
      store.read(sql<InvitedRow>`
        select game, player, (select name from players where id = player) as name, has_declined
        from invitations where game ${isListed} order by at`),
    ]);
    const rows = await Promise.all(own.map((seat) => this.#describe(seat, seats, invited)));
    return rows.filter((row) => !!row);
  }

  async markSeen(game: string, player: string): Promise<void> {
    await this.#requireSeat(game, player);
    await this.parts.store.write(sql`
      update seats set listing = 'seen' where game = ${game} and player = ${player} and listing = 'listed' and ended_at > 0`);
  }

  /** An unfinished game is left too, or it would wait for a player who can no longer see it. */
  async remove(game: string, player: string): Promise<void> {
    await this.parts.departures.withdraw(game, await this.#requireSeat(game, player));
    await this.parts.store.write(
      sql`update seats set listing = 'removed' where game = ${game} and player = ${player} and listing <> 'absent'`,
    );
  }

  async #requireSeat(game: string, player: string): Promise<number> {
    const seat = await this.parts.seats.seatOf(game, player);
    if (seat === undefined) throw new Refusal('unknown-game', 'This player has no such game.');
    return seat;
  }

  async #describe(own: OwnSeat, seats: SeatRow[], invited: InvitedRow[]): Promise<ListedGame | undefined> {
    const { game, seat, listing } = own;
    const loaded = !own.summary && (await this.parts.games.read(game).catch(ignoreDamage));
    const summary: GameSummary | undefined = own.summary ? JSON.parse(own.summary) : loaded && summaryOf(loaded);
    // They have left the lobby.
    if (!summary?.seats.some((other) => other.seat === seat)) return;
    return {
      game,
      seat,
      ...summary,
      seats: summary.seats.map((other) => {
        const row = seats.find((found) => found.game === game && found.seat === other.seat);
        return { ...other, name: row?.name ?? other.name, player: row?.player ?? undefined };
      }),
      isWaiting: await this.#isWaiting(own, summary),
      isUnseen: !!own.summary && listing === 'listed',
      invited: invited
        .filter((row) => row.game === game)
        .map(({ player, name, has_declined }) => ({ player, name, hasDeclined: !!has_declined })),
    };
  }

  async #isWaiting({ game, seat }: OwnSeat, { status, seats, seatInTurn }: GameSummary): Promise<boolean> {
    if (status !== 'lobby') return seats.some((other) => other.seat === seat && seat === seatInTurn && !other.away);
    const host = seats[0].seat;
    return seats.length >= MIN_SEATED && (host === seat || this.parts.presences.isHostGone(game, host));
  }
}
