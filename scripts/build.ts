// `npm run build`: writes dist/, unless it is up to date. It prints only warnings and errors, since `npm pack --json`
// shares its output.
import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { hashOf, isUpToDate, recordRun } from './build/cache.js';
import { buildKernel } from './lib/kernel.js';
import { root } from './lib/project.js';

const inputs = [
  'src',
  'scripts/build.ts',
  'scripts/build',
  'scripts/lib',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
];

buildKernel();
if (!isUpToDate('dist')) {
  const inputHash = hashOf(inputs);
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  await Promise.all([
    // The declarations take as long as all the rest, so they get a process of their own.
    promisify(execFile)(process.execPath, ['--import', 'tsx', 'scripts/build/declarations.ts'], { cwd: root }),
    // The tools take seconds to load, so they are imported only when there is work for them.
    import('./build/package.ts').then(({ buildPackage }) => buildPackage()),
  ]);
  recordRun('dist', { inputs, inputHash, outputs: ['dist'] });
}
