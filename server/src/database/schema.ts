import type { RawBuilder } from 'kysely';

/** Any this many events at the end of a log have a position among them, unless they are the whole log. */
export const EVENTS_PER_POSITION = 8;

/** What a reader gets of one event. */
export interface PublicRow {
  readonly n: number;
  /** In milliseconds since 1970. */
  readonly at: number;
  /** The event as JSON, less its `n` and `at`. */
  readonly body: string;
}

/**
 * One event of one game. A game is nothing but its rows, so one INSERT commits any move. The database adds the
 * column `uptime`, which is for expiry.
 */
export interface EventRow extends PublicRow {
  readonly game: string;
  /** On the event that made a seat. */
  readonly token_hash: string | null;
  /** On the first event of an action: the seat that sent it and the id that it gave. */
  readonly action_id: string | null;
  /** On every few events: what the log adds up to with this one. It only saves time, and the log is the truth. */
  readonly position: string | null;
}

/** A piece of SQL that changes something. */
export type Statement = RawBuilder<unknown>;

/** Hears what other processes do. */
export interface Watcher {
  /** Another process has added events to this game. */
  onChange(game: string): void;
  /** Another process has seen somebody come, go or react at this game's table. */
  onPresence(game: string): void;
  /** The database was out of reach, and the one that is back may even be an older copy. */
  onReconnect(): void;
  /** No notifications can arrive, so it is time to look for news. */
  onPoll(): void;
}

/** An open database, with what differs between SQLite and PostgreSQL. */
export interface Database {
  readonly dialect: 'sqlite' | 'postgres';
  read<Row>(query: RawBuilder<Row>): Promise<Row[]>;
  /** Commits all of the statements or none, and resolves only then. */
  write(...statements: Statement[]): Promise<void>;
  /** A table whose column `value` has each of these as JSON. The SQL is the same for any number of them. */
  each(lists: readonly (readonly unknown[])[]): RawBuilder<unknown>;
  /** Whether an INSERT failed because its events don't continue their log, or repeat an action. */
  isConflict(error: unknown): boolean;
  watch(watcher: Watcher): void;
  close(): Promise<void>;
}

/** A row as clients get it. */
export const eventJSON = ({ n, at, body }: PublicRow): string => `{"n":${n},"at":${at},${body.slice(1)}`;
