// Nothing that has been answered is lost, and nothing happens twice.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { after, before, describe, it } from 'node:test';
import Sqlite from 'libsql';
import { onPath } from '../../scripts/lib/chromium.js';
import { assertRefused, bodyOf, nextMove, request, Table } from './support/client.js';
import { needsPostgres, needsSqlite, onPostgres, startServer, until } from './support/index.js';

const ROLL = { type: 'roll', held: [] };

describe('through failures', () => {
  let server;
  before(async () => (server = await startServer({ rateLimit: false, processes: 2 })));
  after(() => server?.stop());

  /** Plays to the end as a client would, sending each action until it is answered. */
  async function playOn(table) {
    while (table.log.seatInTurn !== undefined) {
      const id = `move ${table.log.length}`;
      const response = await until(async () => {
        const answer = await table.send(table.log.seatInTurn, nextMove(table.log), { id }).catch(() => undefined);
        return answer?.status < 500 && answer;
      });
      table.see(bodyOf(response).events);
    }
  }

  /** Checks that several games in full flow end with what they were answered, though `disturb` strikes in mid-play. */
  async function survives(disturb) {
    const tables = await Promise.all(Array.from({ length: 6 }, () => Table.started(server.url, { rules: 'simple' })));
    const playing = Promise.all(tables.map(playOn));
    await until(() => tables[0].log.length > 8);
    await disturb(tables);
    await playing;
    for (const table of tables) assert.deepEqual(await table.stored(), table.events);
  }

  /** Checks that writes are refused while the database is broken, and that the same action then succeeds. */
  async function refusesWritesUntilMended(breakIt, mendIt) {
    const table = await Table.started(server.url);
    const stream = await table.stream();
    await table.move();
    await stream.reach(4);
    await breakIt();
    try {
      for (const { url } of server.processes) {
        const refusal = await table.send(0, ROLL, { id: 'roll', url });
        assertRefused(refusal, 503, 'unavailable');
        assert.equal(refusal.headers.get('retry-after'), '1');
        assertRefused(await request(`${url}/v1/games`, { body: { name: 'Ann' } }), 503, 'unavailable');
        assertRefused(await request(`${url}/health`), 503, 'unavailable');
      }
    } finally {
      await mendIt(table);
    }
    assert.deepEqual(await table.stored(), table.events);
    await table.act(0, ROLL, { id: 'roll' });
    await table.finish();
    await stream.reach(table.log.length);
    assert.deepEqual(stream.events, table.events);
    for (const { url } of server.processes) bodyOf(await request(`${url}/health`));
    // Another connection sees only what has been committed.
    const rows = await server.database.query(`select n from events where game = '${table.id}'`);
    assert.equal(rows.length, table.log.length);
  }

  it('a SIGKILL in mid-play loses no answered action', () =>
    survives(async (tables) => {
      await server.kill();
      assert.ok(tables.some(({ log }) => log.seatInTurn !== undefined));
      await server.restart();
    }));

  it('a reply lost after the commit is given again, by any process and after a restart', async () => {
    const table = await Table.started(server.url);
    const headers = { authorization: `Bearer ${table.tokens[0]}`, 'content-type': 'application/json' };
    const unheard = httpRequest(table.path('actions'), { method: 'POST', headers, agent: false });
    unheard.end(JSON.stringify({ id: 'lost', after: 3, action: ROLL }));
    await once(unheard, 'response');
    unheard.destroy();
    await server.restart();
    for (const { url } of server.processes) {
      assert.deepEqual(bodyOf(await table.send(0, ROLL, { id: 'lost', url })).events, (await table.stored()).slice(3));
    }
    assert.equal((await table.stored()).length, 4);
  });

  it('the same action sent to two processes at once happens once', async () => {
    const tables = await Promise.all(Array.from({ length: 6 }, () => Table.started(server.url)));
    const play = async (table) => {
      while (table.log.seatInTurn !== undefined) {
        const send = ({ url }) =>
          table.send(table.log.seatInTurn, nextMove(table.log), { id: `${table.log.length}`, url });
        const [first, second] = await Promise.all(server.processes.map(send));
        assert.deepEqual(bodyOf(first), bodyOf(second));
        table.see(first.body.events);
      }
      assert.deepEqual(await table.stored(), table.events);
    };
    await Promise.all(tables.map(play));
  });

  it('of two tabs that move for one seat at once, one wins and the other is told', async () => {
    const table = await Table.started(server.url);
    const [one, two] = server.processes;
    while (table.log.seatInTurn !== undefined) {
      const tabs = table.log.length % 3 ? [one, two] : [one, one];
      const answers = await Promise.all(
        tabs.map(({ url }) => table.send(table.log.seatInTurn, nextMove(table.log), { url })),
      );
      const [winner, loser] = answers.sort((a, b) => a.status - b.status);
      assertRefused(loser, 409, 'stale');
      table.see(bodyOf(winner).events);
    }
    assert.deepEqual(await table.stored(), table.events);
  });

  it('a database that has gone back in time gets no gap, and its game goes on from there', async () => {
    const table = await Table.started(server.url);
    for (const { url } of server.processes) await table.move({ url });
    await server.database.query(`delete from events where game = '${table.id}' and n > 3`);
    for (const { url } of server.processes) assertRefused(await table.send(1, ROLL, { url }), 409, 'stale');
    assertRefused(await request(table.path('events?after=5')), 409, 'stale');
    const afresh = new Table(server.url, table.id, table.tokens);
    await afresh.read();
    await afresh.finish();
  });

  it('a damaged game fails alone, and is not added to', async () => {
    const table = await Table.lobby(server.url);
    await server.database.query(
      `insert into events (game, n, at, body) values ('${table.id}', 3, 1e13, '{"type":"start","seat":1}')`,
    );
    assertRefused(await table.send(0, { type: 'start' }, { after: 3 }), 500, 'server-error');
    await until(() => server.output().includes('A stored game is damaged at event 3.'));
    await (await Table.started(server.url)).move();
  });

  it("another program's lock refuses writes, and holds up no read", needsSqlite, async (t) => {
    const other = new Sqlite(server.database.location);
    t.after(() => other.close());
    const table = await Table.started(server.url);
    const [{ url }] = server.processes;
    other.exec('begin immediate');
    // Leaving in turn stores several rows, so it has a statement to itself if any request does.
    const leaving = table.send(0, { type: 'leave' });
    assert.ok(Array.isArray(await Promise.race([leaving, table.stored()])));
    assertRefused(await leaving, 503, 'unavailable');
    assertRefused(await request(`${url}/health`), 503, 'unavailable');
    other.exec('rollback');
    await table.finish();
    await server.restart();
    assert.deepEqual(await table.stored(), table.events);
  });

  it('a lock that is soon gone only delays a move', needsSqlite, async (t) => {
    const other = new Sqlite(server.database.location);
    t.after(() => other.close());
    const table = await Table.started(server.url);
    other.exec('begin immediate');
    const moving = table.move();
    await table.stored();
    other.exec('rollback');
    await moving;
  });

  it('a table that is missing for a while refuses writes', () =>
    refusesWritesUntilMended(
      () => server.database.query('alter table uptime rename to away'),
      () => server.database.query('alter table away rename to uptime'),
    ));

  it('a statement that fails half way refuses writes', () =>
    refusesWritesUntilMended(
      () =>
        server.database.query(
          onPostgres
            ? 'alter table events add constraint broken check (n / 0 = 1) not valid'
            : "create trigger broken after insert on events begin select json('{'); end",
        ),
      () => server.database.query(onPostgres ? 'alter table events drop constraint broken' : 'drop trigger broken'),
    ));

  const cannotFill = onPostgres ? 'It needs SQLite.' : !onPath('prlimit') && 'It needs prlimit.';
  it('a disk that takes no more refuses writes, and serves reads', { skip: cannotFill }, () => {
    // Root ignores a file's mode, but not the limit on its size.
    const limit = (bytes) =>
      server.processes.forEach(({ pid }) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]));
    return refusesWritesUntilMended(
      () => limit(0),
      async (table) => {
        const events = await request(table.path('events'));
        limit('unlimited');
        assert.deepEqual(bodyOf(events).events, table.events);
      },
    );
  });

  it('a disk that fills up in the middle of a commit keeps none of it', { skip: cannotFill }, async () => {
    const table = await Table.started(server.url);
    const [{ pid }] = server.processes;
    await server.database.query('pragma wal_checkpoint(truncate)');
    const journal = `${server.database.location}-wal`;
    execFileSync('prlimit', [`--pid=${pid}`, '--fsize=2000:']);
    assertRefused(await table.send(0, { type: 'leave' }), 503, 'unavailable');
    assert.equal(statSync(journal).size, 2000);
    await server.restart();
    assert.deepEqual(await table.stored(), table.events);
    await table.finish();
  });

  it('a read-only PostgreSQL refuses writes', needsPostgres, () => {
    const setReadOnly = async (value) => {
      await server.database.query(`alter system set default_transaction_read_only = ${value}`);
      await server.database.query('select pg_reload_conf()');
      await until(
        async () => (await server.database.query('show transaction_read_only'))[0].transaction_read_only === value,
      );
    };
    return refusesWritesUntilMended(
      () => setReadOnly('on'),
      () => setReadOnly('off'),
    );
  });

  it('a stopped PostgreSQL gives 503, and streams go on once it is back', needsPostgres, () =>
    refusesWritesUntilMended(
      () => server.database.pause(),
      () => server.database.resume(),
    ),
  );

  it('a PostgreSQL that crashes in mid-play loses no answered action', needsPostgres, () =>
    survives(async () => {
      await server.database.pause('SIGQUIT');
      await server.database.resume();
    }),
  );

  it('a PostgreSQL that hangs gives 503, and the write does not happen later', needsPostgres, async () => {
    const table = await Table.started(server.url);
    const held = server.database.query('begin; lock table events; select pg_sleep(7); commit');
    await until(
      async () => (await server.database.query("select from pg_stat_activity where wait_event = 'PgSleep'")).length,
    );
    assertRefused(await table.send(0, ROLL), 503, 'unavailable');
    await held;
    assert.deepEqual(await table.stored(), table.events);
  });

  it('the log has JSON lines, with no name, token or game in them', async () => {
    const table = await Table.started(server.url, { names: ['Wilhelmina', 'Bartholomew'] });
    await table.send(1, ROLL);
    await request(table.path('seats'), { body: '{"name":"Wilhelmina"' });
    await request(table.path('Wilhelmina'));
    // A database's own complaints may quote a row.
    await server.database.query('alter table events rename to away');
    assertRefused(await table.send(0, ROLL), 503, 'unavailable');
    await server.database.query('alter table away rename to events');
    const rows = await server.database.query('select * from events');
    await Promise.all(server.processes.map((program) => program.end()));

    const lines = server.output().trim().split('\n').map(JSON.parse);
    assert.ok(lines.some(({ msg, reason }) => msg === 'The database failed.' && reason.includes('events')));
    const refusal = lines.findLast(({ status }) => status === 403);
    assert.deepEqual([refusal.method, refusal.route, typeof refusal.ms], ['POST', '/v1/games/:game/actions', 'number']);
    assert.ok(lines.some(({ route }) => route === '/v1/games/:game/events'));
    const secrets = [
      'Wilhelmina',
      'Bartholomew',
      ...table.tokens,
      ...rows.flatMap(({ game, token_hash }) => [game, token_hash ?? game]),
    ];
    assert.deepEqual(
      secrets.filter((text) => server.output().includes(text)),
      [],
    );
    assert.deepEqual(
      table.tokens.filter((token) => JSON.stringify(rows).includes(token)),
      [],
    );
  });
});
