// `npm run build`: writes dist/. It prints only warnings and errors, since `npm pack --json` shares its output.
import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { manifestOf } from './api/manifest.js';
import { sourceProgram } from './api/program.js';
import { readAPI } from './api/read-api.js';
import { buildKernel } from './lib/kernel.js';
import { root } from './lib/project.js';

process.chdir(root);
rmSync('dist', { recursive: true, force: true });
buildKernel();

await build({ mode: 'npm', logLevel: 'warn' });
await build({ mode: 'cdn', logLevel: 'warn' });
cpSync('src/frameworks', 'dist/frameworks', { recursive: true });
if (existsSync('src/themes')) cpSync('src/themes', 'dist/themes', { recursive: true });

// `npm run types` does the checking, which would double the time here.
const program = sourceProgram({
  noCheck: true,
  noEmit: false,
  declaration: true,
  emitDeclarationOnly: true,
  outDir: 'dist',
});
const { diagnostics } = program.emit();
if (diagnostics.length)
  throw new Error('Some declarations could not be written. `npm run types -- --declaration` says why.');
writeFileSync('dist/custom-elements.json', JSON.stringify(manifestOf(readAPI(program)), null, 2));
