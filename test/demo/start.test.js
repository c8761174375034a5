import assert from 'node:assert/strict';
import { it } from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import { Program, until } from '../../scripts/lib/processes.js';
import { root } from '../../scripts/lib/project.js';
import { Table } from '../server/support/client.js';
import { serve } from '../support/server.js';

it('`npm start` serves the demo with online play though its port is busy, and Ctrl-C stops it all', async (t) => {
  const busy = await serve();
  t.after(() => busy.close());
  const args = ['scripts/start.js', '--host', '127.0.0.1', '--port', new URL(busy.url).port];
  // In a process group of its own, as under a terminal.
  const demo = new Program(process.execPath, args, { cwd: root, detached: true, lastSignal: 'SIGTERM' });
  t.after(() => demo.end());
  const [url] = await demo.until(() => /http:\/\/127\.0\.0\.1:\d+/.exec(stripVTControlCharacters(demo.output)));

  const [, server] = /<yahtzee-game server="(.+?)"/.exec(await (await fetch(url)).text());
  const table = await Table.started(url + server);
  const stream = await table.stream();
  await table.finish();
  await stream.reach(table.log.length);

  // A stream that the proxy kept open after its reader had gone would count against the address for good.
  for (let count = 0; count < 250; count++) {
    const passing = await table.stream({ after: table.log.length });
    assert.equal(passing.status, 200);
    passing.close();
  }

  process.kill(-demo.pid, 'SIGINT');
  assert.equal(await demo.exited, 0, demo.output);
  await until(() => !isRunning(-demo.pid), 10_000);
});

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
