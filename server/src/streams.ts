import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { eventJSON, type EventRow, type PublicRow } from './database/schema.js';
import type { Pages, Store } from './database/store.js';

/** Proxies cut a stream that has been silent for a while, often after 30 or 60 seconds. */
export const HEARTBEAT_MS = 25_000;
/** A reader that leaves this much waiting, beyond what the system buffers, is dropped. It can reconnect and go on. */
const MAX_UNSENT_BYTES = 64 * 1024;
const GAMES_PER_READ = 50;
const COMMENT = ':\n\n';

export const STREAM_HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
};

interface Reader {
  readonly response: ServerResponse;
  /** The number of the last event that it has been sent. */
  after: number;
}

const message = (row: PublicRow): string => `id: ${row.n}\ndata: ${eventJSON(row)}\n\n`;

/** Adds to a stream, unless its reader has fallen too far behind. */
export function write(response: ServerResponse, text: string): void {
  if (response.writableLength > MAX_UNSENT_BYTES) response.destroy();
  else if (!response.writableEnded) response.write(text);
}

/** Sends those of these consecutive rows that the reader lacks. It returns false if it lacks earlier ones too. */
function send(reader: Reader, rows: readonly PublicRow[]): boolean {
  const news = rows.filter(({ n }) => n > reader.after);
  if (!news.length) return true;
  if (news[0].n !== reader.after + 1) return false;
  reader.after += news.length;
  write(reader.response, news.map(message).join(''));
  return true;
}

const lastSentToAll = (readers: Set<Reader>): number =>
  [...readers].reduce((least, { after }) => Math.min(least, after), Infinity);

/** The open event streams. Each gets every committed event of its game, once and in order. */
export class Streams {
  readonly #store: Store;
  /** By game. */
  readonly #readers = new Map<string, Set<Reader>>();
  /** The games that may have events which no read has looked for yet. */
  readonly #toRead = new Set<string>();
  readonly #heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS).unref();
  #isReading = false;
  #isChecking = false;
  #isClosed = false;

  constructor(store: Store) {
    this.#store = store;
    store.on('append', (rows) => this.#publish(rows));
    store.on('change', (game) => this.#catchUp(game));
    store.on('reconnect', () => void this.#checkAll());
    store.on('poll', () => void this.#checkAll());
  }

  /** Sends `past`, which is the game's events after number `after`, as fast as the reader takes it. Then it sends news. */
  async open(response: ServerResponse, game: string, after: number, past: Pages): Promise<void> {
    // The reader may have gone while the first rows were being read.
    if (response.destroyed) return;
    const reader = { response, after };
    async function* messages(): AsyncGenerator<string> {
      yield COMMENT;
      for await (const rows of past) {
        reader.after += rows.length;
        yield rows.map(message).join('');
      }
    }
    // When the reader reconnects, it gets the rest or the reason why not.
    await pipeline(messages, response, { end: false }).catch(() => response.destroy());
    if (this.#isClosed) response.end();
    else if (!response.destroyed) this.#follow(game, reader);
  }

  #follow(game: string, reader: Reader): void {
    const { response } = reader;
    const readers = this.#readers.get(game) ?? new Set();
    this.#readers.set(game, readers.add(reader));
    response.on('close', () => {
      readers.delete(reader);
      if (!readers.size) this.#readers.delete(game);
    });
    // An event may have been committed since the rows were read.
    this.#catchUp(game);
  }

  /** Ends every stream. Clients reconnect, to this server's successor or to another process. */
  close(): void {
    this.#isClosed = true;
    clearInterval(this.#heartbeat);
    for (const readers of this.#readers.values()) for (const { response } of readers) response.end();
  }

  /** Passes on what this process has committed, with no need to read it back. */
  #publish(rows: readonly EventRow[]): void {
    const [{ game }] = rows;
    const readers = this.#readers.get(game);
    if (!readers) return;
    // A rematch brings the rows of its new game too, which nobody can be reading yet.
    const own = rows.filter((row) => row.game === game);
    for (const reader of readers) if (!send(reader, own)) this.#catchUp(game);
  }

  #catchUp(game: string): void {
    if (!this.#readers.has(game)) return;
    this.#toRead.add(game);
    if (!this.#isReading) void this.#readWaiting();
  }

  /** A query costs far more than a row, so the games that get news during one query share the next. */
  async #readWaiting(): Promise<void> {
    this.#isReading = true;
    while (this.#toRead.size) {
      await nextTurn();
      const games = [...this.#toRead].slice(0, GAMES_PER_READ);
      for (const game of games) this.#toRead.delete(game);
      await this.#read(games.filter((game) => this.#readers.has(game)));
    }
    this.#isReading = false;
  }

  async #read(games: readonly string[]): Promise<void> {
    if (!games.length) return;
    // From the last event that all have, so that an empty answer means that the database has lost it.
    const wanted = games.map((game) => ({ game, first: lastSentToAll(this.#readers.get(game)!) }));
    const found = await this.#store.readFromEach(wanted).catch(() => undefined);
    for (const game of games) {
      const rows = found?.get(game);
      for (const reader of this.#readers.get(game) ?? []) {
        if (rows) send(reader, rows);
        // The reader may be missing events. When it reconnects, it gets those or the reason why not.
        else reader.response.end();
      }
    }
  }

  #beat(): void {
    for (const readers of this.#readers.values()) for (const reader of readers) write(reader.response, COMMENT);
    void this.#checkAll();
  }

  /** Finds the games whose news has not come through, since a notification can be lost. */
  async #checkAll(): Promise<void> {
    if (this.#isChecking) return;
    this.#isChecking = true;
    try {
      for await (const { game, length } of this.#store.lengthsOf([...this.#readers.keys()])) {
        const readers = [...(this.#readers.get(game) ?? [])];
        if (readers.some(({ after }) => after !== length)) this.#catchUp(game);
      }
    } catch {
      // While the database is away nothing can happen in any game, and its return brings another check.
    }
    this.#isChecking = false;
  }
}
