import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, sql, SqliteDialect, type RawBuilder, type SqliteDatabase } from 'kysely';
import Sqlite from 'libsql';
import { LRUCache } from 'lru-cache';
import { describeError, log } from '../log.js';
import { migrate } from './migrations.js';
import type { Database } from './schema.js';

/** How long to wait for another program's lock. */
const BUSY_MS = 2000;
/** The failures that may pass, so that the server starts in spite of them. */
const MAY_PASS = /^(EACCES|EPERM|EROFS|ENOSPC|SQLITE_(BUSY|FULL|IOERR|READONLY))/;

const codeOf = (error: unknown): string => String((error as { code?: string }).code);

/** SQLite's own wait for a lock would block the whole process. */
async function whenUnlocked<T>(work: () => T): Promise<T> {
  for (const deadline = performance.now() + BUSY_MS; ; await sleep(10)) {
    try {
      return work();
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_BUSY') || performance.now() > deadline) throw error;
    }
  }
}

/** SQLite would open a read-only file without a word, and stay read-only after the file has been made writable. */
function checkWritable(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  for (const part of [dirname(path), path, `${path}-wal`, `${path}-shm`].filter(existsSync))
    accessSync(part, constants.W_OK);
}

function rollBack(file: Sqlite.Database): void {
  // After some errors SQLite has done so itself.
  if (file.inTransaction) file.exec('rollback');
}

async function openFile(path: string) {
  checkWritable(path);
  const file = new Sqlite(path, { timeout: 0 });
  const queries = new Kysely<unknown>({ dialect: new SqliteDialect({ database: file as unknown as SqliteDatabase }) });
  try {
    // With `full`, a commit has reached the disk before it is answered.
    await whenUnlocked(() => file.exec('pragma journal_mode = wal; pragma synchronous = full; begin immediate'));
    // Kysely takes no lock on SQLite, and uses no transaction.
    await migrate(queries, 'sqlite');
    file.exec('commit');
  } catch (error) {
    rollBack(file);
    file.close();
    throw error;
  }

  const statements = new LRUCache<string, Sqlite.Statement>({ max: 300, memoMethod: (text) => file.prepare(text) });
  function prepare(query: RawBuilder<unknown>) {
    const { sql: text, parameters } = query.compile(queries);
    return { statement: statements.memo(text), parameters };
  }
  return { file, prepare };
}

/** Opens the file. If it can't be written just now, every query fails and tries again to open it. */
export async function openSqlite(path: string): Promise<Database> {
  let opening: ReturnType<typeof openFile> | undefined;
  const open = () =>
    (opening ??= openFile(resolve(path)).catch((error) => {
      opening = undefined;
      throw error;
    }));
  await open().catch((error) => MAY_PASS.test(codeOf(error)) || Promise.reject(error));

  let isClosed = false;
  async function use<T>(work: (opened: Awaited<ReturnType<typeof openFile>>) => T): Promise<T> {
    const opened = await open();
    return whenUnlocked(() => {
      // The driver would abort the process, as when a sweep is still under way at the stop.
      if (isClosed) throw new Error('The database has been closed.');
      return work(opened);
    });
  }

  return {
    dialect: 'sqlite',

    read: <Row>(query: RawBuilder<Row>) =>
      use(({ prepare }) => {
        const { statement, parameters } = prepare(query);
        return statement.all(parameters) as Row[];
      }),

    // The driver doesn't reset a statement that has met a lock, and later writes then succeed without committing. So
    // `begin` takes the lock, and only `commit` says that a write has happened.
    write: (...queries) =>
      use(({ file, prepare }) => {
        try {
          file.exec('begin immediate');
          for (const { statement, parameters } of queries.map(prepare)) statement.run(parameters);
          file.exec('commit');
        } catch (error) {
          rollBack(file);
          throw error;
        }
      }),

    each: (lists) => sql`json_each(${JSON.stringify(lists)})`,
    isConflict: (error) => codeOf(error).startsWith('SQLITE_CONSTRAINT'),
    // SQLite can't notify. If a second process does share the file, the streams' regular check finds its events.
    watch() {},

    async close() {
      isClosed = true;
      const { file } = (await opening?.catch(() => undefined)) ?? {};
      try {
        // The driver leaves the journal as it is, and people expect the file of a stopped server to be whole.
        file?.exec(`pragma busy_timeout = ${BUSY_MS}; pragma wal_checkpoint(truncate)`);
      } catch (error) {
        log.error(describeError(error), 'Could not empty the journal. Keep the -wal file with the database.');
      }
      file?.close();
    },
  };
}
