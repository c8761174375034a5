// Each process counts for itself, so these tests speak to one, as a proxy would that adds each client's address.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { trustIn } from '../../server/src/proxies.ts';
import { assertRefused, bodyOf, request, secret, SHORT, Table } from './support/client.js';
import { needsPostgres, needsSqlite, startServer, until } from './support/index.js';
import { finishedGameOf, lobbyOf, Person } from './support/players.js';

const from = (address) => ({ 'x-forwarded-for': address });
const many = (length, make) => Promise.all(Array.from({ length }, (_, index) => make(index)));
const create = (url, headers, name = 'Ann') => request(`${url}/v1/games`, { body: { rules: SHORT, name }, headers });

function assertLimited(response, longestWait) {
  assertRefused(response, 429, 'rate-limited');
  const seconds = Number(response.headers.get('retry-after'));
  assert.ok(seconds >= 1 && seconds <= longestWait, `Retry-After is ${seconds}`);
}

describe('the limits', () => {
  let server, url;
  before(async () => {
    server = await startServer({ processes: 1 });
    [{ url }] = server.processes;
  });
  after(() => server?.stop());

  it('allow an address 200 new players an hour', async () => {
    const signUp = (address) => request(`${url}/v1/players`, { body: { name: 'Ann' }, headers: from(address) });
    await many(200, async () => bodyOf(await signUp('192.0.2.50'), 201));
    assertLimited(await signUp('192.0.2.50'), 3600);
    bodyOf(await signUp('192.0.2.51'), 201);
  });

  it('allow a player 20 codes an hour, and an address ten wrong ones a minute', async () => {
    const ann = await Person.named(url, 'Ann');
    let code;
    for (let count = 0; count < 20; count++) code = await ann.code();
    assertLimited(await ann.send('POST', '/me/codes'), 3600);
    const send = (route, typed, address = '192.0.2.52') =>
      request(`${url}/v1/${route}`, { body: { code: typed }, headers: from(address) });
    for (let count = 0; count < 11; count++) bodyOf(await send('codes/check', code));
    const guesses = await many(30, (index) => send(index % 2 ? 'keys' : 'codes/check', 'ABCDEFGHJK'));
    assert.equal(guesses.filter(({ status }) => status === 401).length, 10);
    assertLimited(await send('keys', code), 60);
    bodyOf(await send('keys', code, '192.0.2.53'), 201);
  });

  it('allow a player 20 invitations an hour, and a seat five reactions in ten seconds', async () => {
    const [ann, ben] = await many(2, () => Person.named(url, 'Ann'));
    const [{ id }, lobby] = [await finishedGameOf([ann, ben]), await lobbyOf([ann])];
    const invite = () => ann.send('POST', `/games/${lobby.id}/invitations`, { player: ben.player });
    await many(20, async () => bodyOf(await invite(), 201));
    assertLimited(await invite(), 3600);

    const react = (person) => person.send('POST', `/games/${id}/reactions`, { emoji: '👍' });
    const tablet = await ann.secondDevice();
    await many(5, async () => bodyOf(await react(ann), 204));
    assertLimited(await react(tablet), 10);
    bodyOf(await react(ben), 204);
  });

  it('allow an address 60 new games an hour, rematches included', async () => {
    const headers = from('192.0.2.1');
    const [first, second] = await many(2, () => Table.started(url));
    await Promise.all([first.finish(), second.finish()]);
    const rematch = ({ log, tokens, id }) =>
      request(`${url}/v1/games/${id}/actions`, {
        body: { id: 'a', after: log.length, action: { type: 'rematch' } },
        token: tokens[0],
        headers,
      });

    assertRefused(await create(url, headers, ''), 422, 'bad-name');
    await many(59, async () => bodyOf(await create(url, headers), 201));
    const answer = bodyOf(await rematch(first));
    assertLimited(await create(url, headers), 3600);
    assertLimited(await create(url, from('192.0.2.99, 192.0.2.1')), 3600);
    assertLimited(await rematch(second), 3600);
    assert.deepEqual(bodyOf(await rematch(first)), answer, 'a retry is no new game');

    assert.deepEqual(await second.stored(), second.events);
    await second.act(0, { type: 'rematch' });
  });

  it('count an IPv6 network as one address', async () => {
    await many(60, async (index) => bodyOf(await create(url, from(`2001:db8::${index}`)), 201));
    assertLimited(await create(url, from('2001:db8::ffff')), 3600);
    bodyOf(await create(url, from('2001:db8:1::1')), 201);
  });

  it('count an address as one, whatever port it comes with', async () => {
    await many(60, async (index) => bodyOf(await create(url, from(`192.0.2.4:${5000 + index}`)), 201));
    assertLimited(await create(url, from('192.0.2.4')), 3600);
    assertLimited(await create(url, from('[::ffff:192.0.2.4]:5000')), 3600);
  });

  it('allow an address 600 joins an hour, and 3,000 reads a minute', needsSqlite, async () => {
    const headers = from('192.0.2.5');
    const path = `${url}/v1/games/${secret()}`;
    const join = (headers) => request(`${path}/seats`, { body: { name: 'Ann' }, headers });
    const read = (headers) => request(`${path}/events`, { headers });
    for (const [send, allowed, longestWait] of [
      [join, 600, 3600],
      [read, 3000, 60],
    ]) {
      for (let sent = 0; sent < allowed; sent += 20) {
        await many(20, async () => assertRefused(await send(headers), 404, 'unknown-game'));
      }
      assertLimited(await send(headers), longestWait);
      assertRefused(await send(from('192.0.2.6')), 404, 'unknown-game');
    }
  });

  it("allow a seat 20 actions a second, which nobody else's requests use up", async () => {
    const table = await Table.lobby(url);
    const start = () => table.send(0, { type: 'start' }, { id: 'start', after: 2 });
    // A loaded machine may spread a burst over two seconds.
    const answers = await until(async () => {
      await sleep(1000);
      const burst = await many(21, start);
      return burst.some(({ status }) => status !== 200) && burst;
    });
    const refused = answers.filter(({ status }) => status !== 200);
    assert.equal(refused.length, 1);
    assertLimited(refused[0], 1);
    await table.read();
    await table.act(1, { type: 'leave' });
    await until(async () => (await start()).status === 200);
  });

  it('allow an address 200 open streams, and another when one has closed', async (t) => {
    const table = await Table.lobby(url);
    const headers = { ...from('192.0.2.2'), accept: 'text/event-stream' };
    assertRefused(await request(table.path('events?after=9'), { headers }), 409, 'stale');
    const streams = await many(200, () => table.stream({ headers }));
    t.after(() => streams.forEach((stream) => stream.close()));
    assertLimited(await request(table.path('events'), { headers }), 60);
    streams.push(await table.stream({ headers: from('192.0.2.3') }));
    assert.ok(streams.every(({ status }) => status === 200));
    bodyOf(await request(table.path('events'), { headers: from('192.0.2.2') }));

    streams[0].close();
    await until(async () => streams[streams.push(await table.stream({ headers })) - 1].status === 200);
  });

  it('count the address that nginx adds, and not one that the client claims', needsPostgres, async () => {
    const answers = await many(61, (index) => create(server.url, from(`198.51.100.${index}`)));
    assert.ok(answers.some(({ status }) => status === 429));
  });
});

describe('a proxy', () => {
  it('is believed by default only if it is on this machine, and only about its own client', () => {
    const trusts = trustIn([]);
    assert.deepEqual(
      ['127.0.0.1', '::1', '::ffff:127.0.0.1', '192.0.2.1'].map((address) => trusts(address, 0)),
      [true, true, true, false],
    );
    assert.equal(trusts('127.0.0.1', 1), false);
  });

  for (const who of ['2', '203.0.113.0/24']) {
    it(`behind a CDN counts each visitor apart, with --trust-proxy ${who}`, async (t) => {
      const server = await startServer({ flags: ['--trust-proxy', who], processes: 1 });
      t.after(() => server.stop());
      const [{ url }] = server.processes;
      const visit = (visitor, index) => create(url, from(`198.51.100.${index}, ${visitor}, 203.0.113.${index}:443`));
      await many(60, async (index) => bodyOf(await visit('192.0.2.1', index), 201));
      assertLimited(await visit('192.0.2.1', 61), 3600);
      bodyOf(await visit('192.0.2.2', 1), 201);
    });
  }
});
