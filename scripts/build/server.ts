import { isAbsolute, join } from 'node:path';
import { build } from 'rolldown';
import { root } from '../lib/project.js';

/** Bundles a program with the source files that it imports. Packages stay imports. Paths are from the checkout's top. */
export async function bundleForNode(entry: string, folder: string): Promise<void> {
  await build({
    input: join(root, entry),
    platform: 'node',
    external: (id) => !id.startsWith('.') && !isAbsolute(id),
    transform: { target: 'node20' },
    output: { dir: join(root, folder), format: 'esm' },
  });
}
