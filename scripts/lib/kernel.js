import { quietly, run } from './run.js';

/** Compiles the solver's kernel into the generated module that the source imports. */
export const buildKernel = () => run(process.execPath, ['scripts/build-kernel.js'], quietly);
