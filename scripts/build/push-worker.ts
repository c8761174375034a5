import { join } from 'node:path';
import { build } from 'rolldown';
import { root } from '../lib/project.js';

/** Writes the service worker for notifications. Its name has no hash, since browsers look for updates at one address. */
export async function buildPushWorker(folder: string): Promise<void> {
  await build({
    input: join(root, 'src/push-worker/push-worker.ts'),
    transform: { target: 'es2022' },
    checks: { bundlerTimings: false },
    output: { file: join(folder, 'push-worker.js'), format: 'iife', minify: true, sourcemap: true },
  });
}
