import { join } from 'node:path';
import { build, type Plugin } from 'rolldown';
import { entries } from '../lib/entries.ts';
import { readJSON, root } from '../lib/project.js';

/** Builds the npm entries with one file for each module, so that `sideEffects` can name those that register elements. */
export async function buildModules(folder: string, plugins: Plugin[]): Promise<void> {
  const { dependencies } = readJSON('package.json');
  await build({
    input: entries.map(({ source }) => join(root, source)),
    plugins,
    external: (id) => id.split('/')[0] in dependencies,
    transform: { target: 'es2022' },
    checks: { bundlerTimings: false },
    output: { dir: folder, preserveModules: true, preserveModulesRoot: join(root, 'src'), sourcemap: true },
  });
}
