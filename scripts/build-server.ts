// Writes server/dist/, unless it is up to date. The engine goes inside, so it needs no build of the widget.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf, isUpToDate, recordRun } from './build/cache.js';
import { root } from './lib/project.js';

const inputs = [
  ...['engine', 'match', 'online', 'rules'].map((folder) => `src/${folder}`),
  'server/src',
  'scripts/build-server.ts',
  'scripts/build/server.ts',
  'package-lock.json',
];

if (!isUpToDate('server')) {
  const inputHash = hashOf(inputs);
  const { bundleForNode } = await import('./build/server.ts');
  rmSync(join(root, 'server/dist'), { recursive: true, force: true });
  await bundleForNode('server/src/main.ts', 'server/dist');
  recordRun('server', { inputs, inputHash, outputs: ['server/dist'] });
}
