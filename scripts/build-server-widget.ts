// Writes server/widget/, unless it is up to date: the files of dist/cdn/, and compressed copies for the server to send.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { hashOf, isUpToDate, recordRun } from './build/cache.js';
import { filesUnder, root } from './lib/project.js';

const inputs = ['dist/cdn', 'scripts/build-server-widget.ts'];
const output = 'server/widget';

async function compress(path: string): Promise<void> {
  const content = readFileSync(path);
  writeFileSync(`${path}.br`, await promisify(brotliCompress)(content));
  writeFileSync(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
}

if (!isUpToDate('server-widget')) {
  const inputHash = hashOf(inputs);
  rmSync(join(root, output), { recursive: true, force: true });
  cpSync(join(root, 'dist/cdn'), join(root, output), { recursive: true });
  // Only a developer's tools fetch a source map.
  const files = filesUnder(output).filter((file) => !file.endsWith('.map'));
  await Promise.all(files.map((file) => compress(join(root, file))));
  recordRun('server-widget', { inputs, inputHash, outputs: [output] });
}
