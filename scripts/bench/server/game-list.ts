// What a player's list of games costs, in a small database and in a large one.
import { times } from '../../../src/rules/data.js';
import type { ScratchDatabase } from '../../lib/databases.js';
import { Program, SERVER_COMMAND } from '../../lib/processes.js';
import { median } from '../report.js';
import { actionsInGame, actionsInTurn, BenchGame, Connection } from './client.js';
import { millisecondsFor } from './measures.js';

const [UNFINISHED, FINISHED] = [5, 5];
const REQUESTS = 600;

interface Site {
  readonly server: Program;
  readonly database: ScratchDatabase;
  readonly games: number;
}

/** Copies one game of two players, a round in, until there are this many. Every ten games have two players of their own. */
async function fill({ database, games }: Site, model: string): Promise<void> {
  const copies = (count: number) =>
    `with recursive copies (copy) as (select 1 union all select copy + 1 from copies where copy < ${count})`;
  // Multiplying scatters the ids, as random ones are.
  const game = `(cast(copy as bigint) * 48271 % 2147483647) || '-copy-of-the-model-game'`;
  const sides = '(select 0 as side union all select 1) as sides';
  await database.query(`
    ${copies(games)} insert into events (game, n, at, body, token_hash, action_id, position)
    select ${game}, n, at, body, token_hash, action_id, position from copies, events where game = '${model}' order by copy, n`);
  await database.query(`
    ${copies(games / 10)} insert into players (id, name, has_played, uptime)
    select 'player_' || copy || '_' || side, 'Player', 1, 0 from copies, ${sides}`);
  await database.query(`
    insert into devices (id, player, key_hash, name, at) select id, id, id, '', 0 from players where length(id) < 22`);
  await database.query(`
    ${copies(games)} insert into seats (game, seat, player, at)
    select ${game}, side, 'player_' || ((copy + 9) / 10) || '_' || side, 0 from copies, ${sides}`);
}

/** Gives the key of a player who has ten games. */
async function prepare(site: Site): Promise<string> {
  const connection = new Connection(site.server.url);
  const keys = await connection.signUpTwo();
  let model = '';
  for (const moves of [...times(FINISHED, () => actionsInGame(2)), ...times(UNFINISHED, () => 2 * actionsInTurn())]) {
    const game = await BenchGame.startWithKeys(connection, keys);
    await game.play(moves);
    model = game.path.split('/').at(-1)!;
  }
  connection.close();
  await fill(site, model);
  return keys[0];
}

/** The median milliseconds of `GET /v1/me` on each site. They take turns. */
async function listCosts(sites: readonly Site[]): Promise<number[]> {
  const keys = [];
  for (const site of sites) keys.push(await prepare(site));
  const samples = sites.map((): number[] => []);
  const connections = sites.map(({ server }) => new Connection(server.url));
  for (let request = 0; request < REQUESTS; request++) {
    for (const [index, key] of keys.entries()) {
      let answer = '';
      samples[index].push(await millisecondsFor(async () => (answer = await connections[index].get('/v1/me', key))));
      if (JSON.parse(answer).games.length !== UNFINISHED + FINISHED) throw new Error('The list lacks some games.');
    }
  }
  for (const connection of connections) connection.close();
  // The first half warms the compiler up.
  return samples.map((taken) => median(taken.slice(REQUESTS / 2)));
}

export async function measureGameList(small: ScratchDatabase, large: ScratchDatabase): Promise<Record<string, string>> {
  const sites = [small, large].map((database, index) => ({
    database,
    games: index ? 100_000 : 10_000,
    server: new Program(process.execPath, [
      SERVER_COMMAND,
      '--port',
      '0',
      '--no-rate-limit',
      '--database',
      database.location,
    ]),
  }));
  try {
    await Promise.all(sites.map(({ server }) => server.listening()));
    const [few, many] = await listCosts(sites);
    return {
      'a list of ten games, among 10,000, ms': few.toFixed(2),
      '  among 100,000, times that (at most 1.5)': (many / few).toFixed(2),
    };
  } finally {
    await Promise.all(sites.map(({ server }) => server.end()));
  }
}
