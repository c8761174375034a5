import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { readJSON, readText, root } from '../../scripts/lib/project.js';
import { assertRefused, bodyOf, request, Table } from './support/client.js';
import { launchServer, onPostgres, startServer, until } from './support/index.js';

const DAY_MS = 86_400_000;

async function start(t, options) {
  const server = await startServer({ rateLimit: false, ...options });
  t.after(() => server.stop());
  return server;
}

describe('the database', () => {
  it('is set up once by three processes that start together, and refused once it is newer than the server', async (t) => {
    const server = await start(t, { processes: 3 });
    const table = await Table.started(server.url);
    for (const { url } of server.processes) await table.move({ url });
    assert.deepEqual(await server.database.query('select name from schema_version'), [{ name: '0001-events' }]);

    await server.database.query("insert into schema_version values ('9999-future', '2999-01-01T00:00:00.000Z')");
    const older = launchServer(['--port', '0', '--database', server.database.location]);
    assert.equal(await older.exited, 1);
    assert.match(older.output, /^yahtzee-server: .* schema, 9999-future, is newer than this server knows.*\n$/);
    assert.deepEqual(await table.stored(), table.events);
  });

  it('of the first release opens, and its games go on with their tokens', async (t) => {
    const { madeAt, games } = readJSON('test/fixtures/server-1.json');
    const shift = Date.now() - madeAt;
    const server = await start(t, {
      async prepare(database) {
        if (onPostgres) await database.query(readText('test/fixtures/server-1.sql'));
        else copyFileSync(join(root, 'test/fixtures/server-1.db'), database.location);
        // Otherwise they would have expired.
        await database.query(`update events set at = at + ${shift}`);
      },
    });
    const tables = {};
    for (const [name, { id, tokens, events }] of Object.entries(games)) {
      tables[name] = new Table(server.url, id, tokens);
      assert.deepEqual(
        await tables[name].read(),
        events.map((event) => ({ ...event, at: event.at + shift })),
      );
    }
    const { lobby, finished, rematch } = tables;
    assert.deepEqual(bodyOf(await lobby.join(games.lobby.join), 201), { seat: 1, token: lobby.tokens[1] });
    await lobby.act(0, { type: 'start' });
    assert.deepEqual(
      finished.log.engine.state.cards.map(({ total }) => total),
      games.finished.totals,
    );
    const retry = await finished.send(1, { type: 'rematch' }, { id: 'rematch', after: finished.log.length - 1 });
    assert.deepEqual(bodyOf(retry).events, finished.events.slice(-1));
    await rematch.finish();
  });

  it('forgets each game that has had no event for 30 days, and no other', async (t) => {
    const server = await start(t);
    const [kept, revived, ...expired] = await Promise.all(Array.from({ length: 25 }, () => Table.started(server.url)));
    await server.kill();
    const age = (days, where) => server.database.query(`update events set at = at - ${days * DAY_MS} where ${where}`);
    await age(29.75, `game = '${kept.id}'`);
    await age(100, `game = '${revived.id}' and n < 3`);
    await age(30.25, `game not in ('${kept.id}', '${revived.id}')`);
    await server.restart();

    await until(async () => (await server.database.query('select distinct game from events')).length <= 2);
    assertRefused(await request(expired[0].path('events')), 404, 'unknown-game');
    assertRefused(await expired[0].send(0, { type: 'leave' }), 404, 'unknown-game');
    await Promise.all([kept.finish(), revived.finish()]);
  });

  it('is refused if it is some other file', { skip: onPostgres && 'It needs SQLite.' }, async () => {
    const prepare = ({ location }) => writeFileSync(location, 'A shopping list, and no database at all.');
    await assert.rejects(startServer({ prepare }), /yahtzee-server: Could not open the database\. .*not a database/);
  });
});
