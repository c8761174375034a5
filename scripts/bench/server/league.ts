// What a league's tables cost with 10,000 members and with 100, when each member has played on every day of a year.
import { join } from 'node:path';
import { Kysely, sql, SqliteDialect, type SqliteDatabase } from 'kysely';
import { openDatabase } from '../../../server/src/database/open.js';
import { todayIn } from '../../../server/src/leagues/calendar.js';
import { planLeague } from '../../../server/src/leagues/leagues.js';
import { updateStandings } from '../../../server/src/leagues/standings.js';
import { hash, randomKey } from '../../../server/src/secrets.js';
import type { LeagueTable } from '../../../src/online/league-protocol.js';
import { times } from '../../../src/rules/data.js';
import type { ScratchDatabase } from '../../lib/databases.js';
import { Program, SERVER_COMMAND } from '../../lib/processes.js';
import { root } from '../../lib/project.js';
import { median } from '../report.js';
import { actionsInGame, BenchGame, Connection } from './client.js';
import { longestDelay, millisecondsFor } from './measures.js';

const DAYS = 365;
const PERIODS = ['day', 'week', 'all'];
/** How many members have a key. The first is the worst player, and the others have today's try still to play. */
const WITH_KEYS = 21;
const READS = 100;

/** A zone in which it is about noon, so that no day turns during the run. */
const offset = new Date().getUTCHours() - 12;
const timeZone = `Etc/GMT${offset < 0 ? '' : '+'}${offset}`;

interface League {
  readonly path: string;
  readonly members: { player: string; key: string }[];
}

const numbers = (count: number): string =>
  `(with recursive counter (n) as (select 0 union all select n + 1 from counter where n < ${count - 1})
    select cast(n as bigint) as n from counter)`;

/** Writes the tries straight into the database, and has the server's own statements make the standings from them. */
async function fill(scratch: ScratchDatabase, size: number): Promise<League> {
  const { id, insert } = planLeague({ name: `${size}`, timeZone }, null);
  const database = await openDatabase(scratch.location);
  await database.write(insert).finally(() => database.close());

  const prefix = `player_${id.slice(0, 16)}`;
  const player = `'${prefix}' || (100000 + p.n)`;
  const members = times(WITH_KEYS, (n) => ({ player: `${prefix}${100_000 + n}`, key: randomKey() }));
  const luck = (prime: number) => `(p.n * 7919 + d.n * 104729 + 1) * (p.n + d.n * 31 + ${prime}) % ${prime} % 90`;
  const total = `case p.n when 0 then 20 else 80 + p.n * 37 % 80 + ${luck(10_007)} + ${luck(20_011)} end`;
  const compiler = new Kysely({ dialect: new SqliteDialect({ database: {} as SqliteDatabase }) });
  const statements = [
    ...(database.dialect === 'sqlite' ? ['pragma cache_size = -500000'] : []),
    `insert into players (id, name, has_played, uptime) select ${player}, 'Member ' || n, 1, 0 from ${numbers(size)} as p`,
    `insert into league_members (league, player, status, number)
     select '${id}', ${player}, 'member', n + 1 from ${numbers(size)} as p`,
    `update leagues set size = ${size} where id = '${id}'`,
    ...members.map(
      ({ player, key }) =>
        `insert into devices (id, player, key_hash, name, at) values ('${player}', '${player}', '${hash(key)}', '', 0)`,
    ),
    `insert into league_tries (league, player, day, game, begun_at, total)
     select '${id}', ${player}, ${todayIn(timeZone).day - DAYS + 1} + d.n, 'try_${id}' || (1000000000 + p.n * ${DAYS} + d.n), 0, ${total}
     from ${numbers(size)} as p cross join ${numbers(DAYS)} as d
     where d.n < ${DAYS - 1} or p.n = 0 or p.n >= ${WITH_KEYS}`,
    ...updateStandings(sql`league = ${sql.lit(id)}`).map((statement) => statement.compile(compiler).sql),
  ];
  await scratch.query(statements.join(';'));
  return { path: `/v1/leagues/${id}`, members };
}

/** Plays a member's try, and gives the milliseconds of its last box. */
async function finishTry(connection: Connection, { path }: League, key: string): Promise<number> {
  const { game } = JSON.parse(await connection.post(`${path}/tries`, {}, key));
  const played = new BenchGame(connection, `/v1/games/${game}`, [key], 2);
  await played.play(actionsInGame(1) - 1);
  return millisecondsFor(() => played.move());
}

async function measureOn(server: Program, leagues: League[]): Promise<Record<string, string>> {
  const connection = new Connection(server.url);
  const read = ({ path, members }: League, query: string) => connection.get(`${path}/table?${query}`, members[0].key);
  const figures: Record<string, string> = {};
  /** The two leagues take turns, so that a busy moment slows both. */
  async function compare(label: string, count: number, time: (league: League, turn: number) => Promise<number>) {
    const samples: number[][] = [[], []];
    for (let turn = 0; turn < count; turn++) {
      for (const [index, league] of leagues.entries()) samples[index].push(await time(league, turn));
    }
    const [small, large] = samples.map(median);
    figures[label] = `${small.toFixed(2)}, ${large.toFixed(2)}: ${(large / small).toFixed(2)}`;
  }

  await longestDelay(server);
  for (const period of PERIODS) await read(leagues[1], `period=${period}`);
  const cold = await longestDelay(server);

  for (const period of PERIODS) {
    const first = `period=${period}`;
    const lastFull = new Map<League, string>();
    for (const league of leagues) {
      for (let query = first; ;) {
        const { rows, next }: LeagueTable = JSON.parse(await read(league, query));
        if (rows.length >= 50) lastFull.set(league, query);
        if (!next) break;
        query = `${first}&after=${next}`;
      }
    }
    const time = (league: League, query: string) => millisecondsFor(() => read(league, query));
    await compare(`league table, ${period}, ms for 100 and 10,000: ratio (at most 5)`, READS, (league) =>
      time(league, first),
    );
    await compare(`  its last full page, ${period}`, READS, (league) => time(league, lastFull.get(league)!));
  }

  const lastBoxes = new Map(leagues.map((league) => [league, [] as number[]]));
  await compare('  all three just after a result', WITH_KEYS - 1, async (league, turn) => {
    lastBoxes.get(league)!.push(await finishTry(connection, league, league.members[turn + 1].key));
    return millisecondsFor(async () => {
      for (const period of PERIODS) await read(league, `period=${period}`);
    });
  });
  await compare("a try's last box", WITH_KEYS - 1, async (league, turn) => lastBoxes.get(league)![turn]);
  const warm = await longestDelay(server);

  const { path, members } = leagues[1];
  await connection.send('DELETE', `${path}/members/${members[1].player}`, '', members[1].key);
  await connection.post(`${path}/members`, {}, members[1].key);
  const leaving = await longestDelay(server);
  connection.close();
  return {
    ...figures,
    'longest stall with tables and results, ms (at most 50)': warm.toFixed(1),
    "  in a process's first tables": cold.toFixed(1),
    '  as a member leaves and rejoins': leaving.toFixed(1),
  };
}

/** The reader is the last in every table. */
export async function measureLeagues(scratch: ScratchDatabase): Promise<Record<string, string>> {
  const leagues = [await fill(scratch, 100), await fill(scratch, 10_000)];
  // Over a year, PostgreSQL would have done this by itself.
  if (scratch.location.startsWith('postgres:')) await scratch.query('vacuum analyze');
  const server = new Program(process.execPath, [
    ...['--import', join(root, 'scripts/bench/server/loop-delay.js'), SERVER_COMMAND],
    ...['--port', '0', '--no-rate-limit', '--database', scratch.location],
  ]);
  try {
    return await measureOn(await server.listening(), leagues);
  } finally {
    await server.end();
  }
}
