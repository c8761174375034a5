// What an organiser does beside a running server: the commands, and the metrics.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { sqliteIn } from '../../scripts/lib/databases.js';
import { readCommand } from '../../server/src/commands/run.ts';
import { assertRefused, bodyOf, request, secret, Table } from './support/client.js';
import { launchServer, needsSqlite, startServer, until } from './support/index.js';
import { Entrant } from './support/league.js';
import { finishedGameOf, gameOf, Person } from './support/players.js';

let server;
before(
  async () => (server = await startServer({ rateLimit: false, flags: ['--metrics-port', '0', '--keep-days', '2'] })),
);
after(() => server?.stop());

/** Runs a command in the server's folder, and gives its exit status and all that it printed. */
async function run(...args) {
  const env = { ...process.env, YAHTZEE_DATABASE: server.database.location };
  const program = launchServer(args, { cwd: server.folder, env });
  return `${await program.exited}: ${program.output}`;
}

describe('a command line', () => {
  it('has --database on either side, and ids that begin with dashes', () => {
    for (const id of ['-', '--', '-h'].map((start) => start + secret().slice(start.length))) {
      for (const args of [
        ['game', 'delete', id, '--database', 'a.db'],
        ['game', 'delete', '--database=a.db', '--', id],
        ['--database', 'a.db', 'game', 'delete', ` ${id}\n`],
        ['--database=a.db', 'game', 'delete', id],
      ]) {
        const { operands, where } = readCommand(args, { YAHTZEE_DATABASE: 'b.db' });
        assert.deepEqual([operands, where], [[id], 'a.db']);
      }
    }
    assert.equal(readCommand(['--database', 'backup'], {}), undefined);
  });

  it('is refused with what would be right', () => {
    for (const [args, message] of [
      [['game'], /no such command\. The commands are backup, game delete/],
      [['backup'], /yahtzee-server backup FILE$/],
      [['backup', 'a', 'b'], /yahtzee-server backup FILE$/],
      [['backup', '--force'], /Unknown option '--force'/],
    ]) {
      assert.throws(() => readCommand(args, {}), message);
    }
  });
});

describe('game delete', () => {
  it('takes a link, and stops a game that every process has in memory', async () => {
    const [table, other] = await Promise.all([Table.started(server.url), Table.started(server.url)]);
    for (const { url } of server.processes) await table.move({ url });
    const link = `<https://example.org/play?from=chat&yahtzee=${table.id}>.`;
    assert.equal(await run('game', 'delete', link), `0: Deleted the game ${table.id}.\n`);

    for (const { url } of server.processes) {
      assertRefused(await table.send(0, { type: 'leave' }, { url }), 404, 'unknown-game');
      assertRefused(await request(table.path('events', url)), 404, 'unknown-game');
    }
    await other.finish();
    assert.match(await run('game', 'delete', table.id), /^1: .*There is no game/);
  });

  it("takes a result off its players' lists, also once its log has gone", async () => {
    const people = await Promise.all(['Ann', 'Ben'].map((name) => Person.named(server.url, name)));
    const table = await finishedGameOf(people);
    await server.database.query(`delete from events where game = '${table.id}'`);
    assert.equal((await people[0].row(table)).status, 'over');
    assert.match(await run('game', 'delete', table.id), /^0: /);
    assert.deepEqual((await people[0].me()).games, []);
  });

  it("leaves a league's try alone, and names the command for that", async () => {
    const ann = await Entrant.named(server.url, 'Ann');
    const attempt = await ann.begin(await ann.startLeague());
    assert.match(await run('game', 'delete', attempt.id), /^1: .*league remove/);
    await attempt.finish();
  });
});

describe('a player', () => {
  it('is found by name or by game, and once deleted keeps nobody waiting', async () => {
    const [rude, other] = await Promise.all(['Rude Émile', 'Cy'].map((name) => Person.named(server.url, name)));
    const table = await gameOf([rude, other]);
    const [byName, byGame, nobody, notAnId] = await Promise.all([
      run('player', 'find', 'EMIL'),
      run('player', 'find', `https://example.org/?yahtzee=${table.id}`),
      run('player', 'find', '%'),
      run('player', 'delete', 'Cy'),
    ]);
    assert.equal(byName, `0: ${rude.player}  Rude Émile\n`);
    assert.equal(byGame, `${byName}${other.player}  Cy\n`);
    assert.match(nobody, /^1: .*No player's name/);
    assert.match(notAnId, /^1: .*player find/);

    // A server with a long --keep-days has games that are older than the default allows.
    await server.database.query(`update events set uptime = -99999 where game = '${table.id}'`);
    assert.match(await run('player', 'delete', rude.player), /^0: Deleted Rude Émile\./);
    assertRefused(await rude.send('GET', '/me'), 401, 'bad-token');
    await table.read();
    await table.finish();
    assert.equal((await other.row(table)).status, 'over');
  });
});

describe('backup', () => {
  it('copies a database in mid-play, and a server plays on from the copy', needsSqlite, async (t) => {
    const table = await Table.started(server.url);
    await table.move();
    let outcome;
    void run('backup', "copies/it's/yahtzee.db").then((text) => (outcome = text));
    while (!outcome) await (await Table.started(server.url)).finish();
    assert.match(outcome, /^0: Copied/);

    const folder = join(server.folder, "copies/it's");
    assert.deepEqual(readdirSync(folder), ['yahtzee.db']);
    const copy = sqliteIn(folder);
    assert.equal(statSync(copy.location).mode & 0o077, 0);
    const restored = await launchServer(['--port', '0', '--database', copy.location]).listening();
    t.after(() => restored.end('SIGKILL'));
    table.url = restored.url;
    assert.deepEqual(await table.stored(), table.events);
    await table.finish();
  });

  it('overwrites nothing, makes no source, and leaves PostgreSQL to pg_dump', needsSqlite, async () => {
    writeFileSync(join(server.folder, 'taken'), 'precious');
    writeFileSync(join(server.folder, 'empty.db'), '');
    const [taken, missing, empty, postgres] = await Promise.all([
      run('backup', 'taken'),
      run('backup', 'refused/a', '--database', 'missing.db'),
      run('backup', 'refused/b', '--database', 'empty.db'),
      run('backup', 'refused/c', '--database', `${server.url.replace('http', 'postgres')}/games`),
    ]);
    assert.match(taken, /^1: .*exists already/);
    assert.match(missing, /^1: .*There is no database at .*missing\.db/);
    assert.match(empty, /^1: .*not a database of this server's/);
    assert.match(postgres, /^1: .*pg_dump/);
    assert.equal(readFileSync(join(server.folder, 'taken'), 'utf8'), 'precious');
    assert.ok(!existsSync(join(server.folder, 'missing.db')));
    assert.deepEqual(readdirSync(join(server.folder, 'refused')), []);
  });
});

describe('the metrics', () => {
  it('count events, streams and requests, on their own port and with no id', async () => {
    const [{ url, output }] = server.processes;
    const scrape = async () =>
      bodyOf(await request(`http://127.0.0.1:${/"metricsPort":(\d+)/.exec(output)[1]}/metrics`));
    const valueOf = async (name) => Number(new RegExp(`^yahtzee_${name} (.+)`, 'm').exec(await scrape())[1]);
    const eventsBefore = await valueOf('events_total');
    const table = await Table.started(url);
    const stream = await table.stream();
    assertRefused(await request(`${url}/${table.id}`), 404, 'not-found');
    assertRefused(await request(`${url}/metrics`), 404, 'not-found');

    assert.equal((await valueOf('events_total')) - eventsBefore, 3);
    assert.equal(await valueOf('open_streams'), 1);
    const text = await scrape();
    assert.match(text, /_count\{method="POST",route="\/v1\/games\/:game\/seats",status="201"\} [1-9]/);
    assert.match(text, /^process_resident_memory_bytes /m);
    assert.ok(!text.includes(table.id));
    stream.close();
    await until(async () => (await valueOf('open_streams')) === 0);
  });
});

describe('--keep-days', () => {
  it('sets when an idle game is deleted', async () => {
    const passHours = (hours) => server.database.query(`update uptime set minutes = minutes + ${hours * 60}`);
    const old = await Table.started(server.url);
    await passHours(2);
    const recent = await Table.started(server.url);
    await passHours(47);
    await server.restart();
    await until(async () => (await request(old.path('events'))).status === 404);
    await recent.finish();
  });
});
