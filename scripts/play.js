// `npm run play`: the terminal game, which needs the built engine.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { installMissing } from './lib/install.js';
import { filesUnder, root } from './lib/project.js';
import { buildPackage, run } from './lib/run.js';

/** @param {string} path */
const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const sources = [...filesUnder('src/engine'), ...filesUnder('src/rules')];

installMissing();
if (sources.some((path) => changedAt(path) > changedAt('dist/engine/index.js'))) buildPackage();
run(process.execPath, ['--import', 'tsx', 'demo/terminal/play.ts', ...process.argv.slice(2)]);
