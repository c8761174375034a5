import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import fc from 'fast-check';
import { nextMove, secret, Table } from './support/client.js';
import { startServer, until } from './support/index.js';

const SEATS = 3;
/** The last two clients are second tabs of the first two seats. */
const CLIENTS = 5;

/** A player who knows only what has reached them, by answers, reads and streams. */
class Client {
  /** Every action that it has sent, with the answer if one has come. */
  sent = [];

  constructor(table, seat) {
    this.view = new Table(table.url, table.id, table.tokens);
    this.seat = seat;
  }

  /** Takes the events that are next, and checks those that it has against its own. */
  hear(events) {
    for (const event of events) {
      if (event.n === this.view.log.length + 1) this.view.see([event]);
      else if (event.n <= this.view.log.length) assert.deepEqual(event, this.view.events[event.n - 1]);
    }
  }

  choose(step) {
    const { log } = this.view;
    if (log.seats[this.seat].away) return { type: 'return' };
    if (step === 'leave' || log.seatInTurn === undefined) return { type: 'leave' };
    return step === 'hold' ? { type: 'roll', held: [0, 2] } : nextMove(log);
  }

  async send(attempt, isHeard) {
    const { status, body } = await this.view.send(this.seat, attempt.action, attempt);
    assert.ok([200, 403, 409, 422].includes(status), JSON.stringify(body));
    if (attempt.events) assert.deepEqual(body.events, attempt.events);
    attempt.events = body.events;
    if (isHeard && body.events) this.hear(body.events);
  }

  async take({ step, isHeard, pick }) {
    this.hear(this.stream?.events ?? []);
    if (step === 'offline' || step === 'reconnect') this.stream = void this.stream?.close();
    if (step === 'offline') return;
    if (step === 'reconnect') return void (this.stream = await this.view.stream({ after: this.view.log.length }));
    if (step === 'retry') return this.sent.length && this.send(this.sent.at(-1 - (pick % this.sent.length)), isHeard);
    if (step === 'read and move') this.hear(await this.view.stored());
    this.sent.push({ id: secret(), after: this.view.log.length, action: this.choose(step) });
    await this.send(this.sent.at(-1), isHeard);
  }
}

let server;
before(async () => (server = await startServer({ rateLimit: false })));
after(() => server?.stop());

it("clients that act, retry and reconnect in any order all end with the server's state", async () => {
  const step = fc.record({
    step: fc.constantFrom(
      'move',
      'read and move',
      'read and move',
      'hold',
      'leave',
      'retry',
      'retry',
      'reconnect',
      'offline',
    ),
    isHeard: fc.boolean(),
    pick: fc.nat(3),
  });
  // In each round, some of the clients take a step at the same time.
  const rounds = fc.array(fc.tuple(...Array(CLIENTS).fill(fc.option(step))), { minLength: 10, maxLength: 25 });
  let added = 0;

  const property = fc.asyncProperty(rounds, async (plan) => {
    const table = await Table.started(server.url, { names: ['Ann', 'Ben', 'Cy'] });
    const clients = Array.from({ length: CLIENTS }, (_, index) => new Client(table, index % SEATS));
    for (const client of clients) client.hear(table.events);
    for (const round of plan) await Promise.all(round.map((step, index) => step && clients[index].take(step)));

    await table.read();
    const answered = clients.flatMap(({ sent }) => sent.flatMap(({ events }) => events ?? []));
    assert.deepEqual(
      answered.sort((a, b) => a.n - b.n),
      table.events.slice(SEATS + 1),
      'each event answers one action',
    );
    added += answered.length;

    for (const client of clients) {
      if (!client.stream) await client.take({ step: 'reconnect' });
    }
    if (table.log.seats[0].away) await table.act(0, { type: 'return' });
    await table.finish();
    for (const client of clients) {
      await until(() => (client.hear(client.stream.events), client.view.log.length === table.log.length), 10_000);
      client.stream.close();
      assert.deepEqual(client.view.log.engine.state, table.log.engine.state);
      assert.deepEqual(client.view.events, await table.stored());
    }
  });
  await fc.assert(property, { seed: 12, numRuns: 15 });
  assert.ok(added > 150, `Only ${added} events came of the random steps.`);
});
