import type { Kysely } from 'kysely';

/** One event of one game. A game is nothing but its rows, so one INSERT commits any request. */
export interface EventRow {
  readonly game: string;
  readonly n: number;
  /** In milliseconds since 1970. */
  readonly at: number;
  /** The event as JSON, less its `n` and `at`. */
  readonly body: string;
  /** On the event that made a seat. */
  readonly token_hash: string | null;
  /** On the first event of an action: the seat that sent it and the id that it gave. */
  readonly action_id: string | null;
}

export type Queries = Kysely<{ events: EventRow }>;

/** Hears what other processes do. */
export interface Watcher {
  /** Another process has added events to this game. */
  onChange(game: string): void;
  /** The database was out of reach, so any game may have changed unheard. */
  onReconnect(): void;
}

/** An open database, with what differs between SQLite and PostgreSQL. */
export interface Database {
  readonly dialect: 'sqlite' | 'postgres';
  readonly queries: Queries;
  /** Whether an INSERT failed because its events don't continue their log. */
  isConflict(error: unknown): boolean;
  watch(watcher: Watcher): void;
  close(): Promise<void>;
}

/** A row as clients get it. */
export const eventJSON = ({ n, at, body }: EventRow): string => `{"n":${n},"at":${at},${body.slice(1)}`;
