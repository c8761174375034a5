import type { TestRunnerConfig } from '@web/test-runner';
import { build } from 'esbuild';
import { root } from '../lib/project.js';

const LIBRARY = '@open-wc/testing';
const PATH = '/bundled-library.js';

/** Serves the library of assertions and fixtures as one file. Every test file would otherwise ask for its many modules. */
export function bundleLibrary(): NonNullable<TestRunnerConfig['plugins']>[number] {
  let code: string;
  return {
    name: 'bundle-library',
    async serverStart() {
      const { outputFiles } = await build({
        stdin: { contents: `export * from '${LIBRARY}';`, resolveDir: root },
        bundle: true,
        format: 'esm',
        conditions: ['production'],
        // Where it finds a `require`, the library takes the page for a bundle that has axe inside.
        define: { require: 'undefined' },
        external: ['axe-core', '@web/test-runner-commands'],
        write: false,
      });
      code = outputFiles[0].text;
    },
    resolveImport: ({ source }) => (source === LIBRARY ? PATH : undefined),
    serve: ({ path }) => (path === PATH ? code : undefined),
  };
}
