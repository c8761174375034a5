import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { freePort, Program } from '../../scripts/lib/processes.js';
import { root } from '../../scripts/lib/project.js';
import { readOptions } from '../../server/src/options.ts';
import { scratchFolder } from '../support/npm.js';
import { bodyOf, request, Table } from './support/client.js';
import { launchServer, onPostgres, startServer, until } from './support/index.js';

describe('the flags', () => {
  const VARIABLES = {
    YAHTZEE_PORT: '1',
    YAHTZEE_HOST: '::1',
    YAHTZEE_DATABASE: 'postgres://user@host/games',
    YAHTZEE_ORIGIN: 'https://a.example, https://b.example:8443/',
    YAHTZEE_TRUST_PROXY: 'true',
    YAHTZEE_NO_RATE_LIMIT: '1',
    YAHTZEE_MEMBERS_ONLY: 'true',
    YAHTZEE_MEMBER_SECRET: 's'.repeat(32),
    YAHTZEE_PUSH_ORIGIN: 'https://push.example/, http://127.0.0.1:9',
    YAHTZEE_KEEP_DAYS: '365',
    YAHTZEE_METRICS_PORT: '0',
  };

  it('are safe by default', () =>
    assert.deepEqual(readOptions([], { YAHTZEE_PORT: '' }), {
      port: 8787,
      host: '127.0.0.1',
      database: 'yahtzee.db',
      origins: [],
      trustProxy: [],
      rateLimit: true,
      membersOnly: false,
      memberSecret: undefined,
      pushOrigins: [],
      keepDays: 30,
      metricsPort: undefined,
    }));

  it('each have a variable, which they beat', () => {
    const fromVariables = readOptions([], VARIABLES);
    assert.deepEqual(fromVariables, {
      port: 1,
      host: '::1',
      database: 'postgres://user@host/games',
      origins: ['https://a.example', 'https://b.example:8443'],
      trustProxy: 1,
      rateLimit: false,
      membersOnly: true,
      memberSecret: 's'.repeat(32),
      pushOrigins: ['https://push.example', 'http://127.0.0.1:9'],
      keepDays: 365,
      metricsPort: 0,
    });
    const flags = ['--port=0', '--origin', 'http://c.example', '--origin', 'http://d.example'];
    const origins = ['http://c.example', 'http://d.example'];
    assert.deepEqual(readOptions(flags, VARIABLES), { ...fromVariables, port: 0, origins });
  });

  it('take --trust-proxy alone, with a number or with addresses', () => {
    const read = (...flags) => readOptions(flags, {}).trustProxy;
    assert.deepEqual(
      [
        read('--trust-proxy'),
        read('--trust-proxy', '--port', '1'),
        read('--trust-proxy', '2'),
        read('--trust-proxy=false'),
      ],
      [1, 1, 2, 0],
    );
    assert.deepEqual(read('--trust-proxy', '10.0.0.0/8, ::1'), ['10.0.0.0/8', '::1']);
  });

  it('are refused by name when they are wrong', () => {
    for (const [flags, variables, message] of [
      [['--prot', '1'], {}, /Unknown option '--prot'/],
      [['--port'], {}, /--port <value>' argument missing/],
      [['--port', '65536'], {}, /--port must be a whole number from 0 to 65535, not "65536"/],
      [[], { YAHTZEE_PORT: 'http' }, /YAHTZEE_PORT must be a whole number/],
      [['--host', ''], {}, /--host must be an address/],
      [['--origin', 'example.org'], {}, /--origin must be origins/],
      [['--origin', 'https://example.org/play'], {}, /with no path/],
      [['--database', 'mysql://user:password@host'], {}, /--database must be .* postgres:\/\/\.$/],
      [[], { YAHTZEE_TRUST_PROXY: 'no' }, /YAHTZEE_TRUST_PROXY must be a number of proxies, or addresses/],
      [['--trust-proxy', '10.0.0.0/33'], {}, /--trust-proxy must be/],
      [[], { YAHTZEE_NO_RATE_LIMIT: 'no' }, /YAHTZEE_NO_RATE_LIMIT must be true, false, 1 or 0/],
      [['--members-only'], {}, /--members-only needs a secret in YAHTZEE_MEMBER_SECRET/],
      [[], { YAHTZEE_MEMBER_SECRET: 's'.repeat(31) }, /YAHTZEE_MEMBER_SECRET must have at least 32 bytes/],
      [['--push-origin', '*'], {}, /--push-origin must be origins/],
      [['--push-origin', 'ftp://push.example'], {}, /--push-origin must be origins/],
      [['--keep-days', '0'], {}, /--keep-days must be a whole number from 1/],
      [['--metrics-port', 'on'], {}, /--metrics-port must be a whole number/],
    ]) {
      assert.throws(() => readOptions(flags, variables), message);
    }
  });
});

describe('yahtzee-server', () => {
  const cwd = scratchFolder();
  after(() => rmSync(cwd, { recursive: true }));

  async function outcome(...flags) {
    const program = launchServer(flags, { cwd });
    return `${await program.exited}: ${program.output}`;
  }

  it('explains itself, a bad flag, and a database that it cannot reach', async () => {
    const [help, flag, database] = await Promise.all([
      outcome('--help'),
      outcome('--port', 'x'),
      outcome('--database', `postgres://user:password@127.0.0.1:${await freePort()}/games`),
    ]);
    assert.match(help, /^0: Usage: yahtzee-server/);
    assert.match(flag, /^2: yahtzee-server: .*--port must be a whole number.*\n$/);
    assert.match(database, /^1: yahtzee-server: Could not open the database\. .*ECONNREFUSED.*\n$/);
    assert.doesNotMatch(database, /password/);
  });

  it('serves on loopback from yahtzee.db, to the given origins', async (t) => {
    const env = { ...process.env, YAHTZEE_PORT: '0', YAHTZEE_ORIGIN: 'https://a.example' };
    const program = await launchServer([], { cwd, env }).listening();
    t.after(() => program.end());
    const { hostname, port } = new URL(program.url);
    assert.equal(hostname, '127.0.0.1');
    assert.ok(existsSync(join(cwd, 'yahtzee.db')));
    assert.deepEqual(bodyOf(await request(`${program.url}/health`)), { status: 'ok' });

    const table = await Table.lobby(program.url);
    for (const [origin, allowed] of [['https://a.example', 'https://a.example'], ['https://b.example']]) {
      const { headers } = await request(table.path('events'), { headers: { origin } });
      assert.equal(headers.get('access-control-allow-origin') ?? undefined, allowed);
      assert.equal((await table.stream({ headers: { origin } })).headers['access-control-allow-origin'], allowed);
    }

    assert.match(await outcome('--port', port), /^1: yahtzee-server: Could not listen on port \d+\. .*EADDRINUSE/);
  });

  // --ignore-scripts leaves out the widget's build.
  for (const command of ['npm run --ignore-scripts serve --', 'npx --no-install yahtzee-server']) {
    it(`stops on a SIGTERM to "${command}"`, { skip: process.platform === 'win32' }, async (t) => {
      const [name, ...args] = command.split(' ');
      const flags = ['--port', '0', '--database', join(cwd, 'npm.db')];
      const program = await new Program(name, [...args, ...flags], { cwd: root }).listening();
      const pid = Number(/"pid":(\d+)/.exec(program.output)[1]);
      t.after(() => program.hasExited || process.kill(pid, 'SIGKILL'));
      void program.end('SIGTERM');
      // Its output closes only when the server itself has gone.
      await until(() => program.hasExited, 20_000);
      assert.match(program.output, /"msg":"Stopped\."/);
    });
  }

  it('on SIGTERM ends its streams, answers the request in hand, and exits with 0', async (t) => {
    const server = await startServer({ processes: 1 });
    t.after(() => server.stop());
    const [program] = server.processes;
    const table = await Table.started(program.url);
    const stream = await table.stream();
    const headers = {
      authorization: `Bearer ${table.tokens[0]}`,
      'content-type': 'application/json',
      expect: '100-continue',
    };
    const inHand = httpRequest(table.path('actions'), { method: 'POST', headers });
    await once(inHand, 'continue');

    const exited = program.end('SIGTERM');
    await until(() => stream.hasEnded);
    inHand.end(JSON.stringify({ id: 'last', after: 3, action: { type: 'roll', held: [] } }));
    const [response] = await once(inHand, 'response');
    assert.equal(response.resume().statusCode, 200);
    assert.equal(await exited, 0);
    assert.match(program.output, /"msg":"Stopped\."}\n$/);
    // The SQLite file must be whole without its journal.
    if (!onPostgres) rmSync(`${server.database.location}-wal`, { force: true });
    assert.equal((await server.database.query('select n from events')).length, 4);
  });
});
