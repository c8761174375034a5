// Pace and expiry, also under a clock that is wrong.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { openDatabase } from '../../server/src/database/open.ts';
import { Store } from '../../server/src/database/store.ts';
import { expireGames } from '../../server/src/expiry.ts';
import { assertRefused, request, Table } from './support/client.js';
import { DAY_MS, MINUTE_MS, startServer, until } from './support/index.js';
import { finishedGameOf, gameOf, lobbyOf, Person } from './support/players.js';

const SKIP = { type: 'skip', seat: 0 };
const RELEASE = { type: 'release', seat: 0 };
const MINUTES_A_DAY = DAY_MS / MINUTE_MS;

let server;
before(async () => (server = await startServer({ rateLimit: false })));
after(() => server?.stop());

const assertTooEarly = async (table, action) => assertRefused(await table.send(1, action), 409, 'too-early');

/** Moves a game into the past. The refusal makes a process that has it in memory read it again. */
async function age(table, milliseconds) {
  await server.database.query(`update events set at = at - ${milliseconds} where game = '${table.id}'`);
  for (const { url } of server.processes) assertRefused(await table.send(1, SKIP, { after: 0, url }), 409, 'stale');
}

async function playTurn(table) {
  for (const seat = table.log.seatInTurn; table.log.seatInTurn === seat;) await table.move();
}

describe('a turn', () => {
  for (const [pace, limit] of [
    [undefined, 3 * DAY_MS],
    ['slow', 3 * DAY_MS],
    ['live', 2 * MINUTE_MS],
  ]) {
    it(`of a game whose pace is ${pace} can be skipped after ${limit / MINUTE_MS} minutes, and no sooner`, async () => {
      const table = await Table.started(server.url, { pace });
      await table.move();
      await age(table, limit - MINUTE_MS);
      await assertTooEarly(table, SKIP);
      await age(table, MINUTE_MS);
      await assertTooEarly(table, RELEASE);
      const [skip, ...moves] = await table.act(1, SKIP);
      assert.deepEqual(skip, { n: 5, at: skip.at, type: 'skip', seat: 0, by: 1 });
      assert.ok(moves.every(({ auto, seat }) => auto && seat === 0));

      await playTurn(table);
      assert.deepEqual([table.log.seatInTurn, table.log.engine.state.dice[0]], [0, null], 'only one turn was played');
      await assertTooEarly(table, SKIP);
      await table.finish();
      const [{ game }] = await table.act(0, { type: 'rematch' });
      const rematch = new Table(server.url, game);
      await rematch.read();
      assert.equal(rematch.log.pace, pace ?? 'slow');
    });
  }

  it('can be released only after two skips in a row, until its owner returns', async () => {
    const table = await Table.started(server.url, { pace: 'live', rules: 'simple' });
    async function skip() {
      await age(table, 2 * MINUTE_MS);
      await assertTooEarly(table, RELEASE);
      await table.act(1, SKIP);
      await playTurn(table);
    }
    await skip();
    await playTurn(table);
    await playTurn(table);
    await skip();
    // A page that was left open rolls by itself.
    await table.move();
    await skip();
    await assertTooEarly(table, RELEASE);
    await age(table, 2 * MINUTE_MS);
    await table.act(1, RELEASE);
    await table.move();
    assert.equal((await table.move()).at(-1).auto, true);

    await table.act(0, { type: 'return' });
    await playTurn(table);
    await skip();
  });

  it('that began under a clock which was a day fast is overdue as if the clock had been right', async () => {
    const table = await Table.started(server.url, { pace: 'live' });
    await playTurn(table);
    await table.move();
    await server.restart({ clockAhead: DAY_MS });
    await table.move();
    await server.restart();
    await assertTooEarly(table, SKIP);
    await age(table, 2 * MINUTE_MS);
    const [{ at }] = await table.act(1, SKIP);
    assert.ok(at <= Date.now());
  });
});

describe('a game', () => {
  const passDays = (days) => server.database.query(`update uptime set minutes = minutes + ${days * MINUTES_A_DAY}`);

  it('is deleted after 30 days of uptime with no event, whatever the date is', async () => {
    const [revived, ...expired] = await Promise.all(Array.from({ length: 5 }, () => Table.started(server.url)));
    await passDays(0.5);
    const kept = await Table.started(server.url);
    await revived.move();
    await passDays(29.75);
    await server.restart({ clockAhead: 40 * DAY_MS });

    await until(async () => (await server.database.query('select distinct game from events')).length <= 2);
    assertRefused(await request(expired[0].path('events')), 404, 'unknown-game');
    assertRefused(await expired[0].send(0, { type: 'leave' }), 404, 'unknown-game');
    await Promise.all([kept.finish(), revived.finish()]);
  });

  it('leaves its result with its players, and takes along only those who never played', async () => {
    const [ann, ben, host, idle] = await Promise.all(
      ['Ann', 'Ben', 'Cy', 'Di'].map((name) => Person.named(server.url, name)),
    );
    const [finished, unfinished, lobby] = [
      await finishedGameOf([ann, ben]),
      await gameOf([ann, ben]),
      await lobbyOf([host]),
    ];
    const before = await ann.me();
    async function waitOut(person) {
      await passDays(31);
      await server.restart();
      await until(async () => (await person.send('GET', '/me')).status === 401);
    }
    await waitOut(idle);

    assertRefused(await request(finished.path('events')), 404, 'unknown-game');
    assert.deepEqual(await ann.row(finished), before.games[1]);
    assert.deepEqual((await ann.me()).opponents, before.opponents);
    const { status, isUnseen, isWaiting, seats } = await ann.row(unfinished);
    assert.deepEqual([status, isUnseen, isWaiting, seats[1].name], ['expired', true, false, 'Ben']);
    assert.equal((await host.row(lobby)).status, 'expired');

    await waitOut(host);
    for (const person of [ann, ben]) assert.equal((await person.send('DELETE', '/me')).status, 204);
    for (const table of ['players', 'devices', 'seats'])
      assert.deepEqual(await server.database.query(`select * from ${table}`), []);
  });

  it('takes no move once it is due for deletion', async () => {
    const table = await Table.started(server.url);
    await server.restart();
    await passDays(30.25);
    assertRefused(await table.send(0, { type: 'leave' }), 404, 'unknown-game');
  });

  it('is refused a write once its database has been closed', async () => {
    const database = await openDatabase(server.database.location);
    const store = new Store(database);
    await database.close();
    await assert.rejects(store.deleteGame('any'), { code: 'unavailable' });
  });

  it('ages by one minute each minute, however many processes run', async (t) => {
    await server.kill();
    const database = await openDatabase(server.database.location);
    t.after(() => database.close());
    const store = new Store(database);
    const first = await store.advanceUptime();
    const counting = t.mock.method(store, 'advanceUptime');
    const timers = t.mock.method(globalThis, 'setTimeout');
    const minuteTimers = () => timers.mock.calls.filter((call) => call.arguments[1] === MINUTE_MS);
    for (const stop of [expireGames(store), expireGames(store)]) t.after(stop);
    // Both first sweeps must be over before the database is closed. Each then sets a longer timer.
    await until(() => timers.mock.calls.filter((call) => call.arguments[1] === 10 * MINUTE_MS).length === 2);

    for (let minute = 1; minute <= 3; minute++) {
      await until(() => minuteTimers().length === 2 * minute);
      const answered = counting.mock.callCount();
      for (const call of minuteTimers().slice(-2)) call.arguments[0]();
      await Promise.all(counting.mock.calls.slice(answered).map(({ result }) => result));
      assert.equal(await store.advanceUptime(), first + minute);
    }
  });
});
