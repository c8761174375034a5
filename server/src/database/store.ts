import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { Refusal, unavailable, unknownGame } from '../refusal.js';
import type { Database, EventRow } from './schema.js';

// Statements are kept small, because SQLite blocks the process for as long as one runs.
const ROWS_PER_INSERT = 200;
const GAMES_PER_CHECK = 200;
const GAMES_PER_DELETE = 20;

/** Thrown when rows don't continue their game's log, as when another process was first. Nothing was stored. */
export class Conflict extends Error {}

interface Write {
  readonly rows: readonly EventRow[];
  resolve(): void;
  reject(error: Error): void;
}

interface StoreEvents {
  /** This process has committed these rows. */
  append: [rows: readonly EventRow[]];
  /** Another process has added to this game. */
  change: [game: string];
  /** Any game may have changed unheard. */
  reconnect: [];
}

function fail(error: unknown): never {
  throw unavailable(error);
}

/** The games' logs in a database. A method throws `unavailable` if the database fails. */
export class Store extends EventEmitter<StoreEvents> {
  readonly #database: Database;
  readonly #waiting: Write[] = [];
  #isWriting = false;

  constructor(database: Database) {
    super();
    this.#database = database;
    database.watch({ onChange: (game) => this.emit('change', game), onReconnect: () => this.emit('reconnect') });
  }

  /** Commits all of the rows or none. Throws a `Conflict`. */
  append(rows: readonly EventRow[]): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ rows, resolve, reject });
      if (!this.#isWriting) void this.#writeWaiting();
    });
  }

  /** A game's rows from number `first` on. */
  readFrom(game: string, first: number): Promise<EventRow[]> {
    const events = this.#database.queries.selectFrom('events').selectAll();
    return events.where('game', '=', game).where('n', '>=', first).orderBy('n').execute().catch(fail);
  }

  /** The same for several games, in one query. A game with no such rows is left out. */
  async readFromEach(wanted: readonly { game: string; first: number }[]): Promise<Map<string, EventRow[]>> {
    const ranges = wanted.map(({ game, first }) => sql`(game = ${game} and n >= ${first})`);
    const query = sql<EventRow>`select * from events where ${sql.join(ranges, sql` or `)} order by n`;
    const { rows } = await query.execute(this.#database.queries).catch(fail);
    const games = new Map<string, EventRow[]>();
    for (const row of rows) {
      if (!games.has(row.game)) games.set(row.game, []);
      games.get(row.game)!.push(row);
    }
    return games;
  }

  /** A game's rows after number `after`. Throws `unknown-game`, or `stale` if the log doesn't reach that far. */
  async readAfter(game: string, after: number): Promise<EventRow[]> {
    const rows = await this.readFrom(game, after);
    if (rows.length) return after ? rows.slice(1) : rows;
    for await (const { length } of this.lengthsOf([game])) {
      if (length) throw new Refusal('stale', `The latest event is ${length}. Read the events again from the start.`);
    }
    throw unknownGame();
  }

  /** The number of each game's latest event, which is 0 if the game is gone. */
  async *lengthsOf(games: readonly string[]): AsyncGenerator<{ game: string; length: number }> {
    for (let start = 0; start < games.length; start += GAMES_PER_CHECK) {
      const values = sql.join(games.slice(start, start + GAMES_PER_CHECK).map((game) => sql`(${game})`));
      const query = sql<{ game: string; length: number }>`
        with wanted (game) as (values ${values})
        select game, coalesce((select max(n) from events where events.game = wanted.game), 0) as length from wanted`;
      yield* (await query.execute(this.#database.queries).catch(fail)).rows;
      await nextTurn();
    }
  }

  /** Deletes the games that have had no event since this time, a few at a time. It yields how many went each time. */
  async *deleteGames(idleSince: number): AsyncGenerator<number> {
    const { queries } = this.#database;
    for (let last = { at: 0, game: '' }; ; await nextTurn()) {
      const { rows } = await sql<{ game: string; at: number; latest: number }>`
        select game, at, (select at from events where game = opening.game order by n desc limit 1) as latest
        from events as opening
        where n = 1 and at < ${idleSince} and (at, game) > (${last.at}, ${last.game})
        order by at, game limit ${sql.lit(GAMES_PER_DELETE)}`.execute(queries);
      if (!rows.length) return;
      last = rows.at(-1)!;
      const idle = rows.filter(({ latest }) => latest < idleSince).map(({ game }) => game);
      if (idle.length) await queries.deleteFrom('events').where('game', 'in', idle).execute();
      yield idle.length;
    }
  }

  /** Resolves if the database can be read. */
  async check(): Promise<void> {
    await this.#database.queries.selectFrom('events').select('n').limit(1).execute().catch(fail);
  }

  /** A commit costs far more than a row, so the requests that arrive during one commit share the next. */
  async #writeWaiting(): Promise<void> {
    this.#isWriting = true;
    while (this.#waiting.length) {
      await nextTurn();
      let rows = 0;
      const beyond = this.#waiting.findIndex((write, index) => (rows += write.rows.length) > ROWS_PER_INSERT && index);
      await this.#insert(this.#waiting.splice(0, beyond < 0 ? Infinity : beyond));
    }
    this.#isWriting = false;
  }

  async #insert(writes: Write[]): Promise<void> {
    // In one order everywhere, so that two processes can't each wait for a row of the other's.
    writes.sort((a, b) => (a.rows[0].game < b.rows[0].game ? -1 : 1));
    const rows = writes.flatMap((write) => write.rows);
    try {
      await this.#database.queries.insertInto('events').values(rows).execute();
    } catch (error) {
      if (!this.#database.isConflict(error)) {
        // Those behind would otherwise each wait out a time limit of their own.
        for (const { reject } of [...writes, ...this.#waiting.splice(0)]) reject(unavailable(error));
      } else if (writes.length === 1) writes[0].reject(new Conflict());
      else for (const write of writes) await this.#insert([write]);
      return;
    }
    for (const write of writes) {
      this.emit('append', write.rows);
      write.resolve();
    }
  }
}
