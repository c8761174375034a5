// Each process counts for itself, so these tests speak to one, as a proxy would that adds each client's address.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { assertRefused, bodyOf, request, SHORT, Table } from './support/client.js';
import { needsPostgres, startServer, until } from './support/index.js';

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
    server = await startServer({ flags: ['--trust-proxy'], processes: 1 });
    [{ url }] = server.processes;
  });
  after(() => server?.stop());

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
