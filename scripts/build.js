// `npm run build`: writes dist/. It prints only warnings and errors, since `npm pack --json` shares its output.
import { cpSync, existsSync, rmSync } from 'node:fs';
import { build } from 'vite';
import { buildKernel } from './lib/kernel.js';
import { root } from './lib/project.js';
import { run } from './lib/run.js';

process.chdir(root);
rmSync('dist', { recursive: true, force: true });
buildKernel();

await build({ mode: 'npm', logLevel: 'warn' });
if (existsSync('src/cdn.ts')) await build({ mode: 'cdn', logLevel: 'warn' });
if (existsSync('src/themes')) cpSync('src/themes', 'dist/themes', { recursive: true });

// `npm run types` does the checking, which would double the time here.
const declarations = ['--noCheck', '--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--outDir', 'dist'];
run(process.execPath, ['node_modules/typescript/bin/tsc', ...declarations]);
