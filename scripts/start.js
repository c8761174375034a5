// `npm start`: serves the demo from the source. Arguments go to Vite.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { installMissing } from './lib/install.js';
import { buildKernel } from './lib/kernel.js';
import { root } from './lib/project.js';
import { buildPackage, run } from './lib/run.js';

installMissing();
// The demo runs from the source, but the snippet that it offers needs the built files.
if (existsSync(join(root, 'dist/cdn'))) buildKernel();
else buildPackage();
run(process.execPath, ['node_modules/vite/bin/vite.js', ...process.argv.slice(2)]);
