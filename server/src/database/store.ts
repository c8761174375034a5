import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { sql, type RawBuilder } from 'kysely';
import { times } from '../../../src/rules/data.js';
import { createLine } from '../line.js';
import { KEEP_DAYS } from '../options.js';
import { Refusal, unavailable, unknownGame } from '../refusal.js';
import { randomId } from '../secrets.js';
import { inBatches, type Job } from './batch.js';
import { PRESENCE_CHANNEL } from './migrations.js';
import { EVENTS_PER_POSITION, type Database, type EventRow, type Statement } from './schema.js';

// Statements are kept small, because SQLite blocks the process for as long as one runs.
const ROWS_PER_INSERT = 200;
/** Any other statement costs about as much as this many rows. */
const ROWS_PER_STATEMENT = 3;
const ROWS_IN_FIRST_PAGE = 20;
const ROWS_PER_PAGE = 200;
const GAMES_PER_LOAD = 50;
const GAMES_PER_CHECK = 200;
/** Anybody may ask for the server's health, so its trial writes are spaced out. */
const TRIAL_PAUSE_MS = 200;

const COLUMNS = sql`game, n, at, body, token_hash, action_id, position`;

/** Thrown when rows don't continue their game's log, as when another process was first. Nothing was stored. */
export class Conflict extends Error {}

/** Consecutive rows of one game, a few at a time. No page is empty. */
export type Pages = AsyncIterable<EventRow[]>;

/** New events, and whatever else must be committed with them. */
export interface Commit {
  readonly rows: readonly EventRow[];
  readonly statements?: readonly Statement[];
}

interface Ends {
  readonly rows: EventRow[];
  /** The uptime since the latest event. */
  readonly idleMinutes: number;
}

interface StoreEvents {
  /** This process has committed these rows. */
  append: [rows: readonly EventRow[]];
  /** Another process has added to this game. */
  change: [game: string];
  /** Somebody has come, gone or reacted at this game's table, on any process. */
  presence: [game: string];
  /** The database was out of reach, and may be an older copy now. */
  reconnect: [];
  /** Any game may have changed unheard. */
  poll: [];
}

function fail(error: unknown): never {
  throw unavailable(error);
}

function byGame<Row extends EventRow>(rows: Row[]): Map<string, Row[]> {
  const games = new Map<string, Row[]>();
  for (const row of rows) {
    if (!games.has(row.game)) games.set(row.game, []);
    games.get(row.game)!.push(row);
  }
  return games;
}

/** The games' logs in a database, and the way to its other tables. A method throws `unavailable` if the database fails. */
export class Store extends EventEmitter<StoreEvents> {
  /** A game that has had no event for more minutes of uptime than this takes no more moves, and is due for deletion. */
  readonly keepMinutes: number;
  readonly #database: Database;
  /** However many long logs are being read, they get one query at a time between them. */
  readonly #inLine = createLine();

  /** Commits all of it or none. Throws a `Conflict`. */
  readonly append = inBatches<Commit, void>(
    (jobs) => this.#insert(jobs),
    ROWS_PER_INSERT,
    ({ rows, statements = [] }) => rows.length + statements.length * ROWS_PER_STATEMENT,
  );

  /** A game's first row and its last few, among which is its latest position. There are none if the game is gone. */
  readonly readEnds = inBatches<string, Ends>((jobs) => this.#selectEnds(jobs), GAMES_PER_LOAD);

  /** Resolves if a move could be stored now. */
  readonly checkWrites = inBatches<void, void>((jobs) => this.#tryWriting(jobs), Infinity);

  constructor(database: Database, keepDays = KEEP_DAYS) {
    super();
    this.keepMinutes = keepDays * 24 * 60;
    this.#database = database;
    database.watch({
      onChange: (game) => this.emit('change', game),
      onPresence: (game) => this.emit('presence', game),
      onReconnect: () => this.emit('reconnect'),
      onPoll: () => this.emit('poll'),
    });
  }

  get dialect(): Database['dialect'] {
    return this.#database.dialect;
  }

  read<Row>(query: RawBuilder<Row>): Promise<Row[]> {
    return this.#database.read(query).catch(fail);
  }

  /** Commits all of the statements or none. */
  write(...statements: Statement[]): Promise<void> {
    return this.#database.write(...statements).catch(fail);
  }

  /** The same, but it throws a `Conflict` if a constraint refuses them, so that the caller can decide again. */
  writeUnlessConflict(...statements: Statement[]): Promise<void> {
    return this.#database.write(...statements).catch((error) => {
      throw this.#database.isConflict(error) ? new Conflict() : unavailable(error);
    });
  }

  /** A table whose column `value` has each of these as JSON. */
  each(lists: readonly (readonly unknown[])[]): RawBuilder<unknown> {
    return this.#database.each(lists);
  }

  /** The end of a condition that a text column has one of these values. The SQL is the same for any number of them. */
  isOneOf(values: readonly string[]): RawBuilder<unknown> {
    // An array tells PostgreSQL how few there are, so that it uses an index.
    if (this.dialect === 'postgres') return sql`= any(${values})`;
    return sql`in (select value from json_each(${JSON.stringify(values)}))`;
  }

  /** Commits a change at these games' tables, and has every process emit `presence` for them. */
  async writePresence(games: readonly string[], statement: Statement): Promise<void> {
    const notify = sql`select pg_notify(${PRESENCE_CHANNEL}, value ->> 0) from ${this.each(games.map((game) => [game]))}`;
    await this.write(statement, ...(this.dialect === 'postgres' && games.length ? [notify] : []));
    for (const game of games) this.emit('presence', game);
  }

  /** A game's rows after number `after`. Throws `unknown-game`, or `stale` if the log doesn't reach that far. */
  async readAfter(game: string, after: number): Promise<Pages> {
    const rows = await this.#readPage(game, after, ROWS_IN_FIRST_PAGE);
    if (rows.length) return this.#readOn(after ? rows.slice(1) : rows, rows.length === ROWS_IN_FIRST_PAGE);
    for await (const { length } of this.lengthsOf([game])) {
      if (length) throw new Refusal('stale', `The latest event is ${length}. Read the events again from the start.`);
    }
    throw unknownGame();
  }

  /** The rows that an action added to its game, if it has been carried out. */
  async readAction(game: string, key: string): Promise<EventRow[] | undefined> {
    const [first] = await this.read(
      sql<EventRow>`select ${COLUMNS} from events where game = ${game} and action_id = ${key}`,
    );
    if (!first) return;
    const rows = [first];
    for await (const page of await this.readAfter(game, first.n)) {
      for (const row of page) {
        if (row.action_id || row.token_hash) return rows;
        rows.push(row);
      }
    }
    return rows;
  }

  /** Several games' rows, each from its number `first` on. A game with no such rows is left out. */
  async readFromEach(wanted: readonly { game: string; first: number }[]): Promise<Map<string, EventRow[]>> {
    const ranges = wanted.map(({ game, first }) => sql`(game = ${game} and n >= ${first})`);
    return byGame(
      await this.read(sql<EventRow>`select ${COLUMNS} from events where ${sql.join(ranges, sql` or `)} order by n`),
    );
  }

  /** The number of each game's latest event, which is 0 if the game is gone. */
  async *lengthsOf(games: readonly string[]): AsyncGenerator<{ game: string; length: number }> {
    for (let start = 0; start < games.length; start += GAMES_PER_CHECK) {
      const wanted = this.#database.each(games.slice(start, start + GAMES_PER_CHECK).map((game) => [game]));
      yield* await this.read(sql<{ game: string; length: number }>`
        select value ->> 0 as game, coalesce((select max(n) from events where game = value ->> 0), 0) as length from ${wanted}`);
      await nextTurn();
    }
  }

  /**
   * Gives the minutes for which any server has run on this database. Call it each minute with its last answer. It adds
   * that minute unless another process has.
   */
  async advanceUptime(seen?: number): Promise<number> {
    if (seen !== undefined) await this.write(sql`update uptime set minutes = minutes + 1 where minutes = ${seen}`);
    const [{ minutes }] = await this.read(sql<{ minutes: number }>`select minutes from uptime`);
    return minutes;
  }

  /** The games that have had no event for this many minutes of uptime. */
  async *idleGames(minutes: number): AsyncGenerator<string> {
    const since = (await this.advanceUptime()) - minutes;
    for (let last = { uptime: -1, game: '' }; ; await nextTurn()) {
      const games = await this.read(sql<{ game: string; uptime: number; latest: number }>`
        select game, uptime, (select uptime from events where game = opening.game order by n desc limit 1) as latest
        from events as opening
        where n = 1 and uptime < ${since} and (uptime, game) > (${last.uptime}, ${last.game})
        order by uptime, game limit ${sql.lit(GAMES_PER_CHECK)}`);
      if (!games.length) return;
      last = games.at(-1)!;
      for (const { game, latest } of games) if (latest < since) yield game;
    }
  }

  /** Deletes a game's log, in one commit with these statements. */
  deleteGame(game: string, statements: readonly Statement[] = []): Promise<void> {
    const tables = ['events', 'presence', 'reactions', 'invitations'];
    const deletions = tables.map((table) => sql`delete from ${sql.table(table)} where game = ${game}`);
    return this.#inLine(() => this.write(...deletions, ...statements));
  }

  #readPage(game: string, first: number, count: number): Promise<EventRow[]> {
    return this.read(sql<EventRow>`
      select game, n, at, body, token_hash, action_id, null as position from events
      where game = ${game} and n >= ${first} order by n limit ${sql.lit(count)}`);
  }

  async *#readOn(rows: EventRow[], mayHaveMore: boolean): Pages {
    while (rows.length) {
      yield rows;
      if (!mayHaveMore) return;
      const { game, n } = rows.at(-1)!;
      rows = await this.#inLine(() => this.#readPage(game, n + 1, ROWS_PER_PAGE));
      mayHaveMore = rows.length === ROWS_PER_PAGE;
    }
  }

  async #selectEnds(jobs: Job<string, Ends>[]): Promise<void> {
    const last = sql.lit(EVENTS_PER_POSITION);
    // A game that several requests have asked for would otherwise have each of its rows several times.
    const wanted = this.#database.each([...new Set(jobs.map(({ input }) => input))].map((game) => [game]));
    const ofGame = sql`game = value ->> 0`;
    // Given a plain join, PostgreSQL may scan the whole table. SQLite has no other kind, and uses the key.
    const ends =
      this.#database.dialect === 'postgres'
        ? sql`${wanted}, lateral (
            (select * from events where ${ofGame} and n > 1 order by n desc limit ${last})
            union all (select * from events where ${ofGame} and n = 1)) as events`
        : sql`(select events.* from ${wanted} cross join events
            on ${ofGame} and n > max(1, (select max(n) from events where ${ofGame}) - ${last})
            union all select events.* from ${wanted} cross join events on ${ofGame} and n = 1)`;
    const found = await this.read(sql<EventRow & { idle: number }>`
      select ${COLUMNS}, (select minutes from uptime) - uptime as idle from ${ends}`);
    const games = byGame(found.sort((a, b) => a.n - b.n));
    for (const { input: game, resolve } of jobs) {
      const rows = games.get(game) ?? [];
      resolve({ rows, idleMinutes: rows.at(-1)?.idle ?? 0 });
    }
  }

  async #insert(jobs: Job<Commit, void>[]): Promise<void> {
    // In one order everywhere, so that two processes can't each wait for a row of the other's.
    jobs.sort((a, b) => (a.input.rows[0].game < b.input.rows[0].game ? -1 : 1));
    try {
      const rows = jobs.flatMap(({ input }) => input.rows);
      await this.#database.write(this.#insertOf(rows), ...jobs.flatMap(({ input }) => input.statements ?? []));
    } catch (error) {
      if (!this.#database.isConflict(error)) fail(error);
      if (jobs.length === 1) return jobs[0].reject(new Conflict());
      // Halving finds the few at fault with few commits.
      await this.#insert(jobs.slice(0, jobs.length >> 1));
      return this.#insert(jobs.slice(jobs.length >> 1));
    }
    for (const { input, resolve } of jobs) {
      this.emit('append', input.rows);
      resolve();
    }
  }

  #insertOf(rows: readonly EventRow[]): Statement {
    const values = rows.map((row) => [row.game, row.n, row.at, row.body, row.token_hash, row.action_id, row.position]);
    return sql`
      insert into events (${COLUMNS}, uptime)
      select value ->> 0, cast(value ->> 1 as integer), cast(value ->> 2 as bigint), value ->> 3, value ->> 4, value ->> 5,
        value ->> 6, (select minutes from uptime)
      from ${this.#database.each(values)}`;
  }

  /**
   * Stores a game that no request can name, and deletes it. It is larger than a move, because a small write can still
   * find room on a full disk. Its text is random, so that the database can't compress it.
   */
  async #tryWriting(jobs: Job<void, void>[]): Promise<void> {
    const game = `health check ${randomId()}`;
    const row = { game, at: Date.now(), body: randomBytes(600).toString('base64'), token_hash: null, position: null };
    try {
      await this.#database.write(
        this.#insertOf(times(20, (index) => ({ ...row, n: index + 1, action_id: `${index}` }))),
      );
      await this.#database.write(sql`delete from events where game = ${game}`);
      for (const { resolve } of jobs) resolve();
    } catch (error) {
      for (const { reject } of jobs) reject(unavailable(error));
    }
    await sleep(TRIAL_PAUSE_MS, undefined, { ref: false });
  }
}
