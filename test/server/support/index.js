// Starts the built server in real processes, for the tests of the server and of online play.
import { rmSync } from 'node:fs';
import { postgresIn, sqliteIn } from '../../../scripts/lib/databases.js';
import { Program, SERVER_COMMAND } from '../../../scripts/lib/processes.js';
import { buildServer } from '../../../scripts/lib/run.js';
import { scratchFolder } from '../../support/npm.js';
import { nginxIn } from './nginx.js';

export { until } from '../../../scripts/lib/processes.js';

const { TEST_SERVER = 'sqlite' } = process.env;
if (!['sqlite', 'postgres'].includes(TEST_SERVER)) throw new Error('TEST_SERVER must be sqlite or postgres.');

buildServer();

/** Whether `startServer()` gives two processes on PostgreSQL behind nginx, and not one on SQLite. */
export const onPostgres = TEST_SERVER === 'postgres';

/** The options of a test that needs PostgreSQL or nginx. */
export const needsPostgres = { skip: !onPostgres && 'It needs TEST_SERVER=postgres.' };

/** The options of a test that needs SQLite. */
export const needsSqlite = { skip: onPostgres && 'It needs SQLite.' };

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/** Launches the command with these flags. Its clock is `clockAhead` ms fast, and its streams' heartbeat is `beat` ms. */
export function launchServer(flags, { clockAhead = 0, beat, command = SERVER_COMMAND, ...options } = {}) {
  const setUp = [
    clockAhead && `const { now } = Date; Date.now = () => now() + ${clockAhead};`,
    beat &&
      `const every = setInterval; setInterval = (run, ms) => every(run, ms > 20000 && ms < 30000 ? ${beat} : ms);`,
  ].filter(Boolean);
  const imports = setUp.flatMap((code) => ['--import', `data:text/javascript,${encodeURIComponent(code)}`]);
  return new Program(process.execPath, [...imports, command, ...flags], options);
}

/**
 * Starts a server on a new database. `flags` are added to its command line, `processes` says how many share the
 * database, and `prepare(database)` runs before they start. nginx cuts a stream that is silent for `idleLimit` ms. The
 * caller must `stop()` it.
 */
export async function startServer({
  rateLimit = true,
  flags = [],
  processes = onPostgres ? 2 : 1,
  prepare,
  beat,
  idleLimit,
} = {}) {
  const folder = scratchFolder();
  const database = onPostgres ? await postgresIn(folder) : sqliteIn(folder);
  const allFlags = ['--database', database.location, ...flags];
  if (!rateLimit) allFlags.push('--no-rate-limit');
  const launched = [];
  let proxy;

  function start(port, options) {
    launched.push(launchServer(['--port', port, ...allFlags], { beat, ...options }));
    return launched.at(-1).listening();
  }

  const server = {
    /** What a page's `server` attribute takes. */
    url: '',
    /** Each has its own `url`, `pid` and `end(signal)`. */
    processes: [],
    /** `query(sql)` gives rows. PostgreSQL also has `pause()`, which stops it, and `resume()`. */
    database,
    /** Holds its database, and the files that nginx serves. */
    folder,

    /** All that its processes have printed, those before a restart included. */
    output: () => launched.map(({ output }) => output).join(''),

    /** Sends SIGKILL to every process. */
    kill: async () => void (await Promise.all(launched.map((program) => program.end('SIGKILL')))),

    /** Kills whatever still runs, and starts again on the same ports and database. It takes `{ clockAhead }`. */
    async restart(options) {
      await server.kill();
      server.processes = await Promise.all(server.processes.map(({ url }) => start(new URL(url).port, options)));
    },

    /** Stops one process with SIGTERM, and starts it again. */
    async replace(index) {
      await server.processes[index].end();
      server.processes[index] = await start(new URL(server.processes[index].url).port);
    },

    /** Moves a game's events into the past, by default far enough for a skip. It restarts the server to do so. */
    async age(game, milliseconds = 3 * DAY_MS + MINUTE_MS) {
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
    if (onPostgres) proxy = await nginxIn(folder, urls, idleLimit);
    server.url = proxy?.url ?? urls[0];
    return server;
  } catch (error) {
    await server.stop();
    throw error;
  }
}
