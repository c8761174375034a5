import { sql } from 'kysely';
import { hostGoneAt, type Presence, type Reaction } from '../../../src/online/presence.js';
import type { OnlineEvent } from '../../../src/online/protocol.js';
import { inBatches, type Job } from '../database/batch.js';
import { eventJSON } from '../database/schema.js';
import type { Store } from '../database/store.js';
import { randomId } from '../secrets.js';
import { HEARTBEAT_MS } from '../streams.js';

/** A row that has missed two heartbeats is that of a process which has died. */
const STALE_AFTER_MS = 2 * HEARTBEAT_MS + 10_000;
const ROWS_PER_WRITE = 200;
const GAMES_PER_READ = 100;

/** What goes on at a table, apart from its log. */
export interface TableState {
  readonly presence: Presence;
  /** Each seat's latest. */
  readonly reactions: readonly (Reaction & { readonly id: string })[];
}

interface Place {
  readonly game: string;
  readonly seat: number;
}

/** A place whose row is to be written. Unless it `isNews`, the row is only being kept fresh. */
interface Update extends Place {
  readonly isNews: boolean;
}

interface PresenceRow extends Place {
  readonly is_here: number;
  readonly at: number;
}

const keyOf = ({ game, seat }: Place): string => `${game} ${seat}`;

function presenceIn(rows: PresenceRow[]): Presence {
  const fresh = rows.filter(({ is_here, at }) => is_here && Math.abs(Date.now() - at) < STALE_AFTER_MS);
  const here = [...new Set(fresh.map(({ seat }) => seat))].sort((a, b) => a - b);
  const gone = rows.filter(({ seat }) => !here.includes(seat)).sort((a, b) => a.at - b.at);
  return { here, lastSeen: Object.fromEntries(gone.map(({ seat, at }) => [seat, at])) };
}

/** Who has which game in view, and their reactions. Both are in the database, so that every process knows them. */
export class Presences {
  readonly #store: Store;
  readonly #process = randomId();
  /** The seats that have streams open on this process. */
  readonly #here = new Map<string, Place & { streams: number }>();
  readonly #heartbeat = setInterval(() => void this.#updateAll(false), HEARTBEAT_MS).unref();
  readonly #write = inBatches<Update, void>((jobs) => this.#upsert(jobs), ROWS_PER_WRITE);
  #isClosed = false;

  /** A game's table, as all processes have reported it. */
  readonly read = inBatches<string, TableState>((jobs) => this.#select(jobs), GAMES_PER_READ);

  constructor(store: Store) {
    this.#store = store;
  }

  /** Counts a seat as here, until the function that it gives is called. */
  arrive(game: string, seat: number): () => void {
    const key = keyOf({ game, seat });
    const place = this.#here.get(key) ?? { game, seat, streams: 0 };
    this.#here.set(key, place);
    if (!place.streams++) void this.#update(place, true);
    return () => {
      if (--place.streams) return;
      this.#here.delete(key);
      if (!this.#isClosed) void this.#update(place, true);
    };
  }

  react(game: string, { seat, emoji }: Reaction): Promise<void> {
    const statement = sql`
      insert into reactions (game, seat, id, emoji) values (${game}, ${seat}, ${randomId()}, ${emoji})
      on conflict (game, seat) do update set id = excluded.id, emoji = excluded.emoji`;
    return this.#store.writePresence([game], statement);
  }

  /** Whether the others may start a lobby in place of its host. */
  async isHostGone(game: string, host: number): Promise<boolean> {
    const events: OnlineEvent[] = [];
    for await (const rows of await this.#store.readAfter(game, 0)) {
      events.push(...rows.map((row) => JSON.parse(eventJSON(row))));
    }
    const { presence } = await this.read(game);
    const now = Date.now();
    return now >= hostGoneAt(events, host, presence, now);
  }

  /** Reports that everybody on this process has gone. */
  close(): Promise<unknown> {
    this.#isClosed = true;
    clearInterval(this.#heartbeat);
    return this.#updateAll(true);
  }

  #updateAll(isNews: boolean): Promise<unknown> {
    return Promise.all([...this.#here.values()].map((place) => this.#update(place, isNews)));
  }

  /** A failure mends itself: the next heartbeat writes those who are here, and the others' rows go stale. */
  #update({ game, seat }: Place, isNews: boolean): Promise<void> {
    return this.#write({ game, seat, isNews }).catch(() => {});
  }

  async #upsert(jobs: Job<Update, void>[]): Promise<void> {
    const updates = jobs.map(({ input }) => input);
    const places = new Map(updates.map((place) => [keyOf(place), place]));
    const rows = [...places].map(([key, { game, seat }]) => [
      game,
      seat,
      Number(!this.#isClosed && this.#here.has(key)),
    ]);
    const changed = new Set(updates.filter(({ isNews }) => isNews).map(({ game }) => game));
    const statement = sql`
      insert into presence (game, seat, is_here, process, at)
      select value ->> 0, cast(value ->> 1 as integer), cast(value ->> 2 as integer), ${this.#process}, cast(${Date.now()} as bigint)
      from ${this.#store.each(rows)} where (select n from events where game = value ->> 0 and n = 1) is not null
      on conflict (game, seat, process) do update set is_here = excluded.is_here, at = excluded.at`;
    await this.#store.writePresence([...changed], statement);
    for (const { resolve } of jobs) resolve();
  }

  async #select(jobs: Job<string, TableState>[]): Promise<void> {
    const isWanted = this.#store.isOneOf(jobs.map(({ input }) => input));
    const [presence, reactions] = await Promise.all([
      this.#store.read(sql<PresenceRow>`select game, seat, is_here, at from presence where game ${isWanted}`),
      this.#store.read(
        sql<Place & Reaction & { id: string }>`select game, seat, id, emoji from reactions where game ${isWanted}`,
      ),
    ]);
    for (const { input, resolve } of jobs) {
      const isOwn = ({ game }: Place): boolean => game === input;
      resolve({ presence: presenceIn(presence.filter(isOwn)), reactions: reactions.filter(isOwn) });
    }
  }
}
