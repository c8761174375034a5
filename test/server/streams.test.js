import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Streams } from '../../server/src/streams.ts';
import { scratchFolder } from '../support/npm.js';
import { LARGEST, Table } from './support/client.js';
import { needsPostgres, startServer, until } from './support/index.js';

describe('a stream', () => {
  let server;
  before(async () => (server = await startServer({ rateLimit: false })));
  after(() => server?.stop());

  it('opens at once with a comment, though there is no event to send', async () => {
    const table = await Table.lobby(server.url);
    const stream = await table.stream({ after: 2, headers: { origin: 'https://example.org' } });
    await until(() => stream.comments, 10_000);
    assert.deepEqual(stream.events, []);
    assert.match(stream.headers['content-type'], /^text\/event-stream/);
    assert.match(stream.headers['cache-control'], /no-store/);
    assert.equal(stream.headers['access-control-allow-origin'], '*');
    const direct = await table.stream({ url: server.processes[0].url });
    assert.equal(direct.headers['x-accel-buffering'], 'no');
  });

  it('sends the past after `after` or Last-Event-ID, and then each event as it happens, from any process', async () => {
    const table = await Table.started(server.url);
    const streams = [
      await table.stream(),
      await table.stream({ after: 1 }),
      await table.stream({ after: 1, headers: { 'last-event-id': '2' } }),
    ];
    const other = await Table.started(server.url);
    while (table.log.seatInTurn !== undefined) {
      await Promise.all([table.move(), other.move()]);
      await Promise.all(streams.map((stream) => stream.reach(table.log.length)));
    }
    await table.act(0, { type: 'rematch' });
    for (const [skipped, stream] of streams.entries()) {
      await stream.reach(table.log.length);
      assert.deepEqual(stream.events, table.events.slice(skipped));
    }
  });

  it('misses nothing when it opens while events are being added', async () => {
    const table = await Table.started(server.url, { rules: 'simple' });
    const opening = [];
    while (table.log.seatInTurn !== undefined) {
      opening.push(table.stream());
      await table.move();
    }
    for (const stream of await Promise.all(opening)) {
      await stream.reach(table.log.length);
      assert.deepEqual(stream.events, table.events);
      stream.close();
    }
  });

  it('sends a long past whole to many readers at once, and goes on with the news', async () => {
    const table = await Table.started(server.url, { rules: LARGEST, names: [...'ABCDEFGH'] });
    for (let seat = 1; seat < 8; seat++) await table.act(seat, { type: 'leave' });
    while (table.log.length < 600) await table.move();
    const streams = await Promise.all([0, 1, 19, 20, 21, 219, 220].map((after) => table.stream({ after })));
    await table.move();
    for (const stream of streams) {
      await stream.reach(table.log.length);
      assert.deepEqual(stream.events, table.events.slice(-stream.events.length));
      stream.close();
    }
    assert.deepEqual(
      streams.map(({ events }) => events[0].n),
      [1, 2, 20, 21, 22, 220, 221],
    );
  });

  it('gets the events whose notifications were lost while the listener reconnected', needsPostgres, async () => {
    const table = await Table.started(server.url);
    const [writer, reader] = server.processes;
    const stream = await table.stream({ url: reader.url });
    const listeners = "from pg_stat_activity where query like 'listen %' or query = 'select 1'";
    // A stopped process can't reconnect before the move is made.
    process.kill(reader.pid, 'SIGSTOP');
    try {
      assert.equal((await server.database.query(`select pg_terminate_backend(pid, 5000) ${listeners}`)).length, 2);
      await table.move({ url: writer.url });
    } finally {
      process.kill(reader.pid, 'SIGCONT');
    }
    await stream.reach(4);
    await table.move({ url: writer.url });
    await stream.reach(5);
    assert.deepEqual(stream.events, table.events);
  });
});

describe('the heartbeat', () => {
  it('comes sooner than the 30 seconds after which proxies cut a silent stream', (t) => {
    const timers = t.mock.method(globalThis, 'setInterval');
    new Streams(new EventEmitter()).close();
    assert.equal(timers.mock.callCount(), 1);
    assert.ok(timers.mock.calls[0].arguments[1] < 30_000);
  });

  it("outlasts nginx's idle limit, and finds an event that nothing announced", needsPostgres, async (t) => {
    const [beat, idleLimit] = [100, 3000];
    const server = await startServer({ rateLimit: false, processes: 1, beat, idleLimit });
    t.after(() => server.stop());
    const table = await Table.lobby(server.url);
    const [idle, behind] = [await (await Table.lobby(server.url)).stream(), await table.stream()];
    await behind.reach(2);
    const body = JSON.stringify({ type: 'leave', seat: 1 });
    await server.database.query(
      `set session_replication_role = replica; insert into events values ('${table.id}', 3, ${Date.now()}, '${body}')`,
    );
    await until(() => idle.hasEnded || idle.comments > idleLimit / beat + 5);
    assert.equal(idle.hasEnded, false);
    await behind.reach(3);
    assert.deepEqual(behind.events, await table.stored());
  });
});

// Loopback TCP buffers more than the longest game has, so this uses a socket file, and events without end.
describe('a reader that is too slow', { skip: process.platform === 'win32' }, () => {
  it('is dropped, while one that keeps up gets everything', async (t) => {
    const store = Object.assign(new EventEmitter(), { readFromEach: async () => new Map([['game', []]]) });
    const streams = new Streams(store);
    const folder = scratchFolder();
    const socketPath = join(folder, 'socket');
    const responses = [];
    const server = createServer((_, response) => {
      responses.push(response);
      void streams.open(response, 'game', 0, []);
    }).listen(socketPath);
    t.after(() => {
      streams.close();
      server.close().closeAllConnections();
      rmSync(folder, { recursive: true });
    });
    const open = async () => (await once(get({ socketPath, agent: false }), 'response'))[0].on('error', () => {});
    await open();
    let text = '';
    (await open()).on('data', (more) => (text += more));

    let n = 0;
    while (!responses[0].destroyed) {
      assert.ok(n < 2000, 'The reader was never dropped.');
      store.emit('append', [{ game: 'game', n: ++n, at: 0, body: JSON.stringify({ name: 'x'.repeat(2000) }) }]);
      await nextTurn();
    }
    await until(() => text.includes(`id: ${n}\n`));
    assert.equal(text.match(/^id: /gm).length, n);
    assert.equal(responses[1].destroyed, false);
  });
});
