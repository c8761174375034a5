// `npm test` loads this through tsx, which lets it import TypeScript.
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { bundleLibrary } from './scripts/testing/bundle-library.js';
import { launchers } from './scripts/testing/launchers.js';
import { serveBuilt } from './scripts/testing/serve-built.js';
import { serveOnline } from './scripts/testing/serve-online.js';
import { tallyReporter } from './scripts/testing/tally-browser.js';

/** @typedef {import('@web/test-runner').TestRunnerConfig} Config */

/**
 * Gives the element tests the CDN build in place of the source's main entry and engine. Other tests reach into modules
 * that the build doesn't export, so they keep the source.
 *
 * @type {NonNullable<Config['plugins']>[number]}
 */
const useBuilt = {
  name: 'use-built',
  resolveImport: ({ source, context }) =>
    context.path.startsWith('/test/elements/') && /\/src\/(engine\/)?index\.js$/.test(source)
      ? '/built/yahtzee.js'
      : undefined,
};

/** @type {Config} */
export default {
  files: ['test/**/*.test.ts', '!**/node_modules/**'],
  // Lit's production build, which is the one that ships.
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Each launcher says how many files it can run at once.
  concurrentBrowsers: 2,
  browsers: launchers(process.env.BROWSERS ?? 'chromium'),
  plugins: [
    ...(process.env.FROM_SOURCE ? [] : [useBuilt]),
    bundleLibrary(),
    serveOnline(),
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
  ],
  middleware: [serveBuilt],
  reporters: [defaultReporter(), tallyReporter()],
  // These only catch a hang, so they leave room for a slow, busy machine.
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 900_000,
  testFramework: { config: { timeout: 60_000 } },
};
