import assert from 'node:assert/strict';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { Program } from '../../scripts/lib/processes.js';
import { npm, pack, scratchFolder } from '../support/npm.js';
import { writeFiles } from '../tooling/support.js';
import { Table } from './support/client.js';

it('the packed server installs outside the checkout, without the widget, and runs a game', async (t) => {
  const folder = scratchFolder();
  t.after(() => rmSync(folder, { recursive: true }));
  writeFiles(folder, { 'package.json': { private: true } });
  npm(folder, 'install', '--engine-strict', pack(folder, '--workspace', 'server'));
  for (const name of ['yahtzee-elements', 'lit']) assert.ok(!existsSync(join(folder, 'node_modules', name)), name);

  const command = join(folder, 'node_modules/.bin/yahtzee-server');
  const server = await new Program(command, ['--port', '0'], { cwd: folder }).listening();
  try {
    const table = await Table.started(server.url);
    await table.act(1, { type: 'leave' });
    await table.finish();
    assert.equal(table.log.engine.state.status, 'over');
  } finally {
    assert.equal(await server.end(), 0);
  }
});
