// `npm test`: installs what is missing, and then hands its arguments to scripts/testing/run.ts.
import { installMissing } from './lib/install.js';
import { run } from './lib/run.js';

installMissing();
run(process.execPath, ['--import', 'tsx', 'scripts/testing/run.ts', ...process.argv.slice(2)]);
