// `npm run bench:server -- [sqlite] [postgres] [games] [list] [league] [push]`: measures the server on loopback. Without a
// database it takes both, and so with the cases. docs/hosting.md explains the figures.
import { chmodSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { printTable } from './bench/report.js';
import { LARGEST } from './bench/server/client.js';
import { measureGameList } from './bench/server/game-list.js';
import { measureLeagues } from './bench/server/league.js';
import { delivery, idleMemory, megabytesOf, throughput } from './bench/server/measures.js';
import { measurePush } from './bench/server/push.js';
import { coldCost, longestStalls, manyGames } from './bench/server/scale.js';
import { bundleForNode } from './build/server.js';
import { findPostgres, postgresIn, sqliteIn, type ScratchDatabase } from './lib/databases.js';
import { Program, SERVER_COMMAND } from './lib/processes.js';
import { root } from './lib/project.js';
import { buildServer } from './lib/run.js';

/** Inside the workspace, where the server's own packages are found. */
const BARE_FOLDER = 'server/.cache/bare';

const DATABASES = {
  sqlite: { open: sqliteIn, bytes: 'select page_count * page_size as n from pragma_page_count, pragma_page_size' },
  postgres: { open: postgresIn, bytes: "select pg_total_relation_size('events') as n" },
};
type Name = keyof typeof DATABASES;

const whole = (number: number) => Math.round(number).toLocaleString('en');

async function measureGames(name: Name, folder: string): Promise<Record<string, string>> {
  const running: Program[] = [];
  async function launch(...args: string[]): Promise<Program> {
    const program = new Program(process.execPath, args);
    running.push(program);
    await program.listening();
    // Its log has a line for each request, which is read and thrown away.
    program.keepsOutput = false;
    return program;
  }
  const stopAll = () => Promise.all(running.splice(0).map((program) => program.end()));
  const open = (subfolder: string) => {
    mkdirSync(join(folder, subfolder));
    return DATABASES[name].open(join(folder, subfolder));
  };
  // The yardstick has a database of its own, so that the server isn't told of its rows.
  const [database, bareDatabase]: ScratchDatabase[] = [await open(name), await open(`${name}-bare`)];
  const serve = (...nodeFlags: string[]) =>
    launch(...nodeFlags, SERVER_COMMAND, '--port', '0', '--no-rate-limit', '--database', database.location);
  const count = async (query: string) => Number((await database.query(query))[0].n);

  try {
    const server = await serve();
    const bare = await launch(join(root, BARE_FOLDER, 'bare.js'), bareDatabase.location);
    const { actions, bareActions } = await throughput(server, bare);
    await Promise.all([bare.end(), bareDatabase.stop()]);
    const delay = await delivery(server, server, actions / 2);
    const other = await serve();
    const delayAcross = name === 'postgres' ? await delivery(server, other, actions / 2) : undefined;
    const usual = await coldCost(server, other, 3);
    const largest = await coldCost(server, other, 8, LARGEST);
    await stopAll();
    const stalls = await longestStalls(await serve('--import', join(root, 'scripts/bench/server/loop-delay.js')));
    await stopAll();
    const idle = await idleMemory(await serve());
    await stopAll();
    const busy = await serve();
    const { few, many } = await manyGames(busy);
    const busyMemory = megabytesOf(busy);
    await stopAll();

    return {
      'actions a second over 200 games': whole(actions),
      '  bare route that shares commits': whole(bareActions),
      '  ratio (at least 0.44)': (actions / bareActions).toFixed(2),
      'actions a second over 500 games in mid-play': whole(few),
      '  over 20,000': whole(many),
      '  ratio (at least 0.6)': (many / few).toFixed(2),
      '  MB (under 400)': whole(busyMemory),
      'a late move of three players, ms': usual.warm.toFixed(2),
      '  not in memory, times that (at most 3)': (usual.cold / usual.warm).toFixed(2),
      'a late move of the largest game, ms': largest.warm.toFixed(2),
      '  not in memory, times that (at most 3) ': (largest.cold / largest.warm).toFixed(2),
      'longest stall with 7 of 8 seats left, ms (at most 50)': stalls.away.toFixed(1),
      '  as 200 streams open on its log': stalls.streams.toFixed(1),
      'MB with 5,000 idle streams (under 256)': whole(idle),
      'action to stream, p99 ms (at most 50)': delay.toFixed(1),
      '  to a stream on another process': delayAcross?.toFixed(1) ?? '',
      'bytes stored for an event': whole(
        (await count(DATABASES[name].bytes)) / (await count('select count(*) as n from events')),
      ),
    };
  } finally {
    await stopAll();
    await Promise.all([database.stop(), bareDatabase.stop()]);
  }
}

/** A case that gets new databases of its own, one for each of its parameters. */
const onOwnDatabases =
  (measure: (...databases: ScratchDatabase[]) => Promise<Record<string, string>>) =>
  async (name: Name, folder: string) => {
    const databases: ScratchDatabase[] = [];
    try {
      while (databases.length < measure.length) {
        const subfolder = join(folder, `${name}-${measure.name}-${databases.length}`);
        mkdirSync(subfolder);
        databases.push(await DATABASES[name].open(subfolder));
      }
      return await measure(...databases);
    } finally {
      await Promise.all(databases.map((database) => database.stop()));
    }
  };

const CASES = {
  games: measureGames,
  list: onOwnDatabases(measureGameList),
  league: onOwnDatabases(measureLeagues),
  push: onOwnDatabases(measurePush),
};

const words = process.argv.slice(2);
/** The keys that the command line names, or else all of them. */
function chosenFrom<Key extends string>(choices: Record<Key, unknown>): Key[] {
  const keys = Object.keys(choices) as Key[];
  const named = keys.filter((key) => words.includes(key));
  return named.length ? named : keys;
}

const folder = mkdtempSync(join(tmpdir(), 'yahtzee-bench-'));
try {
  const names = chosenFrom(DATABASES);
  const choices = Object.keys({ ...DATABASES, ...CASES });
  const unknown = words.find((word) => !choices.includes(word));
  if (unknown !== undefined) throw new Error(`Choose from ${choices.join(', ')}, not "${unknown}".`);
  if (names.includes('postgres') && !findPostgres()) throw new Error('Install PostgreSQL, or ask only for sqlite.');
  // PostgreSQL may run as another user.
  chmodSync(folder, 0o755);
  buildServer();
  await bundleForNode('scripts/bench/server/bare.ts', BARE_FOLDER);

  const columns: Record<string, string>[] = [];
  for (const name of names) {
    console.error(`Measuring on ${name}...`);
    const column = {};
    for (const chosen of chosenFrom(CASES)) Object.assign(column, await CASES[chosen](name, folder));
    columns.push(column);
  }
  printTable(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`, [
    ['', ...names],
    ...Object.keys(columns[0]).map((label) => [label, ...columns.map((column) => column[label])]),
  ]);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
// A measure that has failed may have left sockets open.
process.exit();
