// Databases for the server's tests and its benchmark, each in a folder that the caller makes and deletes.
import { execFile, execFileSync } from 'node:child_process';
import { chmodSync, chownSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import Sqlite from 'libsql';
import pg from 'pg';
import { onPath } from './chromium.js';
import { freePort, Program } from './processes.js';

/**
 * @typedef {object} ScratchDatabase
 * @property {string} location What --database takes.
 * @property {(sql: string) => Promise<Record<string, unknown>[]>} query
 * @property {() => Promise<unknown>} stop
 */

/**
 * @param {string} folder
 * @returns {ScratchDatabase}
 */
export function sqliteIn(folder) {
  const location = join(folder, 'yahtzee.db');
  return {
    location,
    async query(sql) {
      const file = new Sqlite(location, { timeout: 5000 });
      try {
        if (/^select/i.test(sql)) return /** @type {Record<string, unknown>[]} */ (file.prepare(sql).all());
        file.exec(sql);
        return [];
      } finally {
        file.close();
      }
    },
    async stop() {},
  };
}

/** The folder of PostgreSQL's programs, if it is installed. Debian keeps them off the PATH. */
export function findPostgres() {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => +b - +a) : [];
  const initdb = onPath('initdb') ?? versions.map((version) => `${debian}/${version}/bin/initdb`).find(existsSync);
  return initdb && dirname(initdb);
}

/**
 * PostgreSQL and PgBouncer refuse to run as root. This makes a folder for one, and gives the options that run it there.
 *
 * @param {string} folder
 * @returns {{ cwd: string, uid?: number, gid?: number }}
 */
export function unprivilegedIn(folder) {
  mkdirSync(folder, { mode: 0o700 });
  if (process.getuid?.() !== 0) return { cwd: folder };
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  chmodSync(dirname(folder), 0o755);
  chownSync(folder, uid, gid);
  return { cwd: folder, uid, gid };
}

/**
 * Starts a PostgreSQL of its own, on a free port. `pause()` stops it, and `resume()` starts it again.
 *
 * @param {string} folder
 */
export async function postgresIn(folder) {
  const programs = findPostgres() ?? '';
  if (!programs) throw new Error('PostgreSQL is not installed: there is no initdb.');
  const data = join(folder, 'postgres');
  const options = unprivilegedIn(data);
  const setUp = ['-D', data, '--username=yahtzee', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync'];
  await promisify(execFile)(join(programs, 'initdb'), setUp, options);

  const port = await freePort();
  const location = `postgres://yahtzee@127.0.0.1:${port}/postgres`;
  /** @type {Program} */
  let program;

  /** @param {string} sql */
  async function query(sql) {
    const client = new pg.Client(location).on('error', () => {});
    await client.connect();
    return (await client.query(sql).finally(() => client.end())).rows;
  }

  async function resume() {
    const args = ['-D', data, '-h', '127.0.0.1', '-p', `${port}`, '-k', ''];
    program = new Program(join(programs, 'postgres'), args, { ...options, lastSignal: 'SIGQUIT' });
    await program.until(() => query('select 1').catch(() => false));
  }

  await resume();
  return {
    location,
    query,
    resume,
    /** @param {NodeJS.Signals} signal SIGINT is a quick and clean shutdown, and SIGQUIT is like a crash. */
    pause: (signal = 'SIGINT') => program.end(signal),
    stop: () => program.end('SIGQUIT'),
  };
}
