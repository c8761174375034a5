// Pushes go only to stand-ins on loopback. A vendor's endpoint is given only to players who never have any news.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { Outbox } from '../../server/src/push/outbox.ts';
import { serviceOf } from '../../server/src/push/push-services.ts';
import { assertRefused, bodyOf, request, Table } from './support/client.js';
import { startServer, until } from './support/index.js';
import { finishedGameOf, gameOf, lobbyOf, MEMBER_SECRET, memberToken, Person } from './support/players.js';
import { startPushService } from './support/push-service.js';

process.env.YAHTZEE_MEMBER_SECRET = MEMBER_SECRET;

const SITE = 'https://club.example.org';
const PAGE = `${SITE}/play?tab`;
const isolated = (name) => `\u2068${name}\u2069`;

let server, service, otherService;

/** Starts a server for the suite that calls it. */
function useServer(options) {
  before(async () => {
    [service, otherService] = await Promise.all([startPushService(), startPushService()]);
    const flags = ['--origin', SITE, '--push-origin', `${service.url},${otherService.url}`];
    server = await startServer({ rateLimit: false, flags, ...options });
  });
  after(() => Promise.all([server?.stop(), service.close(), otherService.close()]));
}

const publicKey = async (url = server.url) => bodyOf(await request(`${url}/v1/push-key`)).key;
const people = (...names) => Promise.all(names.map((name) => Person.named(server.url, name)));
const put = (person, subscription, more) =>
  person.send('PUT', '/me/push', { subscription, lang: 'en', url: PAGE, ...more });

async function subscribe(person, { at = service, ...more } = {}) {
  const inbox = at.subscribe(await publicKey());
  bodyOf(await put(person, inbox.subscription, more), 204);
  return inbox;
}

const endpointsOf = async ({ player }) =>
  (await server.database.query(`select endpoint from subscriptions where player = '${player}'`)).map(
    ({ endpoint }) => endpoint,
  );

async function playTurn(table) {
  await table.move();
  await table.move();
}

/** A game in which it has just become the second person's turn. */
async function turnOfSecond(pair) {
  const table = await gameOf(pair);
  await playTurn(table);
  return table;
}

/** A server that stops sends all that it still has, so afterwards no push is on its way. */
async function drain() {
  for (const index of server.processes.keys()) await server.replace(index);
}

const gamesIn = ({ pushes }) => pushes.map(({ message }) => message.game);

describe('the push services that the server knows', () => {
  it('are the vendors’ over HTTPS, and the organiser’s', () => {
    const own = 'http://127.0.0.1:9000';
    const cases = {
      'https://fcm.googleapis.com/fcm/send/a': 'fcm.googleapis.com',
      'https://FCM.googleapis.com:443/wp/a': 'fcm.googleapis.com',
      'https://updates.push.services.mozilla.com/wpush/v2/a': '.push.services.mozilla.com',
      'https://web.push.apple.com/a': '.push.apple.com',
      'https://wns2-par02p.notify.windows.com/w/?token=a': '.notify.windows.com',
      [`${own}/a`]: own,
    };
    for (const [endpoint, wanted] of Object.entries(cases)) assert.equal(serviceOf(endpoint, [own]), wanted, endpoint);
    for (const endpoint of [
      '',
      'fcm.googleapis.com/a',
      'http://fcm.googleapis.com/a',
      'https://fcm.googleapis.com:8443/a',
      'https://user:word@fcm.googleapis.com/a',
      'https://fcm.googleapis.com@example.org/a',
      'https://example.org\\@fcm.googleapis.com/a',
      'https://example.org/#.push.apple.com',
      'https://fcm.googleapis.com.example.org/a',
      'https://a.fcm.googleapis.com/a',
      'https://notpush.apple.com/a',
      'https://push.apple.com/a',
      'https://.push.apple.com/a',
      'https://web.push.apple.com./a',
      'http://127.0.0.1:9001/a',
      'https://127.0.0.1:9000/a',
      'http://user@127.0.0.1:9000/a',
      `blob:${own}/a`,
    ]) {
      assert.equal(serviceOf(endpoint, [own]), undefined, endpoint);
    }
  });
});

describe('the outbox of one push service', () => {
  it('runs a few at once, keeps only the newest for a key, and drops the oldest when it is full', async () => {
    const outbox = new Outbox('a service');
    const started = [];
    let answer;
    const answered = new Promise((resolve) => (answer = resolve));
    const add = (key, name = key) => outbox.add(`${key}`, () => (started.push(name), answered));
    for (let key = 0; key < 16 + 10_001; key++) add(key);
    add(100, 'newer');
    assert.equal(started.length, 16);
    answer('done');
    await outbox.flush();
    assert.equal(started.length, 16 + 10_000);
    assert.deepEqual(
      [16, 17, 100, 'newer'].filter((name) => started.includes(name)),
      [17, 'newer'],
    );
  });

  it('gives up on one that keeps failing', async () => {
    const outbox = new Outbox('a service');
    let tries = 0;
    outbox.add('key', async () => (tries++, 'failed'));
    for (let tick = 0; tick < 500; tick++) {
      await Promise.resolve();
      outbox.tick();
    }
    assert.equal(tries, 5);
  });
});

describe('notifications', () => {
  useServer();

  it('makes one pair of keys at the first start, for every process and for good', async () => {
    await until(async () => (await server.database.query('select name from settings')).length);
    const keys = await Promise.all(server.processes.map(({ url }) => publicKey(url)));
    await drain();
    assert.deepEqual([...new Set(keys)], [await publicKey()]);
  });

  it('tells each of a player’s browsers of their turn, signed, encrypted and in its language', async () => {
    const [ann, ben] = await people('$& <b>شادي', 'Ben');
    const phone = await subscribe(ben, { lang: 'de-CH' });
    const laptop = await subscribe(await ben.secondDevice(), { lang: 'constructor', url: `${SITE}/?yahtzee=old` });
    const table = await turnOfSecond([ann, ben]);
    const [first, other] = [await phone.next(), await laptop.next()];
    assert.deepEqual(first.message, {
      game: table.id,
      title: 'Yahtzee',
      body: `Du bist dran im Spiel mit ${isolated('$& <b>شادي')}.`,
      lang: 'de',
      dir: 'ltr',
      url: `${PAGE}&yahtzee=${table.id}`,
    });
    assert.equal(first.claims.sub, SITE);
    assert.deepEqual([other.message.lang, other.message.url], ['en', `${SITE}/?yahtzee=${table.id}`]);

    await playTurn(table);
    await playTurn(table);
    const second = await phone.next();
    await turnOfSecond([ann, ben]);
    const [ofOtherGame, { topic }] = [await phone.next(), first.headers];
    assert.match(topic, /^[\w-]{32}$/);
    assert.equal(second.headers.topic, topic);
    assert.notEqual(ofOtherGame.headers.topic, topic);
    assert.notEqual(other.headers.topic, topic);
    assert.ok(!JSON.stringify(first.headers).includes(table.id));
  });

  it('speaks each of the widget’s languages, and fits the longest names and address', async () => {
    const names = Array.from({ length: 8 }, (_, index) => `${index}${'😀'.repeat(19)}`);
    const [first, ...others] = await people(...names);
    const languages = ['en', 'ar', 'de', 'es', 'fr', 'ja', 'nl', 'pt', 'sv'];
    const url = `${SITE}/?`.padEnd(1024, '\\');
    const inboxes = await Promise.all(languages.map((lang) => subscribe(others[0], { lang, url })));
    await turnOfSecond([first, ...others]);
    const messages = await Promise.all(inboxes.map(async (inbox) => (await inbox.next()).message));
    assert.deepEqual(
      messages.map(({ lang }) => lang),
      languages,
    );
    assert.equal(new Set(messages.map(({ body }) => body)).size, languages.length);
    assert.equal(messages[1].dir, 'rtl');
    for (const { body } of messages) assert.ok(body.includes(isolated(names[7])) && !body.includes(names[1]), body);
    for (const { pushes } of inboxes) assert.ok(pushes[0].headers['content-length'] <= 4096);
  });

  it('tells a host who has joined, a member of an invitation, and all but the last to move of the end', async () => {
    const [ann] = await people('Ann');
    const ben = new Person(server.url, memberToken({ sub: 'ben', name: 'Ben' }));
    const [anns, bens] = [await subscribe(ann), await subscribe(ben)];
    const bodyFor = async (inbox) => (await inbox.next()).message.body;

    const table = await lobbyOf([ann, ben]);
    assert.equal(await bodyFor(anns), `${isolated('Ben')} has joined your game.`);
    await table.act(0, { type: 'start' });
    for (const inbox of [anns, bens, anns, bens]) {
      assert.match(await bodyFor(inbox), /^It is your turn/);
      await playTurn(table);
    }
    assert.equal(await bodyFor(anns), `Your game with ${isolated('Ben')} is over. See who won.`);

    const next = await lobbyOf([ann]);
    bodyOf(await ann.send('POST', `/games/${next.id}/invitations`, { player: (await ben.me()).player }), 201);
    const { message } = await bens.next();
    assert.deepEqual([message.game, message.body], [next.id, `${isolated('Ann')} invites you to play.`]);
    await drain();
    assert.deepEqual([anns.pushes.length, bens.pushes.length], [4, 3]);
  });

  it('sends nothing to somebody who looks and then moves, or sees the end', async () => {
    const [ann, ben] = await people('Ann', 'Ben');
    const table = await lobbyOf([ann, ben]);
    const [inbox, bens] = [await subscribe(ann), await subscribe(ben)];
    await table.visit(0, server.processes.at(-1).url);
    await table.act(0, { type: 'start' });
    for (let round = 0; round < 2; round++) {
      await playTurn(table);
      await bens.next();
      await playTurn(table);
    }
    bodyOf(await ann.send('PATCH', `/me/games/${table.id}`, { seen: true }), 204);

    // Here she looks and doesn't move, so this one is still held back when the server stops.
    const unanswered = await lobbyOf([ben, ann]);
    await unanswered.visit(1);
    await unanswered.act(0, { type: 'start' });
    await playTurn(unanswered);
    await drain();
    assert.deepEqual(gamesIn(inbox), [unanswered.id]);
  });

  it('stops when asked, and follows a browser to its next player', async () => {
    const [ann, ben, cy] = await people('Ann', 'Ben', 'Cy');
    const [kept, withdrawn, handedOn] = [await subscribe(ben), await subscribe(ben), await subscribe(ben)];
    const withdraw = (person, { subscription: { endpoint } }) => person.send('DELETE', '/me/push', { endpoint });
    bodyOf(await withdraw(ben, withdrawn), 204);
    bodyOf(await withdraw(ann, kept), 204);
    bodyOf(await put(cy, handedOn.subscription), 204);
    const [bens, cys] = [await turnOfSecond([ann, ben]), await turnOfSecond([ann, cy])];
    await drain();
    assert.deepEqual([kept, withdrawn, handedOn].map(gamesIn), [[bens.id], [], [cys.id]]);
  });

  it('keeps a player’s latest 20 subscriptions', async () => {
    const [ann] = await people('Ann');
    const first = await subscribe(ann);
    for (let count = 1; count < 20; count++) await subscribe(ann);
    assert.ok((await endpointsOf(ann)).includes(first.subscription.endpoint));
    const latest = await subscribe(ann);
    const endpoints = await endpointsOf(ann);
    assert.equal(endpoints.length, 20);
    assert.deepEqual(
      [first, latest].map(({ subscription }) => endpoints.includes(subscription.endpoint)),
      [false, true],
    );
  });

  it('refuses what it could not use, and stores none of it', async () => {
    const [idle] = await people('Never plays');
    const good = service.subscribe(await publicKey()).subscription;
    const withKeys = (keys) => ({ ...good, keys: { ...good.keys, ...keys } });
    const offTheCurve = Buffer.alloc(65, 4).toString('base64url');
    for (const subscription of [
      { ...good, endpoint: 'https://example.org/push' },
      { ...good, endpoint: `${server.url}/health` },
      { ...good, endpoint: 'no address' },
      { ...good, endpoint: good.endpoint.padEnd(2049, 'a') },
      withKeys({ auth: 'short' }),
      withKeys({ p256dh: '' }),
      withKeys({ p256dh: offTheCurve }),
    ]) {
      assertRefused(await put(idle, subscription), 422, 'bad-subscription');
    }
    const urls = ['/play', 'javascript:alert(1)', `blob:${SITE}/a`, 'https://example.org/', PAGE.padEnd(1025, 'a')];
    for (const url of [...urls, SITE.replace('//', '//user:word@')]) {
      assertRefused(await put(idle, good, { url }), 422, 'bad-url');
    }
    assertRefused(await put(idle, { endpoint: good.endpoint }), 400, 'bad-request');
    const { tokens } = await Table.lobby(server.url);
    for (const key of [undefined, idle.player, tokens[0]]) {
      assertRefused(await put(new Person(server.url, key), good), 401, 'bad-token');
    }
    assert.deepEqual(await endpointsOf(idle), []);
  });

  it('takes a vendor’s endpoint, keys in padded base64, and the server’s own page', async () => {
    const [idle] = await people('Never plays');
    const { keys } = service.subscribe(await publicKey()).subscription;
    const padded = (key) => Buffer.from(key, 'base64url').toString('base64');
    const subscription = {
      endpoint: 'https://fcm.googleapis.com/fcm/send/never-used',
      keys: { p256dh: padded(keys.p256dh), auth: padded(keys.auth) },
    };
    const origin = 'https://games.example.org';
    const response = await request(`${server.url}/v1/me/push`, {
      method: 'PUT',
      token: idle.key,
      headers: { origin, 'sec-fetch-site': 'same-origin' },
      body: { subscription, lang: 'en', url: `${origin}/` },
    });
    bodyOf(response, 204);
    assert.deepEqual(await endpointsOf(idle), [subscription.endpoint]);
    bodyOf(await idle.send('DELETE', '/me'), 204);
    assert.deepEqual(await endpointsOf(idle), []);
  });

  it('drops a subscription that is gone, follows no redirect, and logs no secret', async () => {
    const [ann, ben] = await people('Ann', 'Benedikta');
    const inboxes = [];
    for (const status of [404, 410, 307, 403]) {
      inboxes.push(await subscribe(ben));
      inboxes.at(-1).answer = (response) => response.writeHead(status, { location: `${service.url}/moved` }).end();
    }
    const table = await turnOfSecond([ann, ben]);
    await drain();
    const endpoints = inboxes.map(({ subscription }) => subscription.endpoint);
    assert.deepEqual((await endpointsOf(ben)).sort(), endpoints.slice(2).sort());
    assert.deepEqual(inboxes.map(gamesIn), Array(4).fill([table.id]));
    assert.ok(!service.paths.includes('/moved'));

    assert.match(server.output(), /"status":403,"msg":"A push service refused/);
    const [{ value }] = await server.database.query("select value from settings where name = 'vapid-keys'");
    for (const secret of ['/push/', table.id, 'Benedikta', JSON.parse(value).privateKey]) {
      assert.ok(!server.output().includes(secret), secret);
    }
  });

  it('plays on, serves other services and stops in good order while one service hangs', async () => {
    const [ann, ben] = await people('Ann', 'Ben');
    const hanging = [];
    for (let count = 0; count < 19; count++) {
      hanging.push(Object.assign(await subscribe(ben, { at: otherService }), { answer() {} }));
    }
    const working = await subscribe(ben);
    const url = server.processes[0].url;
    const onOneProcess = [ann, ben].map(({ key }) => new Person(url, key));
    for (let games = 0; games < 2; games++) {
      const table = await turnOfSecond(onOneProcess);
      assert.equal((await working.next()).message.game, table.id);
    }
    await finishedGameOf(onOneProcess);
    await until(() => otherService.paths.length >= 16);
    assert.equal(await server.processes[0].end(), 0);
  });
});

describe('notifications that have to wait', () => {
  useServer({ beat: 200 });

  for (const [who, leave] of [
    ['closes the page without moving', (stream) => stream.close()],
    ['has locked a phone that keeps its stream open', () => {}],
  ]) {
    it(`reach somebody who was looking and ${who}`, async () => {
      const [ann, ben] = await people('Ann', 'Ben');
      const inbox = await subscribe(ben);
      const table = await gameOf([ann, ben]);
      const stream = await table.visit(1);
      await playTurn(table);
      await stream.reach(table.log.length);
      leave(stream);
      assert.equal((await inbox.next()).message.game, table.id);
    });
  }

  it('are sent again after a service has failed', async () => {
    const [ann, ben] = await people('Ann', 'Ben');
    const inbox = await subscribe(ben);
    const answers = [(response) => response.writeHead(503).end(), (response) => response.destroy(), inbox.answer];
    inbox.answer = (response) => answers.shift()(response);
    const table = await turnOfSecond([ann, ben]);
    await until(() => !answers.length);
    assert.deepEqual(gamesIn(inbox), Array(3).fill(table.id));
  });

  it('get their keys late, from a database that took none at the start', async () => {
    const { query } = server.database;
    await server.kill();
    await query('drop table settings');
    await query('create table settings (name text primary key, value text check (value is null))');
    await server.restart();
    assertRefused(await request(`${server.url}/v1/push-key`), 503, 'unavailable');
    await finishedGameOf(await people('Ann', 'Ben'));
    await query('drop table settings');
    await query('create table settings (name text primary key, value text not null)');
    assert.match(await publicKey(), /^[\w-]{87}$/);
  });
});
