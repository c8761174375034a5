import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { assertRefused, bodyOf, request, secret, Table } from './support/client.js';
import { startServer } from './support/index.js';
import { finishedGameOf, gameOf, lobbyOf, Person } from './support/players.js';

let server;
before(async () => (server = await startServer({ rateLimit: false })));
after(() => server?.stop());

const people = (...names) => Promise.all(names.map((name) => Person.named(server.url, name)));
const useCode = (code, url = server.url) => request(`${url}/v1/keys`, { body: { code } });
/** On PostgreSQL these are two processes. */
const bothUrls = () => [server.processes[0].url, server.processes.at(-1).url];

describe('a player', () => {
  it('has a clean name that they can change, and nothing else at first', async () => {
    const [ann] = await people(' Ann\u202e\n');
    const empty = { isMember: false, games: [], invitations: [], opponents: [], leagues: [] };
    assert.deepEqual(await ann.me(), { player: ann.player, name: 'Ann', ...empty });
    bodyOf(await ann.send('PATCH', '/me', { name: 'Anne' }));
    for (const name of ['\u200b', 'x'.repeat(41)]) {
      assertRefused(await ann.send('PATCH', '/me', { name }), 422, 'bad-name');
      assertRefused(await request(`${server.url}/v1/players`, { body: { name } }), 422, 'bad-name');
    }
    assertRefused(await ann.send('PATCH', '/me', { name: 'Eve', player: 'x' }), 400, 'bad-request');
    assert.equal((await ann.me()).name, 'Anne');
  });

  it('can send text that no database takes, anywhere, and gets no failure', async () => {
    const [ann] = await people('Ann');
    const [odd, inPath] = ['a\0\ud800', `${'a'.repeat(22)}%00`];
    const { id } = await lobbyOf([ann]);
    const act = (action) => ['POST', `/games/${id}/actions`, { id: odd, after: 1, action }];
    const { league } = bodyOf(await ann.send('POST', '/leagues', { name: odd, timeZone: 'UTC' }), 201);
    for (const [status, method, path, body] of [
      [201, 'POST', '/players', { name: odd, device: odd }],
      [200, 'PATCH', '/me', { name: odd }],
      [401, 'POST', '/keys', { code: odd, device: odd }],
      [204, 'DELETE', '/me/push', { endpoint: `x:${odd}` }],
      [403, ...act({ type: 'remove', seat: 1e300 })],
      [200, ...act({ type: 'rename', name: odd })],
      [422, 'POST', '/leagues', { name: 'Family', timeZone: odd }],
      [404, 'POST', `/leagues/${inPath}/members`, {}],
      [400, 'DELETE', `/leagues/${league}/members/${inPath}`],
      [422, 'GET', `/leagues/${league}/table?day=%00`],
      [200, 'GET', `/leagues/${league}/table?day=9999-12-31&after=${'9'.repeat(15)}.${ann.player}`],
      [400, 'DELETE', `/me/devices/${inPath}`],
      [400, 'PUT', `/me/blocks/${inPath}`],
    ]) {
      // nginx would refuse such a path itself.
      bodyOf(await ann.send(method, path, body, server.processes[0].url), status);
    }
  });

  it('gets one seat however often they join, on two processes at once too, and no token', async () => {
    const [ann, ben] = await people('Ann', 'Ben');
    const table = await lobbyOf([ann]);
    const join = (url) => ben.send('POST', `/games/${table.id}/seats`, { name: 'Benny' }, url);
    for (const answer of await Promise.all([...bothUrls(), ...bothUrls()].map(join))) {
      assert.deepEqual(bodyOf(answer, 201), { seat: 1 });
    }
    await table.read();
    await table.act(0, { type: 'start' });
    assert.deepEqual(bodyOf(await join(), 201), { seat: 1 });
    assert.deepEqual(
      table.log.seats.map(({ name }) => name),
      ['Ann', 'Benny'],
    );
  });

  it('is the only one who gets into their seat and their list', async () => {
    const [ann, ben, eve] = await people('Ann', 'Ben', 'Eve');
    const table = await gameOf([ann, ben]);
    const roll = { type: 'roll', held: [] };
    table.tokens.push(eve.key, ann.player, `key_${'A'.repeat(32)}`);
    assertRefused(await table.send(1, roll), 403, 'not-your-turn');
    assertRefused(await table.send(2, roll), 403, 'not-playing');
    for (const seat of [3, 4]) assertRefused(await table.send(seat, roll), 401, 'bad-token');
    for (const key of [ann.player, `key_${'A'.repeat(32)}`, 'a.b.c']) {
      const intruder = new Person(server.url, key);
      assertRefused(await intruder.send('GET', '/me'), 401, 'bad-token');
      assertRefused(await intruder.send('POST', '/games', { name: 'Eve' }), 401, 'bad-token');
    }
    for (const token of [undefined, secret()])
      assertRefused(await request(`${server.url}/v1/me`, { token }), 401, 'bad-token');
    assertRefused(await eve.send('DELETE', `/me/games/${table.id}`), 404, 'unknown-game');
    assert.deepEqual(await table.stored(), table.events);
  });

  it('takes over a seat that they had as a guest, which nobody else then can', async () => {
    const [ann, eve] = await people('Ann', 'Eve');
    const table = await Table.started(server.url);
    const claim = (person, token) => person.send('PUT', `/me/games/${table.id}`, { token });
    assertRefused(await claim(ann, secret()), 403, 'not-playing');
    for (let time = 0; time < 2; time++) assert.deepEqual(bodyOf(await claim(ann, table.tokens[0])), { seat: 0 });
    assertRefused(await claim(eve, table.tokens[0]), 409, 'seat-taken');
    assertRefused(await claim(ann, table.tokens[1]), 409, 'seat-taken');
    await table.move();
    table.tokens[0] = ann.key;
    await table.finish();
    bodyOf(await claim(eve, table.tokens[1]));
    assert.deepEqual(
      (await eve.me()).opponents.map(({ name }) => name),
      ['Ann'],
    );
  });

  it('can delete themselves, which leaves their games and erases them', async () => {
    const [ann, ben] = await people('Annabel', 'Ben');
    const tablet = await ann.secondDevice();
    const [finished, running] = [await finishedGameOf([ann, ben]), await gameOf([ann, ben])];
    const code = await ann.code();
    const headers = { 'content-type': 'application/json' };
    bodyOf(await request(`${server.url}/v1/me`, { method: 'DELETE', token: ann.key, headers }), 204);

    for (const device of [ann, tablet]) assertRefused(await device.send('GET', '/me'), 401, 'bad-token');
    assertRefused(await useCode(code), 401, 'bad-code');
    await running.read();
    assert.equal(running.log.seatInTurn, 1);
    await running.finish();
    const me = await ben.me();
    assert.deepEqual([me.games.length, me.opponents], [2, []]);
    assert.doesNotMatch(JSON.stringify(me), new RegExp(`Annabel|${ann.player}`));

    const [{ game }] = await finished.act(1, { type: 'rematch' });
    const rematch = await ben.row({ id: game });
    assert.deepEqual([rematch.seats[0].away, rematch.isWaiting], [true, true]);
  });
});

describe('a code', () => {
  it('gives a second device the same games, however it is typed, and only once', async () => {
    const [ann, ben] = await people('Ann', 'Ben');
    const table = await gameOf([ann, ben]);
    const code = await ann.code();
    assert.match(code, /^[2-9A-HJKMNP-TV-Z]{10}$/);
    const typed = ` ${code.slice(0, 5).toLowerCase()} –\u00a0${code.slice(5)}-\n`;
    const owner = bodyOf(await request(`${server.url}/v1/codes/check`, { body: { code: typed } }));
    assert.deepEqual(owner, { player: ann.player, name: 'Ann' });

    const answers = await Promise.all([...bothUrls(), ...bothUrls()].map((url) => useCode(typed, url)));
    assert.deepEqual(answers.map(({ status }) => status).sort(), [201, 401, 401, 401]);
    const { player, key } = answers.find(({ status }) => status === 201).body;
    assert.equal(player, ann.player);
    assert.notEqual(key, ann.key);
    assert.deepEqual(await new Person(server.url, key).me(), await ann.me());
    table.tokens[0] = key;
    await table.move();
    for (const wrong of [code, 'ABCDEFGHJK', '']) assertRefused(await useCode(wrong), 401, 'bad-code');
  });

  it('is good for ten minutes', async () => {
    const [ann] = await people('Ann');
    for (const [minutes, status] of [
      [9.9, 201],
      [10.1, 401],
      [-60, 401],
    ]) {
      const code = await ann.code();
      await server.database.query(`update codes set at = at - (${minutes * 60_000}) where player = '${ann.player}'`);
      assert.equal((await useCode(code)).status, status);
    }
  });

  it('brings along the games and the record of a device that was another player', async () => {
    const [phone, laptop, ben] = await people('Ann', 'Ann on the laptop', 'Ben');
    const tables = [
      await finishedGameOf([phone, ben]),
      await finishedGameOf([laptop, ben]),
      await gameOf([laptop, ben]),
    ];
    const twice = await lobbyOf([phone, ben, laptop]);
    bodyOf(await laptop.send('PUT', `/me/blocks/${ben.player}`), 204);
    const linked = bodyOf(await laptop.send('POST', '/keys', { code: await phone.code() }), 201);
    assert.deepEqual(linked, { player: phone.player, key: laptop.key });

    const me = await laptop.me();
    assert.deepEqual(me, await phone.me());
    assert.deepEqual(me.games.map(({ game }) => game).sort(), [...tables, twice].map(({ id }) => id).sort());
    const [{ wins, losses, ties, isBlocked }] = me.opponents;
    assert.deepEqual([me.name, me.opponents.length, wins + losses + ties, isBlocked], ['Ann', 1, 2, true]);
    await tables[2].move();
    await twice.read();
    assert.deepEqual(twice.log.presentSeats, [0, 1]);
  });

  it('and a key are in neither the database nor the log', async () => {
    const [ann] = await people('Ann');
    const code = await ann.code();
    const table = await lobbyOf([ann]);
    const tables = await Promise.all(
      ['devices', 'codes', 'events'].map((name) => server.database.query(`select * from ${name}`)),
    );
    const all = JSON.stringify([tables, table.events]) + server.output();
    assert.ok(all.includes(ann.player));
    for (const kept of [ann.key, code]) assert.ok(!all.includes(kept));
    assert.ok(!server.output().includes(ann.player));
  });
});

describe('a device', () => {
  it('can be signed out by its player alone, and then has no way in on any process', async () => {
    const [ann, ben] = [await Person.named(server.url, 'Ann', 'Phone'), ...(await people('Ben'))];
    const tablet = await ann.secondDevice('Tablet\u202e');
    const table = await gameOf([tablet, ben]);
    const { devices } = bodyOf(await ann.send('GET', '/me/devices'));
    assert.deepEqual(
      devices.map(({ name, isThis }) => [name, isThis]),
      [
        ['Phone', true],
        ['Tablet', false],
      ],
    );
    const path = `/me/devices/${devices[1].device}`;
    assertRefused(await ben.send('DELETE', path), 404, 'not-found');
    const code = await tablet.code();
    bodyOf(await ann.send('DELETE', path), 204);

    for (const url of bothUrls()) {
      assertRefused(await tablet.send('GET', '/me', undefined, url), 401, 'bad-token');
      assertRefused(await table.send(0, { type: 'roll', held: [] }, { url }), 401, 'bad-token');
    }
    assertRefused(await useCode(code), 401, 'bad-code');
    table.tokens[0] = ann.key;
    await table.move();
  });

  it('is one of twenty at most', async () => {
    const [ann] = await people('Ann');
    for (let count = 1; count < 20; count++) await ann.secondDevice();
    assertRefused(await ann.send('POST', '/me/codes'), 409, 'too-many-devices');
  });
});

describe('the list of games', () => {
  it('follows a game from its lobby to its result, on every process', async () => {
    const [ann, ben] = await people('Ann', 'Ben');
    const table = await lobbyOf([ann, ben], { pace: 'live' });
    assert.deepEqual([(await ann.row(table)).isWaiting, (await ben.row(table)).isWaiting], [true, false]);
    await table.act(0, { type: 'start' });
    await table.move();
    const [{ at }] = await table.move();
    await table.move();
    const seat = { away: false, skips: 0 };
    for (const url of bothUrls()) {
      assert.deepEqual((await ben.me(url)).games, [
        {
          ...{ game: table.id, seat: 1, status: 'playing', rules: 'house', pace: 'live', round: 1, rounds: 2 },
          ...{ seatInTurn: 1, since: at, length: 6, isWaiting: true, isUnseen: false, invited: [] },
          seats: [
            { ...seat, seat: 0, name: 'Ann', player: ann.player, total: table.log.engine.state.cards[0].total },
            { ...seat, seat: 1, name: 'Ben', player: ben.player, total: 0 },
          ],
        },
      ]);
    }
    assert.equal((await ann.row(table)).isWaiting, false);

    await table.finish();
    const { status, isUnseen, isWaiting, seats } = await ann.row(table);
    assert.deepEqual([status, isUnseen, isWaiting], ['over', true, false]);
    const totals = table.log.engine.state.cards.map(({ total }) => total);
    assert.deepEqual(
      seats.map(({ name, total }) => [name, total]),
      [
        ['Ann', totals[0]],
        ['Ben', totals[1]],
      ],
    );
    bodyOf(await ann.send('PATCH', `/me/games/${table.id}`, { seen: true }), 204);
    assert.deepEqual([(await ann.row(table)).isUnseen, (await ben.row(table)).isUnseen], [false, true]);
  });

  it('loses a row that is removed, whose game goes on without the player until they return', async () => {
    const [ann, ben] = await people('Ann', 'Ben');
    const table = await gameOf([ann, ben]);
    bodyOf(await ann.send('DELETE', `/me/games/${table.id}`), 204);
    assert.equal(await ann.row(table), undefined);
    assert.equal((await ben.row(table)).isWaiting, true);
    await table.read();
    await table.act(0, { type: 'return' });
    assert.equal((await ann.row(table)).status, 'playing');
  });

  it('tells a player their own seat, even in a game that is off the list', async () => {
    const [ann, ben, eve] = await people('Ann', 'Ben', 'Eve');
    const path = `/me/games/${(await gameOf([ann, ben])).id}`;
    bodyOf(await ann.send('DELETE', path), 204);
    const seats = await Promise.all([ann, ben, eve].map(async (person) => bodyOf(await person.send('GET', path))));
    assert.deepEqual(seats, [{ seat: 0 }, { seat: 1 }, {}]);
    assertRefused(await request(`${server.url}/v1${path}`), 401, 'bad-token');
    assertRefused(await ann.send('GET', '/me/games/short'), 404, 'unknown-game');
  });

  it('has a rematch for those who take part, and counts no game that a player never came to', async () => {
    const [ann, ben] = await people('Ann', 'Ben');
    const table = await gameOf([ann, ben]);
    await table.act(1, { type: 'leave' });
    await table.finish();
    const [{ game }] = await table.act(0, { type: 'rematch' });
    const rematch = new Table(server.url, game, table.tokens);
    await rematch.read();
    await rematch.finish();
    assert.deepEqual([(await ann.me()).games.length, (await ben.me()).games.length], [2, 1]);
    const [{ wins, losses, ties }] = (await ben.me()).opponents;
    assert.equal(wins + losses + ties, 1);
  });
});

describe('opponents', () => {
  it('have a record that follows from their totals', async () => {
    const [ann, ben, cy] = await people('Ann', 'Ben', 'Cy');
    const record = { wins: 0, losses: 0, ties: 0 };
    for (const players of [
      [ann, ben],
      [ann, ben, cy],
      [ann, ben],
    ]) {
      const [own, other] = (await finishedGameOf(players)).log.engine.state.cards.map(({ total }) => total);
      record[own > other ? 'wins' : own < other ? 'losses' : 'ties']++;
    }
    await gameOf([ann, ben]);
    const { opponents } = await ann.me();
    assert.deepEqual(
      opponents.map(({ name }) => name),
      ['Ben', 'Cy'],
    );
    assert.deepEqual(opponents[0], { player: ben.player, name: 'Ben', ...record, isBlocked: false });
    const mirrored = (await ben.me()).opponents[0];
    assert.deepEqual([mirrored.wins, mirrored.losses], [record.losses, record.wins]);
  });

  it('can invite each other, decline, and stop further invitations and rematches', async () => {
    const [ann, ben, eve] = await people('Ann', 'Ben', 'Eve');
    const first = await finishedGameOf([ann, ben]);
    const send = (sender, { id }, { player }) => sender.send('POST', `/games/${id}/invitations`, { player });
    async function invite() {
      const table = await lobbyOf([ann]);
      bodyOf(await send(ann, table, ben), 201);
      return table;
    }
    const invited = async () => (await ben.me()).invitations.map(({ game, from }) => [game, from.name]);
    const hasDeclined = async (table) => (await ann.row(table)).invited.map((person) => person.hasDeclined);

    const accepted = await invite();
    assertRefused(await send(ann, accepted, eve), 403, 'not-an-opponent');
    assertRefused(await send(eve, accepted, ben), 403, 'not-playing');
    assertRefused(await send(ann, first, ben), 409, 'already-started');
    assert.deepEqual([await invited(), await hasDeclined(accepted)], [[[accepted.id, 'Ann']], [false]]);
    bodyOf(await ben.send('POST', `/games/${accepted.id}/seats`, {}), 201);
    assert.deepEqual([await invited(), await hasDeclined(accepted)], [[], []]);

    const declined = await invite();
    bodyOf(await ben.send('DELETE', `/me/invitations/${declined.id}`), 204);
    bodyOf(await send(ann, declined, ben), 201);
    assert.deepEqual([await invited(), await hasDeclined(declined)], [[], [true]]);

    await invite();
    bodyOf(await ben.send('PUT', `/me/blocks/${ann.player}`), 204);
    const blocked = await invite();
    assert.deepEqual([await invited(), await hasDeclined(blocked)], [[], [true]]);
    const [{ game }] = await first.act(0, { type: 'rematch' });
    assert.equal(await ben.row({ id: game }), undefined);

    bodyOf(await ben.send('DELETE', `/me/blocks/${ann.player}`), 204);
    const allowed = await invite();
    assert.deepEqual(await invited(), [[allowed.id, 'Ann']]);
  });
});
