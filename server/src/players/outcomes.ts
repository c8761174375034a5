// Where a game stands, and what is kept of it once it has ended, so that the result outlives the log.
import { sql } from 'kysely';
import type { GameSummary } from '../../../src/online/player-protocol.js';
import type { Statement } from '../database/schema.js';
import type { Store } from '../database/store.js';
import type { Game } from '../game.js';
import type { Games } from '../games.js';
import { Refusal } from '../refusal.js';

export function summaryOf({ referee }: Game): GameSummary {
  const { rules, pace, seats, position, playingSeats, presentSeats, seatInTurn, isOver, timer, length } = referee;
  const isPlaying = position && !isOver;
  return {
    status: isPlaying ? 'playing' : isOver ? 'over' : 'lobby',
    rules: rules!.id,
    pace,
    seats: (position ? playingSeats : presentSeats).map((seat, place) => {
      const { name, away, skips } = seats[seat];
      return { seat, name, total: position?.cards[place].total ?? 0, away, skips };
    }),
    ...(isPlaying && { seatInTurn, round: Math.floor(position.turn / playingSeats.length) + 1 }),
    rounds: rules!.categories.length,
    since: isPlaying ? timer.turnBegan(Date.now()) : timer.latest,
    length,
  };
}

/** Writes how a game has ended into its seats, if any is a player's. Each name is only in its own row, where it can be erased. */
export function recordOutcome(store: Store, game: string, summary: GameSummary): Statement {
  const nameless = JSON.stringify({ ...summary, seats: summary.seats.map((seat) => ({ ...seat, name: '' })) });
  const rows = summary.seats.map(({ seat, name, total }) => [seat, name, summary.status === 'over' ? total : null]);
  const now = sql`cast(${Date.now()} as bigint)`;
  return sql`
    insert into seats (game, seat, name, total, at, ended_at, summary)
    select ${game}, cast(value ->> 0 as integer), value ->> 1, cast(value ->> 2 as integer), ${now}, ${now}, ${nameless}
    from ${store.each(rows)} where exists (select 1 from seats where game = ${game})
    on conflict (game, seat) do update set
      total = excluded.total, ended_at = excluded.ended_at, summary = excluded.summary,
      name = case when seats.player is null then seats.name else excluded.name end
    where seats.ended_at = 0`;
}

/** What goes with the deletion of a game that has expired. If it was unfinished, its players can then be told so. */
export async function expiryStatements(store: Store, games: Games, id: string): Promise<Statement[]> {
  const rows = await store.read(sql<{ ended_at: number }>`select ended_at from seats where game = ${id}`);
  if (!rows.length) return [];
  const game = rows.some((row) => !row.ended_at) && (await games.read(id).catch(ignoreDamage));
  const statements = [
    sql`delete from seats where game = ${id} and (ended_at = 0
      or not exists (select 1 from seats where game = ${id} and player is not null and ended_at > 0))`,
  ];
  if (!game || game.referee.isOver) return statements;
  const summary = { ...summaryOf(game), status: 'expired', seatInTurn: undefined, round: undefined } as const;
  // Somebody whose only lobby this was stays for as long again, so that they can be told.
  const keepPlayers = sql`update players set uptime = (select minutes from uptime)
    where has_played = 0 and id in (select player from seats where game = ${id})`;
  return [recordOutcome(store, id, summary), keepPlayers, ...statements];
}

/** One game whose log doesn't replay must not take others down with it. A failure of the database still counts. */
export function ignoreDamage(error: unknown): undefined {
  if (error instanceof Refusal) throw error;
}
