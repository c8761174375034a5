import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { eventJSON, type EventRow } from './database/schema.js';
import type { Store } from './database/store.js';

/** Proxies cut a stream that has been silent for a while, often after 30 or 60 seconds. */
const HEARTBEAT_MS = 25_000;
/** A reader that leaves this much waiting, beyond what the system buffers, is dropped. It can reconnect and go on. */
const MAX_UNSENT_BYTES = 64 * 1024;
const COMMENT = ':\n\n';

const HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
};

interface Reader {
  readonly response: ServerResponse;
  /** The number of the last event that it has been sent. */
  after: number;
}

/** The readers of one game. */
interface Audience {
  readonly readers: Set<Reader>;
  isReading: boolean;
  /** Whether the table may have events that no read has looked for yet. */
  hasNews: boolean;
}

const message = (row: EventRow): string => `id: ${row.n}\ndata: ${eventJSON(row)}\n\n`;

function write({ response }: Reader, text: string): void {
  if (response.writableLength > MAX_UNSENT_BYTES) response.destroy();
  else if (!response.writableEnded) response.write(text);
}

/** Sends those of these consecutive rows that the reader lacks. It returns false if it lacks earlier ones too. */
function send(reader: Reader, rows: readonly EventRow[]): boolean {
  const news = rows.filter(({ n }) => n > reader.after);
  if (!news.length) return true;
  if (news[0].n !== reader.after + 1) return false;
  reader.after += news.length;
  write(reader, news.map(message).join(''));
  return true;
}

/** The open event streams. Each gets every committed event of its game, once and in order. */
export class Streams {
  readonly #store: Store;
  readonly #audiences = new Map<string, Audience>();
  readonly #heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS).unref();
  #isClosed = false;

  constructor(store: Store) {
    this.#store = store;
    store.on('append', (rows) => this.#publish(rows));
    store.on('change', (game) => void this.#catchUp(game));
    store.on('reconnect', () => void this.#checkAll());
  }

  /** Starts a stream with `rows`, which are the game's events after number `after`. */
  open(response: ServerResponse, headers: OutgoingHttpHeaders, game: string, after: number, rows: EventRow[]): void {
    // The reader may have gone while the rows were being read.
    if (response.destroyed) return;
    const reader = { response, after };
    response.writeHead(200, { ...headers, ...HEADERS }).write(COMMENT);
    send(reader, rows);
    if (this.#isClosed) return void response.end();

    const audience = this.#audiences.get(game) ?? { readers: new Set(), isReading: false, hasNews: false };
    this.#audiences.set(game, audience);
    audience.readers.add(reader);
    response.on('close', () => {
      audience.readers.delete(reader);
      if (!audience.readers.size) this.#audiences.delete(game);
    });
    // An event may have been committed since the rows were read.
    void this.#catchUp(game);
  }

  /** Ends every stream. Clients reconnect, to this server's successor or to another process. */
  close(): void {
    this.#isClosed = true;
    clearInterval(this.#heartbeat);
    for (const { readers } of this.#audiences.values()) for (const { response } of readers) response.end();
  }

  /** Passes on what this process has committed, with no need to read it back. */
  #publish(rows: readonly EventRow[]): void {
    const [{ game }] = rows;
    const readers = this.#audiences.get(game)?.readers;
    if (!readers) return;
    // A rematch brings the rows of its new game too, which nobody can be reading yet.
    const own = rows.filter((row) => row.game === game);
    for (const reader of readers) if (!send(reader, own)) void this.#catchUp(game);
  }

  async #catchUp(game: string): Promise<void> {
    const audience = this.#audiences.get(game);
    if (!audience) return;
    audience.hasNews = true;
    if (audience.isReading) return;
    audience.isReading = true;
    try {
      while (audience.hasNews && audience.readers.size) {
        audience.hasNews = false;
        const after = [...audience.readers].reduce((least, reader) => Math.min(least, reader.after), Infinity);
        const rows = await this.#store.readAfter(game, after);
        for (const reader of audience.readers) send(reader, rows);
      }
    } catch {
      // The readers may be missing events. When they reconnect, they get those or the reason why not.
      for (const { response } of audience.readers) response.end();
    }
    audience.isReading = false;
  }

  #beat(): void {
    for (const { readers } of this.#audiences.values()) for (const reader of readers) write(reader, COMMENT);
    void this.#checkAll();
  }

  /** Finds the games whose news has not come through, since a notification can be lost. */
  async #checkAll(): Promise<void> {
    try {
      for await (const { game, length } of this.#store.lengthsOf([...this.#audiences.keys()])) {
        const readers = [...(this.#audiences.get(game)?.readers ?? [])];
        if (readers.some(({ after }) => after !== length)) void this.#catchUp(game);
      }
    } catch {
      // While the database is away nothing can happen in any game, and its return brings another check.
    }
  }
}
