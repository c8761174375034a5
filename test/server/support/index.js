// Starts the built server in real processes, for the tests of the server and of online play.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../scripts/lib/project.js';
import { buildServer } from '../../../scripts/lib/run.js';
import { scratchFolder } from '../../support/npm.js';
import { postgresIn, sqliteIn } from './databases.js';
import { nginxIn } from './nginx.js';
import { launch } from './processes.js';

export { until } from './processes.js';

const { TEST_SERVER = 'sqlite' } = process.env;
if (!['sqlite', 'postgres'].includes(TEST_SERVER)) throw new Error('TEST_SERVER must be sqlite or postgres.');

/** Whether `startServer()` gives two processes on PostgreSQL behind nginx, and not one on SQLite. */
export const onPostgres = TEST_SERVER === 'postgres';

/** The options of a test that needs PostgreSQL or nginx. */
export const needsPostgres = { skip: !onPostgres && 'It needs TEST_SERVER=postgres.' };

export const COMMAND = join(root, 'server/bin/yahtzee-server.js');

/** Waits until a server that has been launched says where it listens, and adds that to it as `url`. */
export async function listening(program) {
  const [, url] = await program.until(() => /"url":"(.+?)"/.exec(program.output));
  return Object.assign(program, { url });
}

/** Launches the command with these flags. */
export function launchServer(flags, options) {
  buildServer();
  return launch(process.execPath, [COMMAND, ...flags], options);
}

/**
 * Starts a server on a new database. `flags` are added to its command line, `processes` says how many share the
 * database, and `prepare(database)` runs before they start. The caller must `stop()` it.
 */
export async function startServer({ rateLimit = true, flags = [], processes = onPostgres ? 2 : 1, prepare } = {}) {
  const folder = scratchFolder();
  const database = onPostgres ? await postgresIn(folder) : sqliteIn(folder);
  const allFlags = ['--database', database.location, ...flags];
  if (!rateLimit) allFlags.push('--no-rate-limit');
  if (onPostgres) allFlags.push('--trust-proxy');
  const launched = [];
  let proxy;

  function start(port) {
    launched.push(launchServer(['--port', port, ...allFlags]));
    return listening(launched.at(-1));
  }

  const server = {
    /** What a page's `server` attribute takes. */
    url: '',
    /** Each has its own `url`, `pid` and `end(signal)`. */
    processes: [],
    /** `query(sql)` gives rows. PostgreSQL also has `pause()`, which stops it, and `resume()`. */
    database,

    /** All that its processes have printed, those before a restart included. */
    output: () => launched.map(({ output }) => output).join(''),

    /** Sends SIGKILL to every process. */
    kill: async () => void (await Promise.all(launched.map((program) => program.end('SIGKILL')))),

    /** Kills whatever still runs, and starts again on the same ports and database. */
    async restart() {
      await server.kill();
      server.processes = await Promise.all(server.processes.map(({ url }) => start(new URL(url).port)));
    },

    /** Moves a game's events into the past, by default far enough for a release. It restarts the server to do so. */
    async age(game, milliseconds = 11 * 60_000) {
      await server.kill();
      await database.query(`update events set at = at - ${milliseconds} where game = '${game}'`);
      await server.restart();
    },

    async stop() {
      await Promise.all([server.kill(), proxy?.stop(), database.stop()]);
      rmSync(folder, { recursive: true, force: true });
    },
  };

  try {
    await prepare?.(database);
    server.processes = await Promise.all(Array.from({ length: processes }, () => start(0)));
    const urls = server.processes.map(({ url }) => url);
    if (onPostgres) proxy = await nginxIn(folder, urls);
    server.url = proxy?.url ?? urls[0];
    return server;
  } catch (error) {
    await server.stop();
    throw error;
  }
}
