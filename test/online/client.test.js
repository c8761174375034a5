// The widget's own connection and sender, without a page, against a real server and a network that loses things.
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import fc from 'fast-check';
import { ActionSender } from '../../src/online/action-sender.ts';
import { GameConnection } from '../../src/online/game-connection.ts';
import { ServerApi, ServerError } from '../../src/online/server-api.ts';
import { nextMove, Table } from '../server/support/client.js';
import { startServer } from '../server/support/index.js';

let server;
before(async () => (server = await startServer({ rateLimit: false })));
after(() => server?.stop());

/** A tab whose requests and timers wait in `tasks`, for the test to run them in any order. */
function createClient(table, seat, tasks) {
  const real = new ServerApi(server.url, () => table.tokens[seat]);
  const lost = () => new ServerError('unreachable', 'Lost.', true);
  const delayed =
    (method) =>
    (...values) =>
      new Promise((resolve, reject) =>
        tasks.push(async (fate) => {
          if (fate === 'request lost') return reject(lost());
          const answer = real[method](...values);
          await answer.catch(() => {});
          tasks.push(() => (fate === 'reply lost' ? reject(lost()) : answer.then(resolve, reject)));
        }),
      );
  const api = { events: delayed('events'), act: delayed('act') };
  const clock = {
    after(_, callback) {
      let isCancelled = false;
      tasks.push(() => isCancelled || callback());
      return () => (isCancelled = true);
    },
  };
  const faults = [];
  const listeners = {
    onChange() {},
    onFailure: (fault) => faults.push(fault),
    onRefusal: ({ code }) => faults.push(code),
  };
  const connection = new GameConnection(table.id, api, clock, listeners);
  const sender = new ActionSender(connection, api, clock, listeners);
  connection.setAttention('hidden');
  return { seat, connection, sender, faults };
}

const step = fc.record({
  what: fc.constantFrom('press', 'reconnect', 'task', 'task', 'task', 'task'),
  pick: fc.nat(100),
  fate: fc.constantFrom('arrives', 'arrives', 'request lost', 'reply lost'),
});

it('makes each move once, and ends with the log of the server, however requests are lost and reordered', async () => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 60, maxLength: 150 }), async (steps) => {
    const table = await Table.started(server.url);
    const tasks = [];
    // The first seat has two tabs.
    const clients = [0, 0, 1].map((seat) => createClient(table, seat, tasks));
    const chosen = new Set();
    const press = ({ seat, connection: { log }, sender }) => {
      if (log.seatInTurn !== seat || sender.isSending) return;
      chosen.add(log.length);
      sender.send(nextMove(log));
    };
    const runTask = async (pick, fate) => {
      await tasks.splice(pick % tasks.length, 1)[0](fate);
      await new Promise(setImmediate);
    };

    for (const { what, pick, fate } of steps) {
      if (what === 'press') clients.forEach(press);
      else if (what === 'reconnect') clients[pick % clients.length].connection.reconnect();
      else await runTask(pick, fate);
    }
    const isOver = ({ connection }) => connection.log.engine?.state.status === 'over';
    for (let left = 2000; left && !clients.every(isOver); left--) {
      clients.forEach(press);
      await runTask(0, 'arrives');
    }

    const events = await table.stored();
    // Three events begin the game, and each of four turns has one roll and one box.
    assert.equal(events.length, 11);
    assert.equal(chosen.size, 8);
    for (const { connection, faults } of clients) assert.deepEqual([connection.events, faults], [events, []]);
  });
  await fc.assert(property, { seed: 12, numRuns: 15 });
});
