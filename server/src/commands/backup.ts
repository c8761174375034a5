import { existsSync } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { isPostgres } from '../options.js';
import type { Command } from './command.js';

/** How long to wait for a server that is migrating the database or emptying its journal. */
const BUSY_MS = 10_000;

/** Writes one moment of the source into an empty file. It migrates nothing, so the release before can open the copy. */
async function copyDatabase(source: string, copy: string): Promise<void> {
  const { default: Sqlite } = await import('libsql');
  const file = new Sqlite(source, { timeout: BUSY_MS });
  try {
    const tables = file.prepare("select name from sqlite_master where name in ('schema_version', 'events')").all();
    if (tables.length < 2) throw new Error(`${source} is not a database of this server's.`);
    file.prepare('vacuum into ?').run([copy]);
  } finally {
    file.close();
  }
}

export const backup: Command = {
  summary: 'Copies an SQLite database to a new file.',
  operands: ['FILE'],
  async run({ operands, where }) {
    if (isPostgres(where)) throw new Error('This command copies SQLite only. Back up PostgreSQL with pg_dump.');
    const target = resolve(operands[0]);
    if (existsSync(target)) throw new Error(`${target} exists already. Give the name of a new file.`);

    // Only a whole copy gets the name. It holds the server's keys, so only its owner may read it.
    const partial = `${target}.${process.pid}.partial`;
    await mkdir(dirname(target), { recursive: true });
    const handle = await open(partial, 'wx', 0o600);
    try {
      await copyDatabase(resolve(where), partial);
      await handle.sync().finally(() => handle.close());
      await rename(partial, target);
    } finally {
      await handle.close();
      await rm(partial, { force: true });
    }
    console.log(`Copied the database to ${target}.`);
  },
};
