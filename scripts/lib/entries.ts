import { readJSON } from './project.js';

/** A module that a site can import. */
export interface Entry {
  /** What the site writes in its import. */
  readonly specifier: string;
  /** The source file, from the top of the checkout. */
  readonly source: string;
  /** The built declarations, from the top of the checkout. */
  readonly types: string;
}

type Target = string | { types: string; default: string };

const { name, exports } = readJSON('package.json') as { name: string; exports: Record<string, Target> };

/**
 * The package's modules, read from the exports map so that there is one list of them. The main one is first. The
 * framework entries aren't here, being the main module with other typings.
 */
export const entries: Entry[] = Object.entries(exports).flatMap(([subpath, target]) => {
  if (typeof target === 'string' || target.default !== target.types.replace(/\.d\.ts$/, '.js')) return [];
  return {
    specifier: name + subpath.slice(1),
    source: target.default.replace('./dist/', 'src/').replace(/\.js$/, '.ts'),
    types: target.types,
  };
});
