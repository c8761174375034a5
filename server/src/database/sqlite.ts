import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import { LRUCache } from 'lru-cache';
import { migrate } from './migrations.js';
import type { Database, Queries } from './schema.js';

/** How long to wait for another program's lock. The driver blocks the whole process meanwhile. */
const BUSY_MS = 2000;

const codeOf = (error: unknown): string => String((error as { code?: string }).code);

/** SQLite doesn't wait its turn when two processes switch a new file to a write-ahead log at once. */
async function useWriteAheadLog(file: Sqlite.Database): Promise<void> {
  for (const deadline = performance.now() + BUSY_MS; ; await sleep(20)) {
    try {
      return void file.exec('pragma journal_mode = wal');
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_BUSY') || performance.now() > deadline) throw error;
    }
  }
}

export async function openSqlite(path: string): Promise<Database> {
  mkdirSync(dirname(resolve(path)), { recursive: true });
  const file = new Sqlite(resolve(path));
  // With `full`, a commit has reached the disk before it is answered.
  file.exec(`pragma busy_timeout = ${BUSY_MS}; pragma synchronous = full`);
  await useWriteAheadLog(file);

  const statements = new LRUCache<string, SqliteStatement>({
    max: 100,
    memoMethod: (text) => file.prepare(text) as unknown as SqliteStatement,
  });
  const queries: Queries = new Kysely({
    dialect: new SqliteDialect({ database: { prepare: (text) => statements.memo(text), close: () => file.close() } }),
  });

  // Kysely takes no lock on SQLite, and uses no transaction. If this fails, the process ends and nothing is kept.
  file.exec('begin immediate');
  await migrate(queries, 'sqlite');
  file.exec('commit');

  return {
    dialect: 'sqlite',
    queries,
    isConflict: (error) => codeOf(error).startsWith('SQLITE_CONSTRAINT'),
    // SQLite can't notify. If a second process does share the file, the streams' regular check finds its events.
    watch() {},
    close: () => queries.destroy(),
  };
}
