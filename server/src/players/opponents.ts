import { sql } from 'kysely';
import type { Invitation, Opponent } from '../../../src/online/player-protocol.js';
import { LogError } from '../../../src/online/protocol.js';
import type { Store } from '../database/store.js';
import type { Games } from '../games.js';
import type { News } from '../news.js';
import { Refusal, unknownGame } from '../refusal.js';
import type { Player } from './identity.js';
import { ignoreDamage } from './outcomes.js';
import type { Seats } from './seats.js';

// The latest are listed.
const MAX_OPPONENTS = 100;
const MAX_INVITATIONS = 20;

/** Given a plain join, PostgreSQL may scan all seats when it lacks fresh statistics. `offset 0` keeps it to the key. */
const OTHER_SEATS = {
  sqlite: sql`join seats as other on other.game = own.game`,
  postgres: sql`cross join lateral (select * from seats where game = own.game offset 0) as other`,
};

/** Pairs each of a player's finished games, as `own`, with every other player who took part, as `other`. */
const meetingsOf = ({ dialect }: Store, player: string) => sql`
  seats as own ${OTHER_SEATS[dialect]}
  where own.player = ${player} and other.player <> own.player
    and own.total is not null and own.listing <> 'absent' and other.listing <> 'absent'`;

const hasBlocked = (player: unknown, sender: unknown) =>
  sql`(select cast(count(*) as integer) from blocks where blocks.player = ${player} and blocked = ${sender})`;

interface Parts {
  readonly store: Store;
  readonly games: Games;
  readonly seats: Seats;
  readonly news: News;
}

/** The people with whom a player has finished a game: the record between them, and their invitations to each other. */
export class Opponents {
  constructor(private readonly parts: Parts) {}

  async of(player: string): Promise<Opponent[]> {
    const count = (comparison: string) => sql`count(*) filter (where own.total ${sql.raw(comparison)} other.total)`;
    const rows = await this.parts.store.read(sql<Omit<Opponent, 'isBlocked'> & { blocks: number }>`
      select other.player, (select name from players where id = other.player) as name,
        ${count('>')} as wins, ${count('<')} as losses, ${count('=')} as ties,
        ${hasBlocked(player, sql`other.player`)} as blocks
      from ${meetingsOf(this.parts.store, player)}
      group by other.player order by max(own.ended_at) desc, other.player limit ${sql.lit(MAX_OPPONENTS)}`);
    return rows.map(({ blocks, ...opponent }) => ({ ...opponent, isBlocked: !!blocks }));
  }

  async invitationsTo(player: string): Promise<Invitation[]> {
    const rows = await this.parts.store.read(sql<{ game: string; sender: string; name: string; at: number }>`
      select game, sender, (select name from players where id = sender) as name, at from invitations
      where player = ${player} and has_declined = 0 order by at desc limit ${sql.lit(MAX_INVITATIONS)}`);
    const games = await Promise.all(rows.map(({ game }) => this.parts.games.read(game).catch(ignoreDamage)));
    return rows.flatMap(({ game, sender, name, at }, index) => {
      const lobby = games[index]?.referee;
      if (!lobby?.presentSeats.length || lobby.position) return [];
      return { game, from: { player: sender, name }, rules: lobby.rules!.id, pace: lobby.pace, since: at };
    });
  }

  /** Somebody who has been stopped isn't told so. They see an invitation that has been declined. */
  async invite(game: string, sender: Player, player: string): Promise<void> {
    const { store, games, seats, news } = this.parts;
    const lobby = (await games.read(game))?.referee;
    if (!lobby) throw unknownGame();
    const seat = await seats.seatOf(game, sender.id);
    if (!lobby.presentSeats.includes(seat!))
      throw new LogError('not-playing', 'Only somebody who is seated can invite.');
    if (lobby.position) throw new LogError('already-started', 'The game has started, so there is no seat to offer.');
    await this.#requireOpponent(sender.id, player);
    const [{ blocks, earlier }] = await store.read(sql<{ blocks: number; earlier: number }>`
      select ${hasBlocked(player, sender.id)} as blocks,
        (select count(*) from invitations where game = ${game} and player = ${player}) as earlier`);
    if (earlier || (await seats.seatOf(game, player)) !== undefined) return;
    await store.write(sql`
      insert into invitations (game, player, sender, at, has_declined)
      values (${game}, ${player}, ${sender.id}, ${Date.now()}, ${blocks}) on conflict do nothing`);
    if (!blocks) news.emit('news', { type: 'invited', game, player, name: sender.name });
  }

  decline(game: string, player: string): Promise<void> {
    return this.parts.store.write(
      sql`update invitations set has_declined = 1 where game = ${game} and player = ${player}`,
    );
  }

  async block(player: string, sender: string): Promise<void> {
    await this.#requireOpponent(player, sender);
    await this.parts.store.write(
      sql`insert into blocks (player, blocked) values (${player}, ${sender}) on conflict do nothing`,
      sql`update invitations set has_declined = 1 where player = ${player} and sender = ${sender}`,
    );
  }

  unblock(player: string, sender: string): Promise<void> {
    return this.parts.store.write(sql`delete from blocks where player = ${player} and blocked = ${sender}`);
  }

  async #requireOpponent(player: string, other: string): Promise<void> {
    const [met] = await this.parts.store.read(
      sql`select 1 from ${meetingsOf(this.parts.store, player)} and other.player = ${other} limit 1`,
    );
    if (!met) throw new Refusal('not-an-opponent', 'This is nobody with whom the player has finished a game.');
  }
}
