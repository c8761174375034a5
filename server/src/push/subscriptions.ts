import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { inBatches, type Job } from '../database/batch.js';
import type { Store } from '../database/store.js';
import type { Player } from '../players/identity.js';

/** Beyond this many, a player's least recently renewed one goes. A browser that is no longer used never says so. */
export const MAX_SUBSCRIPTIONS = 20;
const GAMES_PER_READ = 200;
/** A notification can wait this long, so that more turns share a query. */
const PAUSE_MS = 50;

/** One browser's wish for notifications. */
export interface Subscription {
  readonly endpoint: string;
  /** These two are the browser's keys, in base64url. */
  readonly p256dh: string;
  readonly auth: string;
  readonly lang: string;
  /** The page on which its player plays. */
  readonly url: string;
}

/** Where a player can be reached. In a game, they have a `seat`. */
export interface Recipient {
  readonly endpoint: string;
  readonly player: string;
  readonly seat?: number;
}

/** Without a seat, it means all of the game's. */
interface Place {
  readonly game: string;
  readonly seat?: number;
}

export class Subscriptions {
  /** Each turn asks this, so the questions share a query. */
  readonly at = inBatches<Place, Recipient[]>((jobs) => this.#selectAt(jobs), GAMES_PER_READ);

  constructor(private readonly store: Store) {}

  of(player: string): Promise<Recipient[]> {
    return this.store.read(sql`select endpoint, player from subscriptions where player = ${player}`);
  }

  /** There is none if it has been dropped, or has become another player's. */
  async find({ endpoint, player }: Recipient): Promise<Subscription | undefined> {
    const [found] = await this.store.read(sql<Subscription>`
      select endpoint, p256dh, auth, lang, url from subscriptions where endpoint = ${endpoint} and player = ${player}`);
    return found;
  }

  /** An endpoint is one browser's, and so belongs to whoever has played there last. */
  save({ id, device }: Player, { endpoint, p256dh, auth, lang, url }: Subscription): Promise<void> {
    // The device may have been signed out, or the player deleted, since the request was let in.
    const owner = device ? sql`devices where id = ${device} and player = ${id}` : sql`players where id = ${id}`;
    return this.store.write(
      sql`insert into subscriptions (endpoint, player, device, p256dh, auth, lang, url, at)
        select ${endpoint}, ${id}, ${device ?? null}, ${p256dh}, ${auth}, ${lang}, ${url}, cast(${Date.now()} as bigint)
        where exists (select 1 from ${owner})
        on conflict (endpoint) do update set player = excluded.player, device = excluded.device,
          p256dh = excluded.p256dh, auth = excluded.auth, lang = excluded.lang, url = excluded.url, at = excluded.at`,
      sql`delete from subscriptions where player = ${id} and endpoint <> ${endpoint} and endpoint not in (
        select endpoint from subscriptions where player = ${id} and endpoint <> ${endpoint}
        order by at desc limit ${sql.lit(MAX_SUBSCRIPTIONS - 1)})`,
    );
  }

  drop({ endpoint, player }: Recipient): Promise<void> {
    return this.store.write(sql`delete from subscriptions where endpoint = ${endpoint} and player = ${player}`);
  }

  async #selectAt(jobs: Job<Place, Recipient[]>[]): Promise<void> {
    const wanted = this.store.each(jobs.map(({ input }, index) => [index, input.game, input.seat ?? null]));
    const atPlace = sql`game = value ->> 1 and seat = coalesce(cast(value ->> 2 as integer), seat)`;
    // `offset 0` keeps PostgreSQL from a join that scans whole tables. A cross join does as much in SQLite.
    const found =
      this.store.dialect === 'postgres'
        ? sql`${wanted}, lateral (select seat, player from seats where ${atPlace} offset 0) as seats,
            lateral (select endpoint from subscriptions where player = seats.player offset 0) as subscriptions`
        : sql`${wanted} cross join seats on ${atPlace} cross join subscriptions on subscriptions.player = seats.player`;
    const rows = await this.store.read(sql<Recipient & { asked: number }>`
      select cast(value ->> 0 as integer) as asked, seat, seats.player, endpoint from ${found}`);
    const answers = jobs.map((): Recipient[] => []);
    for (const row of rows) answers[row.asked].push(row);
    for (const [index, { resolve }] of jobs.entries()) resolve(answers[index]);
    if (jobs.length < GAMES_PER_READ) await sleep(PAUSE_MS);
  }
}
