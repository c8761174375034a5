import { isUpToDate } from '../build/cache.js';
import { quietly, run } from './run.js';

/** Compiles the solver's kernel into the generated module that the source imports, unless that is up to date. */
export function buildKernel() {
  if (!isUpToDate('kernel')) run(process.execPath, ['--import', 'tsx', 'scripts/build-kernel.ts'], quietly);
}
