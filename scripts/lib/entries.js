import { existsSync } from 'node:fs';
import { readJSON, root } from './project.js';

const { name, exports } = readJSON('package.json');

/** The package's JavaScript entries, read from the exports map so that there is one list of them. */
export const entries = Object.entries(exports)
  .filter(([, target]) => target.default?.endsWith('.js'))
  .map(([subpath, target]) => ({
    specifier: name + subpath.slice(1),
    source: target.default.replace('./dist/', 'src/').replace(/\.js$/, '.ts'),
  }))
  .filter(({ source }) => existsSync(root + source));
