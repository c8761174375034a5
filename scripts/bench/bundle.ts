import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'vite';
import { root } from '../lib/project.js';

/** Writes each entry into the folder as a minified module of that name, beside the chunks that they import. */
export async function buildMinified(folder: string, entry: Record<string, string>): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      outDir: folder,
      emptyOutDir: false,
      target: 'es2022',
      lib: { entry, formats: ['es'] },
      rolldownOptions: { output: { minify: true, entryFileNames: '[name].js' } },
    },
  });
}

/**
 * Writes minified solver.js and engine.js into the folder. It also writes games.js and cold.js, so that
 * what is timed runs as plain JavaScript, with no TypeScript loader beside it.
 */
export async function bundle(folder: string): Promise<void> {
  const entry = {
    solver: join(root, 'src/solver/index.ts'),
    engine: join(root, 'src/engine/index.ts'),
    games: join(root, 'scripts/bench/games.ts'),
    cold: join(root, 'scripts/bench/cold.ts'),
  };
  await buildMinified(folder, entry);
  await writeFile(join(folder, 'package.json'), '{ "type": "module" }');
}
