// Two requests that meet. One has read what it needs, and the other is committed before it writes.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { createApp } from '../../server/src/app.ts';
import { openDatabase } from '../../server/src/database/open.ts';
import { Store } from '../../server/src/database/store.ts';
import { log } from '../../server/src/log.ts';
import { readOptions } from '../../server/src/options.ts';
import { forgetIdlePlayers } from '../../server/src/players/departures.ts';
import { assertRefused, bodyOf, Table } from './support/client.js';
import { startServer } from './support/index.js';
import { Entrant } from './support/league.js';
import { finishedGameOf, lobbyOf, MEMBER_SECRET, memberToken } from './support/players.js';

process.env.YAHTZEE_MEMBER_SECRET = MEMBER_SECRET;
log.level = 'silent';

/** `slow` is the address of one more process on the server's database, whose transactions can be held up. */
let server, database, store, app, slow, interruption;
before(async () => {
  server = await startServer({ rateLimit: false, processes: 1 });
  database = await openDatabase(server.database.location);
  async function write(...statements) {
    if (statements.length > 1) await interruption?.();
    return database.write(...statements);
  }
  store = new Store({ ...database, write });
  app = await createApp(store, readOptions(['--no-rate-limit'], process.env));
  slow = await app.listen({ host: '127.0.0.1', port: 0 });
});
after(async () => {
  await app?.close();
  await database?.close();
  await server?.stop();
});

/** Runs `first` on the slow process, and all of `second` just before its transaction. Gives the answer to `first`. */
async function race(first, second) {
  interruption = () => {
    interruption = undefined;
    return second();
  };
  const answer = await first();
  assert.equal(interruption, undefined);
  return answer;
}

const people = (...names) => Promise.all(names.map((name) => Entrant.named(server.url, name)));
const vanish = async (person) => bodyOf(await person.send('DELETE', '/me'), 204);

describe('a claim', () => {
  const claim = (person, table, seat) =>
    person.send('PUT', `/me/games/${table.id}`, { token: table.tokens[seat] }, slow);

  it('gets the result of a game that ends meanwhile, and a refused one changes nothing', async () => {
    const [ann, ben] = await people('Ann', 'Ben');
    const table = await Table.started(server.url);
    const finish = () => table.finish();
    bodyOf(await race(() => claim(ann, table, 0), finish));
    assert.equal((await ann.row(table)).isUnseen, true);

    const stored = () => server.database.query(`select * from seats where game = '${table.id}' order by seat`);
    const rows = await stored();
    assertRefused(await claim(ben, table, 0), 409, 'seat-taken');
    assert.deepEqual(await stored(), rows);
    assert.deepEqual(await table.stored(), table.events);
  });

  it('gets no seat that is removed meanwhile', async () => {
    const [ben] = await people('Ben');
    const table = await Table.lobby(server.url);
    const remove = () => table.act(0, { type: 'remove', seat: 1 });
    assertRefused(await race(() => claim(ben, table, 1), remove), 403, 'not-playing');
    assert.deepEqual(bodyOf(await ben.send('POST', `/games/${table.id}/seats`, {}), 201), { seat: 2 });
  });
});

describe('a code', () => {
  const link = (person, code, url) => person.send('POST', '/keys', { code }, url);

  it("makes one player of two who take each other's at once", async () => {
    const [ann, ben] = await people('Ann', 'Ben');
    const [anns, bens] = [await ann.code(), await ben.code()];
    const linkBen = async () => bodyOf(await link(ben, anns), 201);
    assertRefused(await race(() => link(ann, bens, slow), linkBen), 401, 'bad-code');
    for (const device of [ann, ben]) assert.equal((await device.me()).player, ann.player);
  });

  it('gives no key to a player who is deleted meanwhile', async () => {
    const [ann] = await people('Ann');
    const code = await ann.code();
    const linkNewDevice = () => link(new Entrant(slow), code);
    assertRefused(await race(linkNewDevice, () => vanish(ann)), 401, 'bad-code');
  });
});

describe('a player who is deleted', () => {
  it('keeps nobody waiting in a game that they join at that moment', async () => {
    const [ann, ben, cy, di] = await people('Ann', 'Ben', 'Cy', 'Di');
    const table = await lobbyOf([ann]);
    const join = (person, url) => person.send('POST', `/games/${table.id}/seats`, {}, url);
    const [joinBen, joinCy, create] = [
      () => join(ben, slow),
      () => join(cy),
      () => di.send('POST', '/games', {}, slow),
    ];
    assertRefused(await race(joinBen, () => vanish(ben)), 503, 'unavailable');
    assertRefused(await race(create, () => vanish(di)), 503, 'unavailable');
    await race(() => vanish(cy.at({ url: slow })), joinCy);
    await table.read();
    assert.deepEqual([table.log.seats.length, table.log.presentSeats], [2, [0]]);
  });

  it('keeps nobody waiting in a rematch', async () => {
    const [ann, ben] = await people('Ann', 'Ben');
    const table = await finishedGameOf([ann, ben]);
    const rematch = () => table.act(0, { type: 'rematch' }, { url: slow });
    const [{ game }] = await race(rematch, () => vanish(ben));
    assert.equal((await ann.row({ id: game })).seats[1].away, true);
  });

  it('is not held back by a damaged game', async () => {
    const [ann] = await people('Ann');
    const { id } = await lobbyOf([ann]);
    await server.database.query(`update events set body = '{}' where game = '${id}'`);
    await vanish(ann.at({ url: slow }));
  });
});

describe('the sweep of idle players', () => {
  const makeIdle = (...all) =>
    server.database.query(`update players set uptime = -99999 where id in (${all.map(({ player }) => `'${player}'`)})`);

  it('spares those who join a game or a league meanwhile', async () => {
    const [ann, ben, cy] = await people('Ann', 'Ben', 'Cy');
    await makeIdle(ann, ben, cy);
    const joinIn = () => Promise.all([lobbyOf([ann]), ben.startLeague()]);
    await race(() => forgetIdlePlayers(store), joinIn);
    assert.deepEqual([(await ann.me()).games.length, (await ben.me()).leagues.length], [1, 1]);
    assertRefused(await cy.send('GET', '/me'), 401, 'bad-token');
  });

  it("does not undo the removal of a site's member from a league", async () => {
    const [ann] = await people('Ann');
    const league = await ann.startLeague();
    const mo = new Entrant(server.url, memberToken({ sub: 'mo', name: 'Mo' }));
    await mo.join(league);
    await ann.remove(league, await mo.me());
    await vanish(mo);
    assertRefused(await mo.join(league), 403, 'removed');
    await makeIdle(await mo.me());
    await forgetIdlePlayers(store);
    assertRefused(await mo.join(league), 403, 'removed');
  });
});
