import assert from 'node:assert/strict';
import { chmodSync, copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { Program, SERVER_COMMAND } from '../../scripts/lib/processes.js';
import { readJSON, readText, root } from '../../scripts/lib/project.js';
import { assertRefused, bodyOf, request, Table } from './support/client.js';
import { launchServer, needsSqlite, onPostgres, startServer } from './support/index.js';
import { Entrant, Try } from './support/league.js';
import { MEMBER_SECRET } from './support/players.js';

process.env.YAHTZEE_MEMBER_SECRET = MEMBER_SECRET;

async function start(t, options) {
  const server = await startServer({ rateLimit: false, ...options });
  t.after(() => server.stop());
  return server;
}

const fromFixture = (name) => async (database) => {
  if (onPostgres) await database.query(readText(`test/fixtures/${name}.sql`));
  else copyFileSync(join(root, `test/fixtures/${name}.db`), database.location);
};

describe('the database', () => {
  it('is set up once by three processes that start together, and refused once it is newer than the server', async (t) => {
    const server = await start(t, { processes: 3 });
    const table = await Table.started(server.url);
    for (const { url } of server.processes) await table.move({ url });
    assert.deepEqual(await server.database.query('select name from schema_version order by name'), [
      { name: '0001-events' },
      { name: '0002-positions' },
      { name: '0003-players' },
      { name: '0004-leagues' },
    ]);

    await server.database.query("insert into schema_version values ('9999-future', '2999-01-01T00:00:00.000Z')");
    const older = launchServer(['--port', '0', '--database', server.database.location]);
    assert.equal(await older.exited, 1);
    assert.match(older.output, /^yahtzee-server: .* schema, 9999-future, is newer than this server knows.*\n$/);
    assert.deepEqual(await table.stored(), table.events);
  });

  it('of the first release opens, and its games go on with their tokens', async (t) => {
    const { games } = readJSON('test/fixtures/server-1.json');
    const server = await start(t, { prepare: fromFixture('server-1') });
    const tables = {};
    for (const [name, { id, tokens, events }] of Object.entries(games)) {
      tables[name] = new Table(server.url, id, tokens);
      assert.deepEqual(await tables[name].read(), events);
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

  it('of the second schema opens, with its positions, its pace and its skips', async (t) => {
    const { id, tokens, events } = readJSON('test/fixtures/server-2.json');
    const server = await start(t, { prepare: fromFixture('server-2') });
    const table = new Table(server.url, id, tokens);
    assert.deepEqual(await table.read(), events);
    const retry = await table.send(1, { type: 'skip', seat: 0 }, { id: 'skip' });
    assert.equal(bodyOf(retry).events[0].type, 'skip');
    await table.finish();
  });

  it('of the fourth schema opens, with its players, their games and their league', async (t) => {
    const { now, keys, league, game, pushKey, me, tables, nextRoll } = readJSON('test/fixtures/server-4.json');
    const server = await start(t, { prepare: fromFixture('server-4') });
    await server.restart({ clockAhead: now - Date.now() });
    const [ann, ben, removed, member] = keys.map((key) => new Entrant(server.url, key));
    const { games, opponents, leagues } = await ann.me();
    assert.deepEqual([games.map(({ game }) => game), opponents, leagues], [me.games, me.opponents, me.leagues]);
    assert.equal((await ann.get('/push-key')).key, pushKey);
    for (const [period, table] of Object.entries(tables)) assert.deepEqual(await ann.table(league, { period }), table);
    assertRefused(await removed.join(league), 403, 'removed');
    assert.equal(bodyOf(await member.join(league), 201).todaysTry.status, 'lost');

    const unfinished = await new Try(ben, (await ben.entry(league)).todaysTry.game).read();
    assert.deepEqual((await unfinished.act({ type: 'roll', held: [] })).events.at(-1).faces, nextRoll);
    await unfinished.finish();
    assert.equal((await ben.table(league)).own.total, unfinished.total);
    const table = new Table(server.url, game, keys);
    await table.read();
    await table.finish();
  });

  it('gives a process that has not seen a game the same game, from its position or from its log alone', async (t) => {
    const server = await start(t);
    const rules = { extends: 'maxi-yatzy', columns: [1, 2], categories: ['ones', 'yahtzee', 'chance'] };
    const table = await Table.started(server.url, { rules, names: ['Ann', 'Ben', 'Cy'] });
    const positions = `from events where game = '${table.id}' and position is not null`;
    const spoil = (value) => server.database.query(`update events set position = ${value} where game = '${table.id}'`);
    await table.act(2, { type: 'leave' });
    for (const value of [undefined, 'null', `'{"format":99}'`, `'{'`, undefined]) {
      for (let moves = 0; moves < 4; moves++) {
        if (value) await spoil(value);
        // A refusal makes the process read the game again.
        assertRefused(await table.send(2, { type: 'leave' }), 409, 'away');
        await table.move();
      }
    }
    await table.finish();
    assert.ok((await server.database.query(`select n ${positions}`)).length > 1);

    // With its middle gone, the log can't be what the game is read from.
    await server.database.query(`update events set body = '' where game = '${table.id}' and n between 2 and 20`);
    await server.restart();
    await table.act(0, { type: 'rematch' });
  });

  it('that is read-only is reported, and used once it can be written', needsSqlite, async (t) => {
    const server = await start(t);
    const table = await Table.started(server.url);
    const { location } = server.database;
    await server.processes[0].end();
    chmodSync(location, 0o444);
    // Root ignores a file's mode, unless it gives up that right.
    const asUser =
      process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : [];
    const [command, ...args] = [...asUser, process.execPath, SERVER_COMMAND, '--port', '0', '--database', location];
    const program = await new Program(command, args).listening();
    t.after(() => program.end());
    table.url = program.url;
    assert.match(program.output, /permission denied.*yahtzee\.db.*Moves cannot be stored just now/);
    assertRefused(await request(`${program.url}/health`), 503, 'unavailable');
    assertRefused(await table.send(0, { type: 'leave' }), 503, 'unavailable');

    chmodSync(location, 0o644);
    await table.finish();
    bodyOf(await request(`${program.url}/health`));
    assert.equal((await server.database.query('select n from events')).length, table.log.length);
  });

  it('is refused if it is some other file', needsSqlite, async () => {
    const prepare = ({ location }) => writeFileSync(location, 'A shopping list, and no database at all.');
    await assert.rejects(startServer({ prepare }), /yahtzee-server: Could not open the database\. .*not a database/);
  });
});
