// What notifications cost a move, while their push service takes each request and never answers.
import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { times } from '../../../src/rules/data.js';
import type { ScratchDatabase } from '../../lib/databases.js';
import { Program, SERVER_COMMAND } from '../../lib/processes.js';
import { median } from '../report.js';
import { actionsInGame, BenchGame, Connection } from './client.js';
import { close, millisecondsFor, startGames } from './measures.js';

const GAMES = 200;
/** Each is a whole round, and so has two changes of turn in each game. */
const SLICES = 13;
const WARM_UP_SLICES = 2;
const MOVES_IN_SLICE = actionsInGame(2) / SLICES;

/** A game of two players with keys. Given a push service, both are subscribed there. */
async function startWithKeys(url: string, service?: string): Promise<BenchGame> {
  const connection = new Connection(url);
  const keys = await connection.signUpTwo();
  for (const key of service ? keys : []) {
    const subscription = {
      endpoint: `${service}/${randomBytes(16).toString('hex')}`,
      keys: { p256dh: createECDH('prime256v1').generateKeys('base64url'), auth: randomBytes(16).toString('base64url') },
    };
    await connection.send('PUT', '/v1/me/push', JSON.stringify({ subscription, lang: 'en', url }), key);
  }
  return BenchGame.startWithKeys(connection, keys);
}

/** Actions a second for each group of games. The groups take turns, and each goes first as often as the others. */
async function ratesOf(groups: BenchGame[][]): Promise<number[]> {
  const rates = groups.map((): number[] => []);
  for (let slice = 0; slice < SLICES; slice++) {
    for (const index of times(groups.length, (place) => (place + slice) % groups.length)) {
      const taken = await millisecondsFor(() => Promise.all(groups[index].map((game) => game.play(MOVES_IN_SLICE))));
      rates[index].push((GAMES * MOVES_IN_SLICE * 1000) / taken);
    }
  }
  return rates.map((slices) => median(slices.slice(WARM_UP_SLICES)));
}

export async function measurePush(scratch: ScratchDatabase): Promise<Record<string, string>> {
  let pushes = 0;
  const hanging = createServer(() => pushes++);
  await once(hanging.listen(0, '127.0.0.1'), 'listening');
  const service = `http://127.0.0.1:${(hanging.address() as AddressInfo).port}`;
  const flags = ['--port', '0', '--no-rate-limit', '--database', scratch.location, '--push-origin', service];
  const server = new Program(process.execPath, [SERVER_COMMAND, ...flags]);
  try {
    const { url } = await server.listening();
    server.keepsOutput = false;
    const groups = [
      await startGames(url, GAMES, 2),
      await Promise.all(times(GAMES, () => startWithKeys(url))),
      await Promise.all(times(GAMES, () => startWithKeys(url, service))),
    ];
    const [withTokens, withKeys, subscribed] = await ratesOf(groups);
    groups.forEach(close);
    if (!pushes) throw new Error('The server sent nothing to the push service.');
    return {
      'actions a second while a push service hangs': Math.round(subscribed).toLocaleString('en'),
      '  ratio to players with no subscription (at least 0.85)': (subscribed / withKeys).toFixed(2),
      '  ratio to guests with seat tokens': (subscribed / withTokens).toFixed(2),
    };
  } finally {
    await server.end();
    hanging.close().closeAllConnections();
  }
}
