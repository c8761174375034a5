import { isUpToDate } from '../build/cache.js';
import { quietly, run } from './run.js';

/** Compiles the solver's kernels into the generated modules that the source imports, unless those are up to date. */
export function buildKernel() {
  if (!isUpToDate('kernel')) run(process.execPath, ['--import', 'tsx', 'scripts/build-kernel.ts'], quietly);
}
