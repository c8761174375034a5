import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { assertRefused, bodyOf, openStream, request, secret } from './support/client.js';
import { startServer } from './support/index.js';
import { gameOf, lobbyOf, MEMBER_SECRET, memberToken, Person } from './support/players.js';

process.env.YAHTZEE_MEMBER_SECRET = MEMBER_SECRET;

describe('a server for members only', () => {
  let server;
  before(async () => (server = await startServer({ flags: ['--members-only'] })));
  after(() => server?.stop());

  const member = (claims, options) => new Person(server.url, memberToken(claims, options));

  it('makes one player of one sub, on every device and process, under the latest name', async () => {
    const tokens = [
      { sub: 17, name: 'Ann' },
      { sub: '17', name: 'Ann', iat: 1 },
    ].map((claims) => member(claims));
    const [one, other] = await Promise.all(tokens.map((device, index) => device.me(server.processes.at(-index).url)));
    assert.deepEqual([other.player, one.name, one.isMember], [one.player, 'Ann', true]);
    const renamed = await member({ sub: '17', name: `\u202e${'Anne'.repeat(20)}` }).me();
    assert.deepEqual([renamed.player, renamed.name], [one.player, 'Anne'.repeat(10)]);
    assert.notEqual((await member({ sub: '18', name: 'Ann' }).me()).player, one.player);
  });

  it('gives a member no other name and no key', async () => {
    const [ann, ben] = [member({ sub: 'a', name: 'Ann' }), member({ sub: 'b', name: 'Ben' })];
    const table = await lobbyOf([ann]);
    bodyOf(await ben.send('POST', `/games/${table.id}/seats`, { name: 'Ann' }), 201);
    assert.equal((await table.read())[0].name, 'Ben');
    assertRefused(await table.send(0, { type: 'rename', name: 'Ben' }), 403, 'is-member');
    assertRefused(await ann.send('PATCH', '/me', { name: 'Ben' }), 403, 'is-member');
    assertRefused(await ann.send('POST', '/me/codes'), 403, 'is-member');
    assertRefused(await ann.send('POST', '/players', { name: 'Ann' }), 403, 'is-member');
    assertRefused(await ann.send('POST', '/keys', { code: 'ABCDEFGHJK' }), 403, 'is-member');
  });

  it('refuses a bad token and names the cause', async () => {
    const ann = { sub: 'a', name: 'Ann' };
    const cases = [
      [member(ann, { alg: 'none' }), /HS256/],
      [member(ann, { alg: 'HS512' }), /HS256/],
      [member(ann, { secret: `another ${MEMBER_SECRET}` }), /another secret/],
      [member({ ...ann, exp: undefined }), /"exp"/],
      [member({ ...ann, exp: Date.now() }), /seconds/],
      [member({ name: 'Ann' }), /"sub"/],
      [member({ ...ann, sub: '' }), /"sub"/],
      [member({ ...ann, name: '\u200b' }), /"name"/],
    ];
    for (const [person, cause] of cases) {
      const answer = await person.send('GET', '/me');
      assertRefused(answer, 401, 'bad-token');
      assert.match(answer.body.message, cause);
    }
  });

  it('stops a game at an expired token, and goes on with a new one', async () => {
    const table = await gameOf([member({ sub: 'a', name: 'Ann' }), member({ sub: 'b', name: 'Ben' })]);
    table.tokens[0] = memberToken({ sub: 'a', name: 'Ann', exp: Math.floor(Date.now() / 1000) - 1 });
    assertRefused(await table.send(0, { type: 'roll', held: [] }), 401, 'expired-token');
    table.tokens[0] = memberToken({ sub: 'a', name: 'Ann' });
    await table.move();
  });

  it('answers nobody else, apart from its health and a browser’s preflight', async () => {
    const ann = member({ sub: 'a', name: 'Ann' });
    const table = await lobbyOf([ann]);
    for (const token of [undefined, secret(), `key_${'A'.repeat(32)}`]) {
      const stranger = new Person(server.url, token);
      assertRefused(await stranger.send('POST', '/games', { name: 'Eve' }), 401, 'members-only');
      assertRefused(await stranger.send('POST', '/players', { name: 'Eve' }), 401, 'members-only');
      assertRefused(await stranger.send('POST', `/games/${table.id}/seats`, { name: 'Eve' }), 401, 'members-only');
      assertRefused(await stranger.send('GET', `/games/${table.id}/events`), 401, 'members-only');
    }
    const [refused, allowed] = [await openStream(table.path('events')), await table.visit(0)];
    assert.deepEqual([refused.status, allowed.status], [401, 200]);
    allowed.close();
    bodyOf(await request(`${server.url}/health`));
    const headers = { origin: 'https://example.org', 'access-control-request-method': 'DELETE' };
    const preflight = await request(`${server.url}/v1/me`, { method: 'OPTIONS', headers });
    assert.equal(preflight.status, 204);
    assert.match(preflight.headers.get('access-control-allow-methods'), /DELETE/);
  });
});
