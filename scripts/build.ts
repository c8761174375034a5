// `npm run build`: writes dist/, unless it is up to date. It prints only warnings and errors, since `npm pack --json`
// shares its output.
import { hashOf, isUpToDate, recordRun } from './build/cache.js';
import { buildKernel } from './lib/kernel.js';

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
  // The tools take seconds to load, so they are imported only when there is work for them.
  const { buildPackage } = await import('./build/package.ts');
  await buildPackage();
  recordRun('dist', { inputs, inputHash, outputs: ['dist'] });
}
