// What stands between the server and its database or its players, as hosts really set it up.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { onPath } from '../../scripts/lib/chromium.js';
import { postgresIn, unprivilegedIn } from '../../scripts/lib/databases.js';
import { freePort, Program } from '../../scripts/lib/processes.js';
import { scratchFolder } from '../support/npm.js';
import { assertRefused, bodyOf, request, Table } from './support/client.js';
import { launchServer, needsPostgres, startServer, until } from './support/index.js';

describe('a hosted PostgreSQL', needsPostgres, () => {
  let folder, database, port;
  before(async () => {
    folder = scratchFolder();
    database = await postgresIn(folder);
    ({ port } = new URL(database.location));
  });
  after(async () => {
    await database?.stop();
    rmSync(folder, { recursive: true, force: true });
  });

  const launch = (location) => launchServer(['--port', '0', '--no-rate-limit', '--database', location]);

  async function serve(t, location) {
    const program = launch(location);
    t.after(() => program.end('SIGKILL'));
    return program.listening();
  }

  async function assertStartFails(location, message) {
    const program = launch(location);
    assert.equal(await program.exited, 1);
    assert.match(program.output, message);
  }

  it('that fails over in silence costs one request, and no more', async (t) => {
    const pairs = [];
    const relay = createServer((near) => {
      const far = connect(port, '127.0.0.1');
      pairs.push([near, far].map((socket) => socket.on('error', () => {})));
      near.pipe(far).pipe(near);
    }).listen(0, '127.0.0.1');
    await once(relay, 'listening');
    t.after(() => (relay.close(), pairs.flat().forEach((socket) => socket.destroy())));
    const { url } = await serve(t, database.location.replace(port, relay.address().port));
    const table = await Table.started(url);
    // Several connections are then idle in the pool.
    await until(async () => (await Promise.all(Array.from({ length: 10 }, () => table.stored()))) && pairs.length > 5);

    for (const socket of pairs.flat()) socket.unpipe().pause();
    assertRefused(await table.send(0, { type: 'leave' }), 503, 'unavailable');
    await table.finish();
    assert.deepEqual(await table.stored(), table.events);
  });

  for (const mode of ['session', 'transaction']) {
    it(`works behind PgBouncer in ${mode} mode, between processes too`, async (t) => {
      const options = unprivilegedIn(join(folder, mode));
      const bouncerPort = await freePort();
      await database.query(`create database pooled_${mode}`);
      writeFileSync(join(options.cwd, 'users'), '"yahtzee" ""\n');
      writeFileSync(
        join(options.cwd, 'pgbouncer.ini'),
        `[databases]\n* = host=127.0.0.1 port=${port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${bouncerPort}\n` +
          `unix_socket_dir =\nauth_type = trust\nauth_file = users\npool_mode = ${mode}\n`,
      );
      const bouncer = new Program(onPath('pgbouncer') ?? '/usr/sbin/pgbouncer', ['pgbouncer.ini'], options);
      t.after(() => bouncer.end('SIGKILL'));
      await bouncer.until(() => bouncer.output.includes('process up'));

      const location = `postgres://yahtzee@127.0.0.1:${bouncerPort}/pooled_${mode}`;
      const [one, two] = await Promise.all([serve(t, location), serve(t, location)]);
      const table = await Table.started(one.url);
      const streams = [await table.stream({ url: one.url }), await table.stream({ url: two.url })];
      while (table.log.seatInTurn !== undefined) {
        await table.move({ url: (table.log.length % 3 ? one : two).url });
        // The regular check, which finds anything in the end, comes only every 25 seconds.
        for (const stream of streams) await stream.reach(table.log.length, 10_000);
      }
      for (const stream of streams) assert.deepEqual(stream.events, table.events);
    });
  }

  it("keeps to its own schema, beside another program's tables of the same names", async (t) => {
    await database.query(
      `create schema other; create schema ours; create table other.schema_version (rank integer);
       create table other.schema_lock (id integer); create table other.events (id integer)`,
    );
    const { url } = await serve(t, `${database.location}?options=-csearch_path%3Dours`);
    const table = await Table.started(url);
    await table.finish();
    assert.equal((await database.query('select n from ours.events')).length, table.log.length);
    await assertStartFails(
      `${database.location}?options=-csearch_path%3Dmissing`,
      /No schema of its search_path exists/,
    );
  });

  it('that cannot hold emoji is refused at the start', async () => {
    await database.query("create database latin encoding 'LATIN1' template template0");
    await assertStartFails(database.location.replace(/postgres$/, 'latin'), /Create it with ENCODING 'UTF8'/);
  });

  it('with a certificate of its own gets advice on its URL, and the advice works', async (t) => {
    const required = `${database.location}?sslmode=require`;
    await assertStartFails(required, /put sslmode=disable in the URL/);

    const cwd = join(folder, 'postgres');
    const certificate = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost';
    execFileSync('openssl', `${certificate} -keyout server.key -out server.crt`.split(' '), { cwd, stdio: 'ignore' });
    if (process.getuid?.() === 0) chownSync(join(cwd, 'server.key'), Number(execFileSync('id', ['-u', 'nobody'])), 0);
    await database.query('alter system set ssl = on');
    await database.pause();
    await database.resume();

    await assertStartFails(required, /sslrootcert=FILE.*sslmode=require&uselibpqcompat=true/);
    const checked = `${required.replace('127.0.0.1', 'localhost')}&sslrootcert=${join(cwd, 'server.crt')}`;
    for (const location of [checked, `${required}&uselibpqcompat=true`]) {
      bodyOf(await request(`${(await serve(t, location)).url}/health`));
    }
  });
});

describe('the nginx block', needsPostgres, () => {
  let server;
  before(async () => (server = await startServer({ rateLimit: false })));
  after(() => server?.stop());

  it("leaves the widget's files at /yahtzee/, where the manual puts them", async () => {
    mkdirSync(join(server.folder, 'site/yahtzee'), { recursive: true });
    writeFileSync(join(server.folder, 'site/yahtzee/yahtzee.js'), 'the widget');
    assert.equal(bodyOf(await request(new URL('/yahtzee/yahtzee.js', server.url))), 'the widget');
  });

  it('fails no request while the processes restart in turn', async () => {
    let isRestarting = true;
    async function play() {
      do await (await Table.started(server.url)).finish();
      while (isRestarting);
    }
    async function restart() {
      try {
        for (const index of [0, 1, 0]) await server.replace(index);
      } finally {
        isRestarting = false;
      }
    }
    await Promise.all([play(), play(), play(), restart()]);
  });
});
