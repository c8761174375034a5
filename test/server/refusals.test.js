import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { json } from 'node:stream/consumers';
import { after, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { assertRefused, bodyOf, LARGEST, request, secret, SHORT, Table } from './support/client.js';
import { startServer } from './support/index.js';

const ROLL = { type: 'roll', held: [] };
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

describe('a refusal', () => {
  let server;
  before(async () => (server = await startServer({ rateLimit: false })));
  after(() => server?.stop());

  const countEvents = async () => (await server.database.query('select count(*) as n from events'))[0].n;
  const create = (body, headers) => request(`${server.url}/v1/games`, { body, headers });

  /** Opens a POST straight to a process, and leaves its body for the test to write. */
  const openPost = (path, headers) =>
    httpRequest(server.processes[0].url + path, {
      method: 'POST',
      agent: false,
      headers: { 'content-type': 'application/json', ...headers },
    });

  /** Checks the refusal, and that nothing has been stored. */
  async function refuses(send, status, code) {
    const events = await countEvents();
    assertRefused(await send(), status, code);
    assert.equal(await countEvents(), events);
  }

  describe('of an action leaves the game as it was:', () => {
    /** What leads up to the action: `move` is the next player's simplest one. */
    const CASES = [
      ['a start by a guest', [], 1, { type: 'start' }, 403, 'not-host'],
      ['a start alone', [[1, 'leave']], 0, { type: 'start' }, 409, 'too-few-players'],
      ['a roll in the lobby', [], 0, ROLL, 409, 'not-started'],
      ['a second start', [[0, 'start']], 0, { type: 'start' }, 409, 'already-started'],
      ["a roll in another's turn", [[0, 'start']], 1, ROLL, 403, 'not-your-turn'],
      [
        "a score in another's turn",
        [[0, 'start'], 'move'],
        1,
        { type: 'score', category: 'ones' },
        403,
        'not-your-turn',
      ],
      ['faces from the client', [[0, 'start']], 0, { ...ROLL, faces: [6, 6, 6, 6, 6] }, 400, 'bad-request'],
      ['entered dice', [[0, 'start']], 0, { type: 'enter', faces: [6, 6, 6, 6, 6] }, 400, 'bad-request'],
      ['an undo', [[0, 'start'], 'move', 'move'], 0, { type: 'undo' }, 400, 'bad-request'],
      ['a roll for another seat', [[0, 'start']], 1, { ...ROLL, seat: 0 }, 400, 'bad-request'],
      ["a roll marked as the server's", [[0, 'start']], 0, { ...ROLL, auto: true }, 400, 'bad-request'],
      ['a hold before the first roll', [[0, 'start']], 0, { type: 'roll', held: [0] }, 422, 'not-rolled'],
      ['a score before the first roll', [[0, 'start']], 0, { type: 'score', category: 'ones' }, 422, 'not-rolled'],
      ['a die that is not there', [[0, 'start'], 'move'], 0, { type: 'roll', held: [0, 5] }, 422, 'bad-die'],
      ['all dice held', [[0, 'start'], 'move'], 0, { type: 'roll', held: [0, 1, 2, 3, 4] }, 422, 'all-held'],
      ['a fourth roll', [[0, 'start'], 'move', [0, ROLL], [0, ROLL]], 0, ROLL, 422, 'no-rolls-left'],
      ['an unknown box', [[0, 'start'], 'move'], 0, { type: 'score', category: '__proto__' }, 422, 'unknown-category'],
      [
        'a written box',
        [[0, 'start'], ...Array(5).fill('move')],
        0,
        { type: 'score', category: 'ones' },
        422,
        'category-taken',
      ],
      ['a roll after the end', [[0, 'start'], ...Array(8).fill('move')], 0, ROLL, 422, 'game-over'],
      [
        'a roll while away',
        [
          [0, 'start'],
          [1, 'leave'],
          [0, 'leave'],
        ],
        0,
        ROLL,
        409,
        'away',
      ],
      ['a return by one who is there', [[0, 'start']], 0, { type: 'return' }, 409, 'not-away'],
      ['a release of a seat out of turn', [[0, 'start']], 0, { type: 'release', seat: 1 }, 409, 'not-in-turn'],
      ['a release of a seat that is not there', [[0, 'start']], 0, { type: 'release', seat: 7 }, 403, 'not-playing'],
      ['a skip of a turn that has just begun', [[0, 'start']], 1, { type: 'skip', seat: 0 }, 409, 'too-early'],
      ['a skip of oneself', [[0, 'start']], 0, { type: 'skip', seat: 0 }, 409, 'not-in-turn'],
      ['a skip in the lobby', [], 1, { type: 'skip', seat: 0 }, 409, 'not-in-turn'],
      ['an early rematch', [[0, 'start']], 0, { type: 'rematch' }, 409, 'not-over'],
    ];

    for (const [name, steps, seat, action, status, code] of CASES) {
      it(name, async () => {
        const table = await Table.lobby(server.url);
        for (const step of steps) {
          if (step === 'move') await table.move();
          else await table.act(step[0], typeof step[1] === 'string' ? { type: step[1] } : step[1]);
        }
        assertRefused(await table.send(seat, action, { id: 'refused' }), status, code);
        assert.deepEqual(await table.stored(), table.events);
        // The game goes on from where it was, and the id is still free.
        await table.act(seat, { type: table.log.seats[seat].away ? 'return' : 'leave' }, { id: 'refused' });
      });
    }
  });

  it('meets a missing or wrong token, and that of another game', async () => {
    const [table, other] = [await Table.started(server.url), await Table.started(server.url)];
    const [{ token_hash }] = await server.database.query(`select * from events where game = '${table.id}' and n = 1`);
    for (const token of [undefined, 'short', secret(), other.tokens[0], table.id, token_hash]) {
      table.tokens[2] = token;
      await refuses(() => table.send(2, ROLL), 401, 'bad-token');
    }
    const body = { id: 'a', after: 3, action: ROLL };
    await refuses(() => request(table.path(`actions?token=${table.tokens[0]}`), { body }), 401, 'bad-token');
  });

  it('meets an action from before or beyond the latest event, and a read from beyond it', async () => {
    const table = await Table.started(server.url);
    for (const after of [0, 2, 4, 1e15]) await refuses(() => table.send(0, ROLL, { after }), 409, 'stale');
    for (const after of ['4', '9'.repeat(30)]) {
      for (const accept of ['*/*', 'text/event-stream']) {
        await refuses(() => request(table.path(`events?after=${after}`), { headers: { accept } }), 409, 'stale');
      }
    }
  });

  it('meets a join after the start, and a ninth', async () => {
    const started = await Table.started(server.url);
    await refuses(() => started.join({ name: 'Late' }), 409, 'already-started');
    const full = await Table.lobby(server.url, { names: [...'ABCDEFGH'] });
    await refuses(() => full.join({ name: 'Ninth' }), 409, 'full');
  });

  it('meets an unknown game or route', async () => {
    for (const id of [secret(), 'x', '%00', 'x'.repeat(500)]) {
      const table = new Table(server.url, id, [secret()]);
      // nginx refuses a zero byte itself.
      const { url } = server.processes[0];
      await refuses(() => table.join({ name: 'Ann' }, url), 404, 'unknown-game');
      await refuses(() => table.send(0, ROLL, { url }), 404, 'unknown-game');
      await refuses(() => request(table.path('events?after=1', url)), 404, 'unknown-game');
    }
    await refuses(() => request(`${server.url}/v1/games`), 404, 'not-found');
    await refuses(() => request(`${server.processes[0].url}/v1/games/%zz/events`), 400, 'bad-request');
  });

  it('meets a name that shows nothing or has over 40 characters', async () => {
    const table = await Table.lobby(server.url, { names: ['🎲'.repeat(40), ` ${'x'.repeat(40)} `] });
    for (const name of ['', ' \n ', '\u200b', '\u3164', '\u202e\0', 'x'.repeat(41), '🎲'.repeat(41)]) {
      await refuses(() => create({ rules: 'simple', name }), 422, 'bad-name');
      await refuses(() => table.join({ name }), 422, 'bad-name');
    }
  });

  it('meets house rules past their limits, though a game at the limits plays to its end', async () => {
    const [box] = LARGEST.categories;
    for (const change of [
      { dice: 11 },
      { dice: 0 },
      { sides: 21 },
      { sides: 1 },
      { rolls: 11 },
      { categories: [...LARGEST.categories, { ...box, id: 'one-more' }] },
      { categories: [] },
      { categories: [{ ...box, label: 'x'.repeat(201) }] },
      { categories: [{ ...box, score: 10_001 }] },
      { seed: 'mine' },
    ]) {
      await refuses(() => create({ rules: { ...LARGEST, ...change }, name: 'Ann' }), 422, 'bad-rules');
    }
    for (const rules of ['"chess"', 'null', '7', nested(16_000), `{"extends":"simple","dice":${nested(16_000)}}`]) {
      await refuses(() => create(`{"rules":${rules},"name":"Ann"}`), 422, 'bad-rules');
    }

    const table = await Table.started(server.url, { rules: LARGEST, names: [...'ABCDEFGH'] });
    for (let seat = 1; seat < 8; seat++) await table.act(seat, { type: 'leave' });
    await table.finish();
    assert.deepEqual(await table.stored(), table.events);
  });

  it('meets a body of more than 32 kB', async () => {
    const table = await Table.started(server.url);
    const body = JSON.stringify({ rules: SHORT, name: 'Ann' });
    bodyOf(await create(body.padEnd(32_768)), 201);
    for (const url of [`${server.url}/v1/games`, table.path('seats'), table.path('actions')]) {
      await refuses(() => request(url, { body: body.padEnd(32_769), token: table.tokens[0] }), 413, 'too-large');
    }
  });

  describe('reaches a sender that writes its whole body before it reads, as a proxy does:', () => {
    const CASES = [
      ['a large body', '/v1/games', 'application/json', 413, 'too-large'],
      ['a body that is not JSON', '/v1/games', 'image/png', 400, 'bad-request'],
      ['an unknown route', '/v2/games', 'image/png', 404, 'not-found'],
      ['a path that is no URL', '/v1/games/%/seats', 'application/json', 400, 'bad-request'],
    ];
    const piece = ' '.repeat(100_000);
    const PIECES = 10;

    for (const [name, path, type, status, code] of CASES) {
      it(name, async () => {
        const headers = { 'content-type': type, 'content-length': PIECES * piece.length, connection: 'close' };
        const outgoing = openPost(path, headers);
        const answered = once(outgoing, 'response');
        for (let count = 0; count < PIECES; count++) {
          assert.equal(outgoing.destroyed, false, 'The connection was closed in the middle of the body.');
          outgoing.write(piece);
          await sleep(10);
        }
        outgoing.end();
        const [response] = await answered;
        assertRefused({ status: response.statusCode, body: await json(response) }, status, code);

        // nginx refuses a path that is no URL by itself.
        if (path.includes('%')) return;
        const body = piece.repeat(PIECES);
        await refuses(() => request(server.url + path, { body, headers: { 'content-type': type } }), status, code);
      });
    }
  });

  it('is dropped quietly when its sender leaves in the middle of the body', async () => {
    const { url } = server.processes[0];
    const outgoing = openPost('/v1/games', { 'content-length': 100_000 });
    const failed = once(outgoing, 'error');
    outgoing.write(' '.repeat(50_000));
    await sleep(50);
    outgoing.destroy();
    await failed;
    bodyOf(await request(`${url}/v1/games`, { body: { rules: SHORT, name: 'Ann' } }), 201);
    assert.doesNotMatch(server.output(), /"level":50/);
  });

  it('meets a huge body before it has been sent, and one of no stated length as it arrives', async () => {
    for (const headers of [{ 'content-length': 1e10 }, { 'transfer-encoding': 'chunked' }]) {
      const outgoing = openPost('/v1/games', headers).on('error', () => {});
      outgoing.write(' '.repeat(33_000));
      const [{ statusCode }] = await once(outgoing, 'response');
      outgoing.destroy();
      assert.equal(statusCode, 413);
    }
  });

  it('meets a body that is malformed or deep', async () => {
    const table = await Table.started(server.url);
    const post = (url, body, headers) =>
      refuses(() => request(url, { body, headers, token: table.tokens[0] }), 400, 'bad-request');
    for (const url of [`${server.url}/v1/games`, table.path('seats'), table.path('actions')]) {
      for (const body of [
        '',
        '{"name":',
        'null',
        '[]',
        '{}',
        nested(16_000),
        `{"name":${nested(16_000)}}`,
        '{"name":"Ann","__proto__":{"a":1}}',
      ]) {
        await post(url, body);
      }
      for (const type of ['text/plain', 'application/xml']) await post(url, { name: 'Ann' }, { 'content-type': type });
    }
    await post(table.path('seats'), { name: 'Ann', id: 'guessable' });
    for (const change of [
      { id: undefined },
      { id: '' },
      { id: 'x'.repeat(129) },
      { after: '3' },
      { after: -1 },
      { after: 3.5 },
      { action: null },
      { action: { type: 'constructor' } },
      { action: { type: 'roll' } },
      { action: { type: 'roll', held: ['0'] } },
      { action: { type: 'score', category: ['ones'] } },
      { action: { type: 'release', seat: '0' } },
      { faces: [6, 6, 6, 6, 6] },
    ]) {
      await post(table.path('actions'), { id: 'a', after: 3, action: ROLL, ...change });
    }
    for (const after of ['-1', '1.5', 'x', '', '1&after=2']) {
      await refuses(() => request(table.path(`events?after=${after}`)), 400, 'bad-request');
    }
  });

  it('names the key at fault', async () => {
    const table = await Table.started(server.url);
    for (const [{ body }, message] of [
      [await create({ name: 'Ann', pace: 'fast' }), '"pace" must be one of slow, live.'],
      [await create({ name: 'Ann', seed: 'mine' }), 'The body cannot have the key "seed".'],
      [await table.send(0, { ...ROLL, faces: [] }), '"action" cannot have the key "faces".'],
      [await table.send(0, { type: 'skip', seat: '1' }), '"action.seat" must be integer.'],
    ]) {
      assert.deepEqual(body, { code: 'bad-request', message });
    }
  });

  it('meets any JSON in any field, and never a failure of the server', async () => {
    const table = await Table.started(server.url);
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }),
      fc.array(fc.integer({ min: -1, max: 6 })),
    );
    const property = fc.asyncProperty(value, async (odd) => {
      for (const { status } of [
        await create({ rules: { extends: 'simple', categories: [odd] }, name: 'Ann' }),
        await table.join({ name: odd }),
        await table.send(1, { type: 'roll', held: odd }),
        await table.send(0, { type: 'score', category: odd }, { id: odd }),
        await table.send(0, { type: 'release', seat: odd }),
      ]) {
        assert.ok(status >= 400 && status < 500, `${status}`);
      }
    });
    await fc.assert(property, { seed: 12, numRuns: 30 });
    assert.deepEqual(await table.stored(), table.events);
  });

  it('meets the 41st join of a lobby and the 51st leave of a seat, and the game can still be finished', async () => {
    const table = await Table.lobby(server.url);
    while (table.tokens.length < 40) {
      table.tokens.push(bodyOf(await table.join({ name: 'Visitor' }), 201).token);
      await table.read();
      await table.act(table.tokens.length - 1, { type: 'leave' });
    }
    await refuses(() => table.join({ name: 'Visitor' }), 409, 'full');
    await table.act(0, { type: 'start' });
    for (let times = 0; times < 50; times++) for (const type of ['leave', 'return']) await table.act(1, { type });
    await refuses(() => table.send(1, { type: 'leave' }), 409, 'too-many-leaves');
    await table.finish();
    await table.act(1, { type: 'rematch' });
  });
});
