// What many games, long logs and large games cost. docs/hosting.md explains the measures.
import { times } from '../../../src/rules/data.js';
import type { Rules } from '../../../src/rules/types.js';
import { until, type Program } from '../../lib/processes.js';
import { median } from '../report.js';
import { actionsInGame, actionsInTurn, BenchGame, Connection, LARGEST } from './client.js';
import { close, longestDelay, millisecondsFor, startGames } from './measures.js';

/** How many requests are on their way at once. */
const LANES = 100;

/** Does something for each item, with a connection that is free. */
async function spread<T>(lanes: Connection[], items: T[], work: (item: T, connection: Connection) => Promise<unknown>) {
  let next = 0;
  await Promise.all(
    lanes.map(async (connection) => {
      while (next < items.length) await work(items[next++], connection);
    }),
  );
}

/**
 * Actions a second over 500 games of three, and over 20,000. Each game has had two rounds. The two take turns, and go
 * round their games in order, which is the worst case for a cache that is too small for them.
 */
export async function manyGames({ url }: Program) {
  const [FEW, MANY, SLICES] = [500, 20_000, 3];
  const lanes = times(LANES, () => new Connection(url));
  const games: BenchGame[] = [];
  await spread(lanes, times(FEW + MANY, Number), async (_, connection) => {
    const game = await BenchGame.start(connection, 3);
    await game.play(2 * 3 * actionsInTurn());
    games.push(game);
  });

  async function rateOver(some: BenchGame[]): Promise<number> {
    const taken = await millisecondsFor(async () => {
      for (let moves = 0; moves < MANY; moves += some.length) {
        await spread(lanes, some, (game, connection) => Object.assign(game, { connection }).move());
      }
    });
    return (MANY * 1000) / taken;
  }
  const rates = { few: [] as number[], many: [] as number[] };
  for (let slice = 0; slice < SLICES; slice++) {
    rates.few.push(await rateOver(games.slice(0, FEW)));
    rates.many.push(await rateOver(games.slice(FEW)));
  }
  for (const connection of lanes) connection.close();
  return { few: median(rates.few), many: median(rates.many) };
}

/** The median milliseconds of a move in the last round, in a process that has never seen the game and in one that has. */
export async function coldCost(server: Program, other: Program, players: number, rules?: Rules) {
  const games = await startGames(server.url, 30, players, rules);
  // Each game stops at another step, so that some are far from their stored position and some are near.
  const movesBefore = actionsInGame(players, rules) - players * actionsInTurn(rules);
  await Promise.all(games.map((game, index) => game.play(movesBefore + (index % 8))));
  close(games);
  const connection = new Connection(other.url);
  const samples = { cold: [] as number[], warm: [] as number[] };
  for (const game of games) {
    game.connection = connection;
    samples.cold.push(await millisecondsFor(() => game.move()));
    samples.warm.push(await millisecondsFor(() => game.move()));
  }
  connection.close();
  return { cold: median(samples.cold), warm: median(samples.warm) };
}

/** The longest that the event loop is held: while the server plays seven seats of the largest game, and sends its log. */
export async function longestStalls(server: Program) {
  const READERS = 200;
  const [game] = await startGames(server.url, 1, 8, LARGEST);
  for (let seat = 1; seat < 8; seat++) await game.act(seat, { type: 'leave' });
  await longestDelay(server);
  for (const { id } of LARGEST.categories) {
    await game.act(0, { type: 'roll', held: [] });
    game.length = JSON.parse(await game.act(0, { type: 'score', category: id })).events.at(-1).n;
  }
  const away = await longestDelay(server);

  let finished = 0;
  const sockets = await Promise.all(
    times(READERS, () => game.watch(server.url, (n) => (finished += +(n === game.length)), 0)),
  );
  await until(() => finished === READERS);
  const streams = await longestDelay(server);
  for (const socket of sockets) socket.destroy();
  close([game]);
  return { away, streams };
}
