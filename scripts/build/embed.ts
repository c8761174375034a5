import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { root } from '../lib/project.js';

const source = (name: string) => join(root, 'src/embed', name);

/** Writes embed.html, its script and styles, the script for the page that frames it, and reserve.css. */
export async function buildEmbed(folder: string): Promise<void> {
  for (const name of ['embed', 'embed-resize']) {
    await build({
      input: source(`${name}.ts`),
      transform: { target: 'es2022' },
      checks: { bundlerTimings: false },
      output: { file: join(folder, `${name}.js`), format: 'iife', minify: true, sourcemap: true },
    });
  }
  for (const name of ['embed.html', 'embed.css', 'reserve.css']) copyFileSync(source(name), join(folder, name));
}
