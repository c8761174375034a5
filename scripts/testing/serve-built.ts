import type { TestRunnerConfig } from '@web/test-runner';
import { basename } from 'node:path';
import { readText } from '../lib/project.js';

type Middleware = NonNullable<TestRunnerConfig['middleware']>[number];

const asked = new Set<string>();

/**
 * Web test runner middleware that serves dist/cdn/ under /built/, past the runner's transforms, which would repair a
 * broken bundle. Under /built/flaky-ANYTHING/, each chunk fails the first time that it is asked for.
 */
export const serveBuilt: Middleware = (context, next) => {
  const { path } = context;
  if (!path.startsWith('/built/')) return next();
  const fails = path.includes('/flaky-') && !basename(path).startsWith('yahtzee.') && !asked.has(path);
  asked.add(path);
  context.status = fails ? 503 : 200;
  context.type = 'text/javascript';
  context.body = fails ? '' : readText(`dist/cdn/${basename(path)}`);
};
