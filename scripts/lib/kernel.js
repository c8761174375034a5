import { existsSync } from 'node:fs';
import { root } from './project.js';
import { quietly, run } from './run.js';

/** Compiles the solver's kernel into the generated module that the source imports. */
export function buildKernel() {
  if (existsSync(`${root}scripts/build-kernel.js`)) run(process.execPath, ['scripts/build-kernel.js'], quietly);
}
