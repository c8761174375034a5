// `npm start`: serves the demo from the source. Arguments go to Vite.
import { installMissing } from './lib/install.js';
import { buildKernel } from './lib/kernel.js';
import { run } from './lib/run.js';

installMissing();
buildKernel();
run(process.execPath, ['node_modules/vite/bin/vite.js', ...process.argv.slice(2)]);
