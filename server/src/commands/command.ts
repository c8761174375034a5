import type { Database } from '../database/schema.js';
import type { Store } from '../database/store.js';

/** What a command is run with. */
export interface Call {
  /** One for each of the command's `operands`, without spaces around it. */
  readonly operands: readonly string[];
  /** Those of the command's `flags` that were given. */
  readonly flags: Readonly<Record<string, string | undefined>>;
  /** The value of --database. */
  readonly where: string;
  /** Opens and migrates the database, which is closed when the command ends. */
  open(): Promise<{ database: Database; store: Store }>;
}

/** A job for the organiser, such as `yahtzee-server backup FILE`. It may run beside the server. */
export interface Command {
  /** One sentence for --help. */
  readonly summary: string;
  /** The names of the values that must follow the command's name, such as `ID`. */
  readonly operands: readonly string[];
  /** Its optional flags besides --database, each with the name of its value, as in `{ 'time-zone': 'ZONE' }`. */
  readonly flags?: Readonly<Record<string, string>>;
  /** Whether `open()` may make a new SQLite file. Otherwise a missing file is taken for a wrong path. */
  readonly createsDatabase?: boolean;
  /** Prints its result on standard output. If it throws, the organiser sees the message, and the exit status is 1. */
  run(call: Call): Promise<void>;
}

/** What a pasted invitation leads to, which is its `yahtzee` parameter. Any other text comes back as it is. */
export const fromLink = (text: string): string => /[?&]yahtzee=((?:league\.)?[\w-]*)/.exec(text)?.[1] ?? text;
