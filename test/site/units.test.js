// The systemd units of server/deploy/. There is no systemd to run them, so their commands run without it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { it } from 'node:test';
import { filesUnder, root } from '../../scripts/lib/project.js';

const units = filesUnder('server/deploy').filter((file) => /\.(service|timer)$/.test(file));

function analyze(...args) {
  const { status, stdout, stderr, error } = spawnSync('systemd-analyze', args, { cwd: root, encoding: 'utf8' });
  if (error) throw error;
  return { status, output: stdout + stderr };
}

it('systemd finds no fault in the units', () => {
  assert.equal(units.length, 3);
  // A misspelt setting is only a warning.
  assert.deepEqual(analyze('verify', ...units), { status: 0, output: '' });
});

it("systemd rates the server's exposure at 2 of 10, or less", () => {
  const { status, output } = analyze('security', '--offline=true', '--threshold=20', 'server/deploy/yahtzee.service');
  assert.equal(status, 0, output);
});
