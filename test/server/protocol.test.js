import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { ruleOfThumb } from '../../src/match/rule-of-thumb.ts';
import { assertRefused, bodyOf, request, secret, SHORT, Table } from './support/client.js';
import { startServer } from './support/index.js';

const withoutTimes = (events) =>
  events.map((event) => Object.fromEntries(Object.entries(event).filter(([key]) => key !== 'at')));
const outline = (events) => events.map(({ type, seat }) => `${type} ${seat}`);

describe('the protocol', () => {
  let server;
  before(async () => (server = await startServer({ rateLimit: false })));
  after(() => server?.stop());

  describe('a new game', () => {
    it('has a random id and token, and logs the shortest rules and the cleaned name', async () => {
      const body = { rules: { extends: 'official' }, name: '  \u202eAnn\n<b>\u0000\ud800 ' };
      const { game, seat, token } = bodyOf(await request(`${server.url}/v1/games`, { body }), 201);
      assert.equal(seat, 0);
      for (const id of [game, token]) assert.equal(Buffer.from(id, 'base64url').length, 16);
      const events = await new Table(server.url, game).stored();
      assert.deepEqual(withoutTimes(events), [{ n: 1, type: 'create', seat: 0, rules: 'official', name: 'Ann <b>' }]);
      assert.ok(Math.abs(events[0].at - Date.now()) < 60_000);
    });

    it('starts without those who have left the lobby, and with the next in line as host', async () => {
      const table = await Table.lobby(server.url, { names: ['Ann', 'Ben', 'Cy'] });
      await table.act(0, { type: 'leave' });
      const events = await table.act(1, { type: 'start' });
      assert.deepEqual(withoutTimes(events), [{ n: 5, type: 'start', seat: 1, seats: [1, 2] }]);
      assertRefused(await table.send(0, { type: 'return' }), 403, 'not-playing');
    });

    it('seats people who join at the same moment, up to eight', async () => {
      const table = await Table.lobby(server.url, { names: ['Ann'] });
      const answers = await Promise.all(Array.from({ length: 10 }, () => table.join({ name: 'Guest' })));
      assert.deepEqual(answers.map(({ body }) => body.seat ?? body.code).sort(), [
        1,
        2,
        3,
        4,
        5,
        6,
        7,
        'full',
        'full',
        'full',
      ]);
    });

    it('gives the same seat for a join that is sent again, even after the start', async () => {
      const table = await Table.lobby(server.url, { names: ['Ann'] });
      const body = { name: 'Ben', id: secret() };
      const first = bodyOf(await table.join(body), 201);
      await table.read();
      await table.act(0, { type: 'start' });
      assert.deepEqual(bodyOf(await table.join(body), 201), first);
      table.tokens[1] = first.token;
      await table.finish();
      assert.equal(table.log.seats.length, 2);

      const other = await Table.lobby(server.url);
      assert.notEqual(bodyOf(await other.join(body), 201).token, first.token);
    });
  });

  describe('play', () => {
    it('takes eight people through a whole game, and stores just what it answered', async () => {
      const table = await Table.started(server.url, { names: [...'ABCDEFGH'] });
      await table.finish();
      assert.equal(table.log.engine.state.status, 'over');
      assert.deepEqual(await table.stored(), table.events);
      assert.deepEqual(bodyOf(await request(table.path('events?after=39'))).events, table.events.slice(39));
      assert.deepEqual(bodyOf(await request(table.path('events?after=41'))).events, []);
    });

    it('keeps the held dice, and draws every face for the others', async () => {
      const rules = { ...SHORT, dice: 10, sides: 4, rolls: 10 };
      const table = await Table.started(server.url, { rules });
      const [first] = await table.move();
      const drawn = [];
      for (let roll = 2; roll <= 10; roll++) {
        const [{ held, faces }] = await table.act(0, { type: 'roll', held: [1, 0, 1] });
        assert.deepEqual([held, faces.slice(0, 2)], [[0, 1], first.faces.slice(0, 2)]);
        drawn.push(faces.slice(2));
      }
      // Fair dice miss a face in 72 draws once in 250 million runs.
      assert.deepEqual(new Set(drawn.flat()), new Set([1, 2, 3, 4]));
      assert.ok(new Set(drawn.map(String)).size > 5);
    });

    it("gives an action's first answer again, however far the log has moved on", async () => {
      const table = await Table.started(server.url);
      const options = { id: 'one', after: table.log.length };
      const first = await table.move(options);
      await table.move();
      assert.deepEqual(bodyOf(await table.send(0, { type: 'roll', held: [] }, options)).events, first);
      assert.deepEqual(
        bodyOf(await table.send(0, { type: 'leave' }, { id: 'one' })).events,
        first,
        'with a new `after`',
      );
      assert.deepEqual(outline(await table.move({ id: 'one' })), ['roll 1'], "another seat's ids are its own");
      assert.deepEqual(await table.stored(), table.events);
    });
  });

  describe('a seat that is away', () => {
    it('is played by the rule of thumb, in the answer to the action that brings its turn', async () => {
      const table = await Table.started(server.url, { rules: 'official' });
      await table.act(1, { type: 'leave' });
      await table.move();
      const score = { type: 'score', category: Object.keys(table.log.engine.state.options)[0] };
      const options = { id: 'score', after: table.log.length };
      const { events } = bodyOf(await table.send(0, score, options));
      table.see(events.slice(0, 2));
      for (const event of events.slice(2)) {
        const { rules, state } = table.log.engine;
        const made = event.held
          ? { type: 'keep', faces: event.held.map((die) => state.dice[die]) }
          : { type: 'score', category: event.category };
        assert.deepEqual(made, ruleOfThumb(rules, state));
        table.see([event]);
      }
      assert.ok(events.slice(1).every(({ auto, seat }) => auto && seat === 1));
      assert.deepEqual([table.log.seatInTurn, table.log.engine.state.round], [0, 2]);

      await table.act(1, { type: 'return' });
      assert.deepEqual(bodyOf(await table.send(0, score, options)).events, events);
      await table.move();
      assert.deepEqual(outline(await table.move()), ['score 0']);
    });

    it('waits while everybody is away, and is played when somebody returns', async () => {
      const table = await Table.started(server.url);
      await table.act(1, { type: 'leave' });
      assert.deepEqual(outline(await table.act(0, { type: 'leave' })), ['leave 0']);
      assert.equal(outline(await table.act(1, { type: 'return' })).at(-1), 'score 0');
    });
  });

  describe('a rematch', () => {
    it('brings the players along in their order, with their tokens', async () => {
      const table = await Table.lobby(server.url, { names: ['Gone', 'Ann', 'Ben', 'Cy'] });
      await table.act(0, { type: 'leave' });
      await table.act(1, { type: 'start' });
      await table.finish();
      await table.act(1, { type: 'leave' });
      await table.act(3, { type: 'leave' });
      const options = { id: 'again', after: table.log.length };
      const events = await table.act(3, { type: 'rematch' }, options);
      assert.deepEqual(outline(events), ['rematch 3']);
      assert.deepEqual(bodyOf(await table.send(3, { type: 'rematch' }, options)).events, events);
      assertRefused(await table.send(2, { type: 'rematch' }), 409, 'already-rematched');

      const next = new Table(server.url, events[0].game, table.tokens.slice(1));
      await next.read();
      assert.deepEqual(outline(next.events.slice(0, 6)), [
        'create 0',
        'join 1',
        'join 2',
        'start 0',
        'leave 0',
        'roll 0',
      ]);
      assert.deepEqual(next.log.rules, table.log.rules);
      assert.deepEqual(
        next.log.seats.map(({ name }) => name),
        ['Ann', 'Ben', 'Cy'],
      );
      await next.act(0, { type: 'return' });
      await next.finish();
      next.tokens[0] = table.tokens[0];
      assertRefused(await next.send(0, { type: 'leave' }), 401, 'bad-token');
    });
  });

  describe('for a page on another origin', () => {
    const origin = { origin: 'https://example.org' };

    it('answers a preflight that may be cached', async () => {
      const { status, headers } = await fetch(`${server.url}/v1/games`, {
        method: 'OPTIONS',
        headers: { ...origin, 'access-control-request-method': 'POST' },
      });
      assert.equal(status, 204);
      assert.equal(headers.get('access-control-allow-headers'), 'Authorization, Content-Type, Last-Event-ID');
      assert.equal(headers.get('access-control-max-age'), '86400');
    });

    it("shows answers, refusals and the server's clock", async () => {
      const table = await Table.lobby(server.url);
      for (const { headers } of [
        await request(table.path('events'), { headers: origin }),
        await request(table.path('seats'), { headers: origin, body: '{' }),
        await request(table.path('nothing'), { headers: origin }),
      ]) {
        assert.equal(headers.get('access-control-allow-origin'), '*');
        assert.equal(headers.get('access-control-expose-headers'), 'Date, Retry-After');
        assert.ok(Date.parse(headers.get('date')));
      }
    });
  });
});
