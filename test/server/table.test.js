import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { assertRefused, bodyOf, request, secret, Table } from './support/client.js';
import { MINUTE_MS, startServer, until } from './support/index.js';
import { lobbyOf, Person } from './support/players.js';

let server, first, second;
before(async () => {
  server = await startServer({ rateLimit: false });
  [first, second] = [server.processes[0].url, server.processes.at(-1).url];
});
after(() => server?.stop());

const THREE = { names: ['Ann', 'Ben', 'Cy'] };

describe('the lobby', () => {
  it('lets the host, and nobody else, free a seat before the start', async () => {
    const table = await Table.lobby(server.url, THREE);
    const remove = (seat) => ({ type: 'remove', seat });
    assertRefused(await table.send(1, remove(2)), 403, 'not-host');
    assertRefused(await table.send(0, remove(0)), 409, 'own-seat');
    assertRefused(await table.send(0, remove(7)), 403, 'not-playing');
    const [event] = await table.act(0, remove(1));
    assert.deepEqual([event.type, event.seat, event.by], ['remove', 1, 0]);
    assertRefused(await table.send(1, { type: 'return' }), 401, 'bad-token');
    assert.deepEqual((await table.act(0, { type: 'start' }))[0].seats, [0, 2]);
    assertRefused(await table.send(0, remove(2)), 409, 'already-started');
  });

  it('takes a removed player’s game off their list, and lets them join again', async () => {
    const [ann, ben] = await Promise.all(['Ann', 'Ben'].map((name) => Person.named(server.url, name)));
    const table = await lobbyOf([ann, ben]);
    await table.act(0, { type: 'remove', seat: 1 });
    assert.equal(await ben.row(table), undefined);
    assertRefused(await table.send(1, { type: 'return' }), 403, 'not-playing');
    assert.deepEqual(bodyOf(await ben.send('POST', `/games/${table.id}/seats`, {}), 201), { seat: 2 });
  });

  it('lets anybody who is seated start once the host has been gone for two minutes', async () => {
    const table = await Table.lobby(server.url, THREE);
    const age = (name, minutes) =>
      server.database.query(`update ${name} set at = at - ${minutes * MINUTE_MS} where game = '${table.id}'`);
    const refuseStart = async () =>
      assertRefused(await table.send(2, { type: 'start' }, { url: second }), 403, 'not-host');
    await refuseStart();
    const [host, watcher] = [await table.visit(0, first), await table.visit(undefined, second)];
    await age('events', 10);
    await refuseStart();
    host.close();
    await until(() => !watcher.presence.here.length);
    await age('presence', 1.9);
    await refuseStart();
    await age('presence', 0.2);
    assert.deepEqual((await table.act(2, { type: 'start' }, { url: second }))[0].seats, [0, 1, 2]);
    watcher.close();
  });

  it('lets people correct their names, up to ten times', async () => {
    const table = await Table.lobby(server.url);
    assertRefused(await table.send(1, { type: 'rename', name: '\u3164' }), 422, 'bad-name');
    await table.act(1, { type: 'rename', name: ' Benny\n' });
    await table.act(0, { type: 'start' });
    for (let time = 1; time <= 10; time++) await table.act(0, { type: 'rename', name: `Ann ${time}` });
    // A refusal is decided on the stored position.
    assertRefused(await table.send(0, { type: 'rename', name: 'Ann' }), 409, 'too-many-renames');
    assert.deepEqual(
      table.log.engine.players.map(({ name }) => name),
      ['Ann 10', 'Benny'],
    );
  });

  it('draws the order when asked to, and can draw any', async () => {
    const orders = new Set();
    // Six orders are all drawn in 15 tries on average, and in 150 but for one time in 10^11.
    for (let tries = 0; orders.size < 6 && tries < 150; tries++) {
      const table = await Table.lobby(server.url, THREE);
      const [{ seats }] = await table.act(0, { type: 'start', order: 'random' });
      orders.add(seats.join(''));
      assert.equal((await table.move())[0].seat, seats[0]);
    }
    assert.deepEqual([...orders].sort(), ['012', '021', '102', '120', '201', '210']);
  });

  it('rotates the order in a rematch when asked to', async () => {
    let table = await Table.started(server.url, THREE);
    for (const [order, names] of [
      ['rotate', 'Ben,Cy,Ann'],
      ['rotate', 'Cy,Ann,Ben'],
      [undefined, 'Cy,Ann,Ben'],
    ]) {
      await table.finish();
      const [{ game }] = await table.act(0, { type: 'rematch', order });
      table = new Table(
        server.url,
        game,
        table.log.playingSeats.map((seat) => table.tokens[seat]),
      );
      await table.read();
      assert.equal(table.log.engine.players.map(({ name }) => name).join(), names);
    }
  });
});

describe('the table', () => {
  it('shows who is here, across processes, and keeps it out of the log', async () => {
    const table = await Table.started(server.url);
    const [plain, watcher] = [await table.stream({ url: first }), await table.visit(undefined, first)];
    assert.deepEqual(watcher.presence, { here: [], lastSeen: {} });
    const [ann, ben, bensOther] = [
      await table.visit(0, first),
      await table.visit(1, second),
      await table.visit(1, first),
    ];
    await until(() => watcher.presence.here.join() === '0,1');
    bensOther.close();
    ann.close();
    await until(() => ben.presence.here.join() === '1');
    assert.deepEqual(Object.keys(ben.presence.lastSeen), ['0']);
    assert.deepEqual(await table.stored(), table.events);
    assert.equal(plain.presence, undefined);
    for (const stream of [plain, watcher, ben]) stream.close();
  });

  it('passes on the six reactions, from seated players only', async () => {
    const table = await Table.started(server.url);
    const react = (token, emoji) => request(table.path('reactions', first), { token, body: { emoji } });
    bodyOf(await react(table.tokens[1], '😮'), 204);
    const stream = await table.visit(1, second);
    for (const count of [1, 2]) {
      bodyOf(await react(table.tokens[0], '👏'), 204);
      await until(() => stream.reactions.length === count);
    }
    assertRefused(await react(table.tokens[0], 'You cheat'), 400, 'bad-request');
    for (const token of [undefined, secret()]) assertRefused(await react(token, '👏'), 401, 'bad-token');
    assert.deepEqual(stream.reactions, Array(2).fill({ seat: 0, emoji: '👏' }));
    assert.deepEqual(await table.stored(), table.events);
    stream.close();
  });

  it('stops counting those whose process has died', async () => {
    const table = await Table.started(server.url);
    const row = (seat, age) => `('${table.id}', ${seat}, 'another', 1, ${Date.now() - age})`;
    await server.database.query(`insert into presence values ${row(0, 0)}, ${row(1, 2 * MINUTE_MS)}`);
    const watcher = await table.visit();
    assert.deepEqual(watcher.presence.here, [0]);
    watcher.close();
  });
});
