// Each measure makes a fixed number of requests. docs/hosting.md explains them.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { times } from '../../../src/rules/data.js';
import type { Rules } from '../../../src/rules/types.js';
import { until, type Program } from '../../lib/processes.js';
import { median } from '../report.js';
import { actionsInGame, BenchGame, Connection } from './client.js';

const GAMES = 200;
const STREAMS = 5000;
const MOVES = actionsInGame(2);

export async function millisecondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The longest that a server with loop-delay.js has held its event loop since the last call, in milliseconds. */
export async function longestDelay(server: Program): Promise<number> {
  Object.assign(server, { output: '', keepsOutput: true });
  process.kill(server.pid!, 'SIGUSR2');
  return Number((await server.until(() => /longest delay (\S+) ms/.exec(server.output)))[1]);
}

export const startGames = (url: string, count: number, players: number, rules?: Rules) =>
  Promise.all(times(count, () => BenchGame.start(new Connection(url), players, rules)));

export const close = (games: BenchGame[]) => games.forEach(({ connection }) => connection.close());

/** Actions a second for the server and for the bare route. They take turns, each playing part of its 200 games. */
export async function throughput(server: Program, bare: Program) {
  const SLICES = 8;
  const contenders = [
    await startGames(server.url, GAMES, 2),
    times(GAMES, () => BenchGame.pretend(new Connection(bare.url))),
  ];
  const rates = contenders.map((): number[] => []);
  for (let slice = 0; slice < SLICES; slice++) {
    for (const [index, games] of contenders.entries()) {
      const taken = await millisecondsFor(() => Promise.all(games.map((game) => game.play(MOVES / SLICES))));
      rates[index].push((GAMES * MOVES * 1000) / SLICES / taken);
    }
  }
  contenders.forEach(close);
  // The first two slices warm the compiler up.
  const [actions, bareActions] = rates.map((slices) => median(slices.slice(2)));
  return { actions, bareActions };
}

export const megabytesOf = ({ pid }: Program): number =>
  (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) * 1024) / 1e6;

/** The resident megabytes of a new process, once it has started 2,500 games and both players of each have a stream. */
export async function idleMemory(server: Program): Promise<number> {
  const LANES = 50;
  const sockets = await Promise.all(
    times(LANES, async () => {
      const connection = new Connection(server.url);
      const own = [];
      while (own.length < STREAMS / LANES) {
        const game = await BenchGame.start(connection, 2);
        own.push(await game.watch(server.url), await game.watch(server.url));
      }
      connection.close();
      return own;
    }),
  );
  await sleep(2000);
  const megabytes = megabytesOf(server);
  if (sockets.flat().some((socket) => socket.destroyed)) throw new Error('The server dropped an idle stream.');
  for (const socket of sockets.flat()) socket.destroy();
  return megabytes;
}

/**
 * The 99th percentile of the milliseconds from an action to its event on the other player's stream. Actions set off by
 * the clock, and one that has to wait for its game's last answer is timed from when it should have gone.
 */
export async function delivery(server: Program, streamsFrom: Program, actionsASecond: number): Promise<number> {
  const games = await startGames(server.url, GAMES, 2);
  const sent = games.map(() => new Map<number, { at: number; seat: number }>());
  const delays: number[] = [];
  const watch = (game: BenchGame, index: number) =>
    times(2, (seat) =>
      game.watch(streamsFrom.url, (n) => {
        const action = sent[index].get(n)!;
        if (action.seat !== seat) delays.push(performance.now() - action.at);
      }),
    );
  const sockets = await Promise.all(games.flatMap(watch));

  const total = GAMES * MOVES;
  const answered = games.map((): Promise<unknown> => Promise.resolve());
  const start = performance.now();
  for (let count = 0; count < total; await sleep(1)) {
    const at = performance.now();
    for (; count < Math.min(total, ((at - start) * actionsASecond) / 1000); count++) {
      const index = count % GAMES;
      const game = games[index];
      answered[index] = answered[index].then(() => {
        sent[index].set(game.length + 1, { at, seat: game.seatInTurn });
        return game.move();
      });
    }
  }
  await Promise.all(answered);
  await until(() => delays.length === total);
  close(games);
  for (const socket of sockets) socket.destroy();
  // The first quarter warms up the code of the streams.
  const sorted = delays.slice(total / 4).sort((a, b) => a - b);
  return sorted[Math.floor(sorted.length * 0.99)];
}
