// Each gives `location`, for --database, and `query(sql)`, which gives rows.
import { execFile, execFileSync } from 'node:child_process';
import { chmodSync, chownSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import Sqlite from 'libsql';
import pg from 'pg';
import { onPath } from '../../../scripts/lib/chromium.js';
import { freePort, launch } from './processes.js';

export function sqliteIn(folder) {
  const location = join(folder, 'yahtzee.db');
  return {
    location,
    async query(sql) {
      const file = new Sqlite(location, { timeout: 5000 });
      try {
        return /^select/i.test(sql) ? file.prepare(sql).all() : (file.exec(sql), []);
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
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => b - a) : [];
  const initdb = onPath('initdb') ?? versions.map((version) => `${debian}/${version}/bin/initdb`).find(existsSync);
  return initdb && dirname(initdb);
}

/** Starts a PostgreSQL of its own, on a free port. `pause()` stops it, and `resume()` starts it again. */
export async function postgresIn(folder) {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL is not installed: there is no initdb.');
  const data = join(folder, 'postgres');
  mkdirSync(data, { mode: 0o700 });
  const options = { cwd: data };
  // PostgreSQL refuses to run as root.
  if (process.getuid() === 0) {
    [options.uid, options.gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
    chmodSync(folder, 0o755);
    chownSync(data, options.uid, options.gid);
  }
  const setUp = ['-D', data, '--username=yahtzee', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync'];
  await promisify(execFile)(join(programs, 'initdb'), setUp, options);

  const port = await freePort();
  const location = `postgres://yahtzee@127.0.0.1:${port}/postgres`;
  let program;

  async function query(sql) {
    const client = new pg.Client(location).on('error', () => {});
    await client.connect();
    return (await client.query(sql).finally(() => client.end())).rows;
  }

  async function resume() {
    const args = ['-D', data, '-h', '127.0.0.1', '-p', port, '-k', ''];
    program = launch(join(programs, 'postgres'), args, { ...options, lastSignal: 'SIGQUIT' });
    await program.until(() => query('select 1').catch(() => false));
  }

  await resume();
  // SIGINT is its fast shutdown, and SIGQUIT stops it as a crash would.
  return {
    location,
    query,
    resume,
    pause: (signal = 'SIGINT') => program.end(signal),
    stop: () => program.end('SIGQUIT'),
  };
}
