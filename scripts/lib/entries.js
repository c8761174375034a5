import { readJSON } from './project.js';

const { name, exports } = readJSON('package.json');

/**
 * The package's modules, read from the exports map so that there is one list of them. The main one is first. The
 * framework entries aren't here, being the main module with other typings.
 */
export const entries = Object.entries(exports)
  .filter(([, target]) => target.types && target.default === target.types.replace(/\.d\.ts$/, '.js'))
  .map(([subpath, target]) => ({
    specifier: name + subpath.slice(1),
    source: target.default.replace('./dist/', 'src/').replace(/\.js$/, '.ts'),
  }));
