// `npm run bench:server -- [sqlite] [postgres]`: measures the server on loopback. docs/online.md explains the figures.
import { chmodSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { printTable } from './bench/report.js';
import { delivery, idleMemory, lateCost, megabytesOf, throughput } from './bench/server/measures.js';
import { bundleForNode } from './build/server.js';
import { findPostgres, postgresIn, sqliteIn, type ScratchDatabase } from './lib/databases.js';
import { Program, SERVER_COMMAND, until } from './lib/processes.js';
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

async function measure(name: Name, folder: string): Promise<Record<string, string>> {
  const running: Program[] = [];
  const launch = (...args: string[]) => running[running.push(new Program(process.execPath, args)) - 1].listening();
  const stopAll = () => Promise.all(running.splice(0).map((program) => program.end()));
  const open = (subfolder: string) => {
    mkdirSync(join(folder, subfolder));
    return DATABASES[name].open(join(folder, subfolder));
  };
  // The yardstick has a database of its own, so that the server isn't told of its rows.
  const [database, bareDatabase]: ScratchDatabase[] = [await open(name), await open(`${name}-bare`)];
  const serve = () => launch(SERVER_COMMAND, '--port', '0', '--no-rate-limit', '--database', database.location);
  const count = async (query: string) => Number((await database.query(query))[0].n);

  try {
    const server = await serve();
    const bare = await launch(join(root, BARE_FOLDER, 'bare.js'), bareDatabase.location);
    const { actions, alone, shared } = await throughput(server, bare);
    await Promise.all([bare.end(), bareDatabase.stop()]);
    const delay = await delivery(server, server, actions / 2);
    const other = await serve();
    const delayAcross = name === 'postgres' ? await delivery(server, other, actions / 2) : undefined;
    const { first, last, cold } = await lateCost(server, other);
    const busyMemory = megabytesOf(server);
    await stopAll();

    const events = await count('select count(*) as n from events');
    const bytes = await count(DATABASES[name].bytes);
    await database.query(`update events set at = at - ${31 * 86_400_000}`);
    await serve();
    const start = performance.now();
    await until(async () => !(await count('select count(*) as n from events where n = 1')));
    const deleted = (events * 1000) / (performance.now() - start);
    await stopAll();

    return {
      'actions a second': whole(actions),
      'bare route, requests a second': whole(alone),
      '  ratio (must 0.5, goal 0.8)': (actions / alone).toFixed(2),
      'bare route that shares commits too': whole(shared),
      '  ratio': (actions / shared).toFixed(2),
      'first turn of two, ms': first.toFixed(2),
      'last turn of eight, ms': last.toFixed(2),
      '  ratio (must 2, goal 1.2)': (last / first).toFixed(2),
      '  with the game not in memory, ms': cold.toFixed(1),
      'MB with 5,000 idle streams (must 256, goal 150)': whole(await idleMemory(await serve())),
      'MB after all the games above': whole(busyMemory),
      'action to stream, p99 ms (must 50, goal 10)': delay.toFixed(1),
      '  to a stream on another process': delayAcross?.toFixed(1) ?? '',
      'bytes stored for an event': whole(bytes / events),
      'expired events deleted a second': whole(deleted),
    };
  } finally {
    await stopAll();
    await Promise.all([database.stop(), bareDatabase.stop()]);
  }
}

const folder = mkdtempSync(join(tmpdir(), 'yahtzee-bench-'));
try {
  const names = (process.argv.length > 2 ? process.argv.slice(2) : Object.keys(DATABASES)) as Name[];
  const unknown = names.find((name) => !Object.hasOwn(DATABASES, name));
  if (unknown !== undefined) throw new Error(`The databases are sqlite and postgres, not "${unknown}".`);
  if (names.includes('postgres') && !findPostgres()) throw new Error('Install PostgreSQL, or ask only for sqlite.');
  // PostgreSQL may run as another user.
  chmodSync(folder, 0o755);
  buildServer();
  await bundleForNode('scripts/bench/server/bare.ts', BARE_FOLDER);

  const columns: Record<string, string>[] = [];
  for (const name of names) {
    console.error(`Measuring on ${name}...`);
    columns.push(await measure(name, folder));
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
